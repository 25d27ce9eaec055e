"""A plan as a tree of tricks, with real cards, grown as far as someone asks to see it.

The search only says which claims a plan can meet. Usually many plays keep them all, and the tree
takes the one that a player would expect: the same as in the main line if that still works, and
otherwise the most natural.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from bridgemath.suit.game import PARTNER, Move, Position, Reply
from bridgemath.suit.holding import Holding, height, is_honour
from bridgemath.suit.prover import Prover, bits


@dataclass(frozen=True)
class State:
    """What declarer knows at his turn, and what the plan has still to deliver."""

    holding: Holding
    prover: Prover
    position: Position
    north: str  # lowest card first, as the moves count them
    south: str
    claims: int
    goal: int  # the claims that the plan was chosen for; the rest are a bonus
    layouts: int  # those that are still possible
    offset: int = 0  # how far the layouts' numbers have been shifted

    def hand(self, seat: str) -> str:
        return self.north if seat == "N" else self.south

    def above(self, card: str) -> int:
        """How many of the defenders' cards beat `card`. Cards with the same count are equals."""
        groups = (self.holding.groups[int(c)] for c in self.position.cards if c.isdigit())
        return sum(height(group[0]) > height(card) for group in groups)

    def replies(self, move: Move) -> list[Reply]:
        return [r for r in self.prover.game.replies(self.position, move) if r.mask & self.layouts]

    def after(self, seat: str, card: str, reply: Reply) -> "State":
        _, mask, shift, position = reply
        sideways = shift % self.prover.game.size
        return replace(
            self,
            position=position,
            north=self.north.replace(card, "") if seat == "N" else self.north,
            south=self.south.replace(card, "") if seat == "S" else self.south,
            claims=(self.claims & mask) >> shift,
            goal=(self.goal & mask) >> shift,
            layouts=(self.layouts & mask) >> sideways,
            offset=self.offset + sideways,
        )

    def move(self, seat: str, card: str) -> Move | None:
        """The move that stands for playing `card`."""
        moves = self.prover.game.moves(self.position)
        index = self.hand(seat).find(card) if card else -1
        return next((m for m in reversed(moves) if m.hand == seat and m.index <= index), None)

    def keeps(self, seat: str, card: str, claims: int) -> bool:
        """Whether `claims` can still be met after playing `card`."""
        move = self.move(seat, card)
        return move is not None and not self.prover.clash_after(self.position, move, claims)

    @property
    def routine(self) -> bool:
        """Whether playing from the top is all that is left to do."""
        return not self.claims & ~self.position.sure

    @property
    def stake(self) -> int:
        """The weight of the goal's claims that still need care."""
        weights, size = self.holding.weights, self.prover.game.size
        open_ = bits(self.goal & ~self.position.sure)
        return sum(weights[(claim.bit_length() - 1) % size + self.offset] for claim in open_)


@dataclass(frozen=True)
class Outcome:
    """One way for a trick to go. A defender plays any one of a run of equal cards, such as `"QJ"`.

    An empty text means that the player has no card of the suit.
    """

    trick: "Trick"
    second: str
    third: str
    fourth: str
    won: bool
    state: State
    surprise: bool  # the usual card from third hand would have cost the goal

    @cached_property
    def then(self) -> "Trick | None":
        """The next trick, unless declarer has run out of cards or of entries."""
        main, like = self.trick.main, self.trick.like
        return first_trick(self.state, main.then if self is not main else like and like.main.then)


def first_trick(state: State, like: "Trick | None" = None, lead: str = "") -> "Trick | None":
    """The plan from `state` on, which starts with the card `lead` if one is given."""
    moves = state.prover.game.moves(state.position)
    if not moves:
        return None
    leads = [(move.hand, state.hand(move.hand)[move.index]) for move in moves]
    leads.sort(key=lambda choice: _awkwardness(state, *choice))
    if lead:
        leads = [("N" if lead in state.north else "S", lead)]
    elif like and not state.routine and (same := _same_lead(state, like)):
        leads.insert(0, same)
    seat, card = next(choice for choice in leads if state.keeps(*choice, state.claims))
    return Trick(state, seat, card, like, named=bool(lead))


