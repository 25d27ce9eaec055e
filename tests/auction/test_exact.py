from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest

from bridgemath.auction import exact_frequency, no_trump_rule
from bridgemath.cards import RANKS, Hand
from bridgemath.errors import BridgeError


@pytest.mark.parametrize(
    ("tricks", "cards", "accepted", "out_of"),
    [
        (7, 13, 37927494969, 635013559600),
        (8, 13, 20290854428, 635013559600),
        (9, 13, 5402518838, 635013559600),
        (7, 26, 396756137565472, 495918532948104),
        (12, 26, 85267065863668, 495918532948104),
    ],
)
def test_reference_counts(tricks, cards, accepted, out_of):
    assert exact_frequency(tricks, cards) == Fraction(accepted, out_of)


@pytest.mark.parametrize(
    ("tricks", "percent", "places"), [(7, 3.467, 3), (8, 1.1325, 4), (9, 0.2017, 4)]
)
def test_stopping_at_the_first_gap(tricks, percent, places):
    assert round(100 * float(exact_frequency(tricks, stop_at_gap=True)), places) == percent


@pytest.mark.parametrize(
    ("tricks", "runs"), [(7, (5955, 5992, 5849)), (8, (3228, 3174, 3186)), (9, (875, 844, 850))]
)
def test_the_papers_runs_are_within_three_standard_errors(tricks, runs):
    p = exact_frequency(tricks)
    assert all((run - 100_000 * p) ** 2 < 9 * 100_000 * p * (1 - p) for run in runs)


def test_a_grand_slam_needs_four_unbroken_runs_from_the_aces():
    # Four runs of at least one card that add up to 13: three cuts among 12 spaces.
    assert exact_frequency(13) == Fraction(comb(12, 3), comb(52, 13))


def test_a_small_slam_agrees_with_listing_every_candidate():
    # Twelve winners leave one card to spare: runs that add up to 12 from the top, with at most one
    # card missing from them all, and any thirteenth card. Listing a few too many does no harm.
    tops = [RANKS[:n] for n in range(1, 11)]
    holed = [top.replace(rank, "") for top in [*tops, RANKS[:11]] for rank in top[:-1]]
    seeds = [s for s in product(tops, repeat=4) if len("".join(s)) == 12]
    for three, odd in product(product(tops, repeat=3), holed):
        if len("".join(three) + odd) == 12:
            seeds += [(*three[:at], odd, *three[at:]) for at in range(4)]
    candidates = {
        (*seed[:at], "".join(r for r in RANKS if r in seed[at] + rank), *seed[at + 1 :])
        for seed in seeds
        for at in range(4)
        for rank in RANKS
        if rank not in seed[at]
    }
    # Stopping at a gap keeps out low sequences, which the list above does not hold.
    listed = sum(bool(no_trump_rule(Hand.unchecked(h), 12, stop_at_gap=True)) for h in candidates)
    assert exact_frequency(12, stop_at_gap=True) == Fraction(listed, comb(52, 13))


def test_a_higher_bid_is_rarer():
    frequencies = [exact_frequency(tricks) for tricks in range(7, 14)]
    assert all(low > high > 0 for low, high in combinations(frequencies, 2))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((6,), "from 7 to 13"), ((1,), "7 for 1NT"), ((7.5,), "whole"), ((7, 20), "13 cards")],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(BridgeError, match=message):
        exact_frequency(*arguments)
