"""Three-player auction bridge, and the rules that say when to bid no trump."""

from typing import TYPE_CHECKING

from bridgemath._lazy import lazy

if TYPE_CHECKING:
    from bridgemath.auction.exact import exact_frequency
    from bridgemath.auction.rule import Verdict, high_cards_rule, no_trump_rule, point_count_rule
    from bridgemath.simulation.no_trump import simulate

__all__ = [
    "Verdict",
    "exact_frequency",
    "high_cards_rule",
    "no_trump_rule",
    "point_count_rule",
    "simulate",
]

__getattr__ = lazy(
    __name__,
    {
        "Verdict": "bridgemath.auction.rule",
        "exact_frequency": "bridgemath.auction.exact",
        "high_cards_rule": "bridgemath.auction.rule",
        "no_trump_rule": "bridgemath.auction.rule",
        "point_count_rule": "bridgemath.auction.rule",
        "simulate": "bridgemath.simulation.no_trump",
    },
)
