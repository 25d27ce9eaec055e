"""An explorer for the tests: it has every kind of input, and can be slow or fail on request."""

import time

from bridgemath.errors import BridgeError
from bridgemath.interactive import Choice, File, Moves, Number, Text, explorer
from bridgemath.markup import paragraph


@explorer(
    "every kind of input",
    size=Number("Size", 3, 0, 2_000),
    suit=Choice("Suit", ["spades", "hearts"]),
    words=Text("Words", "hello", "goodbye"),
    deals=File("Deals", example="N:", limit=2_000_000),
    moves=Moves("Your move", lambda moves, **_: ["1♣", "Pass"][len(moves) :], reset_by=["suit"]),
)
def every_input(size, suit, words, deals, moves):
    while words == "for ever":
        size += 1
    if words == "deaf":
        sum(range(10**9, 2 * 10**9)) + sum(range(2**40))  # in C, which hears no interruption
    if words == "slowly":
        time.sleep(0.5)
    if words == "bug":
        raise KeyError("oops")
    if words == "bad":
        raise BridgeError("the <b>king</b> appears twice")
    return paragraph(f"{size} | {suit} | {words} | {deals!r} | {' '.join(moves)}")
