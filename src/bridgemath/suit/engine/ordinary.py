"""A `Spot` against ordinary defenders. It keeps the odds that their cards have left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from math import gcd

from bridgemath.suit.engine.expectation import Cards, Expectation, Lie, Stage, Stages
from bridgemath.suit.engine.habits import NO_CARD
from bridgemath.suit.engine.holding import Holding
from bridgemath.suit.engine.situation import height, is_honour
from bridgemath.suit.engine.spot import Player, SuitView

Shares = Sequence[Fraction | int]  # the chance of at least 0, 1, 2, ... more tricks
Suspect = tuple[Lie, int, int]  # a layout, the departures from the habits that it needs, a weight


@dataclass(frozen=True)
class OrdinarySpot:
    """Declarer is to play. He believes the `suspects` that need no departure from the habits.

    The others are kept in case a defender plays a card that none of those would explain.
    """

    holding: Holding = field(compare=False)
    goal: Expectation = field(compare=False)
    extras: Expectation = field(compare=False)  # the goal first, and then the average
    stage: Stage
    names: tuple[str, ...]  # the card or run in each slot
    trick: Cards
    view: SuitView
    suspects: tuple[Suspect, ...]
    need: int
    reach: Fraction = field(default=Fraction(1), compare=False)  # of the defenders' cards so far

    @classmethod
    def first(cls, holding: Holding, target: int | None) -> "OrdinarySpot":
        """Declarer's first choice, for `target` tricks in all or else for the most on average."""
        start, view, game = holding.start, SuitView.first(holding), holding.game
        ours = view.north + view.south
        names = tuple(sorted((*ours, *holding.groups), key=lambda name: height(name[0])))
        letters = {n: view.seat(n) if is_honour(n) else view.seat(n).lower() for n in ours}
        slots = (letters.get(name, len(name)) for name in names)
        stages = Stages(len(start.missing))
        stage = stages.stage(slots, start.on_lead, start.entries_left)
        suspects = []
        for west, weight in zip(game.layouts(), holding.weights, strict=True):
            held = dict(zip(holding.groups, west, strict=True))
            suspects.append((tuple(held.get(name, 0) for name in names), 0, weight))
        trick: Cards = ()
        if holding.table:
            trick = tuple(names.index(name) if name else NO_CARD for name in holding.table)
            view = view.after(*holding.table)
        goal = extras = Expectation(stages, 0, 1)
        need = 0 if target is None else max(0, target - holding.won)
        if target is not None:
            prize = holding.total * goal.scale(stage, ()) * (stage.rounds + 1)
            goal, extras = Expectation(stages, 1, 0), Expectation(stages, prize, 1)
        possible = tuple(suspect for suspect in suspects if suspect[2])
        return cls(holding, goal, extras, stage, names, trick, view, possible, need)

    @cached_property
    def belief(self) -> dict[Lie, int]:
        return {lie: weight for lie, departures, weight in self.suspects if not departures}

    @property
    def leaders(self) -> str:
        return self.stage.leaders

    @property
    def small(self) -> str:
        return self.holding.small

    def value(self, card: str | None = None) -> Fraction:
        """The best chance of the goal from here (or the most tricks to come), perhaps by `card`."""
        return Fraction(self._worth(self.goal, card), self._whole)

    @property
    def ceiling(self) -> Fraction:
        """No plan has a greater `value`."""
        return Fraction(self.goal.hope(self.stage, self.trick, self.belief, self.need), self._whole)

    @cached_property
    def weight(self) -> float:
        return float(self.reach * (self.value() if self.need or self.goal.wage else 0))

    @property
    def stake(self) -> float:
        return 0 if self._cashing_does(self.goal) else self.weight

    @property
    def routine(self) -> bool:
        return self._cashing_does(self.extras)

    def falls(self, card: str) -> list[tuple[str, "OrdinarySpot"]]:
        if card not in self._falls:
            slots = self.stage.split(self._with(card), self.belief)
            runs = [self._name(slot) for slot in sorted(slots, key=lambda s: (s == NO_CARD, s))]
            self._falls[card] = [(run, self.reply(card, run)) for run in runs]
        return self._falls[card]

    def reply(self, card: str, run: str) -> "OrdinarySpot":
        if (card, run) not in self._replies:
            self._replies[card, run] = self._reply(card, run)
        return self._replies[card, run]

    def keeps(self, card: str, extras: bool = True) -> bool:
        if self._worth(self.goal, card) < self._worth(self.goal, None):
            return False
        return not extras or self._worth(self.extras, card) == self._worth(self.extras, None)

    def follow(self, player: Player) -> list[Fraction]:
        shares = self.shares(player)
        return [
            Fraction(sum(weight * shares[lie][tricks] for lie, weight in self.belief.items()))
            / sum(self.belief.values())
            for tricks in range(self.stage.rounds + 1)
        ]

    def shares(self, player: Player | None = None, lead: str = "") -> dict[Lie, Shares]:
        """The tricks that `player` takes in each layout, or else the best plan after `lead`."""
        known: dict[tuple[OrdinarySpot, Player | None], dict[Lie, list[int]]] = {}

        def counts(spot: OrdinarySpot, player: Player | None) -> dict[Lie, list[int]]:
            """The chance of exactly 0, 1, 2, ... more tricks, scaled like a value."""
            if (spot, player) not in known:
                found = {lie: [0] * (spot.stage.rounds + 1) for lie in spot.belief}
                if (card := lead if lead and spot is self else spot._card(player)) is None:
                    for exactly in found.values():
                        exactly[0] = spot.goal.scale(spot.stage, spot.trick)
                else:
                    for run, after in spot.falls(card):
                        rest = counts(after, player and player.after(spot.view, card, run))
                        won = bool(spot.trick and after.view.on_lead)
                        for lie, share, later in spot._routes(card, run):
                            for tricks, count in enumerate(rest[later]):
                                found[lie][tricks + won] += share * count
                known[spot, player] = found
            return known[spot, player]

        scale = self.goal.scale(self.stage, self.trick)
        return {
            lie: tuple(Fraction(sum(found[tricks:]), scale) for tricks in range(len(found)))
            for lie, found in counts(self, player).items()
        }

    def _card(self, player: Player | None) -> str | None:
        if not self.trick and not self.leaders:
            return None
        if player:
            return player.card(self.view, self.leaders)
        return next(filter(self.keeps, map(self._name, self.stage.choices(self.trick))))

    def _routes(self, card: str, run: str) -> Iterator[tuple[Lie, int, Lie]]:
        """Each believed layout in which `run` may follow `card`, its share, and what it becomes."""
        trick, slot = self._with(card), self._slot(run)
        for lie in self.belief:
            if share := dict(self.stage.shares(trick, lie)).get(slot):
                sequel = self.trick and self.goal.stages.sequel(self.stage, (*trick, slot))
                yield lie, share, sequel.lie(lie) if sequel else lie

    def _reply(self, card: str, run: str) -> "OrdinarySpot":
        stage, trick, slot = self.stage, self._with(card), self._slot(run)
        suspects = []
        for lie, departures, weight in self.suspects:
            held, shares = stage.held(trick, lie), dict(stage.shares(trick, lie))
            if slot in shares:
                suspects.append((lie, departures, weight * shares[slot]))
            elif run and held[slot]:
                others = sum(held) - sum(held[usual] for usual in shares)
                suspects.append((lie, departures + 1, weight * stage.unit * held[slot] // others))
        seen = sum(weight for _, departures, weight in suspects if not departures)
        reach = self.reach * Fraction(seen, stage.unit * sum(self.belief.values()) or 1)
        fewest = min((departures for _, departures, _ in suspects), default=0)
        factor = gcd(*(weight for _, _, weight in suspects))
        suspects = [(lie, slips - fewest, weight // factor) for lie, slips, weight in suspects]
        view = self.view.after(card, run)
        if not self.trick:
            return replace(
                self, trick=(*trick, slot), view=view, suspects=tuple(suspects), reach=reach
            )
        sequel = self.goal.stages.sequel(stage, (*trick, slot))
        return replace(
            self,
            stage=sequel.stage,
            names=tuple(self.names[slot] for slot in sequel.kept),
            trick=(),
            view=view,
            reach=reach,
            suspects=tuple((sequel.lie(lie), slips, weight) for lie, slips, weight in suspects),
            need=max(0, self.need - sequel.won),
        )

    def _worth(self, aim: Expectation, card: str | None) -> int:
        if (aim, card) not in self._worths:
            self._worths[aim, card] = (
                aim.best(self.stage, self.trick, self.belief, self.need)
                if card is None
                else aim.after(self.stage, self._with(card), self.belief, self.need)
            )
        return self._worths[aim, card]

    def _cashing_does(self, aim: Expectation) -> bool:
        return not self.trick and (
            aim.cashed(self.stage, self.belief, self.need) == self._worth(aim, None)
        )

    @property
    def _whole(self) -> int:
        return sum(self.belief.values()) * self.goal.scale(self.stage, self.trick)

    @cached_property
    def _replies(self) -> dict[tuple[str, str], "OrdinarySpot"]:
        return {}

    @cached_property
    def _falls(self) -> dict[str, list[tuple[str, "OrdinarySpot"]]]:
        return {}

    @cached_property
    def _worths(self) -> dict[tuple[Expectation, str | None], int]:
        return {}

    def _with(self, card: str) -> Cards:
        return (*self.trick, self._slot(card))

    def _slot(self, name: str) -> int:
        return self.names.index(name) if name else NO_CARD

    def _name(self, slot: int) -> str:
        return "" if slot == NO_CARD else self.names[slot]
