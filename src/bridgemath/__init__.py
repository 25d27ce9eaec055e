"""The helper package of *The Math Behind Bridge*. Chapters say `import bridgemath as bm`.

Each name is imported when it is first used, so that importing the package loads nothing heavy.
"""

from typing import TYPE_CHECKING

from bridgemath._lazy import lazy

if TYPE_CHECKING:
    from bridgemath import auction as auction
    from bridgemath import deals as deals
    from bridgemath import fairness as fairness
    from bridgemath import plots as plots
    from bridgemath import simulation as simulation
    from bridgemath.calculator import hand_probability as hand_probability
    from bridgemath.calculator import points_distribution as points_distribution
    from bridgemath.cards import DECK as DECK
    from bridgemath.cards import Card as Card
    from bridgemath.cards import Deal as Deal
    from bridgemath.cards import Hand as Hand
    from bridgemath.counting import choose as choose
    from bridgemath.counting import orders as orders
    from bridgemath.deals import read_deals as read_deals
    from bridgemath.deals import write_deals as write_deals
    from bridgemath.errors import BridgeError as BridgeError
    from bridgemath.interactive import explore as explore
    from bridgemath.interactive import quick_check as quick_check
    from bridgemath.interactive import reveal as reveal
    from bridgemath.intervals import Estimate as Estimate
    from bridgemath.intervals import mean_interval as mean_interval
    from bridgemath.markup import bars as bars
    from bridgemath.markup import card_row as card_row
    from bridgemath.markup import columns as columns
    from bridgemath.markup import number as number
    from bridgemath.markup import one_in as one_in
    from bridgemath.markup import percent as percent
    from bridgemath.markup import suit_diagram as suit_diagram
    from bridgemath.markup import table as table
    from bridgemath.markup import tree as tree
    from bridgemath.probability import layout_probability as layout_probability
    from bridgemath.probability import pattern_probability as pattern_probability
    from bridgemath.probability import patterns as patterns
    from bridgemath.probability import split_probability as split_probability
    from bridgemath.suit import SuitCombination as SuitCombination
    from bridgemath.symbolic import Derivation as Derivation

# Each public name, and the module that it lives in.
_HOMES = {
    "BridgeError": "errors",
    "Card": "cards",
    "DECK": "cards",
    "Deal": "cards",
    "Derivation": "symbolic",
    "Estimate": "intervals",
    "Hand": "cards",
    "SuitCombination": "suit",
    "auction": "auction",
    "bars": "markup",
    "card_row": "markup",
    "choose": "counting",
    "columns": "markup",
    "deals": "deals",
    "explore": "interactive",
    "fairness": "fairness",
    "hand_probability": "calculator",
    "layout_probability": "probability",
    "mean_interval": "intervals",
    "number": "markup",
    "one_in": "markup",
    "orders": "counting",
    "pattern_probability": "probability",
    "patterns": "probability",
    "percent": "markup",
    "plots": "plots",
    "points_distribution": "calculator",
    "quick_check": "interactive",
    "read_deals": "deals",
    "reveal": "interactive",
    "simulation": "simulation",
    "split_probability": "probability",
    "suit_diagram": "markup",
    "table": "markup",
    "tree": "markup",
    "write_deals": "deals",
}

__all__ = list(_HOMES)
__getattr__ = lazy(__name__, {name: f"{__name__}.{home}" for name, home in _HOMES.items()})


def __dir__() -> list[str]:
    return __all__
