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


@problem(points=2, safe=range(4, 14), greedy=range(20, 45))
def at_matchpoints(safe, greedy):
    return Probability(
        f"A safety play takes more tricks than the greedy plan in {safe}% of deals, and fewer in "
        f"{greedy}%. Otherwise they tie. At matchpoints you score 1 for beating the other table, "
        "½ for a tie and 0 for losing. The other table plays the greedy plan. What share of the "
        "matchpoints does the safety play earn on average?",
        f"Fraction({safe}, 100) + Fraction({100 - safe - greedy}, 100) / 2",
        "At matchpoints only how often you win counts, not by how much.",
    )


@problem(points=1, safe=range(5, 14), greedy=range(20, 45), swing=[10, 11, 12, 13])
def at_imps(safe, greedy, swing):
    return Number(
        f"In a team match, a safety play saves the contract in {safe}% of deals, which gains "
        f"{swing} IMPs. In {greedy}% it gives up an overtrick, which loses 1 IMP. What is its "
        "expected gain in IMPs?",
        f"Fraction({safe} * {swing} - {greedy} * 1, 100)",
        "Weight each swing by its chance. A rare large gain outweighs a frequent small loss.",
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


@problem(south=spots)
def why_not_open_cards(south):
    return Written(
        f"North holds AJ10 and South K{south[:2]}, and you want three tricks. A program looks at "
        "each layout with all the cards showing, finds that three tricks can always be made, and "
        "reports 100%. Explain what is wrong, and what it should work out instead.",
        [
            "Says that the program picks a different play for each layout.",
            "Says that declarer must play alike in layouts that look alike so far.",
            "Asks for the one plan whose winning layouts have the greatest total chance.",
        ],
        "With open cards the program always finesses the right way round. A real declarer must "
        "choose a direction before seeing the queen, and so play the same way whoever has it. The "
        "right figure is the chance of the best single plan, which is near a half.",
    )
