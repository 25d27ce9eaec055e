"""Reading an answer in whatever form it comes, checking that form, and comparing it with the key.

The rules of `is_right` are part of the folder's format: an old assignment must mark the same.
"""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from bridgemath.classroom.papers import Question
from bridgemath.markup.numbers import readings

REPORT = "application/vnd.bridgemath.answers+json"
MAX_BITS = 4000
FLOAT_ERROR = Fraction(1, 10**12)


@dataclass(frozen=True)
class Answer:
    """A value from a notebook, reduced to text so that it can be passed on and stored."""

    shown: str
    number: str | None = None
    """As an exact fraction, if the value reads as a number."""
    floating: bool = False
    also: str | None = None
    """What else it could mean: much of Europe writes 1,287 for 1.287."""

    @property
    def fraction(self) -> Fraction:
        return Fraction(self.number or 0)


def read_answer(value: Any) -> Answer:
    """
    >>> read_answer("25%").fraction == read_answer(0.25).fraction == Fraction(1, 4)
    True
    """
    try:
        value = _plain(value)
        number, *others = _numbers(value)
    except Exception:  # a student's value can be anything at all
        number, others = None, []
    if number is not None and max(map(int.bit_length, number.as_integer_ratio())) > MAX_BITS:
        return Answer("a number with over a thousand digits")
    shown = f"a {type(value).__name__}"
    with suppress(Exception):
        if not callable(value) and (isinstance(value, str) or len(str(value)) <= 200):
            shown = re.sub(r" at 0x\w+", "", str(value))[:200]
    exact, also = None if number is None else str(number), str(others[0]) if others else None
    return Answer(shown, exact, isinstance(value, float), also)


def _plain(value: Any) -> Any:
    """The Python value inside one of numpy's or sympy's, or inside one of this package's."""
    package = type(value).__module__.partition(".")[0]
    if package == "numpy" and value.size == 1:
        return value.item()
    if package == "sympy":
        value = value.doit()
        return Fraction(int(value.p), int(value.q)) if value.is_Rational else float(value)
    if package == "bridgemath":  # `bm.percent` shows a rounded number, and keeps the exact one
        return _plain(value.value)
    if isinstance(value, list | set) and len(value) == 1:  # as sympy's `solve` returns it
        return _plain(next(iter(value)))
    return value


def _numbers(value: Any) -> list[Fraction]:
    if isinstance(value, str):
        return [reading.value for reading in readings(value)]
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise TypeError("not a number")
    return [Fraction(value) if isinstance(value, Rational) else Fraction(str(value))]


def form_fault(answer: Answer, kind: str, options: Sequence[str] = ()) -> str:
    """Why this cannot be an answer of that kind, or nothing. It never looks at the key."""
    if kind == "choice":
        known = _words(answer.shown) in map(_words, options)
        return "" if known else "is not one of " + ", ".join(f'"{option}"' for option in options)
    if answer.number is None:
        commas = re.fullmatch(r"\(\d+(, \d+)+\)", answer.shown)
        return "is not a number" + (". Python takes a comma to mean a list" if commas else "")
    value = answer.fraction
    if kind == "count" and (value < 0 or abs(value - round(value)) > value * FLOAT_ERROR):
        return "is not a whole number, 0 or more"
    if kind == "probability" and not -FLOAT_ERROR <= value <= 1 + FLOAT_ERROR:
        return 'is not from 0 to 1. A percentage needs its sign and quotation marks, as in "12.5%"'
    return ""


def _words(text: str) -> str:
    """Without the differences that do not matter: case, spaces, the kind of dash."""
    return re.sub(r"[\s\"']", "", re.sub("[–—−]", "-", text.casefold())).rstrip(".")


def rounding_margin(value: Fraction) -> Fraction:
    """Half a unit in the third significant figure.

    >>> float(rounding_margin(Fraction(11, 230)))
    5e-05
    """
    if value == 0:
        return FLOAT_ERROR
    size = math.log10(abs(value.numerator)) - math.log10(value.denominator)
    return Fraction(10) ** (math.floor(size + 1e-12) - 2) / 2


def is_right(answer: Answer, question: Question) -> bool:
    if answer.also and is_right(replace(answer, number=answer.also, also=None), question):
        return True
    if form_fault(answer, question.kind, question.options):
        return False
    if question.kind == "choice":
        return _words(answer.shown) == _words(question.answer)
    key = Fraction(question.answer)
    # Dividing factorials with / gives a float, which keeps only about 16 digits.
    slack = abs(key) * FLOAT_ERROR if answer.floating else 0
    return abs(answer.fraction - key) <= Fraction(question.within) + slack


def check(value: Any, kind: str, options: Sequence[str] = ()) -> None:
    """Say whether an answer has the right form. Whether it is right is not known here.

    >>> check("12.5%", "probability")
    Read as 0.125. The form is fine; this does not say whether the answer is right.
    """
    answer = read_answer(value)
    if value is ... or value is None:
        print("No answer yet: replace the three dots above, and run that cell and this one.")
    elif fault := form_fault(answer, kind, options):
        print(f"Look again: {answer.shown} {fault}.")
    else:
        read = answer.shown if kind == "choice" else in_figures(answer.fraction)
        print(f"Read as {read}. The form is fine; this does not say whether the answer is right.")
        if kind != "choice" and re.fullmatch(r"0?[.,]0*\d\d?|\d[.,]\d%?|\d\d?%", answer.shown):
            print("If you have rounded it, keep at least three significant figures.")


def in_figures(value: Fraction) -> str:
    """
    >>> in_figures(Fraction(1287)), in_figures(Fraction(2, 3))
    ('1,287', '0.666667')
    """
    return (
        f"{round(value):,}" if value.denominator == 1 or abs(value) > 1e6 else f"{float(value):g}"
    )


def expect(value: Any, **key: Any) -> None:
    """The hidden test of a solutions notebook, for those who mark with nbgrader's own tools."""
    question = Question(name="", points=0, text="", why="", **key)
    assert is_right(read_answer(value), question), "this is not the right answer"


def report(names: Mapping[str, Any]) -> None:
    """Send the answers so far from a student's kernel to the marker, who alone has the key."""
    from IPython import display

    found = {}
    for name, value in list(names.items()):
        if (match := re.fullmatch(r"(?i)answer_?(\d+)", name)) and not (
            value is ... or value is None
        ):
            number = str(int(match[1]))
            if number not in found or name == f"answer_{number}":
                found[number] = asdict(read_answer(value))
    display.publish_display_data({REPORT: found})  # type: ignore[no-untyped-call]
