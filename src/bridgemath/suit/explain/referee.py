"""Whether a summary keeps its plan's value, and how many outside entries it uses in doing so."""

from functools import lru_cache

from bridgemath.suit.engine.situation import height
from bridgemath.suit.engine.spot import Spot, SuitView
from bridgemath.suit.explain.actions import from_the_top
from bridgemath.suit.explain.summary import Ending, Step, Summary
from bridgemath.words import PARTNER


class Referee:
    def __init__(self) -> None:
        self.played: dict[tuple[Summary, Spot, bool], float | None] = {}

    def play(self, reader: Summary, spot: Spot, extras: bool = False) -> float | None:
        """The entries that `reader` uses from `spot`, or `None` if he gives something up."""
        if not (spot.weight or extras):
            return 0
        view = spot.view
        plain = reader.step is Ending.TOP and not view.table and not (reader.marked and view.unseen)
        if plain and (spot.routine if extras else not spot.stake):
            return _blocked(view.north, view.south, view.unseen, view.on_lead)
        key = reader, spot, extras
        if key not in self.played:
            self.played[key] = self._play(reader, spot, extras)
        return self.played[key]

    def _play(self, reader: Summary, spot: Spot, extras: bool) -> float | None:
        view, step = spot.view, reader.step
        if not view.table:
            if not spot.leaders:
                return 0
            if isinstance(step, Step) and not step.action.first(view, spot.leaders):
                return None
        card = reader.card(view, spot.leaders)
        if card is None or not spot.keeps(card, extras):
            return None
        used = []
        for reply, after in spot.falls(card):
            if after.weight or extras:
                if (entries := self.play(reader.after(view, card, reply), after, extras)) is None:
                    return None
                used.append((after.weight, entries))
        return crosses(view, card) + mean(used)


def crosses(view: SuitView, card: str) -> bool:
    """Whether leading `card` means going to the other hand in another suit."""
    return bool(view.on_lead) and view.on_lead != view.seat(card)


@lru_cache(maxsize=4096)
def _blocked(north: str, south: str, unseen: tuple[str, ...], on_lead: str) -> int:
    """The entries that cashing the winners will use, if the defenders' lowest cards fall."""
    if not (north and south):
        return bool(on_lead) and on_lead != ("N" if north else "S") and bool(north + south)
    view = SuitView(north, south, unseen)
    _, seat, card, _ = from_the_top(view)
    if view.above(card):
        return 0
    low = view.hand(PARTNER[seat])[0]
    north, south = (hand.replace(card, "").replace(low, "") for hand in (north, south))
    return _blocked(north, south, unseen[2:], seat if height(card) > height(low) else PARTNER[seat])


def mean(weighed: list[tuple[float, float]]) -> float:
    total = sum(weight for weight, _ in weighed)
    return sum(weight / total * value for weight, value in weighed) if total else 0
