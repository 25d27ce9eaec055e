"""From a notebook as a student left it to the code that marking runs, and the explanations."""

import ast
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bridgemath.classroom.handout.prose import for_notebook
from bridgemath.classroom.handout.wording import WRITE_HERE, form
from bridgemath.classroom.marking.findings import Finding, Found
from bridgemath.classroom.marking.formats import ASSIGNS, Cell
from bridgemath.classroom.notation import as_meant
from bridgemath.questions import IMPORTS, Paper

_HEADING = re.compile(r"## (?:Problem (\d{1,3})|In your own words[^(\n]*) \(\d+ points?\)")
_GIVEN = re.compile(r"title|setup|question-\d+|written-question(-\d+)?")
_STUB = re.compile(r"(?m)^(# YOUR CODE HERE|answer_\d+ = \.\.\.)[ \t]*$")
_HIDDEN_TESTS = re.compile(r"(?s)### BEGIN HIDDEN TESTS.*?### END HIDDEN TESTS")
_OURS = re.compile(
    r"(?m)^(check\(answer_\d+, .*\)|# bridgemath:.*|from bridgemath\.classroom import check.*"
    r"|paper_notation\(\).*)$"
)
# An install would change the teacher's own Python, not the student's.
_INSTALLS = re.compile(r"(?m)^([ \t]*)[!%]?(.*-m )?(uv )?(pip3?|conda|mamba) (un)?install\b.*$")


@dataclass(frozen=True)
class CodeCell:
    """A cell to run. `problem` is the one under which it stands, or 0."""

    code: str
    as_typed: str
    problem: int = 0
    is_answer_cell: bool = False


@dataclass
class Work:
    steps: list[CodeCell] = field(default_factory=list)
    homes: list[int] = field(default_factory=list)
    """The problem of each answer cell, in the order in which they stand."""
    text: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    """What the student wrote under each problem, and under written question -1, -2 and so on."""
    findings: list[Finding] = field(default_factory=list)

    def under(self, section: int) -> str:
        return "\n\n".join(filter(None, self.text[section]))


def tidy(cells: Sequence[Cell], paper: Paper, plain: bool = False) -> Work:
    """The steps and the student's words, whatever has happened to the cells."""
    work, numbers = Work(), range(1, len(paper.problems) + 1)
    in_code = {n for cell in cells if cell.is_code for n in answered(cell.source)}
    for cell, section in _students_own(cells, paper):
        home = _home(cell)
        work.homes += [home] if home in numbers else []
        typed = _STUB.sub("", _OURS.sub("", _HIDDEN_TESTS.sub("", cell.source))).strip("\n")
        code, answers = as_meant(_INSTALLS.sub(r"\1pass", typed)), answered(typed)
        if not cell.is_code and answers - in_code and _parses(code):
            work.findings.append(Found.TEXT_CELL(min(answers)))
        elif (place := _place_of_text(cell, home, section, code, plain)) is not None:
            work.text[place].append(typed.replace(WRITE_HERE, "").strip())
            continue
        # The marker's kernel starts with our imports, which matter again only after a reset.
        ours = {*filter(str.strip, typed.splitlines())} <= {*IMPORTS.splitlines()}
        if typed.strip() and (work.steps or not ours):
            problem = home or min(answers & set(numbers), default=max(section, 0))
            work.steps.append(CodeCell(code, typed, problem, home in numbers))
    work.findings += [Found.PLAIN_TEXT()] if plain else _damage(cells, work.homes)
    return work


def answered(code: str) -> set[int]:
    """The problems whose answers this code sets."""
    return {int(number) for number in ASSIGNS.findall(_STUB.sub("", code))}


def has_questions(cells: Sequence[Cell], paper: Paper) -> bool:
    """Whether most of the paper's questions are there, word for word."""
    prose = " ".join(" ".join(cell.source.split()) for cell in cells)
    return 2 * sum(" ".join(q.text.split()) in prose for q in paper.problems) > len(paper.problems)


def _students_own(cells: Sequence[Cell], paper: Paper) -> Iterator[tuple[Cell, int]]:
    """Each cell that is not one of ours, with the section in which it stands."""
    section, written = 0, paper.written
    for cell in cells:
        heading = _HEADING.match(cell.source)
        if heading and heading[1]:
            section = int(heading[1])
            endings = [f"*{form(question)}*" for question in paper.problems[section - 1 : section]]
            endings += re.findall(r"(?m)^\*(?:Give|Answer) .*\*", cell.source)[:1]
        elif heading:
            asked = (n for n, question in enumerate(written, 1) if question.text in cell.source)
            section = -next(asked, min(max(1 - section, 1), len(written)))
            endings = [t for q in written for t in (q.text, for_notebook(q.text))]
        if heading and not (cell.is_code and (_home(cell) or _parses(as_meant(cell.source)))):
            # Editors that ignore locked cells let a student answer at the foot of the question.
            feet = (cell.source.partition(end)[2] for end in endings if end in cell.source)
            yield Cell(False, next(feet, "").strip()), section
        elif cell.is_code or not _GIVEN.fullmatch(cell.name):
            yield cell, section


def _place_of_text(cell: Cell, home: int, section: int, code: str, plain: bool) -> int | None:
    """The section whose words this cell holds, or None if it is code to run."""
    if named := re.fullmatch(r"written(?:-(\d{1,3}))?", cell.name):
        return -int(named[1] or 1)
    if not cell.is_code:
        return home or section
    if home or answered(cell.source):
        return None
    if section < 0 and (not re.search(r"(?m)^\s*[^#\s]", code) or not _parses(code)):
        return section
    return -1 if plain and not section and not _parses(code) else None


def _home(cell: Cell) -> int:
    """The problem whose answer cell this is, by its name or by its untouched `answer_3 = ...`."""
    named = re.fullmatch(r"answer-(\d{1,3})", cell.name)
    match = named or re.search(r"(?m)^answer_(\d{1,3}) = \.\.\.$", cell.source)
    return int(match[1]) if match else 0


def _parses(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(re.sub(r"(?m)^[%!].*", "", code))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def _damage(cells: Sequence[Cell], homes: list[int]) -> Iterator[Finding]:
    yield from (Found.COPIED(number) for number, times in Counter(homes).items() if times > 1)
    if list(dict.fromkeys(homes)) != sorted(set(homes)):
        yield Found.REORDERED()
    if not any("import bridgemath" in cell.source for cell in cells):
        yield Found.NO_SETUP()
