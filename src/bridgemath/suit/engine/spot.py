"""A position with the real cards put back, as one plan reaches it. This is all that `explain` sees.

`Spot` says what a tree or a summary needs to know, in cards alone. `best` and `ordinary` each
provide it for one kind of defence.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from bridgemath.suit.engine.holding import Holding
from bridgemath.suit.engine.situation import height
from bridgemath.words import NEXT, PARTNER


class HalfTrick(NamedTuple):
    """Half a trick: `seat` led the card `lead`, and the next defender played one of `second`."""

    seat: str
    lead: str
    second: str


class SuitView(NamedTuple):
    """What declarer can see at his turn. Cards run from lowest to highest.

    A defender's card is written as its run of equals, highest first: either honour of `"QJ"` is
    `"QJ"`. An empty text stands for a discard.
    """

    north: str
    south: str
    unseen: tuple[str, ...]  # one run for each card that the defenders still hold
    table: HalfTrick | None = None  # if he is to play third
    on_lead: str = ""  # the hand that won the last trick
    void: str = ""  # the defenders who have shown out, "W" or "E"

    @classmethod
    def first(cls, holding: Holding) -> "SuitView":
        """The view as the holding's first trick begins."""
        start, unseen = holding.start, tuple(run for run in holding.groups for _ in run)
        void = "".join(seat for seat in "WE" if (seat, "") in start.played)
        return cls(start.hand("N")[::-1], start.hand("S")[::-1], unseen, None, start.on_lead, void)

    def hand(self, seat: str) -> str:
        return self.north if seat == "N" else self.south

    def seat(self, card: str) -> str:
        """The hand that is to play `card`."""
        return PARTNER[self.table.seat] if self.table else "N" if card in self.north else "S"

    def above(self, card: str) -> int:
        """How many of the defenders' cards beat `card`. Cards with the same count are equals."""
        rank = height(card)
        return sum(height(run[0]) > rank for run in self.unseen)

    def after(self, card: str, reply: str) -> "SuitView":
        """The view once declarer has played `card`, and the next defender `reply`."""
        seat, unseen, void = self.seat(card), self.unseen, self.void
        north, south = self.north.replace(card, ""), self.south.replace(card, "")
        if reply:
            place = unseen.index(reply)
            unseen = unseen[:place] + unseen[place + 1 :]
        elif NEXT[seat] not in void:
            void = "WE" if void else NEXT[seat]
        if self.table is None:
            return SuitView(north, south, unseen, HalfTrick(seat, card, reply), "", void)
        leader, lead, second = self.table
        best = max(lead + card + second[:1] + reply[:1], key=height)
        winner = leader if best == lead else seat if best == card else ""
        return SuitView(north, south, unseen, None, winner, void)


class Player(Hashable, Protocol):
    """A way of playing that sees only the cards. It is a value: each turn gives a new player."""

    def card(self, view: SuitView, leaders: str) -> str | None:
        """His card: an empty text for a discard, and `None` if he has nothing to lead."""

    def after(self, view: SuitView, card: str, reply: str) -> "Player":
        """The player who goes on after he played `card` in `view`, and a defender `reply`."""


class Spot(Hashable, Protocol):
    """Declarer is to play, within one plan. Equal spots have the same future."""

    @property
    def view(self) -> SuitView: ...

    @property
    def leaders(self) -> str:
        """The hands that hold a card and have an entry to lead it, between tricks."""

    @property
    def small(self) -> str:
        """The missing cards that a player would write as x."""

    @property
    def weight(self) -> float:
        """How likely it is that this spot arises with the goal still to be had. 0 if never."""

    @property
    def stake(self) -> float:
        """The part of `weight` in which playing from the top may not be enough."""

    @property
    def routine(self) -> bool:
        """Whether playing from the top is known to take all that the plan promises."""

    def falls(self, card: str) -> Sequence[tuple[str, "Spot"]]:
        """The next defender's possible answers to any legal card, lowest first, a discard last."""

    def reply(self, card: str, run: str) -> "Spot":
        """The spot after `card` and a defender's `run`, even one that `falls` does not expect."""

    def keeps(self, card: str, extras: bool = True) -> bool:
        """Whether `card` keeps the plan's goal and, with `extras`, its average too."""

    def follow(self, player: Player) -> list[Fraction]:
        """The chance that `player` takes at least 0, 1, 2, ... more tricks from here."""


@dataclass(frozen=True)
class Committed:
    """A `Spot` in which the player has chosen his card, for better or worse."""

    spot: Spot
    card: str

    def keeps(self, card: str, extras: bool = True) -> bool:
        return card == self.card

    def __getattr__(self, name: str) -> Any:
        return getattr(self.spot, name)
