"""Three-player auction bridge, and the rules that say when to bid no trump."""

from typing import TYPE_CHECKING

from bridgemath._lazy import lazy

if TYPE_CHECKING:
    from bridgemath.auction.bidding import Auction
    from bridgemath.auction.cardplay import play
    from bridgemath.auction.counting_rules import table_count, table_rule
    from bridgemath.auction.exact import exact_frequency
    from bridgemath.auction.making import track_record
    from bridgemath.auction.rule import Verdict, high_cards_rule, no_trump_rule, point_count_rule
    from bridgemath.auction.scoring import CLASSICAL, Contract, Rubber, Scoring, settle
    from bridgemath.auction.solved import FITTING_DEALS, TEST_DEALS, Board
    from bridgemath.auction.strategies import STRATEGIES
    from bridgemath.auction.tournaments import tournament
    from bridgemath.simulation.no_trump import simulate

__all__ = [
    "CLASSICAL",
    "FITTING_DEALS",
    "STRATEGIES",
    "TEST_DEALS",
    "Auction",
    "Board",
    "Contract",
    "Rubber",
    "Scoring",
    "Verdict",
    "exact_frequency",
    "high_cards_rule",
    "no_trump_rule",
    "play",
    "point_count_rule",
    "settle",
    "simulate",
    "table_count",
    "table_rule",
    "tournament",
    "track_record",
]

__getattr__ = lazy(
    __name__,
    {
        "Auction": "bridgemath.auction.bidding",
        "Board": "bridgemath.auction.solved",
        "CLASSICAL": "bridgemath.auction.scoring",
        "Contract": "bridgemath.auction.scoring",
        "FITTING_DEALS": "bridgemath.auction.solved",
        "Rubber": "bridgemath.auction.scoring",
        "STRATEGIES": "bridgemath.auction.strategies",
        "Scoring": "bridgemath.auction.scoring",
        "TEST_DEALS": "bridgemath.auction.solved",
        "play": "bridgemath.auction.cardplay",
        "settle": "bridgemath.auction.scoring",
        "table_count": "bridgemath.auction.counting_rules",
        "table_rule": "bridgemath.auction.counting_rules",
        "tournament": "bridgemath.auction.tournaments",
        "track_record": "bridgemath.auction.making",
        "Verdict": "bridgemath.auction.rule",
        "exact_frequency": "bridgemath.auction.exact",
        "high_cards_rule": "bridgemath.auction.rule",
        "no_trump_rule": "bridgemath.auction.rule",
        "point_count_rule": "bridgemath.auction.rule",
        "simulate": "bridgemath.simulation.no_trump",
    },
)
