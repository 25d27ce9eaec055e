"""Practice: the problems of a homework set, on numbers that no homework has, with help by steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random

from bridgemath.questions.judging import Judgement, Verdict, judge
from bridgemath.questions.papers import Question
from bridgemath.questions.problems import Problem, ProblemSet, Written
from bridgemath.questions.reading import read_answer


def practised(problems: ProblemSet) -> list[Problem]:
    """Those that are shared, can be judged, and have numbers enough for both uses."""

    def suits(each: Problem) -> bool:
        ours, theirs = (each.draw(Random(0), for_practice) for for_practice in (True, False))
        if ours is None or theirs is None:
            return False
        return not isinstance(each.pose(**ours), Written)

    return [each for each in problems.problems if each.shared and suits(each)]


def versions(problem: Problem, random: Random) -> Iterator[Question]:
    """The problem with other numbers each time, until there seem to be no more."""
    seen, repeats = set(), 0
    while repeats < 30 and (values := problem.draw(random, for_practice=True)) is not None:
        text = problem.pose(**values).text
        repeats = repeats + 1 if text in seen else 0
        if not repeats:
            seen.add(text)
            yield problem.set_with(**values)


class Help(IntEnum):
    NONE = 0
    HINT = 1
    SOLUTION = 2


@dataclass
class ProblemInHand:
    """One problem in hand. Wrong answers earn a known slip's reason, the hint, then the solution.

    An answer that only needs writing again costs nothing, and nor does the same one twice.
    `book/_static/practice.js` takes the same steps.
    """

    question: Question
    help: Help = Help.NONE
    solved: bool = False
    wrong: set[str] = field(default_factory=set)

    @property
    def missed(self) -> bool:
        return bool(self.wrong) or (self.help is Help.SOLUTION and not self.solved)

    @property
    def over(self) -> bool:
        return self.solved or self.help is Help.SOLUTION

    @property
    def step(self) -> Help:
        """The help that comes next."""
        hint = self.help is Help.NONE and self.question.hint and not self.solved
        return Help.HINT if hint else Help.SOLUTION

    def answer(self, typed: str) -> Judgement:
        judged, value = judge(typed, self.question.key), read_answer(typed).number or typed
        if self.over:
            return judged
        self.solved = judged.right
        if judged.verdict in (Verdict.TRAP, Verdict.WRONG) and value not in self.wrong:
            if self.wrong or judged.verdict is Verdict.WRONG:
                self.climb()
            self.wrong.add(value)
        return judged

    def climb(self) -> None:
        self.help = self.step
