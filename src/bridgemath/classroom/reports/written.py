"""`written.html`: every written answer beside its rubric, to be marked where it is read.

`written.js` keeps the teacher's edits in the browser, and saves the file that `ticks` reads.
"""

import json
from collections.abc import Sequence
from importlib.resources import files

from bridgemath.classroom.folder import Assignment
from bridgemath.classroom.handout.page import page
from bridgemath.classroom.handout.prose import prose
from bridgemath.classroom.handout.wording import written_label
from bridgemath.classroom.marking.scoring import bases, written_columns
from bridgemath.classroom.reports.entries import Entry, as_typed, work_called
from bridgemath.classroom.reports.summary import link_to
from bridgemath.classroom.reports.ticks import FORMAT, KIND, folder_key
from bridgemath.classroom.stored import as_data
from bridgemath.markup import Html, details, join, paragraph, tag
from bridgemath.questions import Question


def written_page(entries: Sequence[Entry], assignment: Assignment) -> str:
    """Each question in turn, with its answers in the order of `grades.csv`."""
    paper, name = entries[0].paper, f"{assignment.name}-written-marks.json"
    title, columns = f"{paper.title}: written answers", written_columns(len(paper.written))
    advice = paragraph(
        "Tick the lines that each answer earns. This browser keeps your work as you go. "
        "When you stop, press Save, and run ",
        tag("code", f"bridgemath grade {assignment.path.resolve().name} {name}"),
        ", with the path of the file that was saved.",
    )
    no_script = "Scripts cannot run here. Open this page in a browser, or type into grades.csv."
    data = {
        "file": {
            "kind": KIND,
            "format": FORMAT,
            "folder": folder_key(assignment),
            "title": paper.title,
        },
        "name": name,
        "cells": [_cell(entry, column) for entry in entries for column in (*columns, "comment")],
    }
    bar = tag(
        "footer",
        tag("p", id="progress", role="status"),
        tag("button", "Next unmarked", id="next", type="button"),
        tag("button", "Save", id="save", type="button"),
        data_page=json.dumps(data),
        hidden=True,
    )
    here = files("bridgemath.classroom.reports")
    return page(
        title,
        tag("header", tag("h1", title), advice, tag("p", no_script, id="trouble", class_="notice")),
        (_answers(entries, place, column) for place, column in enumerate(columns)),
        bar,
        script=(here / "written.js").read_text("utf-8"),
        style=(here / "written.css").read_text("utf-8"),
    )


def _cell(entry: Entry, column: str) -> dict[str, object]:
    """What the record holds, and for each browser the last of its edits that it has had."""
    basis, typed = bases(entry.marked)[column], entry.typed.get(column)
    ticks = (t.ticked for t in entry.history.typed if (t.column, t.basis) == (column, basis))
    return {
        "student": entry.student.id,
        "column": column,
        "attempt": entry.marked.number,
        "basis": basis,
        "seen": len(entry.history.typed),
        "cell": as_typed(entry.cells[column]),
        "lines": as_data(typed.ticked.lines) if typed and typed.ticked else [],
        "had": {t.browser: t.clock for t in sorted(filter(None, ticks), key=lambda t: t.clock)},
    }


def _asked(question: Question) -> Html:
    model = join(paragraph(tag("b", "A model answer")), prose(question.why))
    return join(tag("div", prose(question.text), class_="notice"), model if question.why else None)


def _answers(entries: Sequence[Entry], place: int, column: str) -> Html:
    """A question that all share is given once."""
    paper = entries[0].paper
    first, heading = paper.written[place], written_label(paper, place + 1)
    answers = (_answer(entry, place, column, first) for entry in entries)
    about = tag("p", f"The column “{column}” of grades.csv.", class_="quiet")
    return tag("article", tag("header", tag("h2", heading), about, _asked(first)), answers)


def _answer(entry: Entry, place: int, column: str, first: Question) -> Html:
    question, text = entry.paper.written[place], entry.marked.explanations[place]
    why = "" if entry.marked.was_read else f" ({entry.marked.status})"
    nothing = tag("p", f"No answer was found{why}.", class_="quiet")
    remarks = [
        f"Set aside: your {'comment' if t.column == 'comment' else 'mark'} “{as_typed(t.cell)}” "
        f"for {work_called(t.attempt)}."
        for t in entry.set_aside
        if t.column in (column, "comment")
    ]
    if "total" in entry.typed:
        remarks.append("The total was typed in grades.csv, and will not follow this mark.")
    lines = (
        tag("label", tag("input", type="checkbox", value=line), tag("div", prose(line)))
        for line in question.rubric
    )
    mark = tag("input", class_="mark", inputmode="decimal", autocomplete="off")
    shared = " (one for the whole paper)" * (len(entry.paper.written) > 1)
    controls = tag(
        "fieldset",
        lines,
        tag(
            "p",
            tag("label", "Mark", mark, f"of {question.points}"),
            tag("button", "No points", type="button"),
        ),
        tag("label", f"Comment{shared}", tag("textarea", rows=2), class_="comment"),
        aria_label=f"Marks for {entry.student}",
        disabled=True,
    )
    return tag(
        "section",
        tag("span", entry.cells[column], class_="verdict"),
        tag("h3", link_to(entry)),
        details("Their version", _asked(question))
        if (question.text, question.why) != (first.text, first.why)
        else None,
        tag("p", text, class_="prose") if text else nothing,
        (tag("p", words, class_="quiet") for words in remarks),
        controls,
        tag("p", class_="notice warning", role="status", hidden=True),
        data_student=entry.student.id,
        data_column=column,
        data_most=question.points,
    )
