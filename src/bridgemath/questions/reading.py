"""Reading an answer in whatever form it comes: a Python value, a typed number or a formula."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from bridgemath.errors import BridgeError
from bridgemath.markup.numbers import readings
from bridgemath.questions.formulas import NotAFormulaError, evaluate
from bridgemath.questions.rounding import is_rounded
from bridgemath.words import NUMBER_NAMES

MAX_BITS = 4000
MAX_CHARACTERS = 300
NOT_A_NUMBER = "is not a number: write it like 1,287, 0.25, 1/4, 25% or C(13,2)"

_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth"
_WORDS = {word: n for n, word in enumerate(NUMBER_NAMES)} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_REWRITES = (
    (r"[\s\ufeff\u200b]+", " "),
    (r"""^[ "'“”‘’„«»`]+|[ "'“”‘’„«»`]+$""", ""),
    ("[−–—]", "-"),
    ("[⁄÷]", "/"),
    (r"\*\*", "^"),
    ("[×·⋅∗]", "*"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
    (r"\b(?:bm|math)\.", ""),
    (r"^(?:[=≈~]|about|roughly|approximately) ?|[£$€]", ""),
    (r"([a-z)%!])\.$", r"\1"),
    (r"^\+/?-", "±"),
    (r" ?per ?cent\b", "%"),
    (r"^(?:an? )?half$", "1/2"),
    (r"^an? ", "1 "),
)
# Only what cannot change the number may follow it: "4 tricks", and not "4 dozen" or "4 or more".
_UNIT = (
    r"(?<=[\d)!%]) (?:(?:different|distinct|possible|standard|high-card) )?"
    r"(?![a-z]*(?:ths|ss|llions)\b|minus|plus|dozens|hundreds|thousands|halves|thirds|quarters)"
    r"(?:[a-z]{2,}s|way|trick|point|card|hand|deal|layout|chance|people|hcp)"
    r"(?: (?:in all|in total|on average|a deal|per deal))?$"
)


@dataclass(frozen=True)
class Answer:
    """What a student gave, reduced to text so that it can be passed on and stored."""

    shown: str
    number: str | None = None
    """As an exact fraction, if the value reads as a number."""
    floating: bool = False
    also: str | None = None
    """What else it could mean: much of Europe writes 1,287 for 1.287."""
    sign: str = ""
    """The ± of ±2 or the ♣ of 5♣, which answers only some questions."""
    fault: str = ""
    """Why typed text has no value."""

    @property
    def fraction(self) -> Fraction:
        return Fraction(self.number or 0)


def read_answer(value: Any) -> Answer:
    """
    >>> {read_answer(given).number for given in (0.25, "25%", "“1 in 4”", "C(3,2)/12", "a quarter")}
    {'1/4'}
    """
    numbers: list[Fraction] = []
    sign = fault = ""
    with suppress(Exception):  # a student's value can be anything at all
        value = _plain(value)
        if isinstance(value, Real | Decimal) and not isinstance(value, bool):
            numbers = [Fraction(value) if isinstance(value, Rational) else Fraction(str(value))]
    if isinstance(value, str):
        try:
            numbers, sign = _typed(value)
        except BridgeError as error:
            fault = str(error)
    too_long = any(part.bit_length() > MAX_BITS for n in numbers for part in n.as_integer_ratio())
    if too_long and not isinstance(value, str):
        return Answer("a number with over a thousand digits", fault="is too large to work out")
    if too_long:
        numbers, fault = [], "is too large to work out"
    shown = f"a {type(value).__name__}"
    with suppress(Exception):
        if not callable(value) and (isinstance(value, str) or len(str(value)) <= 200):
            shown = re.sub(r" at 0x\w+", "", str(value))[:200]
    number, also, *_ = (*map(str, dict.fromkeys(numbers)), None, None)
    return Answer(shown, number, isinstance(value, float), also, sign, fault)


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


def _typed(text: str) -> tuple[list[Fraction], str]:
    """Every number that the text can mean, likeliest first, and its sign."""
    if len(text) > MAX_CHARACTERS:
        raise BridgeError(f"is longer than {MAX_CHARACTERS} characters")
    text = re.sub(_UNIT, "", _in_digits(_tidy(text)))
    sign = re.search(r"^±|(?<=\d) ?(?:[♠♥♦♣]|nt)\ufe0f?$", text)
    text = text.replace(sign[0], "", 1) if sign else text
    first, *others = (_values(side.strip()) for side in re.split("[=≈]", text))
    # In "11/230 = 4.8%" the first side is the answer, and the others must be it or its rounding.
    if not all(any(is_rounded(b, a, 1) for a in first for b in side) for side in others):
        raise BridgeError("has two sides that differ: give just one")
    return first, sign[0].strip(" \ufe0f") if sign else ""


def _tidy(text: str) -> str:
    text = re.sub("⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹⁄])", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)).lower()
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def _in_digits(text: str) -> str:
    """
    >>> _in_digits("one in twenty-eight"), _in_digits("two thirds"), _in_digits("2.5 million")
    ('1 in 28', '2/3', '2.5*10^6')
    """
    tens, units = _TENS.replace(" ", "|"), "|".join(NUMBER_NAMES[1:10])
    text = re.sub(rf"\b({tens})[- ]({units})\b", lambda m: str(_WORDS[m[1]] + _WORDS[m[2]]), text)
    text = re.sub("[a-z]+", lambda word: str(_WORDS.get(word[0], word[0])), text)
    for bottom, part in enumerate(_PARTS.split(), 2):
        text = re.sub(rf"^(\d+)[- ]{part}s?$", rf"\1/{bottom}", text)
    for power, word in (2, "hundred"), (3, "thousand"), (6, "million"), (9, "billion"):
        text = re.sub(rf"(^| in )([\d.]+) {word}\b", rf"\1\2*10^{power}", text)
    return text


def _values(text: str) -> list[Fraction]:
    with suppress(BridgeError):
        return readings(text)
    found, fault = [], ""
    for point in ".,":
        try:
            found.append(evaluate(text, point))
        except NotAFormulaError:
            continue
        except BridgeError as error:
            fault = fault or str(error)
    if not found:
        raise BridgeError(fault or NOT_A_NUMBER)
    return found
