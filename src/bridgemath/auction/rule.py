"""When to bid no trump: the rule of Sarkar, Majumdar and Chatterjee, and two simpler ones.

The rule reads each suit as a row of held and missing cards, ace first, and asks whether the tricks
that a bid can afford to lose will pay for the missing cards in the way. It plays no card.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise

from bridgemath.cards import RANKS, SUITS, Card, Hand, holdings_of, read_cards
from bridgemath.errors import BridgeError, whole
from bridgemath.markup import Html

# One hand or two pooled: a `Hand`, typed text, cards, a pair of hands, or two texts joined by +.
Cards = Hand | str | Iterable[Card | Hand | str]

POINTS = {"A": 5, "K": 4, "Q": 3, "J": 2, "T": 1}
POINTS_NEEDED = {7: 20, 8: 25, 9: 30}


def missing_above(holding: str) -> int:
    """How many cards outrank the holding's top card: the rule's z. For a void, all 13.

    >>> missing_above("QT4")
    2
    """
    return RANKS.index(holding[0]) if holding else 13


@cache
def gaps(holding: str) -> tuple[int, ...]:
    """How many cards are missing between each held card and the next.

    >>> gaps("AQJ8")
    (1, 0, 2)
    """
    return tuple(RANKS.index(low) - RANKS.index(high) - 1 for high, low in pairwise(holding))


def walk(holding: str, budget: int, stop_at_gap: bool = False) -> tuple[str, int]:
    """Step 3 in one suit: the cards below the top one that count, and the budget left.

    >>> walk("AQ43", 2), walk("AQ43", 2, stop_at_gap=True)
    (('Q3', 1), ('Q', 1))
    """
    counted = ""
    for rank, gap in zip(holding[1:], gaps(holding), strict=True):
        if gap <= budget:
            budget -= gap
            counted += rank
        elif stop_at_gap:
            break
    return counted, budget


@dataclass(frozen=True, eq=False)
class Verdict:
    """What the no-trump rule says of some cards. It is true or false, and draws its steps."""

    holdings: tuple[str, ...]
    tricks: int
    stop_at_gap: bool = False

    @property
    def budget(self) -> int:
        """The spare tricks left after reaching the top cards. Step 1 wants 0 or more."""
        return 13 - self.tricks - sum(map(missing_above, self.holdings))

    @property
    def guarded(self) -> bool:
        """Step 2: is every suit long enough to keep its top card until the higher ones are gone?"""
        return all(len(holding) > missing_above(holding) for holding in self.holdings)

    @property
    def winners(self) -> tuple[Card, ...]:
        """Step 3: the cards counted as winners, clubs first. Empty if step 1 or 2 fails."""
        return tuple(Card(suit, rank) for suit, ranks in self._counted() for rank in ranks)

    def _counted(self) -> list[tuple[str, str]]:
        budget = self.budget
        if budget < 0 or not self.guarded:
            return []
        counted = []
        for suit, holding in zip(SUITS[::-1], self.holdings[::-1], strict=True):
            below_top, budget = walk(holding, budget, self.stop_at_gap)
            counted.append((suit, holding[0] + below_top))
        return counted

    def __bool__(self) -> bool:
        return sum(len(ranks) for _, ranks in self._counted()) >= self.tricks

    # A verdict stands in for True or False, so it compares as they do.
    def __eq__(self, other: object) -> bool:
        return bool(self) == (bool(other) if isinstance(other, Verdict) else other)

    def __hash__(self) -> int:
        return hash(bool(self))

    def __repr__(self) -> str:
        return f"<{'Yes' if self else 'No'} to {self.tricks - 6}NT on {'.'.join(self.holdings)}>"

    def draw(self, step: int = 4) -> Html:
        """The 4 × 13 grid as it stands after a step, from 0 (the bare grid) to 4 (the verdict)."""
        from bridgemath.auction.grid import trace  # which itself imports the rule

        return trace(self, whole(step, "the step", high=4))

    def _repr_html_(self) -> str:
        return self.draw()


def no_trump_rule(hand: Cards, tricks: int, *, stop_at_gap: bool = False) -> Verdict:
    """Does the rule bid no trump for `tricks` tricks (7 for 1NT) on one hand, or on two pooled?

    With `stop_at_gap`, step 3 leaves a suit at the first gap that the budget cannot pay for.

    >>> no_trump_rule("A43.K52.AK2.AQJ9", 7)
    <Yes to 1NT on A43.K52.AK2.AQJ9>
    >>> bool(no_trump_rule("A43.K52.AK2.AQJ9", 10))
    False
    """
    return Verdict(_holdings(hand), read_tricks(tricks), stop_at_gap)


def high_cards_rule(hand: Cards, tricks: int) -> bool:
    """The baseline: all four aces, and unbroken runs from them of exactly `tricks` cards in all.

    >>> high_cards_rule("AKQ2.AK3.A54.A76", 7)
    True
    """
    tricks = read_tricks(tricks)
    runs = [sum(map(str.__eq__, holding, RANKS)) for holding in _holdings(hand)]
    return min(runs) > 0 and sum(runs) == tricks


def point_count_rule(hand: Cards, tricks: int) -> bool:
    """The same authors' count, ace 5 down to ten 1: bid 1NT, 2NT or 3NT with 20, 25 or 30.

    >>> point_count_rule("AKQ2.AK3.954.T76", 7)
    True
    """
    needed = POINTS_NEEDED[whole(tricks, "the number of tricks for the point count", 7, 9)]
    return sum(POINTS.get(rank, 0) for rank in "".join(_holdings(hand))) >= needed


def read_tricks(tricks: int) -> int:
    """`tricks`, if a no-trump bid can promise that many."""
    return whole(tricks, "the number of tricks (7 for 1NT)", 7, 13)


def read_size(cards: int) -> int:
    """`cards`, if it is the size of one hand or of two."""
    size = whole(cards, "the number of cards")
    if size not in (13, 26):
        raise BridgeError(f"one hand has 13 cards and two pooled have 26, not {size:,}")
    return size


def _holdings(hand: Cards) -> tuple[str, ...]:
    """The four suits of one hand or of two, spades first and each from the top down."""
    if isinstance(hand, Hand):
        return hand.holdings
    if isinstance(hand, str):
        dotted = [word.count(".") for word in hand.split()] == [3, 3]  # two hands, as in PBN
        hand = hand.split() if dotted else re.split(r"[+&]", hand, maxsplit=1)
    if not isinstance(hand, Iterable):
        raise BridgeError(f'write a hand in quotes, such as "AKQ2.JT9.876.543", not {hand!r:.40}')
    parts = list(islice(hand, 53))
    cards = [part for part in parts if isinstance(part, Card)]
    if texts := [str(part) for part in parts if not isinstance(part, Card)]:
        # Read together, so that no `x` stands for a card that is already there.
        cards = list(read_cards(*texts, *map(str, cards)))
    holdings = holdings_of(cards)
    read_size(len(cards))
    return holdings
