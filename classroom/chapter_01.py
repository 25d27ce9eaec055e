"""Homework 1: The counting principle"""

from bridgemath.classroom import Count, Written, problem


@problem(points=1, colours=range(5, 14), letters=range(15, 25), digits=[2, 3, 4])
def locker_tags(colours, letters, digits):
    return Count(
        f"A swimming pool's locker tags come in {colours} colours. Each shows one of {letters} "
        f"letters and then {digits} digits. Digits may repeat, but the first is never 0. "
        "How many different tags can there be?",
        f"{colours} * {letters} * 9 * 10**{digits - 1}",
        "Multiply the choices at each step: 9 for the first digit and 10 for each later one.",
    )


@problem(points=1, left=range(8, 13), west=range(2, 6), north=range(2, 5), south=range(2, 5))
def one_trick(left, west, north, south):
    return Count(
        f"Each player has {left} cards left. West holds {west} hearts, North {north}, "
        f"South {south} and East none. West leads a heart, and the others must follow suit if "
        "they can. How many different tricks are possible?",
        f"{west} * {north} * {left} * {south}",
        "Three players choose among their hearts. East cannot follow, and may play any card.",
    )


@problem(points=2, size=range(20, 41), red=range(6, 13), row=[4, 5])
def red_at_both_ends(size, red, row):
    return Count(
        f"A pile holds {size} different cards, {red} of them red. You lay {row} of them in a row. "
        "How many rows have a red card at both ends?",
        f"{red} * {red - 1} * bm.orders({size - 2}, {row - 2})",
        "Fill the two ends first, since they are the fussy places. Any card that is left may go "
        "in the middle.",
    )


@problem(points=2, spades=range(3, 8), hearts=range(2, 7), clubs=range(2, 7))
def sorted_by_suit(spades, hearts, clubs):
    return Count(
        f"You pick up {spades} spades, {hearts} hearts and {clubs} clubs. You fan them out with "
        "each suit kept together, but the suits, and the cards within a suit, may come in any "
        "order. In how many ways can you do it?",
        f"factorial(3) * factorial({spades}) * factorial({hearts}) * factorial({clubs})",
        "Put the three suits in order, and then the cards within each suit.",
    )


@problem(points=2, floors=range(8, 25), people=[4, 5, 6])
def sharing_a_floor(floors, people):
    return Count(
        f"A lift can stop at {floors} floors. Each of {people} passengers gets out at one of "
        "them, and a porter notes who got out where. In how many of the possible lists do at "
        "least two passengers get out at the same floor?",
        f"{floors}**{people} - bm.orders({floors}, {people})",
        "Count all the lists, and take away those in which every floor is different.",
    )


@problem(points=2, spades=range(4, 14), hearts=range(3, 12), clubs=range(2, 9))
def two_suits_in_turn(spades, hearts, clubs):
    return Count(
        f"A pile holds {spades} spades, {hearts} hearts and {clubs} clubs. You turn over one card "
        "and then another. How many sequences of two cards show two different suits?",
        f"{spades} * {hearts + clubs} + {hearts} * {spades + clubs} + {clubs} * {spades + hearts}",
        "The number of choices for the second card depends on the first card's suit. So multiply "
        "within each of the three cases, and add the cases.",
    )


@problem(size=range(10, 31))
def why_multiply(size):
    return Written(
        f"Two cards are dealt in turn from a pile of {size}. A friend objects to the count "
        f"{size} × {size - 1}: “Which cards are left depends on the first one, so you cannot "
        "multiply.” Reply, and describe a count in which a plain product really does fail.",
        [
            "Says that only the number of second choices must stay the same, not the choices.",
            "Supports this with a tree, or with equal groups of outcomes.",
            "Gives a case where the number of later choices depends on an earlier choice.",
        ],
        "Draw a tree. Different first cards lead to different twigs, but every branch has equally "
        "many, and that is all that multiplying needs. It fails for “a spade, then a king”: the "
        "♠K leaves three kings and any other spade leaves four.",
    )
