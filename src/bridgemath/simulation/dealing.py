"""Dealing hands by the million.

Shuffling a deck for each hand is slow. Here a hand is dealt in two moves instead: its shape, with
the exact chance of that shape, and then in each suit one of the holdings of that length, all
equally likely. A shape that `n` of the C(52, 13) hands share has chance n / C(52, 13), and each of
its hands then has chance 1 / n, so every hand has chance 1 / C(52, 13), as after a perfect shuffle.

A holding is stored as its place in `HOLDINGS`, so any fact about one suit is a look-up in a table.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb, lcm
from typing import overload

import numpy as np
from numpy.typing import NDArray

from bridgemath.cards import HCP, RANKS, Hand
from bridgemath.errors import whole
from bridgemath.probability import shapes_of, ways_to_hold
from bridgemath.words import plural

Seed = int | np.random.Generator

MOST_HANDS = 10_000_000

_BY_LENGTH = [["".join(ranks) for ranks in combinations(RANKS, length)] for length in range(14)]
HOLDINGS = [holding for holdings in _BY_LENGTH for holding in holdings]
_LENGTHS = np.array([len(holding) for holding in HOLDINGS])
_POINTS = np.array([sum(HCP.get(rank, 0) for rank in holding) for holding in HOLDINGS])

# Every C(13, length) divides 25,740. So one die with that many faces can choose fairly among the
# holdings of any length, and `_FACES` has a row for each length, with a holding on each face.
_DIE = lcm(*map(len, _BY_LENGTH))
_FACES = np.concatenate(
    [np.resize(np.flatnonzero(length == _LENGTHS), _DIE) for length in range(14)]
).astype(np.uint16)


@dataclass(frozen=True, eq=False)
class Hands:
    """Many hands, in the order dealt. `hands[0]` is the first, as a `Hand`."""

    _places: NDArray[np.uint16]

    @property
    def hcp(self) -> NDArray[np.int64]:
        """The high-card points of each hand."""
        return np.asarray(sum(_POINTS[suit] for suit in self._places))

    @property
    def lengths(self) -> NDArray[np.int64]:
        """The suit lengths: a row for each hand and a column for each suit, spades first."""
        return np.asarray(_LENGTHS[self._places.T])

    def __len__(self) -> int:
        return len(self._places[0])

    @overload
    def __getitem__(self, number: int) -> Hand: ...
    @overload
    def __getitem__(self, number: slice) -> "Hands": ...
    def __getitem__(self, number: int | slice) -> "Hand | Hands":
        if isinstance(number, slice):
            return Hands(self._places[:, number])
        places = self._places[:, whole(number, "a hand's number", -len(self), len(self) - 1)]
        return Hand.unchecked(tuple(HOLDINGS[place] for place in places))

    def __iter__(self) -> Iterator[Hand]:
        for places in zip(*self._places, strict=True):
            yield Hand.unchecked(tuple(HOLDINGS[place] for place in places))

    def __repr__(self) -> str:
        return f"<{plural(len(self), 'hand')}>"


def deal_hands(count: int, seed: int) -> Hands:
    """`count` hands, up to ten million, each as if from its own freshly shuffled deck.

    >>> hands = deal_hands(1000, seed=1)
    >>> len(hands), hands.lengths.shape
    (1000, (1000, 4))
    """
    count = whole(count, "the number of hands", 1, MOST_HANDS)
    rng = generator(seed)
    places = np.concatenate(list(batches(rng, count, 13)), axis=1)
    return Hands(places.take(rng.permutation(count), axis=1))


def generator(seed: Seed) -> np.random.Generator:
    """The random numbers that belong to a seed. A generator carries on from where it is."""
    if isinstance(seed, np.random.Generator):
        return seed
    return np.random.default_rng(whole(seed, "the seed"))


def batches(rng: np.random.Generator, count: int, cards: int) -> Iterator[NDArray[np.uint16]]:
    """`count` random hands of `cards` cards, a few at a time: a row a suit and a column a hand.

    Within a batch, hands of one shape stand together. That changes no count, but shuffle them
    before reading anything into their order.
    """
    rows, chances = _shapes(cards)
    batch = 1 << 15  # small enough to stay in the processor's cache
    for start in range(0, count, batch):
        size = min(batch, count - start)
        of_each_shape = rng.multinomial(size, chances)
        rolls = rng.integers(_DIE**4, size=size)  # four rolls of the die, as digits of one number
        places = np.empty((4, size), np.uint16)
        for suit in range(4):
            rest = rolls // _DIE
            rolls -= rest * _DIE
            rolls += np.repeat(rows[suit], of_each_shape)
            places[suit] = _FACES.take(rolls)
            rolls = rest
        yield places


@cache
def _shapes(cards: int) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """For each shape, where its four lengths start in `_FACES`; and the chance of each shape."""
    hands = {shape: ways_to_hold(shape) for shape in shapes_of(cards)}
    # numpy gives the last shape whatever rounding leaves over, so the commonest goes last.
    order = sorted(hands, key=hands.__getitem__)
    return np.array(order).T * _DIE, np.array([hands[shape] / comb(52, cards) for shape in order])
