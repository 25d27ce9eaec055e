"""Played cards and ordinary defenders, card by card and sharing nothing with the solver.

A world is West's cards and East's. Cards are numbers, a discard is -1, and North is seat 0.
"""

import random
from fractions import Fraction
from functools import cache, lru_cache
from math import comb

from suit_by_hand import UPWARDS, spend, subsets

from bridgemath import SuitCombination

TEN = UPWARDS.index("T")


def numbers(cards):
    return frozenset(map(UPWARDS.index, cards))


def text(cards):
    return "".join(UPWARDS[card] for card in sorted(cards, reverse=True))


def worlds(suit):
    """Each world that fits the known cards, with its number of deals."""
    missing = frozenset(range(13)) - numbers(suit.north + suit.south)
    others = sum(suit.vacant) - len(missing)
    return {
        (west, missing - west): Fraction(deals)
        for west in subsets(missing)
        if numbers(suit.west) <= west and not numbers(suit.east) & west
        if len(west) <= suit.vacant[0] and (deals := comb(others, suit.vacant[0] - len(west)))
    }


@lru_cache(maxsize=4096)
def usual(held, trick, hands, seat):
    """The cards that the habits allow, when `seat` has led and `hands` are as the trick began."""
    if not held:
        return [-1]
    if len(trick) == 1:
        worth_covering = trick[0] >= TEN and min(hands[1 - seat], default=-1) < trick[0]
        winners = [card for card in held if worth_covering and card > trick[0]]
    else:
        ours = max(trick[0], trick[2])
        winners = [card for card in held if card > ours > trick[1]]
    cards = winners or held
    best = sorted(hands[0] | hands[1], reverse=True)[: max(map(len, hands))]
    return [c for c in cards if sum(b > c for b in best) == sum(b > min(cards) for b in best)]


def answers(belief, trick, hands, seat):
    """For each card that the next defender may play, the worlds that are left and their weights."""
    side, found = 1 - seat if len(trick) == 1 else seat, {}
    for (west, east), weight in belief.items():
        cards = usual((west, east)[side], trick, hands, seat)
        for card in cards:
            found.setdefault(card, {})[west - {card}, east - {card}] = weight / len(cards)
    return found


class Table:
    """A position with the weights of the worlds, which changes one card at a time."""

    def __init__(self, hands, belief, entries, on_lead=None, trick=(), seat=None, won=0):
        self.hands, self.belief, self.entries, self.on_lead = hands, belief, entries, on_lead
        self.trick, self.seat, self.won = trick, seat, won
        self.later = {}

    @classmethod
    def dealt(cls, suit):
        return cls((numbers(suit.north), numbers(suit.south)), worlds(suit), suit.entries)

    def cards(self):
        if self.trick:
            return sorted(self.hands[1 - self.seat]) or [-1]
        seats = [s for s in (0, 1) if spend(self.entries, s, self.on_lead) is not None]
        return [card for seat in seats for card in sorted(self.hands[seat])]

    def play(self, card):
        """The table after `card` and each answer of an ordinary defender."""
        if card not in self.later:
            seat = self.seat if self.trick else int(card in self.hands[1])
            found = answers(self.belief, (*self.trick, card), self.hands, seat)
            self.later[card] = {c: self.step(card, c, belief) for c, belief in found.items()}
        return self.later[card]

    def step(self, card, answer, belief):
        trick = (*self.trick, card, answer)
        if not self.trick:
            seat = int(card in self.hands[1])
            entries = spend(self.entries, seat, self.on_lead)
            return Table(self.hands, belief, entries, None, trick, seat, self.won)
        winner = {0: self.seat, 2: 1 - self.seat}.get(trick.index(max(trick)))
        hands = tuple(hand - set(trick) for hand in self.hands)
        return Table(hands, belief, self.entries, winner, won=self.won + (winner is not None))

    def ordinary(self, score, card=None):
        """The best expectation of `score(tricks)`, times the weight of the worlds."""
        totals = (
            sum(table.ordinary(score) for table in self.play(card).values())
            for card in (self.cards() if card is None else [card])
        )
        return max(totals, default=score(self.won) * sum(self.belief.values()))

    def best(self, target, card=None):
        """The same for the chance of `target`, against defenders who see everything."""
        start = frozenset((world, world) for world in self.belief)
        plans = _wins(self.hands, self.entries, self.on_lead, self.trick, self.seat,
                      target - self.won, start, card)  # fmt: skip
        return max(sum(self.belief[world] for world in won) for won in plans)


@cache
def _wins(hands, entries, on_lead, trick, seat, need, lies, only=None):
    """The sets of worlds that some plan wins. `lies` pairs each with what is left of it."""
    everything = frozenset(world for world, _ in lies)
    if need <= 0:
        return [everything]
    table, found = Table(hands, None, entries, on_lead, trick, seat), {frozenset()}
    for card in table.cards() if only is None else [only]:
        side, kept = seat if trick else int(card in hands[0]), {everything}
        for answer in {c for _, left in lies for c in left[side] or [-1]}:
            there = frozenset(
                (world, (left[0] - {answer}, left[1] - {answer}))
                for world, left in lies
                if answer in (left[side] or [-1])
            )
            t, safe = table.step(card, answer, None), everything - {world for world, _ in there}
            plans = _wins(t.hands, t.entries, t.on_lead, t.trick, t.seat, need - t.won, there)
            kept = {one & (other | safe) for one in kept for other in plans}
        found |= kept
    return [one for one in found if not any(one < other for other in found)]


def random_position(seed):
    """A suit and some cards that ordinary defenders might have played, with the same by hand."""
    rng = random.Random(seed)
    lengths = rng.choice([(4, 4), (5, 3), (3, 5), (5, 4), (4, 5), (4, 3), (6, 2)])
    cards = rng.sample(UPWARDS, 13)
    north, south, missing = (
        cards[: lengths[0]],
        cards[lengths[0] : sum(lengths)],
        cards[sum(lengths) :],
    )
    settings = {
        "vacant": (rng.randint(5, 13), 13),
        "entries": rng.choice([(None, None), (None, None), (1, 2), (None, 1)]),
        rng.choice(["west", "east"]): rng.choice(["", missing[0]]),
    }
    suit = SuitCombination("".join(north), "".join(south), **settings)
    table, played = Table.dealt(suit), []
    for _ in range(rng.randint(2, 4) + 2 * (max(lengths) - 4)):
        if table.cards():
            card = rng.choice(table.cards())
            options = table.play(card)
            weights = [sum(after.belief.values()) for after in options.values()]
            answer, table = rng.choices(list(options.items()), weights)[0]
            played += [UPWARDS[c] if c >= 0 else "-" for c in (card, answer)]
    return suit.north, suit.south, settings, " ".join(played), table
