"""Questions as people really put them give the same answer as clean ones."""

from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, strategies as st

import bridgemath as bm
from bridgemath.calculator.ranges import in_words, read_range

MINE = "AK32.K54.Q76.J98"
RANGES = {
    (15, 16, 17): [
        *("15-17", " 15 – 17 ", "15—17", "15−17", "15--17", "15 to 17", "15..17", "15/17"),
        *("between 15 and 17", "From 15 to 17 points", "15-17 HCP", "15-17hcp.", "(15, 17)"),
        *("15, 16 or 17", "15,16,17", "１５-１７", "\ufeff15\u00a0-\u200b17", "“15-17”"),
        *("at least 15 but under 18", ">=15 and <=17", "fifteen to seventeen"),
        *("15-17 high-card points", (15, 17), [15, 17], range(15, 18), {15, 16, 17}),
    ],
    tuple(range(8, 41)): [
        *("8+", "8 +", "8+ pts", "8 or more", "8 points or more", "at least 8", ">=8", "≥ 8"),
        *("> 7", "more than seven", "over 7", "min 8", "8 plus", "8-99", "no fewer than 8"),
        *((8, None), (8, 99)),
    ],
    (0, 1, 2): ["2-", "0-2", "<3", "≤2", "at most 2", "up to 2", "2 or fewer", "max. 2", (None, 2)],
    (4,): ["4", "=4", "exactly four", 4, 4.0, np.int64(4)],
    (0,): ["0", "void", "none", 0],
    (0, 1): ["void or singleton", "0,1", "0 1"],
    (4, 6): ["4 or 6", "4; 6"],
    tuple(range(41)): ["", "  ", "Any", None],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, ts in RANGES.items() for t in ts])
def test_ranges(typed, meant):
    assert read_range(typed, "points", 40) == set(meant)


@pytest.mark.parametrize("typed", ["4 spades", "a 4-card suit", "4♠", "4 ♠️", "Four cards"])
def test_a_length_may_name_its_suit(typed):
    assert read_range(typed, "spades", 13) == {4}


@given(st.frozensets(st.integers(0, 13), min_size=1))
def test_a_range_in_words_reads_back(values):
    assert read_range(in_words(values, 13), "spades", 13) == values


@pytest.mark.parametrize(
    "typed",
    [
        *("Balanced", "4333 4432 5332", "4333,4432,5332", "4-3-3-3, 4-4-3-2 or 5-3-3-2"),
        *("4 3 3 3; 4 4 3 2; 5 3 3 2", "(4333) (4432) (5332)", "4–3–3–3\n4–4–3–2\n5–3–3–2."),
        *("4333/4432/5332", "any 4333, any 4432 and 5332"),
        [4333, "2344", (5, 3, 3, 2)],
    ],
)
def test_patterns(typed):
    clean = sum(map(bm.pattern_probability, ("4333", "4432", "5332")))
    assert bm.hand_probability(patterns=typed) == clean


def test_patterns_with_free_suits_and_long_suits():
    def chance(typed):
        return bm.hand_probability(patterns=typed)

    assert chance("5=4=x=x") == bm.hand_probability(spades=5, hearts=4)
    assert chance("54XX") == sum(map(bm.pattern_probability, ("5422", "5431", "5440")))
    assert chance("10111") == chance((1, 1, 1, 10)) == bm.pattern_probability("10-1-1-1")
    assert chance("unbalanced") == 1 - chance("balanced")


@pytest.mark.parametrize(
    "typed",
    [
        *("♠AK ♥10", "sa sk ht", "AS, KS, 10H", "AK.T..", "♠️A + ♠️K & ♥️10"),
        *("the ace and king of spades and the ten of hearts", "♥10, ace, king of Spades"),
        "AK of spades, 10 of hearts",
        ["♠A", bm.Card("S", "K"), "HT"],
    ],
)
def test_named_cards(typed):
    assert bm.hand_probability(holding=typed, spades=2, hearts=1, hcp=7) == bm.hand_probability(
        holding="SAK HT", spades=2, hearts=1, hcp=7
    )
    assert bm.hand_probability(holding=typed) == Fraction(13 * 12 * 11, 52 * 51 * 50)


