"""One suit, played by declarer against best defence. `docs/solver.md` explains how it works."""

from bridgemath.suit.combination import SuitCombination
from bridgemath.suit.layouts import Layout, Layouts
from bridgemath.suit.line import Line
from bridgemath.suit.rivals import Rivals

__all__ = ["Layout", "Layouts", "Line", "Rivals", "SuitCombination"]
