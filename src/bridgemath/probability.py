"""The exact chances of hand patterns and of suit splits."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations, product
from math import comb, perm, prod

from bridgemath.errors import BridgeError, built_in, whole

Shape = tuple[int, ...]
Vacant = tuple[int, int]

BALANCED = ("4-3-3-3", "4-4-3-2", "5-3-3-2")


@cache
def shapes_of(cards: int) -> tuple[Shape, ...]:
    """Every way to share so many cards among the suits.

    >>> len(shapes_of(13))
    560
    """
    threes = product(range(14), repeat=3)
    return tuple((*three, cards - sum(three)) for three in threes if 0 <= cards - sum(three) <= 13)


def ways_to_hold(shape: Shape) -> int:
    """How many sets of cards have this shape."""
    return prod(comb(13, length) for length in shape)


def pattern_of(shape: Iterable[int]) -> str:
    """The name of a shape's pattern.

    >>> pattern_of((2, 4, 3, 4))
    '4-4-3-2'
    """
    return "-".join(map(str, sorted(shape, reverse=True)))


def read_pattern(pattern: str | Sequence[int]) -> tuple[Shape, ...]:
    """Every shape (spades first) that a pattern stands for. With `=` the order is fixed.

    >>> read_pattern("4=4=3=2"), len(read_pattern("4432"))
    (((4, 4, 3, 2),), 12)
    """
    if isinstance(pattern := built_in(pattern), list | tuple):
        pattern = "-".join(map(str, pattern))
    text = unicodedata.normalize("NFKC", str(pattern)[:100]).strip().strip("()[]")
    if not re.fullmatch(r"[0-9]+([\s,./=‐-―−-]+[0-9]+)*", text):
        raise BridgeError(f"“{text}” is not a pattern: write four lengths, such as 4-4-3-2")
    found = re.findall(r"[0-9]+", text)
    if len(found) == 1:  # no separators; five digits may hold one length of ten or more
        cuts = ([*text[:at], text[at : at + 2], *text[at + 2 :]] for at in range(len(text) - 1))
        fitting = (cut for cut in cuts if len(cut) == 4 and sum(map(int, cut)) == 13)
        found = next(fitting, list(text))
    lengths = tuple(map(int, found))
    if len(lengths) != 4:
        raise BridgeError(f"a pattern has four suits, and {text} has {len(lengths)}")
    if sum(lengths) != 13:
        raise BridgeError(f"the pattern {text} has {sum(lengths)} cards; a hand has 13")
    if "=" not in text:
        return tuple(sorted(set(permutations(lengths)), reverse=True))
    if len(re.findall("=+", text)) != 3:
        raise BridgeError(f"{text} mixes = (suits in a fixed order) with signs for any order")
    return (lengths,)


def pattern_probability(text: str | Sequence[int]) -> Fraction:
    """The chance of a pattern (`"4-4-3-2"`, suits in any order) or of a shape (`"4=4=3=2"`).

    >>> pattern_probability("4-4-3-2") / pattern_probability("4=4=3=2")
    Fraction(12, 1)
    """
    return Fraction(sum(map(ways_to_hold, read_pattern(text))), comb(52, 13))


def patterns() -> dict[str, Fraction]:
    """All 39 patterns with their chances, commonest first.

    >>> list(patterns())[:2]
    ['4-4-3-2', '5-3-3-2']
    """
    falling = combinations_with_replacement(range(13, -1, -1), 4)
    names = [pattern_of(lengths) for lengths in falling if sum(lengths) == 13]
    chances = {name: pattern_probability(name) for name in names}
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def read_vacant(vacant: Sequence[int], missing: int = 0) -> Vacant:
    """West's and East's vacant places, checked to have room for the `missing` cards."""
    if not isinstance(vacant := built_in(vacant), tuple | list) or len(vacant) != 2:
        raise BridgeError("give the vacant places as a pair, West first, such as (13, 13)")
    west = whole(vacant[0], "West's number of vacant places", high=13)
    east = whole(vacant[1], "East's number of vacant places", high=13)
    if missing > west + east:
        raise BridgeError(f"{missing} missing cards do not fit in {west + east} vacant places")
    return west, east


def layout_probability(west: int, east: int, vacant: Vacant = (13, 13)) -> Fraction:
    """The chance of one particular layout: `west` named cards with West, the rest with East.

    >>> layout_probability(1, 3)
    Fraction(143, 2300)
    """
    west, east = whole(west, "West's number of cards"), whole(east, "East's number of cards")
    places = read_vacant(vacant, west + east)
    # Put the cards into vacant places one at a time.
    return Fraction(perm(places[0], west) * perm(places[1], east), perm(sum(places), west + east))


def split_probability(west: int, east: int, vacant: Vacant = (13, 13)) -> Fraction:
    """The chance that West holds exactly `west` of the missing cards, and East `east`.

    >>> split_probability(4, 0)
    Fraction(11, 230)
    """
    return layout_probability(west, east, vacant) * comb(int(west + east), int(west))
