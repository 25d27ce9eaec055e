"""Homework 12: The three-player auction"""

import bridgemath as bm
from bridgemath.classroom import Count, Number, Probability, Written, problem

TRICK_VALUES = {"clubs": 6, "diamonds": 7, "hearts": 8, "spades": 9, "no trump": 10}


def shown(hand):
    suits = zip("♠♥♦♣", hand.holdings, strict=True)
    return " ".join(symbol + holding.replace("T", "10") for symbol, holding in suits)


def ordinary_hand(random):
    """A hand with at least two cards in every suit."""
    while True:
        hand = bm.Hand.of(random.sample(bm.DECK, 13))
        if min(hand.shape) >= 2:
            return hand


def promising_hand(random):
    """A hand that passes steps 1 and 2 for 1NT, so that everyone has step 3 to do."""
    while True:
        hand = ordinary_hand(random)
        if bm.auction.no_trump_rule(hand, 7).winners:
            return hand


@problem(points=1, hand=ordinary_hand)
def cards_in_the_way(hand):
    gaps = ["AKQJT98765432".index(holding[0]) for holding in hand.holdings]
    return Count(
        f"You hold {shown(hand)}. In each suit, z is the number of cards missing above your top "
        "card. What do the four z add up to?",
        " + ".join(map(str, gaps)),
        "Count down from the ace to your top card in each suit, spades first.",
    )


@problem(points=1, hand=promising_hand)
def counting_winners(hand):
    winners = bm.auction.no_trump_rule(hand, 7).winners
    cards = " ".join(map(str, winners)).replace("T", "10")
    return Count(
        f"The hand {shown(hand)} passes steps 1 and 2 of the no-trump rule for 1NT. Carry "
        "out step 3 to its end, taking the suits in the order clubs, diamonds, hearts, "
        "spades. How many winners does the rule count, the four top cards included?",
        f'len(bm.auction.no_trump_rule("{hand}", 7).winners)',
        f"The rule counts {cards}. A gap that the budget cannot pay for is "
        "skipped, and the count goes on with the next pair of cards.",
    )


@problem(points=2, strain=list(TRICK_VALUES), level=[1, 2, 3], over=[1, 2], stakes=[2, 4])
def a_doubled_contract(strain, level, over, stakes):
    doubled, bonus = ("doubled", 50) if stakes == 2 else ("redoubled", 100)
    return Count(
        f"You bid {level} in {strain}, play it {doubled}, and take {6 + level + over} tricks. By "
        "the book's scoring table, how many points do you score for the deal, leaving out any "
        "bonus for game?",
        f"{level + over} * {TRICK_VALUES[strain]} * {stakes} + {bonus} + {over} * {bonus}",
        "Every trick over six scores, at the raised stakes. Add the bonus for making the contract, "
        "and the same again for each overtrick.",
    )


@problem(points=2, totals=lambda random: sorted(random.sample(range(100, 900, 2), 3)))
def settling_up(totals):
    low, middle, high = totals
    return Number(
        f"At the end of the evening you have {middle} points, and the other two have {high} and "
        f"{low}. Each pair of players settles the difference between their totals. How many points "
        "do you win in all? Give a loss as a negative number.",
        f"({middle} - {high}) + ({middle} - {low})",
        "You pay the leader the gap between you, and collect your lead over the third player.",
        within=0,
    )


@problem(points=2, yeses=range(700, 6100), trials=[100_000, 150_000, 200_000])
def how_sure_is_a_run(yeses, trials):
    return Number(
        f"A bidding rule says yes to {yeses:,} of {trials:,} random hands. A report gives the "
        "estimate of its frequency as p ± m, where m is 1.96 standard errors. What is m?",
        f"p = {yeses} / {trials}\n1.96 * sqrt(p * (1 - p) / {trials})",
        "The standard error of a proportion is √(p(1 − p)/n).",
    )


@problem(points=2, picked=range(4, 16), good=range(55, 86, 5), others=range(20, 41, 5))
def saying_yes_and_being_right(picked, good, others):
    return Probability(
        f"A publisher's rule says yes to {picked}% of manuscripts. Of those, {good}% would make a "
        f"profit; so would {others}% of the ones it turns down. To what share of all the "
        "profitable manuscripts does the rule say yes?",
        f"Fraction({picked} * {good}, {picked} * {good} + {100 - picked} * {others})",
        "Divide the profitable manuscripts that it accepts by all the profitable ones. How often a "
        "rule says yes, how often it is right and how much it finds are three different numbers.",
    )


@problem(frequency=range(12, 31))
def what_winning_means(frequency):
    return Written(
        f"A friend loosens the no-trump rule until it says yes to {frequency}% of hands, and "
        "announces a much higher “probability of winning”. Explain what has been measured, and "
        "describe an experiment that would show whether the new rule is better.",
        [
            "Says that the figure is how often the rule bids, and that no card was played.",
            "Shows that a higher figure need not be better, as with a rule that always says yes.",
            "Proposes playing out the deals on which each rule bids, and comparing the results.",
        ],
        "The figure counts yeses, and a rule that bids on every hand would reach 100%. To judge "
        "the rules, deal many hands, play out each contract that they bid, and compare how often "
        "these make or what they score, with intervals.",
    )
