"""Chapter 2: count the orders, then divide out the repeats."""

from itertools import combinations, islice, permutations

from bridgemath.cards import RANKS
from bridgemath.counting import choose, orders
from bridgemath.interactive import Number, explorer
from bridgemath.markup import Html, join, number, paragraph, table, tag
from bridgemath.markup.numbers import countdown

LISTED = 10


@explorer(
    "Count the orders, then divide",
    n=Number("Cards to choose from", 4, 1, 52),
    r=Number("Cards chosen", 2, 0, 26),
)
def dividing_out(n: int, r: int) -> Html:
    answer = paragraph(tag("strong", f"C({n}, {r}) = {number(choose(n, r))}"))
    if r > n:
        return join(answer, paragraph(f"There is no way to take {r} cards from only {n}."))
    if r == 0:
        return join(answer, paragraph("There is one way to choose nothing: leave every card."))
    steps = tag(
        "ol",
        tag("li", f"Ordered lists: {countdown(n, r)}."),
        tag("li", f"Orders of each selection: {countdown(r, r)}."),
        tag(
            "li",
            f"Selections: {number(orders(n, r))} ÷ {number(orders(r, r))}"
            f" = {number(choose(n, r))}.",
        ),
    )
    return join(answer, steps, _listing(n, r) if n <= 13 and r <= 3 else None)


def _listing(n: int, r: int) -> Html:
    rows = [
        ("".join(cards), " ".join(map("".join, permutations(cards))))
        for cards in islice(combinations(RANKS[:n], r), LISTED)
    ]
    which = f"The first {LISTED} selections" if choose(n, r) > LISTED else "Every selection"
    return table(["Selection", "Its orders"], rows, f"{which} from {' '.join(RANKS[:n])}")
