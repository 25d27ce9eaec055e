import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOL = ROOT / "tools/ties.py"
PAGES = sorted(
    page.relative_to(ROOT).as_posix()
    for folder in ("book", "book/appendix")
    for page in (ROOT / folder).glob("[!.]*")
    if page.suffix in (".ipynb", ".md")
)
faults = runpy.run_path(str(TOOL))["faults"]


@pytest.mark.parametrize("page", PAGES)
def test_every_figure_is_tied_to_the_code(page):
    run = subprocess.run([sys.executable, TOOL, ROOT / page], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


TEXT = r"It is 4.8%, or $\frac{11}{230}$, of $1{,}287$ in six ways, with ♠985 and AJ75."
TIES = "<!-- 4.8% = p --><!-- 11/230 = p --><!-- given: 1,287 --><!-- six = 6 -->"
CODE = "p = Fraction(11, 230)"


def test_a_tie_may_use_a_name_from_a_later_cell():
    assert faults([("markdown", TEXT + TIES), ("code", CODE)]) == []


@pytest.mark.parametrize(
    ("text", "ties", "code"),
    [
        (TEXT.replace("4.8", "4.9"), TIES, CODE),
        (TEXT.replace("4.8", "4.9"), TIES.replace("4.8", "4.9"), CODE),
        (TEXT.replace("230", "231"), TIES, CODE),
        (TEXT.replace("287", "288"), TIES, CODE),
        (TEXT.replace("six", "five"), TIES, CODE),
        (TEXT + " Or 78.", TIES, CODE),
        (TEXT, TIES, CODE.replace("11", "12")),
        (TEXT, TIES, ""),
        (TEXT, TIES + "<!-- check: p > 1 -->", CODE),
    ],
)
def test_changing_the_prose_or_the_code_alone_is_caught(text, ties, code):
    assert faults([("code", code), ("markdown", text + ties)])
