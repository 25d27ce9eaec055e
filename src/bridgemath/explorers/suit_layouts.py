"""Chapter 8: every lie of the missing cards, with the ones that a plan needs marked."""

from collections.abc import Callable
from fractions import Fraction

from bridgemath.cards import RANK_NAMES
from bridgemath.interactive import Choice, Number, Text, explorer
from bridgemath.markup import Html, join, number, paragraph, percent, suit_diagram, table, tag
from bridgemath.suit import Layout, SuitCombination
from bridgemath.suit.layouts import sides

MOST_ROWS = 64

# Each takes the seat that has the highest missing card, and the length of that seat's holding.
MARKS: dict[str, Callable[[str, int], bool]] = {
    "with East": lambda seat, length: seat == "East",
    "with West": lambda seat, length: seat == "West",
    "bare": lambda seat, length: length == 1,
    "bare or in a doubleton": lambda seat, length: length <= 2,
}


@explorer(
    "List the layouts",
    north=Text("North (dummy)", "QT984", example="Q 10 9 x"),
    south=Text("South (declarer)", "AJ75", example="AJx"),
    mark=Choice("Mark the layouts where the top missing card is", list(MARKS)),
    small=Choice("Small cards", ["written as x", "named"]),
    west=Number("West's vacant places", 13, 0, 13),
    east=Number("East's vacant places", 13, 0, 13),
)
def suit_layouts(north: str, south: str, mark: str, small: str, west: int, east: int) -> Html:
    suit = SuitCombination(north, south, vacant=(west, east))
    diagram = suit_diagram(suit.north, suit.south)
    if not suit.missing:
        return join(diagram, paragraph("You hold the whole suit, so both defenders are void."))
    layouts, top = suit.layouts(), suit.missing[0]

    def marked(layout: Layout) -> bool:
        seat, held = ("West", layout.west) if top in layout.west else ("East", layout.east)
        return MARKS[mark](seat, len(held))

    wanted = [layout for layout in layouts if marked(layout)]
    chance = sum((layout.probability for layout in wanted), Fraction(0))
    verdict = (
        f"The {RANK_NAMES[top]} is {mark} in {number(len(wanted))} of the "
        f"{number(len(layouts))} layouts: a chance of {percent(chance)}."
    )
    # The top card keeps its name however low it is, or a row could be only partly marked.
    rows = layouts if small == "named" else layouts.merged(layouts.small.replace(top, ""))
    shown = rows[:MOST_ROWS]
    caption = f"The first {MOST_ROWS} of {number(len(rows))} rows" if rows[MOST_ROWS:] else None
    return join(
        diagram,
        paragraph(tag("strong", verdict)),
        table(
            ["West", "East", "Ways", "Chance", "Marked"],
            [(*sides(r), r.ways, percent(r.probability, 2), "yes" * marked(r)) for r in shown],
            caption,
            highlight=[place for place, row in enumerate(shown) if marked(row)],
        ),
    )
