"""The teacher's page: how the class did, what to look at, and all that the record holds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from statistics import mean, median
from urllib.parse import quote

from bridgemath.classroom.handout.page import page
from bridgemath.classroom.handout.prose import prose
from bridgemath.classroom.marking.findings import Status
from bridgemath.classroom.reports.entries import Entry, parts_of, work_called
from bridgemath.markup import Html, bars, columns, details, join, paragraph, percent, table, tag
from bridgemath.words import plural


def summary_page(entries: Sequence[Entry], strays: Sequence[str]) -> str:
    paper = entries[0].paper
    scores = [score for entry in entries if (score := entry.points("score")) is not None]
    lead = f"{len(scores):,} of {plural(len(entries), 'student')} marked."
    if scores:
        middle = f"Median {float(median(scores)):g}, mean {float(mean(scores)):.1f}"
        lead += f" {middle}, out of {paper.max_score}."
    link = tag("a", "Mark the written answers", href="written.html")
    written = link if paper.written else None
    return page(
        f"{paper.title}: the class",
        tag("header", tag("h1", paper.title), tag("p", lead, class_="score"), paragraph(written)),
        _attention(entries, strays),
        _difficulty(entries),
        _spread(scores, paper.max_score),
        tag("section", tag("h2", "Everyone"), _everyone(entries)),
        _record(entries),
    )


def link_to(entry: Entry) -> Html:
    return tag("a", str(entry.student), href=f"feedback/{quote(entry.student.slug)}.html")


def _attention(entries: Sequence[Entry], strays: Sequence[str]) -> Html | None:
    items = [
        tag("li", link_to(entry), ": ", tag("b", entry.cells["status"]), ". ", entry.cells["note"])
        for entry in entries
        if entry.needs_a_look
    ]
    items += [tag("li", tag("b", "Whose is this? "), stray) for stray in strays]
    return tag("section", tag("h2", "To look at"), tag("ul", items)) if items else None


def _difficulty(entries: Sequence[Entry]) -> Html | None:
    """Each problem's share of its points, among those who handed in some work."""
    tried = [entry for entry in entries if entry.marked.status is not Status.BLANK]
    rows = []
    for index, question in enumerate(entries[0].paper.problems):
        marked = [
            (points / question.points, entry.marked.marks[index])
            for entry in tried
            if (points := entry.points(f"problem_{index + 1}")) is not None
        ]
        if marked:
            right = sum(share >= 1 for share, _ in marked)
            empty = sum(
                share < 1 and mark.points == 0 and not (mark.judgement or mark.response.working)
                for share, mark in marked
            )
            label = f"{index + 1}. {question.name.replace('_', ' ')}"
            share = mean(share for share, _ in marked)
            rows.append((share, label, right, len(marked) - right - empty, empty, question))
    if not rows:
        return None
    rows.sort(key=lambda row: row[0])
    shares, labels = [row[0] for row in rows], [row[1] for row in rows]
    hardest = [row[1] for row in rows if row[0] == shares[0] < shares[-1]]
    alt = "The share of its points that each problem earned, hardest first"
    return tag(
        "section",
        tag("h2", "Which problems were hard"),
        tag("p", f"{alt}. Blank notebooks are left out.", class_="quiet"),
        bars(labels, shares, alt, hardest, show=lambda share: percent(share, 0)),
        table(["Problem", "Right", "Wrong", "Not tried"], [row[1:5] for row in rows]),
        details(
            "One student's version of each",
            (join(paragraph(tag("b", row[1])), prose(row[5].text)) for row in rows),
        ),
    )


def _spread(scores: Sequence[Fraction], most: int) -> Html | None:
    if not scores:
        return None
    counts = Counter(round(score) for score in scores)
    possible = range(most + 1)
    heights = [counts[score] for score in possible]
    alt = "How many students earned each score"
    chart = columns(possible, heights, alt, xlabel="score", ylabel="students", percentages=False)
    return tag("section", tag("h2", "Scores"), chart)


def _everyone(entries: Sequence[Entry]) -> Html:
    problems, written = (parts_of(column, entries[0].paper) for column in ("score", "total"))
    late = ["late"] if any(entry.cells["late"] for entry in entries) else []
    shown = [*problems, *written, "total", "status", *late]
    headings = [column.removeprefix("problem_").replace("_", " ").capitalize() for column in shown]
    rows = ([link_to(entry), *(entry.cells[column] for column in shown)] for entry in entries)
    return table(["Student", *headings], rows)


def _record(entries: Sequence[Entry]) -> Html | None:
    shown = [_history(entry) for entry in entries if entry.history.attempts or entry.history.typed]
    advice = (
        "The latest attempt that can be marked counts. To pick another, type its number in the "
        "column “attempt” of grades.csv. To have back the marks that were set aside, run grade "
        "with --restore and the student's id."
    )
    heading = tag("h2", "Attempts and typed marks"), tag("p", advice, class_="quiet")
    return tag("section", *heading, shown) if shown else None


def _history(entry: Entry) -> Html:
    items = []
    for marked in entry.attempts:
        if attempt := marked.attempt:
            first = attempt.receipts[0]
            facts = (
                f"earns {marked.earned}" * marked.was_read,
                marked.status,
                f"sent {attempt.sent}" * bool(attempt.sent),
                "late" * attempt.late,
                f"received {first.received}" * bool(first.received),
                "set aside by --fresh" * attempt.aside,
            )
            counts = " (counts)" * (marked.number == entry.marked.number)
            kept = f", kept as {attempt.copy.as_posix()}" * bool(attempt.digest)
            where = tag("div", f"{attempt.label}, from {first.export}{kept}", class_="quiet")
            name = tag("b", f"{work_called(marked.number).capitalize()}{counts}: ")
            items.append(tag("li", name, ", ".join(filter(None, facts)), where))
    items += [
        tag(
            "li",
            "Marked on the page" if typed.ticked else "Typed",
            f" for {work_called(typed.attempt)}, in {typed.column}: ",
            tag("b", typed.cell or "emptied"),
            " ",
            tag("span", typed.time and f"({typed.time})", class_="quiet"),
        )
        for typed in entry.history.typed
    ]
    return details(
        f"{entry.student}: {plural(len(entry.history.attempts), 'attempt')}", tag("ul", items)
    )
