"""Homework 7: Changing odds"""

from bridgemath.classroom import Probability, Written, problem


def unequal_room(random):
    """West's and East's vacant places."""
    return random.sample(range(6, 13), 2)


@problem(
    points=1, hearts=[(6, 1), (6, 2), (7, 1), (7, 2), (5, 2), (7, 3)], clubs=range(3, 7), few=[1, 2]
)
def counting_the_room(hearts, clubs, few):
    west, east = 13 - hearts[0] - few, 13 - hearts[1] - clubs
    return Probability(
        f"The play has shown that West began with exactly {hearts[0]} of the hearts and {few} of "
        f"the clubs, and East with exactly {hearts[1]} and {clubs}. You know nothing of the other "
        "two suits. What is the chance that West was dealt the missing ♠Q?",
        f"Fraction({west}, {west} + {east})",
        f"West has {west} vacant places and East {east}, and the queen is equally likely to be in "
        "any of them.",
    )


@problem(points=2, room=unequal_room, missing=[4, 6])
def an_even_split(room, missing):
    return Probability(
        f"West has {room[0]} vacant places and East has {room[1]}. Among these unknown cards are "
        f"{missing} diamonds. What is the chance that the diamonds split evenly?",
        f"hands = bm.choose({missing}, {missing // 2}) * bm.choose({sum(room) - missing}, "
        f"{room[0] - missing // 2})\nFraction(hands, bm.choose({sum(room)}, {room[0]}))",
        "Count the ways to fill West's vacant places with half of the diamonds.",
    )


@problem(points=2, share=range(15, 46, 5), old=range(5, 12), new=[1, 2, 3])
def two_ovens(share, old, new):
    return Probability(
        f"A bakery's old oven bakes {share}% of the loaves and burns {old}% of those. The new "
        f"oven bakes the rest and burns {new}%. Your loaf is burnt. What is the chance that it "
        "came from the old oven?",
        f"Fraction({share} * {old}, {share} * {old} + {100 - share} * {new})",
        "Bayes' rule: the old oven's burnt loaves, as a share of all the burnt loaves.",
    )


@problem(points=2, room=unequal_room, low=range(5, 21, 5), high=range(55, 91, 5))
def a_telling_lead(room, low, high):
    return Probability(
        f"Before the lead, West had {room[0]} vacant places and East {room[1]}, and the ♣K was in "
        f"one of them. This West leads a trump {high}% of the time when holding the ♣K, and "
        f"{low}% of the time when not. West leads a trump. Using only these figures, what is the "
        "chance that West holds the ♣K?",
        f"Fraction({room[0]} * {high}, {room[0]} * {high} + {room[1]} * {low})",
        "Multiply the odds from the vacant places by how likely the lead is in each case.",
    )


@problem(points=2, room=unequal_room, habit=[20, 30, 40, 60, 70, 80])
def a_defender_with_a_habit(room, habit):
    return Probability(
        f"You miss the ♠Q, ♠J, ♠3 and ♠2. Before the suit is played, West has {room[0]} vacant "
        f"places and East {room[1]}. On your ace West plays a small spade and East the queen. You "
        "lead again and West plays the other small spade. West never plays an honour without "
        f"need, and with the queen and jack alone this East plays the queen {habit}% of the time. "
        "What is the chance that West holds the jack?",
        f"queen_alone = bm.layout_probability(3, 1, {tuple(room)})\n"
        f"both = bm.layout_probability(2, 2, {tuple(room)}) * Fraction({habit}, 100)\n"
        "queen_alone / (queen_alone + both)",
        "Two layouts are left. With the queen alone East had to play it. With both honours East "
        "had a choice, so that layout keeps only part of its chance.",
    )


@problem(points=1, room=unequal_room)
def one_or_both(room):
    west, east = room
    return Probability(
        f"West has {west} vacant places and East {east}, and the ♦A and ♦K are among them. A "
        "spectator, asked whether West holds at least one of the two, truthfully says yes. What is "
        "the chance that West holds both?",
        f"both = bm.split_probability(2, 0, ({west}, {east}))\n"
        f"both / (1 - bm.split_probability(0, 2, ({west}, {east})))",
        "Cross out the case in which East has both, and divide by the chance that is left.",
    )


@problem(suit=["clubs", "diamonds", "hearts"])
def why_the_lead_misleads(suit):
    return Written(
        "The defenders have five spades, and seven cards of each other suit. Against no trump, "
        f"West always leads a longest suit. Today it is {suit}, which prove to be four with West "
        "and three with East. Declarer says: “That leaves 9 vacant places against 10, so West has "
        "the ♠Q with chance 9/19.” Is West's real chance higher or lower? Explain without working "
        "it out, and say when such a count can be trusted.",
        [
            "Says that the choice of lead is evidence too: West has no suit of five cards.",
            "Concludes that it is higher: the limit on West's other suits leaves room for spades.",
            "Trusts a count that does not depend on a defender's choice, as in a suit declarer "
            "tests.",
        ],
        "Higher. West chose a suit of four cards, and so has none longer. That rules out the hands "
        "crowded with one of the defenders' long suits, which are the hands with fewest spades. "
        "The count is fair for a suit that you chose to play out yourself.",
    )