class Trick:
    """Declarer leads `lead` from `seat`, and plays `aim` from the other hand after a small card."""

    def __init__(
        self, state: State, seat: str, lead: str, like: "Trick | None", named: bool = False
    ) -> None:
        self.state, self.seat, self.lead, self.like = state, seat, lead, like
        self.named = named
        self.partner = state.hand(PARTNER[seat])
        self.aim = self._choose_aim()
        if not named and self.runs and (is_honour(lead) or not state.above(lead)):
            self.lead = self._top_of_equals()

    @property
    def runs(self) -> bool:
        """Whether the card led, rather than partner's, is the one that tries to win the trick."""
        return not self.aim or (
            self.aim == self.partner[0]
            and self.state.above(self.lead) <= self.state.above(self.aim)
        )

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """Every way that the trick can go, lowest cards first."""
        found, seat = [], PARTNER[self.seat]
        for second, state in self._seconds():
            usual = self._usual(second)
            third = next(c for c in (usual, *self.partner) if state.keeps(seat, c, state.claims))
            surprise = third != usual and not state.keeps(seat, usual, state.goal)
            move = state.move(seat, third)
            assert move is not None
            for reply in state.replies(move):
                won, after = reply.shift >= state.prover.game.size, state.after(seat, third, reply)
                found.append(Outcome(self, second, third, self._cards(reply), won, after, surprise))
        return found

    @cached_property
    def main(self) -> Outcome:
        """The outcome to describe first: the lowest cards that leave something to play for."""
        return min(self.outcomes, key=interest)

    @property
    def departs(self) -> bool:
        """Whether carrying on as in the main line would have cost the goal."""
        like, state = self.like, self.state
        if like is None or not (same := _same_lead(state, like)):
            return bool(state.stake)
        if not state.keeps(*same, state.goal):
            return True
        copy = Trick(replace(state, claims=state.goal), *same, like)
        return state.above(copy.aim or "2") != state.above(like.aim or "2")

    def _seconds(self) -> list[tuple[str, State]]:
        move = self.state.move(self.seat, self.lead)
        assert move is not None
        after = self.state.after
        return [(self._cards(r), after(self.seat, self.lead, r)) for r in self.state.replies(move)]

    def _cards(self, reply: Reply) -> str:
        return reply.group and self.state.holding.groups[int(reply.group)]

    def _choose_aim(self) -> str:
        """The card from third hand that answers the most small cards from second hand."""
        state, seat = self.state, PARTNER[self.seat]
        if not self.partner:
            return ""
        seconds = self._seconds()
        low = [pair for pair in seconds if pair[0] and pair[0][0] in state.holding.small]
        low = low or seconds[:1]
        choices = list(self.partner)
        if self.lead == state.hand(self.seat)[0] and not is_honour(self.lead):
            choices.sort(key=state.above)
        if self.like and self.like.seat == self.seat and self.like.aim and not state.routine:
            same = self.partner[0] if self.like.runs else self.like.aim
            choices.sort(key=lambda card: card != same)
        best = max(
            choices,
            key=lambda card: sum(len(c) or 1 for c, s in low if s.keeps(seat, card, s.claims)),
        )
        if best != self.partner[0] and low[0][1].keeps(seat, self.partner[0], low[0][1].claims):
            return best if state.above(best) < state.above(self.lead) else self.partner[0]
        return best

    def _usual(self, second: str) -> str:
        """Third hand's natural card: the aim, or else the cheapest cover, or else the lowest."""
        if not second or not self.aim or height(second[0]) < max(map(height, self.lead + self.aim)):
            return self.aim
        if self.aim == self.partner[0] and not is_honour(second[0]) and self.ducks:
            return self.aim
        return next((c for c in self.partner if height(c) > height(second[0])), self.partner[0])

    @property
    def ducks(self) -> bool:
        """Whether both hands play their lowest cards, with no real hope of the trick."""
        top = max(self.lead + self.aim, key=height)
        lowest = self.state.hand(self.seat)[0] + self.partner[:1]
        missing = sum(map(str.isdigit, self.state.position.cards))
        hopeless = self.state.above(top) == missing or height(top) < height("7")
        return self.lead + self.aim == lowest and hopeless and self.state.above(top) > 0

    def _top_of_equals(self) -> str:
        state = self.state
        move = state.move(self.seat, self.lead)
        hand = state.hand(self.seat)
        equals = [c for c in hand if state.move(self.seat, c) is move]
        return [c for c in equals if state.above(c) == state.above(self.lead)][-1]


def interest(outcome: Outcome) -> tuple[bool, ...]:
    """A sort key that puts first the outcomes in which everyone follows and play still matters."""
    state = outcome.state
    return (
        not outcome.second,
        outcome.third != outcome.trick.aim,
        not outcome.fourth,
        not state.stake,
        not state.goal,
    )


def _same_lead(state: State, like: Trick) -> tuple[str, str] | None:
    """The lead that matches the main line's, if declarer still has it."""
    hand = state.hand(like.seat)
    low = like.lead == like.state.hand(like.seat)[0] and (like.ducks or not like.runs)
    card = hand[:1] if low else like.lead
    return (like.seat, card) if card and card in hand else None


def _awkwardness(state: State, seat: str, card: str) -> tuple[int, ...]:
    """Players cash a winner, or else run a sequence, or else lead towards a high card."""
    hand, partner, above = state.hand(seat), state.hand(PARTNER[seat]), state.above(card)
    support = bool(partner) and state.above(partner[-1]) < above
    equals = [c for c in hand if state.above(c) == above]
    if not above:
        kind = 0
    elif support and len(equals) > 1 and is_honour(equals[-1]):
        kind = 1
    elif support and card == hand[0]:
        kind = 2
    else:
        kind = 3
    crosses = state.position.hand not in ("", seat)
    return crosses, kind, above if kind == 3 else 0, len(hand), -height(hand[-1])
