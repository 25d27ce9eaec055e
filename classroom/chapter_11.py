"""Homework 11: Are the deals fair?"""

import bridgemath as bm
from bridgemath.classroom import Count, Number, Probability, Written, problem


@problem(points=1, hands=range(240, 961, 12), pattern=["5-4-2-2", "6-3-2-2", "6-4-2-1", "5-5-2-1"])
def expected_count(hands, pattern):
    chance = round(float(bm.pattern_probability(pattern)) * 100, 2)
    return Number(
        f"The pattern {pattern} has a chance of {chance}%. A player keeps a record of {hands} "
        "hands, each from a different deal. How many with that pattern should fair dealing give, "
        "on average?",
        f"{hands} * {chance} / 100",
        "An expected count is the number of trials times the chance. It need not be whole.",
    )


@problem(points=2, tries=range(6, 15), buckets=[2, 3, 4, 5])
def a_water_diviner(tries, buckets):
    return Probability(
        f"A water diviner must point to the one full bucket among {buckets} covered ones, and is "
        f"right {tries - 2} times in {tries} independent tries. The null hypothesis is pure "
        "guessing. What is the p-value, the chance of doing at least that well by guessing?",
        f"ways = 1 + {tries} * {buckets - 1} + bm.choose({tries}, 2) * {buckets - 1}**2\n"
        f"Fraction(ways, {buckets}**{tries})",
        "Count the sequences of guesses with no miss, with one and with two. “At least as extreme” "
        "takes in all three.",
    )


@problem(points=2, even=range(125, 150), uneven=range(48, 68), void=range(6, 14))
def testing_the_splits(even, uneven, void):
    total = even + uneven + void
    return Number(
        "Five missing cards split 3–2, 4–1 and 5–0 with chances of 67.8%, 28.3% and 3.9%. In "
        f"{total} separate deals a club sees these splits {even}, {uneven} and {void} times. "
        "Using these percentages, what is the chi-square score?",
        f"expected = [{total} * chance for chance in (0.678, 0.283, 0.039)]\n"
        f"sum((o - e) ** 2 / e for o, e in zip({[even, uneven, void]}, expected))",
        "Each class has its own expected count. Add up (O − E)² / E.",
    )


@problem(points=1, rarity=range(21, 120), least=[5, 10])
def enough_for_a_class(rarity, least):
    return Count(
        f"A kind of hand has a chance of 2 in {rarity}. You pool any class whose expected count "
        f"is below {least}. What is the smallest number of hands for which this kind keeps a "
        "class of its own?",
        f"({least} * {rarity} + 1) // 2",
        f"The number of hands times 2/{rarity} must reach {least}. Round up.",
    )


@problem(points=2, tests=range(6, 31), level=[1, 2, 5])
def many_tests(tests, level):
    return Probability(
        f"A suspicious player runs {tests} independent tests on deals that are perfectly fair, "
        f"each at the {level}% level. What is the chance that at least one test cries foul?",
        f"1 - (1 - {level} / 100) ** {tests}",
        "Take from 1 the chance that every test stays quiet.",
    )


@problem(points=2, deals=range(40, 121, 4), tables=[2, 3, 4], average=[10.6, 10.7, 10.8, 10.9])
def one_deal_many_tables(deals, tables, average):
    return Number(
        f"A club's file has {deals * tables} records, because each of its deals was played at "
        f"{tables} tables. North's average is {average} points. With fair dealing one hand has a "
        "mean of 10 and an SD of 4.13. By how many standard errors is North's average too high?",
        f"({average} - 10) / (4.13 / sqrt({deals}))",
        f"There are only {deals} independent deals. Playing one again adds no evidence.",
    )


@problem(boards=range(24, 37, 2), value=[0.31, 0.42, 0.54, 0.63])
def what_a_p_value_means(boards, value):
    return Written(
        f"A test of {boards} boards gives a p-value of {value}. The club's newsletter reports: "
        f"“There is a {value:.0%} chance that our deals are fair, so the matter is settled.” "
        "Write a short correction.",
        [
            "Defines the p-value as the chance, if dealing is fair, of a result at least as "
            "extreme.",
            "Says that this is not the chance that the dealing is fair.",
            "Says that so few boards could easily miss a real fault, so nothing is proved.",
        ],
        "The p-value assumes fair dealing, and says how often it would stray at least this far. It "
        "is not the chance that the assumption is true. These boards give no evidence of a fault, "
        "but one evening is too little to reveal any but a gross one.",
    )
