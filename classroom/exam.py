"""Sample exam: Counting, probability and simulation"""

from bridgemath.classroom import Count, Number, Probability, Written, problem


@problem(points=3, members=range(14, 31), helpers=[3, 4, 5])
def officers_and_helpers(members, helpers):
    return Count(
        f"A choir of {members} picks a chair, a treasurer and {helpers} helpers, all different "
        "people. The helpers have no titles. In how many ways can it do so?",
        f"{members} * {members - 1} * bm.choose({members - 2}, {helpers})",
        "Order matters for the two officers, and not for the helpers.",
    )


@problem(points=4, ranks=range(7, 14), size=range(4, 9))
def both_majors(ranks, size):
    return Count(
        f"A deck has four suits of {ranks} cards. How many hands of {size} cards hold at least "
        "one spade and at least one heart?",
        f"bm.choose({4 * ranks}, {size}) - 2 * bm.choose({3 * ranks}, {size}) "
        f"+ bm.choose({2 * ranks}, {size})",
        "Take away the hands void in spades and those void in hearts. Those void in both have "
        "then gone twice, so add them back.",
    )


@problem(points=4, ranks=range(7, 14), lengths=[(3, 1), (2, 3), (2, 4), (2, 5), (3, 2), (3, 4)])
def three_equal_suits(ranks, lengths):
    equal, odd = lengths
    size, pattern = 3 * equal + odd, sorted([equal] * 3 + [odd], reverse=True)
    return Probability(
        f"You are dealt {size} cards from a deck with four suits of {ranks}. What is the chance "
        f"of the pattern {'-'.join(map(str, pattern))}, with the suits in any order?",
        f"hands = 4 * bm.choose({ranks}, {odd}) * bm.choose({ranks}, {equal}) ** 3\n"
        f"Fraction(hands, bm.choose({4 * ranks}, {size}))",
        "There are four choices for the odd suit. Then choose the cards of each suit.",
    )


@problem(points=4, kings=range(2, 5), jacks=range(2, 5), small=range(6, 20))
def spread_of_a_card(kings, jacks, small):
    size = kings + jacks + small
    return Number(
        f"A pile holds {kings} kings, worth 3 points each, {jacks} jacks, worth 1, and {small} "
        "cards worth nothing. What is the SD of the value of one card drawn at random?",
        f"mean = (3 * {kings} + {jacks}) / {size}\n"
        f"squares = {kings} * (3 - mean)**2 + {jacks} * (1 - mean)**2 + {small} * mean**2\n"
        f"sqrt(squares / {size})",
        "The variance is the average squared distance from the mean, and the SD is its root.",
    )


@problem(points=4, room=lambda random: tuple(random.sample(range(5, 14), 2)), missing=[5, 7])
def the_kindest_split(room, missing):
    short, long = missing // 2, missing // 2 + 1
    return Probability(
        f"West has {room[0]} vacant places and East {room[1]}. What is the chance that "
        f"{missing} missing trumps split {long}–{short}, either way round?",
        f"bm.split_probability({long}, {short}, {room}) "
        f"+ bm.split_probability({short}, {long}, {room})",
        "With unequal vacant places the two ways round differ, so work out each and add.",
    )


@problem(points=4, forged=range(2, 10), caught=range(85, 99), alarms=range(3, 9))
def a_forged_note(forged, caught, alarms):
    return Probability(
        f"Of every 1,000 banknotes, {forged} are forged. A scanner rejects {caught}% of forged "
        f"notes and {alarms}% of good ones. It rejects yours. What is the chance that it is "
        "forged?",
        f"Fraction({forged} * {caught}, {forged} * {caught} + {1000 - forged} * {alarms})",
        "Bayes' rule. Good notes are so common that they make up most of the rejections.",
    )


@problem(points=4, room=lambda random: tuple(random.sample(range(6, 14), 2)))
def finesse_or_bare_king(room):
    return Probability(
        f"You miss the king and two small cards. West has {room[0]} vacant places and East "
        f"{room[1]}. Your plan wins whenever West holds the king, and also when East holds the "
        "king alone. What is its chance?",
        f"Fraction({room[0]}, {sum(room)}) + bm.layout_probability(2, 1, {room})",
        "The two cases cannot both happen, so add them. The second is one layout.",
    )


@problem(points=3, trials=range(4000, 12_001, 500), hits=range(900, 1800))
def margin_of_a_run(trials, hits):
    return Number(
        f"A simulation finds an event in {hits:,} of {trials:,} deals. Its 95% interval reaches "
        "1.96 standard errors to each side. How wide is the whole interval?",
        f"p = {hits} / {trials}\n2 * 1.96 * sqrt(p * (1 - p) / {trials})",
        "The standard error is √(p(1 − p)/n), and the interval has two sides.",
    )


@problem(gap=[0.4, 0.5, 0.6], trials=[1_000_000, 2_000_000, 4_000_000])
def three_ways_to_one_number(gap, trials):
    return Written(
        f"Your formula for the chance of a kind of hand gives 20.0%. A simulation of {trials:,} "
        f"deals gives {20 + gap}%. Can chance explain the gap? Say how you would find out which of "
        "the two is at fault.",
        [
            "Works out a standard error, of about 0.02 to 0.04 percentage points.",
            "Concludes that a gap of ten or more standard errors is not chance.",
            "Proposes a third method, such as listing every hand of a small deck.",
            "Names a likely fault, such as counting a hand twice or dealing with replacement.",
        ],
        "The standard error is √(0.2 × 0.8/n), at most 0.04 points, so the gap is ten or more of "
        "them and one method is wrong. Run both on a deck small enough to list, and see which "
        "disagrees with the list. The formula may miss or repeat cases, or the program deal badly.",
    )
