"""Escaped HTML and SVG from plain data.

Styles are inline and colours follow the text, so that a picture reads the same in JupyterLab, on
the site in either theme, and on paper. The `bm-` classes and `--bm-` variables let the site add
its finish.
"""

from bridgemath.markup.charts import bars, columns, tree
from bridgemath.markup.diagrams import (
    card_row,
    deal_diagram,
    hand_diagram,
    suit_diagram,
    suit_symbol,
)
from bridgemath.markup.drawing import COLOURS, label, line, rect, svg
from bridgemath.markup.elements import Html, details, join, paragraph, table, tag
from bridgemath.markup.numbers import number, one_in, percent, read_number

__all__ = [
    "COLOURS",
    "Html",
    "bars",
    "card_row",
    "columns",
    "deal_diagram",
    "details",
    "hand_diagram",
    "join",
    "label",
    "line",
    "number",
    "one_in",
    "paragraph",
    "percent",
    "read_number",
    "rect",
    "suit_diagram",
    "suit_symbol",
    "svg",
    "table",
    "tag",
    "tree",
]