@pytest.mark.parametrize("typed", ["AK", "a k", "A, K", "no aces or kings", "AK.AK.AK.AK"])
def test_a_lacked_rank_is_lacked_in_every_suit(typed):
    assert bm.hand_probability(lacking=typed) == Fraction(bm.choose(44, 13), bm.choose(52, 13))


def test_a_hand_with_spaces_is_not_taken_for_bare_ranks():
    assert bm.hand_probability(lacking="AKQ2 JT9 876 543") == Fraction(
        bm.choose(39, 13), bm.choose(52, 13)
    )


@pytest.mark.parametrize(
    "seen",
    [bm.Hand(MINE), list(bm.Hand(MINE)), "♠AKxx ♥Kxx ♦Qxx ♣Jxx", ["SAK32 HK54", "DQ76 CJ98"]],
)
def test_seen_cards(seen):
    chance = bm.hand_probability(spades=4, seen=seen)
    assert chance == Fraction(bm.choose(9, 4) * bm.choose(30, 9), bm.choose(39, 13))


def test_a_seen_x_is_never_a_named_card():
    assert bm.hand_probability(holding="♠2", seen="AKxx Kxx Qxx Jxx") == Fraction(1, 3)
    assert bm.hand_probability(lacking="♠A2", seen="AKxx Kxx Qxx Jxx") == Fraction(2, 3)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"hcp": 41}, "points must be from 0 to 40"),
        ({"spades": "14+"}, "spades must be from 0 to 13"),
        ({"spades": "4 hearts"}, "not clear as the number of spades"),
        ({"hcp": -1}, "from 0 to 40"),
        ({"hcp": 10.5}, "whole number"),
        ({"hcp": True}, "whole number"),
        ({"hcp": (17, 15)}, "smaller first"),
        ({"hcp": "17-15"}, "smaller first"),
        ({"hcp": (1, 2, 3)}, "pair"),
        ({"hcp": "15,17"}, "15-17 for a range, or 15 or 17"),
        ({"hcp": "lots"}, "“lots” is not clear"),
        ({"hcp": "-3"}, "not clear"),
        ({"hcp": "10.5"}, "not clear"),
        ({"hcp": "not 10"}, "not clear"),
        ({"hcp": "under 0"}, "never"),
        ({"hcp": "1" * 101}, "100 characters"),
        ({"patterns": "4-4-3-3"}, "14 cards"),
        ({"patterns": "4333, 443"}, "four suits"),
        ({"patterns": "not balanced"}, "not a pattern"),
        ({"patterns": "semi-balanced"}, "not a pattern"),
        ({"patterns": "(54)22"}, "not a pattern"),
        ({"patterns": "8-7-x-x"}, "at least 15 cards"),
        ({"patterns": "5=4-x-x"}, "mixes"),
        ({"patterns": "4333 " * 300}, "limit for cards is 1,000"),
        ({"holding": "♠AKx"}, "no particular card"),
        ({"holding": "a spade"}, "give its length"),
        ({"lacking": "no spades"}, "give its length"),
        ({"holding": "AK"}, "name the suit"),
        ({"holding": "♠A or ♠K"}, "every card listed"),
        ({"holding": "no ♠A"}, "not a rank"),
        ({"holding": "♠AA"}, "♠A appears twice"),
        ({"holding": MINE + "2"}, "cannot hold these 14"),
        ({"holding": 7}, "text in quotes"),
        ({"holding": "♠A", "lacking": "aces"}, "both hold and lack ♠A"),
        ({"holding": "♠A", "seen": MINE}, "♠A has been seen"),
        ({"holding": "♠A", "seen": "♠Ax"}, "♠A has been seen"),
        ({"seen": [MINE, "♠K"]}, "♠K appears twice"),
        ({"seen": bm.DECK[:40]}, "fewer than 13"),
    ],
)
def test_a_bad_question_names_its_fault(asked, cause):
    with pytest.raises(bm.BridgeError, match=cause):
        bm.hand_probability(**asked)


@given(
    st.sampled_from(["hcp", "clubs", "patterns", "holding", "lacking", "seen"]),
    st.text("0123459 -+<=,.(x)AKSH♠or", max_size=12) | st.text(max_size=12),
)
def test_any_text_gives_a_chance_or_the_packages_error(keyword, text):
    with suppress(bm.BridgeError):
        assert 0 <= bm.hand_probability(**{keyword: text}) <= 1
