"""The kinds of input an explorer can declare. Each checks its own value, typed or not."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bridgemath.errors import BridgeError, whole
from bridgemath.markup import read_number


@dataclass(frozen=True)
class Number:
    """A whole number from `low` to `high`; `step` is how far its slider moves at a time."""

    label: str
    default: int
    low: int
    high: int
    step: int = 1

    def read(self, value: Any) -> int:
        if isinstance(value, str):
            if not value.strip():
                raise BridgeError(f"“{self.label}” needs a number")
            typed = read_number(value)
            value = int(typed) if typed.denominator == 1 else value
        return whole(value, f"“{self.label}”", self.low, self.high)


@dataclass(frozen=True)
class Choice:
    """One of a few texts: the first, unless `default` names another."""

    label: str
    options: Sequence[str]
    default: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", tuple(self.options))
        object.__setattr__(self, "default", self.read(self.default or self.options[0]))

    def read(self, value: Any) -> str:
        if str(value) not in self.options:
            raise BridgeError(f"“{self.label}” must be one of: {', '.join(self.options)}")
        return str(value)


@dataclass(frozen=True)
class Text:
    """A line of text. `example` is a second good value: the form shows it in an empty box."""

    label: str
    default: str = ""
    example: str = ""
    limit: int = 1_000

    def read(self, value: Any) -> str:
        if len(text := str(value)) > self.limit:
            raise BridgeError(f"“{self.label}” can have at most {self.limit:,} characters")
        return text


@dataclass(frozen=True)
class File:
    """A picked file (its `bytes`) or pasted text (a `str`); `""` until the reader gives one."""

    label: str
    default: str = ""
    example: str = ""
    limit: int = 100_000_000

    def read(self, value: Any) -> str | bytes:
        if len(value) > self.limit:
            raise BridgeError(f"this file is over the limit of {self.limit / 1e6:g} MB")
        return value if isinstance(value, str) else bytes(value)


@dataclass(frozen=True)
class Moves:
    """The moves made so far in a game, as a tuple of words.

    `options` takes the explorer's arguments and gives the moves that may come next, each shown as
    a button. Changing one of the inputs named in `reset_by` starts the game again.
    """

    label: str
    options: Callable[..., Sequence[str]]
    reset_by: Sequence[str] = ()
    default: tuple[str, ...] = ()

    def read(self, value: Any) -> tuple[str, ...]:
        moves = tuple(value.split() if isinstance(value, str) else map(str, value))
        if len(moves) > 200:
            raise BridgeError("a game can have at most 200 moves")
        return moves


Field = Number | Choice | Text | File | Moves
