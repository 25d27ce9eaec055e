"""Homework 5: Points and expectation"""

import bridgemath as bm
from bridgemath.classroom import Count, Number, Probability, Written, problem


@problem(points=1, tickets=range(400, 901, 50), first=range(150, 301, 10), small=range(4, 10))
def raffle(tickets, first, small):
    return Number(
        f"A raffle sells {tickets} tickets. One wins £{first}, and {small} others win £15 each. "
        "What is the expected prize on one ticket, in pounds?",
        f"Fraction({first} + {small} * 15, {tickets})",
        "Weight each prize by its chance, and add.",
    )


@problem(points=2, hand=lambda random: bm.Hand.of(random.sample(bm.DECK, 13)), seen=range(4, 12))
def partners_share(hand, seen):
    cards = " ".join(map(str, hand)).replace("T", "10")
    return Number(
        f"You hold {cards}. Partner has so far picked up {seen} cards. "
        "What is the expected number of high-card points among them?",
        f"{seen} * Fraction(40 - {hand.hcp}, 39)",
        f"You hold {hand.hcp} points. Each of partner's cards is equally likely to be any of the "
        "39 that you cannot see, and expectations add.",
    )


@problem(points=2, aces=range(1, 5), queens=range(1, 5), small=range(5, 16))
def one_cards_variance(aces, queens, small):
    size = aces + queens + small
    return Number(
        f"A pile holds {size} cards: {aces} worth 4 points, {queens} worth 2, and {small} worth "
        "nothing. X is the value of one card drawn at random. What is the variance of X?",
        f"mean = Fraction(4 * {aces} + 2 * {queens}, {size})\n"
        f"({aces} * (4 - mean)**2 + {queens} * (2 - mean)**2 + {small} * mean**2) / {size}",
        "Find the mean, and then average the squared distances from it.",
    )


@problem(points=2, kings=range(4, 10), queens=range(4, 10), jacks=range(5, 13))
def a_coefficient(kings, queens, jacks):
    return Count(
        f"Cards from several decks, all with different backs, lie on a table: {kings} kings, "
        f"{queens} queens and {jacks} jacks. How many sets of them are worth exactly 4 high-card "
        f"points? That is the coefficient of x⁴ in (1 + x³)^{kings} (1 + x²)^{queens} "
        f"(1 + x)^{jacks}.",
        f"{kings} * {jacks} + bm.choose({queens}, 2) + {queens} * bm.choose({jacks}, 2) "
        f"+ bm.choose({jacks}, 4)",
        "Four points are a king and a jack, two queens, a queen and two jacks, or four jacks.",
    )


@problem(points=2, small=range(6, 37))
def two_cards_four_points(small):
    return Probability(
        f"A pile holds all 16 aces, kings, queens and jacks, and {small} cards with no points. "
        "You draw two. What is the chance that they are worth exactly 4 high-card points together?",
        f"Fraction(4 * {small} + 4 * 4 + bm.choose(4, 2), bm.choose({16 + small}, 2))",
        "Add the three ways: an ace and a small card, a king and a jack, or two queens.",
    )


@problem(points=1, boards=range(12, 61), spread=[3.9, 4.0, 4.1, 4.2, 4.3])
def an_evenings_points(boards, spread):
    return Number(
        f"Take the SD of the points in one hand to be {spread}. You play {boards} deals, each "
        "shuffled afresh. What is the SD of your total points?",
        f"sqrt({boards} * {spread}**2)",
        "The deals are independent, so their variances add. SDs do not.",
    )


@problem(points_held=range(17, 24))
def why_expectations_add(points_held):
    return Written(
        "The points of the four players depend on one another: if you hold "
        f"{points_held}, the others must be short. Explain why each player's expected points are "
        "still exactly 10, and why you cannot find the variance of the table's total by adding "
        "the four variances.",
        [
            "Uses the total of 40 and the symmetry of the seats, or 13 cards at 40/52 each.",
            "Says that expectations add whether or not the variables are independent.",
            "Says that the total is fixed, so its variance is 0, and adding needs independence.",
        ],
        "Expectations always add. The four are equal and add up to 40, so each is 10. Variances "
        "add for independent variables, and these are not: the total is always 40, so its variance "
        "is 0 although each player's is not.",
    )
