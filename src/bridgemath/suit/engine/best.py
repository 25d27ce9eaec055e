"""A `Spot` against best defence. It keeps the claims that the plan has still to deliver."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from bridgemath.suit.engine.game import DefenderMove, Move, Position
from bridgemath.suit.engine.habits import habit
from bridgemath.suit.engine.holding import Holding
from bridgemath.suit.engine.prover import Prover
from bridgemath.suit.engine.situation import height, is_honour
from bridgemath.suit.engine.spot import Player, SuitView
from bridgemath.words import PARTNER


@dataclass(frozen=True)
class BestSpot:
    holding: Holding = field(compare=False)
    prover: Prover = field(compare=False)
    position: Position
    view: SuitView
    claims: int
    goal: int  # the claims that the plan was chosen for; the rest are extras
    layouts: int  # those that are still possible
    offset: int = 0  # how far the layouts' numbers have been shifted
    _falls: dict[str, list[tuple[str, "BestSpot"]]] = field(
        default_factory=dict, init=False, compare=False
    )

    @classmethod
    def first(cls, holding: Holding, prover: Prover, claims: int = 0, goal: int = 0) -> "BestSpot":
        """The spot at declarer's first choice, which may be in the middle of a trick."""
        start, layouts = prover.game.start, holding.possible
        spot = cls(holding, prover, start, SuitView.first(holding), claims, goal, layouts)
        return spot.reply(*holding.table) if holding.table else spot

    @property
    def leaders(self) -> str:
        return self._leaders(self.position)

    @property
    def small(self) -> str:
        return self.holding.small

    @cached_property
    def weight(self) -> int:
        return self.weigh(self.goal)

    @cached_property
    def stake(self) -> int:
        return self.weigh(self.goal & ~self.position.sure)

    @property
    def routine(self) -> bool:
        return not self.claims & ~self.position.sure

    def falls(self, card: str) -> list[tuple[str, "BestSpot"]]:
        if card not in self._falls:
            self._falls[card] = [self.after(card, reply) for reply in self.replies(card)]
        return self._falls[card]

    def reply(self, card: str, run: str) -> "BestSpot":
        replies = self.holding.game.replies(self.position, self.move(card))
        group = self.holding.group(run[:1])
        return next(self.after(card, reply)[1] for reply in replies if reply.group == group)

    def keeps(self, card: str, extras: bool = True) -> bool:
        claims = self.claims if extras else self.goal
        return not claims or not self.prover.clash_after(self.position, self.move(card), claims)

    def follow(self, player: Player) -> list[Fraction]:
        game, known = self.holding.game, dict[tuple[Position, SuitView, Player], int]()

        def met(position: Position, view: SuitView, player: Player) -> int:
            """The claims that he meets whatever the defenders do, counting from 0 tricks."""
            key = position, view, player
            if key not in known:
                leaders = self._leaders(position)
                card = player.card(view, leaders) if leaders else None
                claims = nothing if card is None else game.everything << game.size | nothing
                if card is not None:
                    move = self._move(position, view, card)
                    for group, mask, shift, after in game.replies(position, move):
                        if mask:
                            run = group and self.holding.groups[int(group)]
                            rest = met(after, view.after(card, run), player.after(view, card, run))
                            claims &= rest << shift | nothing | ~(mask << game.size)
                known[key] = claims
            return known[key]

        nothing = game.row(1)
        claims = met(self.position, self.view, player)
        rows = (claims >> tricks * game.size & self.layouts for tricks in range(game.rounds + 1))
        return [Fraction(self.weigh(row), self.weigh(self.layouts)) for row in rows]

    @property
    def cards(self) -> list[str]:
        """One of declarer's cards for each move that the search tries."""
        moves = self.holding.game.moves(self.position)
        return [self.view.hand(move.hand)[move.index : move.index + 1] for move in moves]

    def column(self, west: str) -> int:
        """Every claim about the layout in which West has the cards `west` left."""
        runs = zip(self.holding.groups, self.holding.game.strides, strict=True)
        layout = sum(stride for run, stride in runs for card in west if card in run)
        return self.holding.game.column << layout

    def held(self, card: str, claim: int) -> dict[str, int]:
        """How many of each run the defender after `card` holds, in the layout of `claim`."""
        game, held = self.holding.game, {}
        layout = (claim.bit_length() - 1) % game.size
        for run, stride in zip(self.holding.groups, game.strides, strict=True):
            west = layout // stride % (len(run) + 1)
            held[run] = west if self.view.seat(card) == "S" else self.view.unseen.count(run) - west
        return {run: cards for run, cards in held.items() if cards}

    def habitual(self, card: str, claim: int) -> dict[str, int]:
        """The part of that from which an ordinary defender would pick."""
        view, held = self.view, self.held(card, claim)
        seat, *trick = (*view.table, card) if view.table else (view.seat(card), card)
        hands = view.hand(seat) + "".join(trick[:-2]), view.hand(PARTNER[seat])
        leader, partner = (sorted(map(height, hand)) for hand in hands)
        runs, played = {height(run[0]): run for run in held}, [height(run[:1]) for run in trick]
        cards = habit(list(runs), played, leader, partner, is_honour(trick[0]))
        return {runs[card]: held[runs[card]] for card in cards} or {"": 1}

    def move(self, card: str) -> Move:
        """The search's move for any card, even one that the search itself would never try."""
        return self._move(self.position, self.view, card)

    def replies(self, card: str) -> list[DefenderMove]:
        replies = self.holding.game.replies(self.position, self.move(card))
        return [reply for reply in replies if reply.mask & self.layouts]

    def after(self, card: str, reply: DefenderMove) -> tuple[str, "BestSpot"]:
        group, mask, shift, position = reply
        run, sideways = group and self.holding.groups[int(group)], shift % self.holding.game.size
        return run, BestSpot(
            self.holding,
            self.prover,
            position,
            self.view.after(card, run),
            (self.claims & mask) >> shift,
            (self.goal & mask) >> shift,
            (self.layouts & mask) >> sideways,
            self.offset + sideways,
        )

    def weigh(self, claims: int) -> int:
        return self.holding.weigh(claims, self.offset)

    def _move(self, position: Position, view: SuitView, card: str) -> Move:
        seat = view.seat(card)
        return self.holding.game.move(position, seat, view.hand(seat).find(card) if card else -1)

    def _leaders(self, position: Position) -> str:
        return "".join(dict.fromkeys(move.hand for move in self.holding.game.moves(position)))
