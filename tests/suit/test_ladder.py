"""Each lesson against the solver: its line loses nothing, its trap does, and its figures hold."""

import re

import pytest

from bridgemath.markup import percent
from bridgemath.suit.ladder import LADDER
from bridgemath.words import RANK_NAMES

# Declarer's cards in the play that each lesson warns against.
WARNED = """2A K K Q QA 2JA 2K 2Q 2TA 2J A2K A23J 2A 2Q 2AK 2J 2Q A2K34T A2K 2Q3K A4K K J 2Q 4A A 5A
2Q 6J A23K"""
TRAPS = WARNED.split()
SEEDS = range(2)


def played(game, cards):
    for card in cards:
        game = game.play(card)
    return game


def rounds_to(chance, figure):
    return float(str(percent(chance, len(figure.partition(".")[2])))[:-1]) == float(figure)


def test_there_are_thirty_different_suits_and_no_title_gives_the_play_away():
    assert len({rung.title for rung in LADDER}) == len({rung.suit for rung in LADDER}) == 30
    telling = re.compile("finesse|drop|duck|safe|cash|run|choice|lead|first", re.IGNORECASE)
    assert [rung.title for rung in LADDER if telling.search(rung.title)] == []


@pytest.mark.parametrize(("rung", "trap"), list(zip(LADDER, TRAPS, strict=True)), ids=TRAPS)
def test_a_lesson_says_what_the_solver_finds(rung, trap):
    best, *others = re.findall(r"([\d.]+)%", rung.lesson)
    chance, trapped = rung.suit.chance(rung.tricks), []
    assert rounds_to(chance, best)
    line = rung.line.split()[::2]
    honours = [RANK_NAMES[card] for card in line if card in "AKQJT9"]
    assert re.search(".*".join(rf"\b{name}\b" for name in honours), rung.lesson)
    for seed in SEEDS:
        game = rung.deal(seed)
        assert not any(decision.loss for decision in rung.reached(game).play(line[-1]).review())
        trapped.append(played(game, trap).review()[-1].after)
    assert all(rounds_to(after, figure) for after in trapped for figure in others), trapped
    assert min(trapped) < chance


@pytest.mark.parametrize("rung", LADDER, ids=lambda rung: rung.title)
def test_a_rung_has_more_than_one_layout(rung):
    assert len({rung.deal(seed).layout.west for seed in range(6)}) > 1


def test_the_chosen_layouts_leave_the_odds_at_the_decision_as_they_are():
    rung = next(rung for rung in LADDER if rung.title == "An honour falls")
    with_west = sum("Q" in rung.deal(seed).layout.west for seed in range(400))
    assert with_west / 400 == pytest.approx(11 / 17, abs=0.06)
