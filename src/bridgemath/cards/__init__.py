"""Cards, hands and deals, and reading them as people type them."""

from bridgemath.cards.card import (
    DECK,
    HCP,
    RANK_NAMES,
    RANKS,
    SEAT_NAMES,
    SEATS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    SUITS,
    Card,
    holdings_of,
)
from bridgemath.cards.deal import Deal
from bridgemath.cards.hand import Hand
from bridgemath.cards.reading import read_cards, read_holdings

__all__ = [
    "DECK",
    "HCP",
    "RANKS",
    "RANK_NAMES",
    "SEATS",
    "SEAT_NAMES",
    "SUITS",
    "SUIT_NAMES",
    "SUIT_SYMBOLS",
    "Card",
    "Deal",
    "Hand",
    "holdings_of",
    "read_cards",
    "read_holdings",
]
