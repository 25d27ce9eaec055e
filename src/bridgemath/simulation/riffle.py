"""Dealing by hand: a deck collected after the play, riffled a few times, and dealt.

A deck is a row of 52 numbers, top card first. A number is a place in `DECK`, so `card // 13`
is its suit. Many decks are handled at once, one a row.
"""

import numpy as np
from numpy.typing import NDArray

from bridgemath.cards import RANKS, Deal, Hand
from bridgemath.errors import BridgeError, whole
from bridgemath.simulation.dealing import Seed, generator

Decks = NDArray[np.int64]

MOST_DECKS = 200_000
MOST_RIFFLES = 100
WAYS = ("gathered tricks", "hands as played", "hands sorted", "hands shuffled")


def shuffled_decks(count: int, seed: Seed) -> Decks:
    """Decks after a perfect shuffle, in which every order is equally likely."""
    count = whole(count, "the number of decks", 1, MOST_DECKS)
    return generator(seed).permuted(np.tile(np.arange(52), (count, 1)), axis=1)


def gathered_decks(count: int, seed: Seed) -> Decks:
    """Decks as they lie after a fair deal is played, one trick on top of another.

    The play is the simplest that obeys the rules: no trumps, and any legal card at random.
    """
    return collected_decks(count, seed, "gathered tricks")


def collected_decks(count: int, seed: Seed, way: str) -> Decks:
    """Decks put together after a fair deal is played, in one of the four `WAYS`.

    At home the tricks are gathered. At duplicate the players keep their own cards, so the deck
    is four hands, one on another: each in the order played, sorted by suit and rank, or shuffled.
    """
    if way not in WAYS:
        raise BridgeError(f"{way!r:.40} is not a way to collect the cards: try {', '.join(WAYS)}")
    source = generator(seed)
    hands = shuffled_decks(count, source).reshape(-1, 4, 13)
    if way == "hands sorted":
        hands = np.sort(hands)
    elif way != "hands shuffled":  # a fairly dealt hand is in a random order already
        tricks, as_played = _play(hands, source)
        hands = tricks if way == "gathered tricks" else as_played
    return hands.reshape(-1, 52)


def _play(hands: Decks, source: np.random.Generator) -> tuple[Decks, Decks]:
    """The cards of each deal in the order played: trick by trick, and hand by hand."""
    count = len(hands)
    played, as_played = np.zeros(hands.shape, dtype=bool), np.zeros_like(hands)
    decks = np.zeros((count, 13, 4), dtype=np.int64)
    every, leader = np.arange(count), np.zeros(count, dtype=np.int64)
    for number, trick in enumerate(decks.swapaxes(0, 1)):
        for turn in range(4):
            seat = (leader + turn) % 4
            held = hands[every, seat]
            follows = (held // 13 == trick[:, :1] // 13) & (turn > 0)
            wish = source.random(held.shape) + follows - 3 * played[every, seat]
            choice = wish.argmax(axis=1)
            trick[:, turn] = as_played[every, seat, number] = held[every, choice]
            played[every, seat, choice] = True
        in_suit = np.where(trick // 13 == trick[:, :1] // 13, trick, 52)
        leader = (leader + in_suit.argmin(axis=1)) % 4  # the ace has its suit's lowest number
    return decks, as_played


def riffle(decks: Decks, seed: Seed, times: int = 1) -> Decks:
    """Each deck after `times` riffles, in the Gilbert–Shannon–Reeds model.

    A coin is tossed for each place in the new deck. The heads are filled, in order, from the
    top packet, and the tails from the bottom one. A deck may have any number of cards.
    """
    source, shuffled = generator(seed), np.array(decks)
    if shuffled.ndim == 0:
        raise BridgeError("a deck is a list of cards")
    for _ in range(whole(times, "the number of riffles", high=MOST_RIFFLES)):
        coins = source.integers(2, size=shuffled.shape, dtype=np.int8)
        places, before = coins.argsort(kind="stable"), shuffled.copy()
        np.put_along_axis(shuffled, places, before, axis=-1)
    return shuffled


def _hands(decks: Decks) -> Decks:
    """The four hands of each deck, dealt one card at a time."""
    cards = np.atleast_2d(decks)
    if cards.shape[1:] != (52,) or (np.sort(cards) != np.arange(52)).any():
        raise BridgeError("a deck must hold each of the numbers from 0 to 51 once")
    return cards.reshape(-1, 13, 4).swapaxes(1, 2).astype(np.int64)


def suit_lengths(decks: Decks) -> NDArray[np.int64]:
    """The pattern of every hand that `deal_out` would give: a row a hand, longest suit first.

    >>> suit_lengths(np.arange(52))[0].tolist()
    [4, 3, 3, 3]
    """
    suits = _hands(decks).reshape(-1, 13) // 13
    lengths = np.stack([(suits == suit).sum(axis=1) for suit in range(4)], axis=1)
    return np.sort(lengths).astype(np.int64)[:, ::-1]


def deal_out(decks: Decks) -> list[Deal]:
    """Each deck dealt one card at a time, clockwise from North."""
    hands = np.sort(_hands(decks))
    ranks = np.frombuffer(RANKS.encode(), dtype=np.uint8)[hands % 13]
    # In a hand's text each card moves right by one place for every dot before its suit.
    text = np.full((len(hands), 4, 16), ord("."), dtype=np.uint8)
    np.put_along_axis(text, np.arange(13) + hands // 13, ranks, axis=-1)
    written = text.view("S16")[..., 0].astype(str).tolist()
    return [Deal.unchecked([Hand.unchecked(h.split(".")) for h in four]) for four in written]


def riffled_deals(count: int, riffles: int, seed: Seed) -> list[Deal]:
    """`count` deals, each from its own gathered deck after so many riffles.

    >>> len(riffled_deals(30, riffles=3, seed=1))
    30
    """
    source = generator(seed)
    return deal_out(riffle(gathered_decks(count, source), source, riffles))
