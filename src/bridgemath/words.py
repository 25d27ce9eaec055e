"""The names of ranks, suits, seats and numbers, and how plurals, lists and ranges are written."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from bridgemath.errors import BridgeError

RANKS = "AKQJT98765432"
SUITS = "SHDC"
SEATS = "NESW"
NEXT = dict(zip(SEATS, SEATS[1:] + SEATS[0], strict=True))  # clockwise
PARTNER = {seat: NEXT[NEXT[seat]] for seat in SEATS}

_RANK_WORDS = "ace king queen jack ten nine eight seven six five four three two"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
SEAT_NAMES = dict(zip(SEATS, ("North", "East", "South", "West"), strict=True))
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBER_NAMES = _NUMBER_WORDS.split()


def with_tens(cards: object) -> str:
    """Cards as a reader sees them. The package itself keeps one letter to a rank.

    >>> with_tens("AQT4")
    'AQ104'
    """
    return str(cards).replace("T", "10")


def plural(many: int | str, noun: str) -> str:
    """A number, in figures or already in words, with its noun.

    >>> plural(1, "point"), plural(1200, "student"), plural("3 or 4", "trick")
    ('1 point', '1,200 students', '3 or 4 tricks')
    """
    shown = many if isinstance(many, str) else f"{many:,}"
    return f"{shown} {noun}{'' if shown in ('1', 'one') else 's'}"


def capital(text: str) -> str:
    """With a capital first letter. `str.capitalize` would also make "West" into "west"."""
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], last: str = "and") -> str:
    """Several things as a sentence lists them.

    >>> listed(["West"]), listed(["West", "North", "East"], "or")
    ('West', 'West, North or East')
    """
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """The numbers in order, cut wherever there is a gap, so that each piece reads as a range.

    >>> runs({7, 1, 2, 3})
    [[1, 2, 3], [7]]
    """
    steps = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    return [[number for _, number in run] for _, run in steps]


def in_ranges(numbers: Iterable[int]) -> str:
    return ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs(numbers)
    )


def read_ranges(text: str) -> list[int]:
    """The numbers of chapters or problems, in the order in which a teacher lists them.

    >>> in_ranges(read_ranges("0-2, 15 – 16 and 10"))
    '0–2, 10, 15–16'
    """
    numbers: list[int] = []
    joined = re.sub(r" ?(?:-|to|\.\.) ?", "-", plain(text)).strip(" ,;")
    for part in re.split(r"(?:[ ,;]|and)+", joined):
        if not (ends := re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)):
            raise BridgeError(f"“{text:.60}” is not a list of numbers: write it like 0-7,15-19")
        first, last = int(ends[1]), int(ends[2] or ends[1])
        if first > last:
            raise BridgeError(f"{part} runs backwards: put the smaller number first")
        numbers += range(first, last + 1)
    return numbers


def visible(text: str) -> str:
    """Without the hidden marks that pasting brings, and with one form of each character."""
    return unicodedata.normalize(
        "NFKC", "".join(c for c in text if unicodedata.category(c) != "Cf")
    )


def plain(text: str) -> str:
    """Typed text in lower case, with one kind of dash and space, and no quotes or hidden marks."""
    return " ".join(re.sub("[‐-―−]", "-", re.sub("[\"'‘’“”]", "", visible(text))).lower().split())
