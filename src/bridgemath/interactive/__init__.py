"""Explorers and quick checks: written once, shown in a notebook, on the site and on paper."""

from bridgemath.interactive.checks import QuickCheck, quick_check
from bridgemath.interactive.exploring import Answer, Explorer, explore, explorer
from bridgemath.interactive.fields import Choice, File, Moves, Number, Text
from bridgemath.interactive.showing import reveal

__all__ = [
    "Answer",
    "Choice",
    "Explorer",
    "File",
    "Moves",
    "Number",
    "QuickCheck",
    "Text",
    "explore",
    "explorer",
    "quick_check",
    "reveal",
]
