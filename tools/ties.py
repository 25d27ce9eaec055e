"""Check that every figure in a page's prose is tied to the code. Usage: ties.py PAGE...

Comments at the end of a markdown cell, which readers never see, make the ties:

    <!-- 4.8% = bm.split_probability(4, 0) -->    the expression rounds to the figure
    <!-- given: 1913, 99% -->                     these are data, not results
    <!-- check: drop > finesse -->                a claim that the prose makes in words
"""

import contextlib
import io
import json
import re
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

COMMENT = re.compile(r"<!--\s*(.*?)\s*-->", re.DOTALL)
NOT_FIGURES = re.compile(
    r"```.*?```|`[^`]*`|\]\([^)]*\)|</?[a-z][^>\n]*>|https?://\S+|^\([\w-]+\)=|^\s*\d+\. "
    r"|[♠♥♦♣]\w+"
    r"|\b(?:[Cc]hapters?|[Ee]xercises?|[Ee]xamples?) \d[\d.]*(?:(?:–| and | to )\d[\d.]*)?",
    re.DOTALL | re.MULTILINE,
)
FIGURE = re.compile(r"(?<![\w.])−?\d+(?:,\d{3})*(?:\.\d+|/\d+(?:,\d{3})*)?%?(?![\w]|[.,]\d)")
ON_THE_TABLE = {*range(14), 26, 39, 52}  # ranks, lengths and tricks need no tie, but may have one
WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
SPELT = {word: str(value) for value, word in enumerate(WORDS.split())}
PRELUDE = "from fractions import Fraction\nimport bridgemath as bm"


def figures(markdown: str) -> list[str]:
    """The numbers that a reader sees in this text."""
    prose = NOT_FIGURES.sub(" ", COMMENT.sub(" ", markdown))
    prose = prose.replace("{,}", ",").replace(r"\%", "%")
    prose = re.sub(r"\\[dt]?frac\{([\d,]+)\}\{([\d,]+)\}", r" \1/\2 ", prose)
    prose = re.sub(r"\\[a-zA-Z]+|(?<!\w)[_]|_(?!\w)", " ", prose)
    prose = re.sub(r"(?<=[\s$(={])-(?=\d)", "−", prose)
    return FIGURE.findall(prose) + [w for w in re.findall(r"[a-z]+", prose.lower()) if w in SPELT]


def agrees(figure: str, value: Any) -> bool:
    """Whether `value`, rounded to as many places as `figure` has, is `figure`."""
    digits = SPELT.get(figure, figure).replace(",", "").replace("−", "-")
    exact = Fraction(str(value)) * (100 if digits.endswith("%") else 1)
    digits = digits.rstrip("%")
    slack = 0 if "/" in digits else Fraction(1, 2 * 10 ** len(digits.partition(".")[2]))
    return abs(exact - Fraction(digits)) <= slack


def _loose_ends(markdown: str, waiting: list[tuple[str | None, str]]) -> Iterator[str]:
    """Figures without a tie and ties without a figure. The ties go on the `waiting` list."""
    seen, named = figures(markdown), set()
    for comment in COMMENT.findall(markdown):
        if comment.startswith("given:"):
            named.update(re.split(r",\s+", comment.removeprefix("given:").strip()))
        elif comment.startswith("check:"):
            waiting.append((None, comment.removeprefix("check:")))
        else:
            figure, _, expression = comment.partition(" = ")
            named.add(figure)
            waiting.append((figure, expression))
    for figure in sorted(named.difference(seen)):
        yield f"the comment names {figure}, but the prose does not"
    for figure in dict.fromkeys(seen):
        if figure not in {*named, *SPELT, *map(str, ON_THE_TABLE)}:
            yield f"{figure} is not tied to the code"


def _settle(waiting: list[tuple[str | None, str]], names: dict[str, Any]) -> Iterator[str]:
    """Try each tie. One that uses a name from a later cell stays on the list."""
    for figure, expression in list(waiting):
        try:
            value = eval(expression.strip(), names)
            if not (agrees(figure, value) if figure else value):
                shown = float(value) if isinstance(value, Fraction) else value
                yield f"the prose says {figure or 'true'}, but {expression.strip()} is {shown}"
        except NameError:
            continue
        except Exception as error:
            yield f"{expression.strip()} fails: {error!r}"
        waiting.remove((figure, expression))


def faults(cells: list[tuple[str, str]]) -> list[str]:
    """Run the (kind, source) cells in order, and list what is wrong with their ties."""
    names: dict[str, Any] = {"__name__": "__main__"}
    waiting: list[tuple[str | None, str]] = []
    found = []
    for kind, source in [("code", PRELUDE), *cells]:
        if kind == "code":
            with contextlib.redirect_stdout(io.StringIO()):
                exec(source, names)
        else:
            opening = " ".join(re.sub("<[^>]*>", "", source).split()[:7])
            found += [f"“{opening}…”: {fault}" for fault in _loose_ends(source, waiting)]
        found += _settle(waiting, names)
    return found + [f"{expression} uses a name that no cell defines" for _, expression in waiting]


def cells_of(page: Path) -> list[tuple[str, str]]:
    text = page.read_text(encoding="utf-8")
    if page.suffix == ".md":
        return [("markdown", section) for section in re.split(r"\n(?=#+ )", text)]
    return [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]


def main(pages: list[Path]) -> int:
    report = []
    for page in pages:
        cells = cells_of(page)
        with contextlib.chdir(page.parent):
            report += [f"{page.name}: {fault}" for fault in faults(cells)]
    print("\n".join(report) or "Every figure is tied.")
    return 1 if report else 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
