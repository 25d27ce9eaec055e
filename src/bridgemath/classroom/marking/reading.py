"""What a student answered, from their cells and what running them gave. No key is used here."""

import re
from dataclasses import dataclass

from bridgemath.classroom.marking.findings import Finding, Found
from bridgemath.classroom.marking.repair import Work, answered
from bridgemath.classroom.marking.runs import Effect, Run
from bridgemath.questions import Answer, Paper, read_answer


@dataclass(frozen=True)
class Response:
    """To one problem."""

    answer: Answer | None = None
    working: str = ""
    """The student's code, or failing that their words."""
    error: str = ""
    doubt: Finding | None = None
    """Why anything but a right answer is for the teacher to mark."""
    settled: bool = False
    """It had its mark in format 1, and so is not handed back to the teacher."""


@dataclass(frozen=True)
class Reading:
    """Of one file. It has no responses if the file could not be read."""

    findings: tuple[Finding, ...]
    responses: tuple[Response, ...] = ()
    explanations: tuple[str, ...] = ()


def read_work(work: Work, run: Run, paper: Paper) -> Reading:
    last = list({effect.step: effect for effect in run}.values())
    answers, findings = _named_answers(work, run)
    for effect in last:
        problem = work.steps[effect.step].problem
        if effect.stop:
            findings.append(effect.stop(f"A cell of problem {problem}" if problem else "A cell"))
    if sum(bool(effect.error) for effect in last) < len({e.step for e in run if e.error}):
        findings.append(Found.RUN_AGAIN())
    numbers = range(1, len(paper.problems) + 1)
    responses = tuple(_response(number, answers.get(number), work, last) for number in numbers)
    for number, response in enumerate(responses, 1):
        if response.answer and number not in answers:
            findings.append(Found.SHOWN(number))
        elif not (response.answer or response.working or number in work.homes):
            findings.append(Found.DELETED(number))
    explanations = tuple(work.under(-1 - n)[:20_000] for n in range(len(paper.written)))
    if not any(response.answer or response.working for response in responses):
        findings.append(untried(explanations))
    return Reading(tuple(dict.fromkeys(work.findings + findings)), responses, explanations)


def untried(explanations: tuple[str, ...]) -> Finding:
    """What to say of work that answers no problem."""
    return Found.ONLY_WRITTEN() if any(explanations) else Found.NOT_TRIED()


def _named_answers(work: Work, run: Run) -> tuple[dict[int, Answer], list[Finding]]:
    """The last answer to each problem, allowing for a cell that was pasted and not renamed."""
    named = {number for effect in run for number in effect.answers}
    answers: dict[int, Answer] = {}
    findings = []
    for effect in run:
        step, found = work.steps[effect.step], effect.answers
        unanswered = step.is_answer_cell and step.problem not in named and not effect.error
        if unanswered and len(found) == 1 and found.keys() <= answers.keys():
            findings.append(Found.MISNAMED(step.problem, min(found)))
            found = {step.problem: found[min(found)]}
        answers |= found
    return answers, findings


def _response(number: int, answer: Answer | None, work: Work, last: list[Effect]) -> Response:
    own = [effect for effect in last if work.steps[effect.step].problem == number]
    steps = (s for s in work.steps if s.problem == number or number in answered(s.as_typed))
    code = "\n".join(step.as_typed for step in steps)
    error = next((effect.error for effect in reversed(own) if effect.error), "")
    lacking = [effect.error for effect in last if effect.lacks_module]
    shown = [a for e in own if not e.error and (a := _shown_answer(e.shown)).number is not None]
    doubt = None
    if answer is None and shown:
        answer, doubt = shown[-1], Found.NOT_NAMED(number, shown[-1].shown)
    elif any(e.stop for e in own) or (answer is None and code and any(e.stop for e in last)):
        doubt = Found.HALTED(number)
    elif answer is None and code and lacking:
        doubt = Found.NO_MODULE(lacking[0])
    elif answer is None and code:
        doubt = Found.ERROR(number, error) if error else Found.NO_VALUE(number)
    elif answer is None and work.under(number):
        doubt = Found.ONLY_TEXT(number)
    return Response(answer, (code or work.under(number))[:5000], error, doubt)


def _shown_answer(shown: str) -> Answer:
    """
    >>> [_shown_answer(text).number for text in ("Fraction(1, 4)", "np.float64(.25)", "P = 25%")]
    ['1/4', '1/4', '1/4']
    """
    return read_answer(re.sub(r"^np\.\w+\((.*)\)$|^[^\d=:]*[=:]", r"\1", shown).strip("' "))
