"""The printable sheet, with room to write or with the solutions."""

from collections.abc import Iterable

from bridgemath.classroom.handout import wording
from bridgemath.classroom.handout.page import page
from bridgemath.classroom.handout.prose import prose
from bridgemath.markup import Html, join, paragraph, tag
from bridgemath.questions.papers import Paper, Question
from bridgemath.words import plural


def rubric(question: Question) -> Html:
    lines = tag("ul", (tag("li", prose(line)) for line in question.rubric))
    return join(prose(question.why), paragraph(tag("b", "One point for each:")), lines)


def working(question: Question) -> Html:
    """How the answer is reached: in words, as mathematics, and in Python beside that."""
    steps = tag("div", prose(question.working), class_="steps") if question.working else None
    label, code = tag("span", "In Python", class_="quiet"), tag("pre", question.solution)
    wide = max(map(len, question.solution.split("\n"))) > 60
    python = tag("div", label, code, class_="wide" if wide else None)
    both = tag("div", steps, None if question.kind == "choice" else python, class_="working")
    return join(prose(question.why), both)


def sheets(papers: Iterable[tuple[Paper, str]], solved: bool) -> str:
    """A page with each paper, and who it is for, starting on a new sheet."""
    each = list(papers)
    return page(each[0][0].title, (_sheet(paper, reader, solved) for paper, reader in each))


def _sheet(paper: Paper, reader: str, solved: bool) -> Html:
    total = paper.max_score + sum(question.points for question in paper.written)
    advice = (
        "Keep this from the class." if solved else "Show your working. You may use a calculator."
    )
    header = tag(
        "header",
        tag("h1", paper.title, ": solutions" if solved else None),
        paragraph(tag("b", reader) if reader or solved else "Name: " + "_" * 40),
        tag("p", f"{plural(total, 'point')} in all. {advice}", class_="quiet"),
    )
    sections = (
        tag(
            "section",
            tag("h2", heading),
            prose(question.text),
            _solution(question) if solved else _room(question),
        )
        for heading, question in wording.headed(paper)
    )
    return tag("article", header, sections)


def _solution(question: Question) -> Html:
    if question.kind == "written":
        return rubric(question)
    answer = tag("b", f"Answer: {wording.right_answer(question)}")
    return join(paragraph(answer), working(question))


def _room(question: Question) -> Html:
    if question.kind == "written":
        return join([tag("div", class_="ruled")] * 6)
    form = tag("span", wording.form(question), class_="quiet")
    return tag("div", form, tag("span", "Answer:", class_="blank"), class_="room")
