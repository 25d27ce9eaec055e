"""Monte Carlo experiments: dealing at random, many hands at a time."""

from typing import TYPE_CHECKING

from bridgemath._lazy import lazy

if TYPE_CHECKING:
    from bridgemath.simulation.dealing import Hands, deal_hands

__all__ = [
    "Hands",
    "deal_hands",
]

__getattr__ = lazy(
    __name__,
    {
        "Hands": "bridgemath.simulation.dealing",
        "deal_hands": "bridgemath.simulation.dealing",
    },
)
