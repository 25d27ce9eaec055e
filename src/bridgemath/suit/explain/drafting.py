"""Choosing a summary: short, natural, sparing of entries, and as good as the plan itself.

A `_Draft` is a line in the making. It notes where it sends each fall of the cards that it has met,
and is free about the rest. A new spot is fitted to a line that exists if that costs fewer words
than a line of its own. At the end, the falls that leave the main line are given conditions.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, permutations

from bridgemath.suit.engine.spot import Committed, Spot
from bridgemath.suit.explain.actions import Action, Third, Verb, obey
from bridgemath.suit.explain.choices import (
    Orders,
    give_order,
    is_sound,
    sound_actions,
    third_hand,
    unblocking,
)
from bridgemath.suit.explain.conditions import Fall, tell_apart
from bridgemath.suit.explain.referee import Referee, crosses, mean
from bridgemath.suit.explain.summary import (
    Case,
    Ending,
    Step,
    Summary,
    every_case,
    fall_of,
    shortened,
)

MOST_CASES = 12
# What things cost, in sentences. An entry that is always needed outweighs any number of them.
STEP, ORDER, CASE, ODDITY, ENTRY = 0.3, 0.8, 1.0, 0.5, 40.0
# The tricks that may be tried before alternatives are passed over, and before drafting stops.
CHOOSY, PATIENT = 150, 6_000


@dataclass(frozen=True, eq=False)
class _Draft:
    action: Action
    orders: Orders
    routes: dict[Fall, int]  # a place in `lines`, or `_MARKED`
    lines: "tuple[_Draft | Ending, ...]"  # the main line first
    size: float


_MARKED = -1
_Fitted = tuple[_Draft | Ending, float]  # with the outside entries that it uses, on average


def summarise(start: Spot) -> tuple[Summary, bool]:
    """The summary of the plan from `start`, and whether it is known to keep all of the goal."""
    referee = Referee()
    summary = _Drafter(start, referee, marked=False).summary()
    cases = list(every_case(summary.step))
    sides = [side for case in cases for west, east, _ in case.signs for side in (west, east)]
    if len(cases) > 3 and sum("" in side for side in sides if side) > 2 and not start.view.void:
        other = _Drafter(start, referee, marked=True).summary()
        if len(list(every_case(other.step))) < len(cases) - 1:
            summary = other
    summary = shortened(summary, MOST_CASES)
    return summary, referee.play(summary, start) is not None


class _Drafter:
    def __init__(self, start: Spot, referee: Referee, marked: bool) -> None:
        self.start, self.referee, self.marked, self.tried = start, referee, marked, 0
        self.runs = list(dict.fromkeys(start.view.unseen))
        self.own: dict[Spot, _Fitted] = {}

    def summary(self) -> Summary:
        start = self.start
        found = [self.choose(start, most=4)]
        if not (isinstance(start, Committed) or start.view.table):
            entries = self.play(Ending.TOP, start, extras=True)
            found += [] if entries is None else [(Ending.TOP, entries)]
        return Summary(self.settle(min(found, key=_cost)[0], [start]), self.marked)

    def play(self, step: Step | Ending, spot: Spot, extras: bool = False) -> float | None:
        return self.referee.play(Summary(step, self.marked and not spot.view.void), spot, extras)

    def fresh(self, spot: Spot) -> _Fitted:
        """A line made for this spot."""
        if spot not in self.own:
            done = self.fit(Ending.TOP, spot)
            if done is None and self.tried < PATIENT:
                done = self.choose(spot, most=2)
            self.own[spot] = done or (Ending.TOP, 0)
        return self.own[spot]

    def choose(self, spot: Spot, most: int) -> _Fitted:
        """The best of the first few sound actions, each with the line that follows it."""
        unblocks = (a for a in unblocking(spot) if is_sound(spot, a, True))
        actions = chain(islice(sound_actions(spot), most), () if spot.view.table else unblocks)
        best: _Fitted = (Ending.TOP, 0)
        least = float("inf")
        before: list[Action] = []
        for action in actions:
            if action in before:
                continue
            oddity = _oddity(action, before)
            before.append(action)
            card = action.first(spot.view, spot.leaders) or ""
            if oddity + STEP + ENTRY * crosses(spot.view, card) >= least:
                continue
            if isinstance(best[0], _Draft) and _simple(best[0]) and action.verb is not Verb.CASH:
                continue  # only another order of cashing is likely to save an entry
            fitted = self.fit(_Draft(action, {}, {}, (), STEP), spot)
            if fitted and _cost(fitted) + oddity < least:
                best, least = fitted, _cost(fitted) + oddity
            if least < ODDITY + 2 * STEP or (self.tried > CHOOSY and spot != self.start):
                break
        return best

    def fit(self, draft: _Draft | Ending, spot: Spot) -> _Fitted | None:
        """The draft, with whatever it must add to serve for `spot` too, if it can."""
        if isinstance(draft, Ending):
            entries = self.play(draft, spot)
            return None if entries is None else (draft, entries)
        self.tried += 1
        action, view, orders = draft.action, spot.view, dict(draft.orders)
        card = "" if view.table else action.first(view, spot.leaders)
        if card is None or (card and not spot.keeps(card, extras=False)):
            return None
        if not all(give_order(action, orders, half) for half in _halves(spot, card)):
            return None
        ends = sorted(_ends(action, orders, spot, card), key=lambda end: self.oddness(*end))
        draft = replace(draft, orders=orders)
        best = self.extend(draft, spot, ends)
        if best and not draft.lines and self.tried < CHOOSY:
            # The line that the first fall would like may not be the one that serves most.
            for line in [line for line in best[0].lines[1:] if isinstance(line, _Draft)][:2]:
                other = self.extend(replace(draft, lines=(line,)), spot, ends)
                if other and not other[0].routes[ends[0][0]] and other[0].size < best[0].size:
                    best = other
        return best and (best[0], crosses(view, card) + best[1])

    def extend(
        self, draft: _Draft, spot: Spot, ends: list[tuple[Fall, Spot, Spot]]
    ) -> tuple[_Draft, float] | None:
        """The same, for what follows the trick."""
        routes, lines, used = dict(draft.routes), list(draft.lines), []
        for fall, _, after in ends:
            place = routes.get(fall)
            if place is None:
                place, fitted = self.route(lines, fall, spot, after)
            elif found := self.fit(Ending.MARKED if place == _MARKED else lines[place], after):
                fitted = found
            else:
                return None
            routes[fall] = place
            if place != _MARKED:
                lines[place : place + 1] = [fitted[0]]
            used.append((after.weight, fitted[1]))
        size = STEP + ORDER * len(set(draft.orders.values()) - {None}) + sum(map(_size, lines))
        size += CASE * len(lines[1:]) + 0.05 * sum(place > 0 for place in routes.values())
        return replace(draft, routes=routes, lines=tuple(lines), size=size), mean(used)

    def oddness(self, fall: Fall, half: Spot, after: Spot) -> tuple[float, ...]:
        """A sort key that puts first the fall that the main line should go on from."""
        assert half.view.table is not None
        second = half.view.table.second
        fourth = fall.east if half.view.table.seat == "S" else fall.west
        low = self.runs[0] if self.runs else ""
        plain = [bool(run) and (run == low or run[0] in half.small) for run in (second, fourth)]
        takes = bool(fourth) and not fall.won
        odd = (not second) + (not fourth), not plain[0], not (plain[1] or takes)
        easy = not any(odd) and self.fit(Ending.TOP, after) is not None
        return *odd, easy, not plain[1], -after.stake

    def route(
        self, lines: list[_Draft | Ending], fall: Fall, before: Spot, spot: Spot
    ) -> tuple[int, _Fitted]:
        """Where to send a new fall: the line that it adds least to, or else a line of its own."""
        if self.starts_marked(fall, before):
            if fitted := self.fit(Ending.MARKED, spot):
                return _MARKED, fitted
            if not lines:
                lines.append(Ending.TOP)
        options = []
        for place, line in enumerate(lines):
            if (place or not self.starts_marked(fall, before)) and (fitted := self.fit(line, spot)):
                more = _size(fitted[0]) - _size(line)
                if more < STEP:
                    return place, fitted
                options.append((more, place, fitted))
        own = self.fresh(spot)
        options.append((CASE + _size(own[0]) - STEP, len(lines), own))
        return min(options, key=lambda option: option[0])[1:]

    def starts_marked(self, fall: Fall, before: Spot) -> bool:
        return self.marked and not before.view.void and not (fall.west and fall.east)

    def settle(self, draft: _Draft | Ending, spots: Sequence[Spot]) -> Step | Ending:
        """The finished line, given every spot that the draft is used in."""
        if isinstance(draft, Ending):
            return draft
        reached: dict[Fall, dict[Spot, bool]] = {}  # and whether the marked finesses would start
        thirds: dict[Third | str, set[str]] = {}
        for spot in spots:
            card = "" if spot.view.table else draft.action.first(spot.view, spot.leaders) or ""
            for fall, half, after in _ends(draft.action, draft.orders, spot, card):
                reached.setdefault(fall, {})[after] = self.starts_marked(fall, spot)
                if half.view.table and (order := draft.orders.get(half.view.table.second)):
                    thirds.setdefault(order, set()).add(obey(order, half.view))
        groups = [
            [fall for fall in reached if draft.routes.get(fall) == place]
            for place in range(len(draft.lines))
        ]
        steps = [
            self.settle(line, list(dict.fromkeys(spot for f in falls for spot in reached[f])))
            for line, falls in zip(draft.lines, groups, strict=True)
        ] or [Ending.TOP]

        def serves(step: Step | Ending, fall: Fall, unless_marked: bool = False) -> bool:
            return all(
                self.play(Ending.MARKED if marks and unless_marked else step, s) is not None
                for s, marks in reached[fall].items()
            )

        # One case may turn out to do another's work.
        for place, other in permutations(range(1, len(steps)), 2):
            if groups[other] and all(serves(steps[other], fall) for fall in groups[place]):
                groups[other], groups[place] = groups[other] + groups[place], []
        cases = []
        for step, falls in zip(steps[1:], groups[1:], strict=True):
            if these := [fall for fall in falls if not serves(steps[0], fall, unless_marked=True)]:
                others = [fall for fall in reached if fall not in falls and not serves(step, fall)]
                stake = sum(spot.weight for fall in these for spot in reached[fall])
                plain = [fall for fall in groups[0][:1] if fall not in others]
                cases.append(Case(tuple(tell_apart(these, others + plain, self.runs)), step, stake))
        orders = {
            second: min(thirds[order])
            if order is Third.COVER and len(thirds[order]) == 1
            else order
            for second, order in draft.orders.items()
            if order in thirds and order
        }
        return Step(draft.action, steps[0], orders, tuple(cases))


def _halves(spot: Spot, card: str) -> list[Spot]:
    """The spots in which third hand is to play, with the goal still to be had."""
    return [spot] if spot.view.table else [half for _, half in spot.falls(card) if half.weight]


def _ends(
    action: Action, orders: Orders, spot: Spot, card: str
) -> Iterator[tuple[Fall, Spot, Spot]]:
    """Each way for the trick to go that leaves work to do, with the spots in and after it."""
    for half in _halves(spot, card):
        assert half.view.table is not None
        third = third_hand(action, orders.get(half.view.table.second), half.view)
        for fourth, after in half.falls(third):
            if after.weight:
                yield fall_of(half.view, fourth, after.view), half, after


def _oddity(action: Action, before: list[Action]) -> float:
    """What it costs to pass over more natural actions. An expert takes the deeper finesse first."""
    if action.verb is Verb.CASH and action.aim:
        return CASE
    shallow = action.verb is Verb.TOWARDS and any(other[:2] == action[:2] for other in before)
    return ODDITY * len(before) + CASE * (3 * shallow + (action.verb is Verb.COVER))


def _simple(line: _Draft | Ending) -> bool:
    """Whether the line has no case."""
    return isinstance(line, Ending) or (len(line.lines) < 2 and all(map(_simple, line.lines)))


def _size(line: _Draft | Ending) -> float:
    return 0 if isinstance(line, Ending) else line.size


def _cost(fitted: _Fitted) -> float:
    return round(_size(fitted[0]) + ENTRY * fitted[1], 6)
