"""Tests of whether a set of deals could have come from a perfect shuffle."""

from bridgemath.fairness.comparison import Comparison, compare, simulated_p_value
from bridgemath.fairness.features import best_fit_splits
from bridgemath.fairness.scores import chi_square, chi_square_tail
from bridgemath.fairness.verdict import Report, report

__all__ = [
    "Comparison",
    "Report",
    "best_fit_splits",
    "chi_square",
    "chi_square_tail",
    "compare",
    "report",
    "simulated_p_value",
]
