"""Test the reader's own deal file for fairness."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from bridgemath.cards import Deal
from bridgemath.deals import read_deal_file
from bridgemath.fairness import report
from bridgemath.fairness.comparison import FEWEST_DEALS, distinct
from bridgemath.interactive import Choice, File, explorer
from bridgemath.markup import Html, deal_diagram, join, paragraph

MOST_BYTES = 10_000_000  # a browser reads more slowly than a notebook does
SEED = 11  # gives the boards of fair-computer.pbn, which Chapter 11 discusses

SAMPLES = {
    "30 fair deals": (30, 0),
    "300 fair deals": (300, 0),
    "30 deals picked for a long suit": (30, 6),
    "300 deals picked for a long suit": (300, 6),
}


def _dealt(longest: int) -> Iterator[Deal]:
    """Fair deals, except that any without a suit of this length is thrown away."""
    source = Random(SEED)
    while True:
        deal = Deal.random(source)
        if any(hand.pattern[0] >= longest for hand in deal):
            yield deal


@explorer(
    "Are these deals fair?",
    file=File(
        "Your PBN or LIN file, or Handviewer links",
        example=f'[Deal "{Deal.random(seed=1)}"]',
        limit=MOST_BYTES,
    ),
    sample=Choice("With no file, test", list(SAMPLES)),
)
def fair_deals(file: str | bytes, sample: str) -> Html:
    if isinstance(file, str) and not file.strip():
        count, longest = SAMPLES[sample]
        deals = list(islice(_dealt(longest), count))
        return join(paragraph(f"No file yet, so this is a sample: {sample}."), report(deals).html())
    # As bytes, pasted text can never be taken for the name of a file.
    found = read_deal_file(file.encode(errors="replace") if isinstance(file, str) else file)
    account = paragraph(
        f"Deals read: {len(found.deals):,}. ",
        f"Boards played again, not counted again: {found.replays:,}. " if found.replays else None,
        found.warning,
    )
    if len(distinct(found.deals)) >= FEWEST_DEALS:
        return join(account, report(found.deals).html())
    too_few = (
        f"That is too few to test: it takes {FEWEST_DEALS} different deals. Here is the first."
    )
    return join(account, paragraph(too_few), deal_diagram(found.deals[0]))
