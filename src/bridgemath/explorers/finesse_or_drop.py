"""Chapter 7: Bayes' rule at the moment when declarer must finesse or play for the drop."""

from fractions import Fraction
from typing import NamedTuple

from bridgemath.counting import choose
from bridgemath.errors import BridgeError
from bridgemath.interactive import Choice, Number, blame, explorer
from bridgemath.markup import Html, bars, join, paragraph, percent, suit_diagram, table, tag
from bridgemath.probability import layout_probability


class Dilemma(NamedTuple):
    """A suit, East's card to the first round, and the layouts that fit the play so far."""

    north: str
    south: str
    east_played: str
    layouts: tuple[tuple[str, str], ...]


POSITIONS = {
    "nine cards, East drops the jack": Dilemma(
        "AKT98", "7654", "the jack", (("Qxx", "J"), ("xx", "QJ"))
    ),
    "nine cards, only small ones fall": Dilemma(
        "AKJT9", "8765", "a small card", (("Qxx", "x"), ("xx", "Qx"))
    ),
    "eight cards, only small ones fall": Dilemma(
        "AKJT", "9876", "a small card", (("Qxxx", "x"), ("Qxx", "xx"), ("xxx", "Qx"), ("xx", "Qxx"))
    ),
}


@explorer(
    "Finesse or drop?",
    position=Choice("The position", list(POSITIONS)),
    west=Number("West's vacant places before this suit is played", 13, 1, 13),
    east=Number("East's vacant places before this suit is played", 13, 1, 13),
    habit=Number(
        "How often East plays the jack from queen-jack (%)",
        50,
        0,
        100,
        step=5,
        unit="%",
        when=lambda position, **_: any(held == "QJ" for _, held in POSITIONS[position].layouts),
    ),
)
def finesse_or_drop(position: str, west: int, east: int, habit: int) -> Html:
    north, south, east_played, layouts = POSITIONS[position]
    with blame("west"):
        if west < 2:
            raise BridgeError("West has followed twice, and so needs at least 2 vacant places")
    with blame("west", "east"):
        priors = [_prior(layout, (west, east)) for layout in layouts]
    likelihoods = [Fraction(habit, 100) if held == "QJ" else 1 for _, held in layouts]
    products = [prior * chance for prior, chance in zip(priors, likelihoods, strict=True)]
    with blame("west", "habit"):
        if not any(products):
            raise BridgeError(
                "East must have queen-jack, but you said East never plays the jack then"
            )
    posteriors = [product / sum(products) for product in products]

    wins = dict.fromkeys(map(_winner, layouts), Fraction(0))
    for layout, chance in zip(layouts, posteriors, strict=True):
        wins[_winner(layout)] += chance
    verdict = _verdict(wins["finesse"], wins["drop"])
    rows = [
        (*layout, percent(prior, 2), percent(chance, 0), percent(posterior))
        for layout, prior, chance, posterior in zip(
            layouts, priors, likelihoods, posteriors, strict=True
        )
    ]
    best = max(wins["finesse"], wins["drop"])
    return join(
        suit_diagram(north, south),
        paragraph(
            f"You cash the ace: West plays a small card and East {east_played}. "
            "You lead the suit from South, and West plays another small card."
        ),
        paragraph(tag("strong", verdict)),
        bars(wins, wins.values(), verdict, [p for p in ("finesse", "drop") if wins[p] == best]),
        table(
            ["West", "East", "Prior", "Likelihood", "Posterior"],
            rows,
            "The layouts that fit the play (x is any small card)",
        ),
    )


def _prior(layout: tuple[str, str], vacant: tuple[int, int]) -> Fraction:
    west, east = layout
    ways = choose((west + east).count("x"), west.count("x"))
    return ways * layout_probability(len(west), len(east), vacant)


def _winner(layout: tuple[str, str]) -> str:
    west, east = layout
    return "finesse" if "Q" in west else "drop" if len(east) == 2 else "neither"


def _verdict(finesse: Fraction, drop: Fraction) -> str:
    if finesse == drop:
        return f"Nothing to choose: each play wins {percent(drop)} of the time."
    advice = "Finesse" if finesse > drop else "Play for the drop"
    better, worse = sorted((finesse, drop), reverse=True)
    return f"{advice}: it wins {percent(better)} of the time, against {percent(worse)}."
