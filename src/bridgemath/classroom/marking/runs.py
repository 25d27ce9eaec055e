"""The limits on running a notebook, and what running it gave."""

from dataclasses import dataclass

from bridgemath.classroom.marking.findings import Found
from bridgemath.classroom.marking.repair import CodeCell
from bridgemath.questions import Answer


@dataclass(frozen=True)
class Limits:
    seconds: int = 30
    """For one cell."""
    megabytes: int = 2000

    @property
    def total_seconds(self) -> int:
        return 4 * self.seconds


@dataclass(frozen=True)
class Effect:
    """What one cell did."""

    step: int
    answers: dict[int, Answer]
    """The answers that it set or changed, by problem."""
    shown: str = ""
    """The last thing that it displayed or printed."""
    error: str = ""
    stop: Found | None = None
    """Why the cell had to be stopped."""

    @property
    def lacks_module(self) -> bool:
        return self.error.startswith("ModuleNotFoundError")


Script = tuple[CodeCell, ...]
Run = list[Effect]
"""In the order in which the cells ran."""
