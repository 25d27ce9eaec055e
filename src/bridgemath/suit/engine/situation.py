"""The suit as it stands at the table, in real cards: who may play what, and the present odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from bridgemath.errors import BridgeError
from bridgemath.probability import layout_probability
from bridgemath.suit.engine.game import UNLIMITED, Entries, spend
from bridgemath.suit.engine.habits import NO_CARD, habit
from bridgemath.words import NEXT, PARTNER, RANK_NAMES, RANKS, SEAT_NAMES

_HEIGHTS = {card: rank for rank, card in enumerate(RANKS[::-1])} | {"": NO_CARD}


def height(card: str) -> int:
    """0 for the two, up to 12 for the ace. A discard is lower than any."""
    return _HEIGHTS[card]


def is_honour(card: str) -> bool:
    """Whether `card` is the ten or higher."""
    return height(card) >= height("T")


class Play(NamedTuple):
    """A card from one seat. An empty text is a discard."""

    seat: str
    card: str


class Likelihood(NamedTuple):
    """How often the habits were broken if this is the layout, and the chance of all that."""

    departures: int
    chance: Fraction


@dataclass(frozen=True)
class Situation:
    """The hands as dealt, the cards known to be with `west` and `east`, and those `played`.

    `vacant` and `entries` are as they were before any card of the suit was placed or played.
    """

    north: str
    south: str
    vacant: tuple[int, int] = (13, 13)
    entries: Entries = UNLIMITED
    west: str = ""
    east: str = ""
    played: tuple[Play, ...] = ()

    def hand(self, seat: str) -> str:
        """North's or South's cards that are still to be played."""
        return self._left(self.north if seat == "N" else self.south)

    @cached_property
    def missing(self) -> str:
        """The defenders' cards that are still to be played."""
        return self._left(without(RANKS, self.north + self.south))

    @property
    def fresh(self) -> bool:
        """Whether the vacant places are all that is known."""
        return not (self.west or self.east or self.played)

    @property
    def trick(self) -> tuple[Play, ...]:
        """The cards of the unfinished trick."""
        return self.played[len(self.played) // 4 * 4 :]

    @property
    def turn(self) -> str:
        """The seat that is to play, or an empty text if declarer is to lead."""
        return NEXT[self.trick[-1].seat] if self.trick else ""

    @cached_property
    def winners(self) -> list[str]:
        """The seat that won each finished trick."""
        tricks = (self.played[n : n + 4] for n in range(0, len(self.played) - 3, 4))
        return [max(trick, key=lambda play: height(play.card)).seat for trick in tricks]

    @property
    def won(self) -> int:
        """Declarer's tricks so far."""
        return sum(seat in "NS" for seat in self.winners)

    @property
    def on_lead(self) -> str:
        """The hand of declarer's that won the last trick, if either did."""
        return "".join(seat for seat in self.winners[-1:] if seat in "NS")

    @cached_property
    def entries_left(self) -> Entries:
        entries = self.entries
        for lead, winner in zip(self.played[::4], ["", *self.winners], strict=False):
            entries = entries if lead.seat == winner else spend(entries, lead.seat)
        return entries

    @property
    def choices(self) -> list[str]:
        """The cards that declarer may play now: North's and then South's, from high to low."""
        if self.turn:
            return [*self.hand(self.turn)] or [""] if self.turn in "NS" else []
        entries = zip("NS", self.entries_left, strict=True)
        seats = (seat for seat, left in entries if left != 0 or seat == self.on_lead)
        return [card for seat in seats for card in self.hand(seat)]

    def seat(self, card: str) -> str:
        """Who is to play `card`."""
        return self.turn or ("N" if card in self.north else "S")

    def back(self, cards: int) -> "Situation":
        """As it was before the last so many cards."""
        return replace(self, played=self.played[: len(self.played) - cards]) if cards else self

    def play(self, card: str) -> "Situation":
        """The situation after the next card, which is refused if it cannot have been played."""
        if fault := self._fault(self.seat(card), card):
            raise BridgeError(fault)
        return self.with_card(card)

    def with_card(self, card: str) -> "Situation":
        """The same, for a card that is known to be legal."""
        return replace(self, played=(*self.played, Play(self.seat(card), card)))

    def habitual(self, hand: str) -> list[str]:
        """The cards among which the next defender picks, if he is ordinary and holds `hand`."""
        cards = habit(sorted(map(height, hand)), *self._in_view)
        return [RANKS[-1 - card] for card in cards] or [""]

    @property
    def likelihoods(self) -> dict[str, Likelihood]:
        """Every holding that West could have left. A card against the habits is a random one."""
        return _likelihoods(self)

    @cached_property
    def departures(self) -> int:
        """The fewest departures from the habits that would explain the cards."""
        return min(found.departures for found in self.likelihoods.values())

    @cached_property
    def odds(self) -> dict[str, Fraction]:
        """The chance of each holding that West may have left, given as few departures as can be."""
        kept = {w: p for w, (slips, p) in self.likelihoods.items() if slips == self.departures}
        total = sum(kept.values())
        return {west: chance / total for west, chance in kept.items()}

    def _as_dealt(self) -> dict[str, Likelihood]:
        found, free = {}, without(self.missing, self.west + self.east)
        for extra in range(len(free), -1, -1):
            length = len(self.west) + extra
            if chance := layout_probability(length, len(self.missing) - length, self.vacant):
                for cards in combinations(free, extra):
                    west = sorted((*self.west, *cards), key=height, reverse=True)
                    found["".join(west)] = Likelihood(0, chance)
        return found

    @cached_property
    def _in_view(self) -> tuple[list[int], list[int], list[int], bool]:
        (seat, lead), start = self.trick[0], self.back(len(self.trick))
        leader, partner = (sorted(map(height, start.hand(s))) for s in (seat, PARTNER[seat]))
        return [height(play.card) for play in self.trick], leader, partner, is_honour(lead)

    def _left(self, cards: str) -> str:
        return without(cards, "".join(play.card for play in self.played))

    def _fault(self, seat: str, card: str) -> str:
        """Why `card` cannot be the next, or an empty text if it can."""
        player, name = SEAT_NAMES[seat], f"the {RANK_NAMES.get(card)}"
        if card and any(card == play.card for play in self.played):
            return f"{name} has been played already"
        if not self.turn:
            if not card or card in self.missing:
                found = f"{name} is a defender's card" if card else "this starts with a discard"
                return f"North or South leads to every trick here, and {found}"
            return "" if card in self.choices else f"{player} has no entry left, to lead {name}"
        known = {"N": self.north, "S": self.south, "W": self.west, "E": self.east}
        if not card and (held := self._left(known[seat])):
            return f"{player} cannot discard, since {player} still has the {RANK_NAMES[held[0]]}"
        owner = next((s for s, cards in known.items() if card and card in cards), "")
        if card and owner != seat and (owner or seat in "NS"):
            whose = f"{SEAT_NAMES[owner]}'s" if owner else "a defender's"
            advice = "write the cards in the order played, with - for a discard"
            return f"it is {player}'s turn, and {name} is {whose}: {advice}"
        if seat in "NS" or self.with_card(card).likelihoods:
            return ""
        if card and Play(seat, "") in self.played:
            return f"{player} has shown out, and so cannot play {name}"
        if not card and Play(PARTNER[seat], "") in self.played:
            return f"both defenders show out, yet the {RANK_NAMES[self.missing[0]]} is missing"
        deed = f"play {name}" if card else "discard"
        return f"{player} cannot {deed}: the missing cards would not fit the vacant places"


@lru_cache(maxsize=64)  # each card's answer is built on the one before
def _likelihoods(situation: Situation) -> dict[str, Likelihood]:
    if not situation.played:
        return situation._as_dealt()
    before, (seat, card), found = situation.back(1), situation.played[-1], {}
    if seat in "NS":
        return before.likelihoods
    for west, (departures, chance) in before.likelihoods.items():
        hand = west if seat == "W" else without(before.missing, west)
        if card in hand if card else not hand:
            usual = before.habitual(hand)
            among = len(usual) if card in usual else len(hand) - len(usual)
            found[without(west, card)] = Likelihood(
                departures + (card not in usual), chance / among
            )
    return found


def without(cards: str, gone: str) -> str:
    """`cards`, less those that are `gone`."""
    return "".join(card for card in cards if card not in gone)
