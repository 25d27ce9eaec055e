"""Homework 6: Suit splits"""

from bridgemath.classroom import Probability, Written, problem

ENDING = "Each defender has {} cards left, and all ways to share them are equally likely. "


@problem(points=1, bulbs=range(25, 50), white=range(8, 15), planted=[5, 6, 7])
def tulip_bulbs(bulbs, white, planted):
    return Probability(
        f"A sack holds {bulbs} tulip bulbs, of which {white} will flower white. You plant "
        f"{planted}, taken at random. What is the chance that exactly two of yours are white?",
        f"ways = bm.choose({white}, 2) * bm.choose({bulbs - white}, {planted - 2})\n"
        f"Fraction(ways, bm.choose({bulbs}, {planted}))",
        "The hypergeometric law: choose two white bulbs, and the rest from the others.",
    )


@problem(points=1, left=range(7, 13), split=[(3, 1), (4, 1), (4, 2), (5, 1), (5, 2), (5, 3)])
def west_is_long(left, split):
    west, east = split
    return Probability(
        f"{ENDING.format(left)}Between them they hold {west + east} clubs. What is the chance "
        f"that West has exactly {west}?",
        f"hands = bm.choose({west + east}, {west}) * bm.choose({2 * left - west - east}, "
        f"{left - west})\nFraction(hands, bm.choose({2 * left}, {left}))",
        "Choose West's clubs, and fill West's hand from the other cards.",
    )


@problem(points=2, left=range(8, 14), missing=range(4, 9))
def a_bad_break(left, missing):
    long = missing - 1
    ways = " + ".join(
        f"bm.choose({missing}, {k}) * bm.choose({2 * left - missing}, {left - k})"
        for k in (long, missing)
    )
    return Probability(
        f"{ENDING.format(left)}Between them they hold {missing} trumps. You fail if either "
        f"defender has {long} or more. What is the chance that you fail?",
        f"west_is_long = {ways}\nFraction(2 * west_is_long, bm.choose({2 * left}, {left}))",
        "Add the cases in which West is long. East is as likely to be, and both cannot be.",
    )


@problem(points=2, left=range(7, 13), missing=range(3, 8), honour=["king", "queen", "jack"])
def a_bare_honour(left, missing, honour):
    return Probability(
        f"{ENDING.format(left)}Between them they hold {missing} diamonds, the {honour} among "
        f"them. What is the chance that the {honour} is alone in one hand or the other, with no "
        "other diamond beside it?",
        f"Fraction(2 * bm.choose({2 * left - missing}, {left - 1}), bm.choose({2 * left}, {left}))",
        f"Give West the {honour} and no other diamond, fill the hand, and double for East.",
    )


@problem(points=2, left=range(7, 13), missing=range(4, 9), west=[2, 3])
def divided_honours(left, missing, west):
    return Probability(
        f"{ENDING.format(left)}Between them they hold {missing} hearts, the king and queen among "
        f"them. What is the chance that West has exactly {west} hearts, including one of those "
        "honours but not both?",
        f"hearts = 2 * bm.choose({missing - 2}, {west - 1})\n"
        f"rest = bm.choose({2 * left - missing}, {left - west})\n"
        f"Fraction(hearts * rest, bm.choose({2 * left}, {left}))",
        "Make three piles: the two honours, the small hearts, and the other suits.",
    )


@problem(points=2, topics=range(18, 31), revised=range(9, 15), asked=[4, 5])
def exam_topics(topics, revised, asked):
    return Probability(
        f"An examiner picks {asked} different topics at random from {topics}. You have revised "
        f"{revised}. What is the chance that at least two of the chosen topics are ones you "
        "revised?",
        f"none = bm.choose({topics - revised}, {asked})\n"
        f"one = {revised} * bm.choose({topics - revised}, {asked - 1})\n"
        f"1 - Fraction(none + one, bm.choose({topics}, {asked}))",
        "Take the chances of none and of exactly one from 1.",
    )


@problem(missing=[4, 6, 8])
def why_not_coins(missing):
    return Written(
        f"A friend finds the chance that {missing} missing cards split evenly by tossing a coin "
        "for each: heads West, tails East. Is the true chance higher or lower than the coins say? "
        "Explain without working out either.",
        [
            "Says that the true chance of an even split is higher.",
            "Says that each defender holds a fixed number of cards, so the cards are dependent.",
            "Explains that a card with West leaves less room there, which pulls the split level.",
        ],
        "Higher. A coin has no memory, but a hand has only 13 places. Each missing card that West "
        "takes leaves West less room than East, so the next is likelier to go to whoever has "
        "fewer. That favours even splits.",
    )
