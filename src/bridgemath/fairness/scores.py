"""The chi-square score, and how often luck alone makes it large."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import count
from math import exp, fsum, isfinite, lgamma, log

from bridgemath.errors import BridgeError


def chi_square(observed: Iterable[float], expected: Iterable[float | Fraction]) -> float:
    """The sum over the classes of (observed − expected)² / expected.

    >>> chi_square([60, 40], [50, 50])
    4.0
    """
    seen, due = list(observed), list(expected)
    if not seen or len(seen) != len(due):
        raise BridgeError(f"each count needs an expected count: {len(due)} for {len(seen)}")
    if not all(o >= 0 and e > 0 for o, e in zip(seen, due, strict=True)):
        raise BridgeError("a count cannot be negative, and an expected count must be above 0")
    if abs(fsum(seen) - fsum(due)) > 0.01 * fsum(due):
        raise BridgeError(
            f"the observed counts add up to {fsum(seen):g} and the expected ones to "
            f"{fsum(due):g}; give counts, not shares, and leave no class out"
        )
    return fsum((o - e) ** 2 / e for o, e in zip(seen, due, strict=True))


def chi_square_tail(score: float, degrees: float) -> float:
    """The area under the chi-square curve beyond `score`: the p-value, for independent draws.

    >>> round(chi_square_tail(3.84, degrees=1), 3)
    0.05
    """
    if not 0 < degrees <= 1e6 or not isfinite(score):
        raise BridgeError("the score must be a number, and the degrees of freedom above 0")
    a, x = degrees / 2, float(score) / 2
    if x <= 0:
        return 1.0
    front = exp(a * log(x) - x - lgamma(a))
    if x < a + 1:  # the power series of the area to the left
        term = total = 1 / a
        for k in count(1):
            term *= x / (a + k)
            total += term
            if term < 1e-16 * total:
                return 1 - front * total
    rest = 0.0  # the continued fraction of the area to the right, from its far end
    for k in range(200 + int(a**0.5) * 10, 0, -1):
        rest = k * (k - a) / (x + 2 * k + 1 - a - rest)
    return front / (x + 1 - a - rest)


def dependent_tail(covariance: Sequence[Sequence[float]]) -> Callable[[float], float]:
    """The function from a score to its p-value, when the draws are not independent.

    `covariance` belongs to the terms (observed − expected) / √expected, whose squares make up the
    score. The traces of its first three powers fix the score's mean, variance and skewness, and
    the chi-square curve is shifted and stretched to match all three. For independent draws that
    is the usual curve, unchanged.
    """
    c, classes = covariance, range(len(covariance))
    first = fsum(c[i][i] for i in classes)
    second = fsum(c[i][j] ** 2 for i in classes for j in classes)
    third = fsum(c[i][j] * c[j][k] * c[k][i] for i in classes for j in classes for k in classes)
    degrees = second**3 / third**2
    return lambda score: chi_square_tail(degrees + (score - first) * second / third, degrees)
