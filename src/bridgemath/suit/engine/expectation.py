"""Best play against ordinary defenders, whose cards are a matter of chance.

Declarer takes the best of his cards, and the defenders' are averaged. What he knows is a *belief*:
a whole-number weight for each layout. Each card from a defender multiplies the weights by its
chance and by `unit`, which keeps them whole.

A position lists *slots* from lowest to highest: `N` or `S` for an honour of declarer's that can be
covered, `n` or `s` for his other cards, and for a group of equal missing cards, its size. A layout
says how many cards West holds in each slot. Slots keep their numbers until the trick is over.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import gcd, inf, lcm
from time import monotonic
from typing import NamedTuple

from bridgemath.suit.engine.game import UNLIMITED, Entries, spend
from bridgemath.suit.engine.habits import NO_CARD, habit
from bridgemath.suit.engine.prover import OutOfTime
from bridgemath.words import PARTNER

Slots = tuple[str | int, ...]
Lie = tuple[int, ...]
Belief = Mapping[Lie, int]
Cards = tuple[int, ...]  # the slots played to a trick so far


class Stage:
    """A position between tricks."""

    def __init__(self, slots: Slots, hand: str, entries: Entries, unit: int) -> None:
        self.slots, self.hand, self.entries, self.unit = slots, hand, entries, unit
        self.sizes = [slot if isinstance(slot, int) else 0 for slot in slots]
        self.seats = [slot.upper() if isinstance(slot, str) else "" for slot in slots]
        self.hands = {seat: [n for n, s in enumerate(self.seats) if s == seat] for seat in "NS"}
        self.rounds = max(map(len, self.hands.values()))
        self._shares: dict[tuple[Cards, Lie], list[tuple[int, int]]] = {}

    @cached_property
    def leaders(self) -> str:
        reach = zip("NS", self.entries, strict=True)
        return "".join(s for s, left in reach if self.hands[s] and (left != 0 or s == self.hand))

    @cached_property
    def winners(self) -> int:
        """The top cards that declarer can cash, if entries do not matter."""
        top = max((n for n, size in enumerate(self.sizes) if size), default=-1)
        return len(self.slots) - 1 - top

    @cached_property
    def distinct(self) -> dict[str, list[int]]:
        """Each hand's cards, with the lowest standing for those that play just like it."""

        def kind(card: int) -> tuple[object, ...]:
            seat, letter = self.seats[card], self.slots[card]
            exact = self.entries != UNLIMITED or letter == seat
            return letter, sum(self.sizes[:card]), exact and self.seats[:card].count(PARTNER[seat])

        return {
            seat: sorted({kind(card): card for card in reversed(cards)}.values())
            for seat, cards in self.hands.items()
        }

    def choices(self, trick: Cards) -> list[int]:
        if trick:
            return self.distinct[PARTNER[self.seats[trick[0]]]] or [NO_CARD]
        return [card for seat in self.leaders for card in reversed(self.distinct[seat])]

    def wests_turn(self, trick: Cards) -> bool:
        return (self.seats[trick[0]] == "S") == (len(trick) == 1)

    def held(self, trick: Cards, lie: Lie) -> Lie:
        """The cards of the defender who is next to play."""
        if self.wests_turn(trick):
            return lie
        return tuple(size - west for size, west in zip(self.sizes, lie, strict=True))

    def shares(self, trick: Cards, lie: Lie) -> list[tuple[int, int]]:
        """Each card that the next defender may play, with its chance times `unit`."""
        found = self._shares.get((trick, lie))
        if found is None:
            held, seat = self.held(trick, lie), self.seats[trick[0]]
            hand, honour = [n for n, many in enumerate(held) if many], self.slots[trick[0]] == seat
            cards = habit(hand, trick, self.hands[seat], self.hands[PARTNER[seat]], honour)
            among = sum(held[card] for card in cards)
            found = [(card, self.unit * held[card] // among) for card in cards]
            found = self._shares[trick, lie] = found or [(NO_CARD, self.unit)]
        return found

    def split(self, trick: Cards, belief: Belief) -> dict[int, dict[Lie, int]]:
        """The belief after each card that the next defender may play."""
        found: dict[int, dict[Lie, int]] = {}
        for lie, weight in belief.items():
            for card, share in self.shares(trick, lie):
                found.setdefault(card, {})[lie] = weight * share
        return found

    def cashes(self, lie: Lie) -> int:
        """Tricks that declarer is sure of, by playing from the top."""
        if self.entries != UNLIMITED:
            return 0
        longest = min(self.rounds, max(sum(lie), sum(self.sizes) - sum(lie)))
        return self.rounds - max(0, longest - self.winners)


class Sequel(NamedTuple):
    """What a finished trick leaves: the slots `kept`, less the card that `west` played."""

    stage: Stage
    won: bool
    kept: list[int]
    west: int

    def lie(self, lie: Lie) -> Lie:
        return tuple([lie[slot] - (slot == self.west) for slot in self.kept])


class Stages:
    """Every position that has come up, so that each is built once."""

    def __init__(self, missing: int) -> None:
        self.unit = lcm(*range(1, missing + 1))
        self._stages: dict[tuple[Slots, str, Entries], Stage] = {}
        self._sequels: dict[tuple[Stage, Cards], Sequel] = {}

    def stage(self, slots: Iterable[str | int], hand: str, entries: Entries) -> Stage:
        listed = list(slots)
        for place in reversed(range(len(listed))):  # nothing can cover a winner
            if isinstance(slot := listed[place], int):
                break
            listed[place] = slot.lower()
        key = tuple(listed), "" if entries == UNLIMITED else hand, entries
        if key not in self._stages:
            self._stages[key] = Stage(*key, self.unit)
        return self._stages[key]

    def sequel(self, stage: Stage, trick: Cards) -> Sequel:
        found = self._sequels.get((stage, trick))
        if found is None:
            left = {
                n: slot - trick.count(n) if isinstance(slot, int) else n not in trick and slot
                for n, slot in enumerate(stage.slots)
            }
            kept = [n for n, slot in left.items() if slot]
            leader, winner = stage.seats[trick[0]], stage.seats[max(trick)]
            entries = stage.entries if leader == stage.hand else spend(stage.entries, leader)
            after = self.stage((left[n] for n in kept), winner, entries)
            west = trick[1] if leader == "S" else trick[3]
            found = self._sequels[stage, trick] = Sequel(after, bool(winner), kept, west)
        return found


class Expectation:
    """The most that declarer can expect, if his target earns `prize` and every trick `wage`.

    A value is that expectation times the belief's weight, and times `unit` for each card that the
    defenders have still to play. `need` is the number of tricks that the target still lacks.
    """

    def __init__(self, stages: Stages, prize: int, wage: int) -> None:
        self.stages, self.prize, self.wage = stages, prize, wage
        self.deadline = inf
        self._values: dict[tuple[Stage, int, frozenset[tuple[Lie, int]]], int] = {}
        self._open: dict[tuple[Stage, int, Lie], int] = {}

    def best(self, stage: Stage, trick: Cards, belief: Belief, need: int) -> int:
        """The value at either of declarer's turns."""
        if not trick:
            return self._lead(stage, belief, need)
        ceiling = self._pay(stage.rounds, need) * sum(belief.values()) * self.scale(stage, trick)
        return self._choose(stage, trick, belief, need, ceiling)

    def after(self, stage: Stage, trick: Cards, belief: Belief, need: int, floor: int = -1) -> int:
        """The value once declarer has played. It gives up, with `floor`, if it cannot beat that."""
        parts: list[tuple[Stage, Cards, Belief, int]] = []
        value = 0
        for card, part in stage.split(trick, belief).items():
            if len(trick) == 1:
                parts.append((stage, (*trick, card), part, need))
            else:
                sequel = self.stages.sequel(stage, (*trick, card))
                rest = {sequel.lie(lie): weight for lie, weight in part.items()}
                pay = self.wage + self.prize * (need == 1) if sequel.won else 0
                value += pay * sum(part.values()) * self.scale(sequel.stage, ())
                parts.append((sequel.stage, (), rest, max(0, need - sequel.won)))
        hopes = [self.hope(*branch) for branch in parts]
        value += sum(hopes)
        for branch, hope in zip(parts, hopes, strict=True):
            if value <= floor:
                return floor
            value += self.best(*branch) - hope
        return value

    def cashed(self, stage: Stage, belief: Belief, need: int) -> int:
        """The value that playing from the top is sure of, between tricks."""
        pay = sum(weight * self._pay(stage.cashes(lie), need) for lie, weight in belief.items())
        return pay * self.scale(stage, ())

    def scale(self, stage: Stage, trick: Cards) -> int:
        """The value of earning 1 for certain, on a belief of weight 1."""
        scale: int = stage.unit ** (2 * stage.rounds - len(trick) // 2)
        return scale

    def _pay(self, tricks: int, need: int) -> int:
        return self.wage * tricks + self.prize * (0 < need <= tricks)

    def hope(self, stage: Stage, trick: Cards, belief: Belief, need: int) -> int:
        """A ceiling on the value: between tricks, what he would get by seeing the layout."""
        if trick:
            return self._pay(stage.rounds, need) * sum(belief.values()) * self.scale(stage, trick)
        return sum(weight * self._seen(stage, lie, need) for lie, weight in belief.items())

    def _seen(self, stage: Stage, lie: Lie, need: int) -> int:
        value = self._open.get((stage, need, lie))
        if value is None:
            most = self._pay(stage.rounds, need)
            value = most * self.scale(stage, ())
            if self._pay(stage.cashes(lie), need) < most:
                value = self._choose(stage, (), {lie: 1}, need, value)
            self._open[stage, need, lie] = value
        return value

    def _lead(self, stage: Stage, belief: Belief, need: int) -> int:
        belief = {lie: weight for lie, weight in belief.items() if self._seen(stage, lie, need)}
        if len(belief) < 2:
            return self.hope(stage, (), belief, need)
        factor = gcd(*belief.values())
        belief = {lie: weight // factor for lie, weight in belief.items()}
        key = stage, need, frozenset(belief.items())
        if key not in self._values:
            value = self.hope(stage, (), belief, need)
            if self.cashed(stage, belief, need) < value:
                value = self._choose(stage, (), belief, need, value)
            self._values[key] = value
        return factor * self._values[key]

    def _choose(self, stage: Stage, trick: Cards, belief: Belief, need: int, ceiling: int) -> int:
        if monotonic() >= self.deadline:
            raise OutOfTime
        best = 0
        for card in stage.choices(trick):
            if best == ceiling:
                break
            best = max(best, self.after(stage, (*trick, card), belief, need, best))
        return best
