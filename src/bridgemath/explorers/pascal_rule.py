"""Chapter 3: an entry of Pascal's triangle, and the two above it."""

from bridgemath.counting import choose
from bridgemath.errors import BridgeError
from bridgemath.interactive import Number, explorer
from bridgemath.markup import Html, join, number, paragraph, tag
from bridgemath.markup.sketches import pascal_diagram


@explorer(
    "With the ace, or without it",
    n=Number("Cards, the ace among them", 7, 1, 13),
    r=Number("Cards chosen", 3, 0, 13),
)
def pascal_rule(n: int, r: int) -> Html:
    if r > n:
        raise BridgeError(f"you cannot choose {r} cards from {n}: row {n} ends at r = {n}")
    with_ace, without = choose(n - 1, r - 1) if r else 0, choose(n - 1, r)
    total = f"C({n}, {r}) = {number(with_ace)} + {number(without)} = {number(choose(n, r))}"
    return join(
        paragraph(tag("strong", total)),
        paragraph(
            f"Selections with the ace: {number(with_ace)}. Without it: {number(without)}. ",
            f"The mirror image of this entry is C({n}, {n - r}).",
        ),
        pascal_diagram(
            max(n, 4), f"Pascal's triangle, showing {total}.", {(n, r), (n - 1, r - 1), (n - 1, r)}
        ),
    )
