"""Homework 9: Best play"""

from bridgemath.classroom import Number, Probability, Written, problem

ROOM = (
    "West has {} vacant places and East {}, and you can lead from either hand as often as you like."
)


def unequal_room(random):
    """West's and East's vacant places."""
    return tuple(random.sample(range(7, 14), 2))


def spots(random):
    """Three cards too small to matter, from high to low."""
    return "".join(sorted(random.sample("765432", 3), reverse=True))


@problem(points=1, room=unequal_room, south=spots)
def two_finesses(room, south):
    return Probability(
        f"North holds ♥AJ10 and South ♥{south}. {ROOM.format(*room)} You lead low to the ten, and "
        "later low to the jack. This makes two tricks unless East holds both the king and the "
        "queen. What is its chance?",
        f"1 - Fraction({room[1]}, {sum(room)}) * Fraction({room[1] - 1}, {sum(room) - 1})",
        "Put the king into one of East's places, and then the queen into another.",
    )


@problem(points=2, room=unequal_room, south=spots)
def tricks_on_average(room, south):
    return Number(
        f"North holds ♦AQ10 and South ♦{south}. {ROOM.format(*room)} You lead towards North twice, "
        "and each time cover West's card as cheaply as you can. You make the ace, and one more "
        "trick for each of the king and jack that West holds. How many tricks do you make on "
        "average?",
        f"1 + 2 * Fraction({room[0]}, {sum(room)})",
        "Expectations add: one sure trick, and for each honour the chance that West holds it.",
    )


@problem(
    points=2,
    first=range(35, 66, 5),
    second=range(20, 46, 5),
    direct=range(50, 71, 4),
    cost=[70, 80, 90],
)
def a_decision_tree(first, second, direct, cost):
    return Probability(
        f"You must reach the airport on time. The first bus comes with chance {first}%, and then "
        f"you are on time with chance {cost}%. If it does not come you choose, on the spot, "
        f"between a tram, on time with chance {second}%, and a taxi, on time with chance "
        f"{direct}%. What is your chance of being on time if you choose well?",
        f"Fraction({first} * {cost} + {100 - first} * max({second}, {direct}), 100 * 100)",
        "Work back from the tips of the tree: take the best at a choice, and average over chance.",
    )


@problem(points=2, chances=lambda random: [random.randint(8, 28) for _ in range(3)])
def at_matchpoints(chances):
    first, second, third = chances
    return Number(
        f"""
        The layouts of a suit fall into four groups. Here are the tricks that two plans take.

        | chance | {first}% | {second}% | {third}% | {100 - sum(chances)}% |
        |---|---|---|---|---|
        | plan A | 5 | 2 | 4 | 3 |
        | plan B | 4 | 4 | 3 | 3 |

        At matchpoints you score 1 for taking more tricks than the other table, ½ for a tie and
        0 for fewer. What does plan A score on average against plan B?
        """,
        f"Fraction({first} + {third}, 100) + Fraction({100 - sum(chances)}, 100) / 2",
        "Only how often you win counts. Losing by two tricks is no worse than losing by one.",
    )


@problem(points=1, chances=lambda random: random.sample(range(7, 23), 4))
def against_best_defence(chances):
    a, b, c, d = chances
    return Probability(
        f"Layouts a, b, c, d and e have chances of {a}%, {b}%, {c}%, {d}% and "
        f"{100 - sum(chances)}%. The defenders see all the cards, and in any layout can choose "
        "between two defences. Your first plan wins a, b and e against one defence, and a, c, d "
        "and e against the other. Your second wins b, c and d against one, and b, c and e against "
        "the other. What is your best chance?",
        f"Fraction(max({a} + {100 - sum(chances)}, {b} + {c}), 100)",
        "Intersect where the defenders choose: the first plan keeps a and e, and the second b and "
        "c. Then take the better plan.",
    )


@problem(
    points=2,
    guessed=lambda random: random.sample(range(20, 46), 2),
    fooled=lambda random: random.sample(range(60, 91), 2),
)
def a_mixed_strategy(guessed, fooled):
    return Probability(
        f"""
        A defender can play a true card or a false one, and declarer then plays for the drop or
        finesses. The table gives the defence's chance of success.

        | | declarer drops | declarer finesses |
        |---|---|---|
        | true card | {guessed[0]}% | {fooled[0]}% |
        | false card | {fooled[1]}% | {guessed[1]}% |

        With what probability should the defender play the false card, so that declarer's two
        plans do equally well?
        """,
        f"Fraction({fooled[0]} - {guessed[0]}, {fooled[0]} - {guessed[0]} + {fooled[1]} - "
        f"{guessed[1]})",
        f"Call it p, and solve {guessed[0]}(1 − p) + {fooled[1]}p = {fooled[0]}(1 − p) + "
        f"{guessed[1]}p.",
    )


@problem(small=range(20, 36), large=range(50, 71))
def why_keep_a_list(small, large):
    return Written(
        f"Part of the way through its search, the solver has two plans. One wins layouts worth "
        f"{large}%, and the other wins layouts worth {small}%, some of which the first loses. A "
        "friend suggests saving time by throwing away the second. Explain why that could give a "
        "wrong answer, and when a plan can safely be thrown away.",
        [
            "Says that the set may yet be intersected with others, where a defender chooses.",
            "Shows that the likelier set can come out of an intersection as the less likely.",
            "Says that a set contained in another can go, since intersecting keeps it contained.",
        ],
        "Nearer the first trick a defender may have another card to play, and only the layouts "
        "that you win against both survive. If those lie mostly in the smaller set, it ends up "
        "the better. A set that another contains can never overtake it, and may be dropped.",
    )
