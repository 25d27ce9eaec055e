"""The page that goes back to one student."""

from fractions import Fraction

from bridgemath.classroom.handout import wording
from bridgemath.classroom.handout.page import page
from bridgemath.classroom.handout.prose import prose
from bridgemath.classroom.handout.sheets import rubric, working
from bridgemath.classroom.marking.findings import Found, Status
from bridgemath.classroom.marking.scoring import Mark, written_columns
from bridgemath.classroom.reports.entries import COMPUTED, Entry, as_typed, most_in
from bridgemath.markup import Html, join, paragraph, tag
from bridgemath.questions import Question, Verdict, in_figures

_FOR_THE_TEACHER = (Found.LENDER, Found.NOT_READ, Found.ERROR)
"""The first names a classmate, and the others are said beside their problem."""


def feedback_page(entry: Entry, hide_answers: bool) -> str:
    paper, marked, comment = entry.paper, entry.marked, as_typed(entry.cells["comment"])
    by_hand = any(map(COMPUTED.fullmatch, entry.typed))
    findings = (f for f in marked.findings if f.kind not in _FOR_THE_TEACHER and str(f))
    notes = [] if by_hand and not marked.attempt else [paragraph(str(f)) for f in findings]
    header = tag(
        "header",
        tag("h1", paper.title),
        paragraph("Feedback for ", tag("b", str(entry.student))),
        tag("p", _headline(entry), class_="score"),
        tag("p", _which_file(entry), class_="quiet") if len(entry.attempts) > 1 else None,
        tag("div", notes, class_="notice") if notes else None,
        tag("p", comment, class_="prose") if comment else None,
    )
    # Someone whose work could not be marked may be asked to hand it in again.
    score = entry.points("score") or entry.points("total")
    worked = (
        marked.status not in (Status.BLANK, Status.MISSING) and entry.points("score") is not None
    )
    reveal = not hide_answers and bool(score or worked)
    problems = (_problem(entry, number, reveal) for number in range(1, len(paper.problems) + 1))
    written = (_written(entry, place, reveal) for place in range(len(paper.written)))
    return page(f"{paper.title}: {entry.student}", header, problems, written)


def _headline(entry: Entry) -> str:
    most = most_in(entry.paper)
    if (total := entry.points("total")) is not None:
        return f"{float(total):g} out of {most['total']}"
    if (score := entry.points("score")) is not None:
        return f"{float(score):g} out of {most['score']}, before the written part"
    return "Not marked yet"


def _which_file(entry: Entry) -> str:
    attempt = entry.marked.attempt
    file = attempt.receipts[0].path[-1] if attempt else ""
    return f"Attempt {entry.marked.number} of {len(entry.attempts)} counts: {file}" * bool(file)


def _verdict(points: Fraction | None, most: int, waiting: str) -> Html:
    if points is None:
        return tag("span", waiting, class_="verdict quiet")
    sign, kind = (
        ("✓ ", " right") if points == most else ("✗ ", " wrong") if not points else ("", "")
    )
    return tag("span", f"{sign}{float(points):g} of {most}", class_=f"verdict{kind}")


def _problem(entry: Entry, number: int, reveal: bool) -> Html:
    question, mark = entry.paper.problems[number - 1], entry.marked.marks[number - 1]
    points, response = entry.points(f"problem_{number}"), mark.response
    full = points == question.points
    right = paragraph("The right answer: ", tag("b", wording.right_answer(question)))
    return tag(
        "section",
        _verdict(points, question.points, "not marked"),
        tag("h2", f"Problem {number}"),
        prose(question.text),
        tag("pre", response.working.strip()) if response.working and not full else None,
        tag("p", response.error, class_="wrong") if response.error and not full else None,
        _given(mark, question, full),
        join(right, working(question)) if reveal and not full else None,
    )


def _given(mark: Mark, question: Question, full: bool) -> Html | None:
    answer, judgement = mark.response.answer, mark.judgement
    if answer is None or judgement is None:
        return None if mark.points is None else paragraph("No answer was found.")
    verbatim = question.kind == "choice" or answer.also or answer.number is None
    given = paragraph(
        "Your answer: ", tag("b", answer.shown if verbatim else in_figures(answer.fraction))
    )
    if full or judgement.verdict in (Verdict.RIGHT, Verdict.WRONG):
        return given
    # A trap's words are the problem's own. The others may quote the student.
    remark = prose if judgement.verdict is Verdict.TRAP else paragraph
    return join(given, tag("div", remark(judgement.words), class_="notice"))


def _written(entry: Entry, place: int, reveal: bool) -> Html:
    question, text = entry.paper.written[place], entry.marked.explanations[place]
    column = written_columns(place + 1)[place]
    points, typed = entry.points(column), entry.typed.get(column)
    earned = typed.ticked.lines if typed and typed.ticked else None
    if sum(line in (earned or ()) for line in question.rubric) != points:
        earned = None  # the ticks would not explain the mark
    lacking = None if points and not entry.marked.attempt else paragraph("No answer was found.")
    model = join(
        paragraph(tag("b", "A model answer")),
        rubric(question) if earned is None else _ticks(question, earned),
    )
    return tag(
        "section",
        _verdict(points, question.points, "for your teacher to mark"),
        tag("h2", wording.written_label(entry.paper, place + 1)),
        prose(question.text),
        tag("p", text, class_="prose") if text else lacking,
        model if reveal and points is not None else None,
    )


def _ticks(question: Question, earned: tuple[str, ...]) -> Html:
    lines = (
        tag("div", _verdict(Fraction(line in earned), 1, ""), prose(line))
        for line in question.rubric
    )
    return join(prose(question.why), paragraph(tag("b", "What your answer earned")), lines)
