"""A paper as two notebooks: nbgrader's source with the solutions, and its release without them."""

import json
import re
from copy import deepcopy
from typing import Any

from nbformat import from_dict
from nbgrader.preprocessors import ClearHiddenTests, ClearSolutions, ComputeChecksums, LockCells

from bridgemath.classroom.handout import wording
from bridgemath.classroom.handout.prose import PICTURE, for_notebook
from bridgemath.questions.papers import Paper, Question
from bridgemath.questions.problems import IMPORTS, assigning

INSTRUCTIONS = """\
Run the first code cell. Then work each problem in the cell below it, and put your result in \
place of the three dots. A formula is as good as a number, and you may add cells. The `check` \
after each problem tells you whether the answer has the right form, not whether it is right.

Write a combination as `C(19, 2)` or `bm.choose(19, 2)`, a factorial as `23!` or `factorial(23)`, \
and a power as `2^10` or `2**10`. Multiply with `*`, as in `C(19, 2) * C(17, 7)`, and put brackets \
round all that you divide by: `23! / (4! * 19!)`. A chance may be `11/230`, `0.0478` or `4.78%`.

When you have finished, choose *Kernel → Restart Kernel and Run All Cells*, read the checks, \
save, and hand in this `.ipynb` file. If you are working on the book's site or on Binder, download \
the file first."""

_SETUP = "from bridgemath.classroom import check, paper_notation\n\npaper_notation()"


class _ClearAnswers(ClearSolutions):  # type: ignore[misc]
    """Leaves `answer_1 = ...` in place of an error, so that a half-done notebook still runs."""

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        self.code_stub = {"python": f"# YOUR CODE HERE\n{cell.id.replace('-', '_')} = ..."}
        return super().preprocess_cell(cell, resources, cell_index)


_RELEASE = (
    LockCells(),
    _ClearAnswers(text_stub=wording.WRITE_HERE),
    ClearHiddenTests(),
    ComputeChecksums(),
)


def notebooks(paper: Paper, reader: str, stamp: str) -> tuple[str, str]:
    """The text of the student's notebook and of its solutions."""
    source = _source(paper, reader, stamp)
    release, resources = from_dict(deepcopy(source)), {}  # type: ignore[no-untyped-call, var-annotated]
    for step in _RELEASE:
        release, resources = step.preprocess(release, resources)
    return _as_text(release), _as_text(source)


def _as_text(notebook: dict[str, Any]) -> str:
    # nbformat's own writer checks the schema each time, which would take most of the run.
    cells = [{**cell, "source": cell["source"].splitlines(True)} for cell in notebook["cells"]]
    return json.dumps({**notebook, "cells": cells}, indent=1, ensure_ascii=False) + "\n"


def _source(paper: Paper, reader: str, stamp: str) -> dict[str, Any]:
    name = re.sub(r"[^\w ,()-]|_", lambda mark: f"&#{ord(mark[0])};", reader)
    title = "\n\n".join(filter(None, [f"# {paper.title}", name and f"For {name}", INSTRUCTIONS]))
    setup = f"# {stamp}\n{IMPORTS}\n{_SETUP}"
    cells = [_cell("markdown", "title", title), _cell("code", "setup", setup)]
    for number, (heading, question) in enumerate(wording.headed(paper), 1):
        asked = f"## {heading}\n\n{for_notebook(question.text)}"
        if question.kind == "written":
            cells += _written(question, number - len(paper.problems), asked)
        else:
            cells += _problem(question, number, asked)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "bridgemath": stamp}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _written(question: Question, number: int, asked: str) -> list[dict[str, Any]]:
    model = for_notebook(wording.model_answer(question))
    which = f"-{number}" * (number > 1)
    return [
        _cell("markdown", f"written-question{which}", asked),
        _cell("markdown", f"written{which}", model, solution=True, points=question.points),
    ]


def _problem(question: Question, number: int, asked: str) -> list[dict[str, Any]]:
    variable = f"answer_{number}"
    reasoning = "".join(f"# {line}\n" for line in PICTURE.sub("…", question.why).splitlines())
    solution = assigning(question.solution, variable)
    options = f", {json.dumps(question.options, ensure_ascii=False)}" if question.options else ""
    key = f"kind={question.kind!r}, answer={question.answer!r}, within={question.within!r}"
    if signs := question.key.signs:
        options, key = f'{options}, signs="{signs}"', f'{key}, signs="{signs}"'
    test = (
        f'check({variable}, "{question.kind}"{options})\n'
        "### BEGIN HIDDEN TESTS\n"
        "from bridgemath.classroom.answers import expect\n"
        f"expect({variable}, {key}, options={question.options!r})\n"
        "### END HIDDEN TESTS"
    )
    form = re.sub(r"[$*_`\\<&\[]", lambda m: f"<span>&#{ord(m[0])};</span>", wording.form(question))
    asked = f"{asked}\n\n*{form}*"
    solved = f"### BEGIN SOLUTION\n{reasoning}{solution}\n### END SOLUTION"
    return [
        _cell("markdown", f"question-{number}", asked),
        _cell("code", f"answer-{number}", solved, solution=True),
        _cell("code", f"check-{number}", test, points=question.points),
    ]


def _cell(
    kind: str, name: str, source: str, solution: bool = False, points: int = 0
) -> dict[str, Any]:
    role = {"grade": points > 0, "solution": solution, "locked": not solution, "task": False}
    nbgrader = {"schema_version": 3, "grade_id": name, **role} | (
        {"points": points} if points else {}
    )
    cell = {"cell_type": kind, "id": name, "metadata": {"nbgrader": nbgrader}, "source": source}
    return cell | ({"execution_count": None, "outputs": []} if kind == "code" else {})
