"""The no-trump rule traced on a hand that the reader types, alone or with a partner's."""

from bridgemath.auction.rule import high_cards_rule, no_trump_rule, point_count_rule
from bridgemath.cards import Hand
from bridgemath.errors import BridgeError
from bridgemath.interactive import Choice, Text, explorer
from bridgemath.markup import Html, join, table

BIDS = {f"{tricks - 6}NT": tricks for tricks in range(7, 14)}
GAPS = {"go on, as the authors do": False, "leave the suit": True}


@explorer(
    "Would the rule bid it?",
    hand=Text("Your hand", "KQ4.AJ5.QJT3.A83", example="♠AKx ♥KQxx ♦Axx ♣QJ10"),
    partner=Text("Partner's hand, if you like", example="♠A762 ♥Q93 ♦854 ♣K95"),
    bid=Choice("Bid", list(BIDS)),
    at_a_gap=Choice("At a gap that costs too much", list(GAPS)),
)
def no_trump_grid(hand: str, partner: str, bid: str, at_a_gap: str) -> Html:
    """The rule's steps for one bid, then what each rule says to 1NT, 2NT and 3NT."""
    hands = [hand, partner] if partner.strip() else [hand]
    for owner, typed in zip(("your hand", "partner's hand"), hands, strict=False):
        try:
            Hand(typed)
        except BridgeError as error:
            raise BridgeError(f"{owner}: {error}") from None
    stop = GAPS[at_a_gap]
    verdicts = [bool(no_trump_rule(hands, tricks, stop_at_gap=stop)) for tricks in (7, 8, 9)]
    rows = [["The no-trump rule", *verdicts]]
    if len(hands) == 1:  # the other two rules were made for a single hand
        rows += [
            ["High cards only", *(high_cards_rule(hand, tricks) for tricks in (7, 8, 9))],
            ["Point count", *(point_count_rule(hand, tricks) for tricks in (7, 8, 9))],
        ]
    return join(
        no_trump_rule(hands, BIDS[bid], stop_at_gap=stop).draw(),
        table(["Rule", "1NT", "2NT", "3NT"], rows),
    )
