"""A plan as a tree of tricks, with real cards, grown as far as someone asks to see it.

It plays as the summary says wherever that gives up nothing, and otherwise the most natural card.
"""

from dataclasses import dataclass
from functools import cached_property

from bridgemath.suit.engine.spot import Spot, SuitView
from bridgemath.suit.explain.choices import sound_actions
from bridgemath.suit.explain.summary import Step, Summary


@dataclass(frozen=True)
class Follower:
    """The whole plan as a `Player`, so that it can also meet defenders it was not made for."""

    spot: Spot
    reader: Summary

    def card(self, view: SuitView, leaders: str) -> str | None:
        return self.turn[0]

    def after(self, view: SuitView, card: str, reply: str) -> "Follower":
        return Follower(self.spot.reply(card, reply), self.turn[1].after(view, card, reply))

    @cached_property
    def turn(self) -> tuple[str | None, Summary]:
        """The card to play, and the summary that it belongs to."""
        spot, reader, view = self.spot, self.reader, self.spot.view
        card = reader.card(view, spot.leaders)
        if card is None or spot.keeps(card):
            return card, reader
        if view.table:
            return next(filter(spot.keeps, view.hand(view.seat(card))), card), reader
        for action in sound_actions(spot):
            return action.first(view, spot.leaders), Summary(Step(action))
        return card, reader


@dataclass(frozen=True)
class Branch:
    """One way for a trick to go. A defender plays any one of a run of equal cards, such as `"QJ"`.

    An empty text means that the player has no card of the suit.
    """

    second: str
    third: str
    fourth: str
    spot: Spot
    reader: Summary

    @cached_property
    def then(self) -> "Round | None":
        """The next trick, unless declarer has run out of cards or of entries."""
        return first_trick(self.spot, self.reader)


@dataclass(frozen=True)
class Round:
    """The trick to which `seat` leads `lead`, or has led it already."""

    spot: Spot
    seat: str
    lead: str
    reader: Summary

    @cached_property
    def outcomes(self) -> list[Branch]:
        """Every way that the trick can go, lowest cards first."""
        spot, found = self.spot, []
        table = spot.view.table
        for second, half in [(table.second, spot)] if table else spot.falls(self.lead):
            reader = self.reader if table else self.reader.after(spot.view, self.lead, second)
            third = Follower(half, reader).turn[0] or ""
            found += [
                Branch(second, third, fourth, after, reader.after(half.view, third, fourth))
                for fourth, after in half.falls(third)
            ]
        return found


def first_trick(spot: Spot, reader: Summary) -> Round | None:
    """The plan from `spot` on."""
    if table := spot.view.table:
        return Round(spot, table.seat, table.lead, reader)
    card, reader = Follower(spot, reader).turn if spot.leaders else (None, reader)
    return Round(spot, spot.view.seat(card), card, reader) if card else None
