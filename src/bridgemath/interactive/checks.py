"""A question in the flow of the text, which knows its tempting wrong answers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bridgemath.errors import BridgeError
from bridgemath.interactive.showing import Live
from bridgemath.markup import Html, details, number, paragraph, percent, tag
from bridgemath.markup.numbers import Real, readings

Value = Fraction | str


@dataclass(frozen=True, repr=False)
class QuickCheck(Live):
    question: str
    answer: Value
    why: str
    traps: Mapping[Value, str]
    options: tuple[str, ...]

    def judge(self, typed: str) -> tuple[bool, str]:
        """Whether the reader is right, and what to tell them."""
        try:
            if _means(typed, self.answer):
                return True, f"Right. {self.why}"
            hints = [why for trap, why in self.traps.items() if _means(typed, trap)]
        except BridgeError as error:
            return False, f"{error}."
        return False, f"Not quite. {hints[0] if hints else 'Try again, or open the answer.'}"

    def solution(self) -> Html:
        """The answer and its reason, folded."""
        shown = _written(self.answer)
        return details("Answer", paragraph(tag("strong", f"{shown.rstrip('.')}."), " ", self.why))

    def asked(self) -> Html:
        return tag("p", tag("strong", "Quick check."), " ", self.question, class_="bm-question")

    def html(self) -> Html:
        """The plain question, with all that the site needs to take an answer."""
        data = {
            "answer": str(self.answer),
            "why": self.why,
            "traps": [[str(trap), why] for trap, why in self.traps.items()],
            "options": self.options,
        }
        return tag(
            "div",
            self.asked(),
            tag("ul", [tag("li", option) for option in self.options]) if self.options else None,
            self.solution(),
            class_="bm-check tex2jax_ignore mathjax_ignore",
            data_quick_check=json.dumps(data, ensure_ascii=False),
        )

    def __repr__(self) -> str:
        return f"<quick check: {self.question}>"


def quick_check(
    question: str,
    answer: Real | str,
    why: str,
    traps: Mapping[Any, str] | None = None,
    options: Sequence[str] = (),
) -> QuickCheck:
    """A question whose answer is a number, or one of the texts in `options`.

    `traps` says what is wrong with each tempting answer. A whole number must be typed exactly;
    any other may be rounded to two figures or more.

    >>> check = quick_check("One suit in four?", Fraction(1, 4), "Yes.", {4: "Upside down."})
    >>> check.judge("25%"), check.judge("4")
    ((True, 'Right. Yes.'), (False, 'Not quite. Upside down.'))
    """
    traps = traps or {}
    if options or isinstance(answer, str):
        if strays := [text for text in (answer, *traps) if text not in options]:
            raise BridgeError(f"{strays[0]!r} is not among the options")
    else:
        answer, traps = Fraction(str(answer)), {Fraction(str(t)): w for t, w in traps.items()}
    if answer in traps:
        raise BridgeError(f"{answer} is both the answer and a trap")
    return QuickCheck(question, answer, why, traps, tuple(options))  # type: ignore[arg-type]


def _means(typed: str, value: Value) -> bool:
    if isinstance(value, str):
        return typed.strip().casefold() == value.casefold()
    return any(
        abs(guess - value) <= (slack if value.denominator > 1 else 0)
        for guess, slack in readings(typed)
    )


def _written(value: Value) -> str:
    if isinstance(value, str):
        return value
    if value.denominator == 1:
        return number(value)
    decimal = percent(value) if 0 < value < 1 else number(value, 2)
    exact = readings(decimal)[0].value == value
    if value.denominator > 1_000:
        return decimal if exact else f"About {decimal}"
    return f"{value}, {'or' if exact else 'about'} {decimal}"
