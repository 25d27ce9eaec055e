"""The exact chance of any kind of hand, found by counting."""

from bridgemath.calculator.question import hand_probability, points_distribution

__all__ = ["hand_probability", "points_distribution"]
