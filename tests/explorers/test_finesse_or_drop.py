import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

import bridgemath as bm

explorer = bm.explore("finesse_or_drop")
JACK, NINE, EIGHT = explorer.fields["position"].options


def chances(shown):
    """The percentages written on the bars."""
    found = re.findall(r">(finesse|drop|neither)</text>.*?>([\d.]+)%</text>", shown)
    return {play: float(chance) for play, chance in found}


def listed(missing, west, east, habit):
    """Deal every hand that West can have, and keep those that would be played as described."""
    tally = Counter()
    for places in combinations(range(west + east), west):
        left = {card for place, card in enumerate(missing) if place in places}
        right = set(missing) - left
        if len(left - set("QJ")) < 2:
            continue
        if "J" in missing:
            weight = ("J" in right) * (Fraction(habit, 100) if "Q" in right else 1)
        else:
            weight = bool(right - {"Q"})
        tally["finesse" if "Q" in left else "drop" if len(right) == 2 else "neither"] += weight
    return {play: 100 * weight / tally.total() for play, weight in tally.items() if weight}


@pytest.mark.parametrize(
    ("position", "verdict"),
    [
        (JACK, "Finesse: it wins 64.7% of the time, against 35.3%."),  # 11 to 6
        (NINE, "Play for the drop: it wins 52.2% of the time, against 47.8%."),  # 12 to 11
        (EIGHT, "Finesse: it wins 48.3% of the time, against 20.7%."),  # 7 to 3
    ],
)
def test_the_odds_that_players_know(position, verdict):
    assert verdict in explorer(position)


@pytest.mark.parametrize(
    ("position", "missing"), [(JACK, "QJ32"), (NINE, "Q432"), (EIGHT, "Q5432")]
)
def test_it_agrees_with_a_list_of_every_hand(position, missing):
    for west, east, habit in product((3, 4, 7), (2, 3, 6), (0, 35, 100)):
        shown = chances(explorer(position, west, east, habit))
        for play, chance in listed(missing, west, east, habit).items():
            assert shown[play] == pytest.approx(float(chance), abs=0.051)


def test_one_more_vacant_place_for_west_makes_nine_cards_a_toss_up():
    assert "Nothing to choose" in explorer(NINE, west=10, east=9)
    assert "Finesse:" in explorer(NINE, west=10, east=8)


def test_every_input_adds_up_or_names_the_reason():
    places = range(1, 14)
    starts = (JACK, 0), (JACK, 100), (NINE, 0), (EIGHT, 100)  # only the jack uses the habit
    for (position, habit), west, east in product(starts, places, places):
        answer = explorer.answer({"position": position, "west": west, "east": east, "habit": habit})
        if west == 1:
            assert "needs at least 2 vacant places" in answer.html
        elif west + east < (5 if position == EIGHT else 4):
            assert "do not fit" in answer.html
        elif (position, west, habit) == (JACK, 2, 0):
            assert "never plays the jack" in answer.html
        else:
            assert sum(chances(answer.html).values()) == pytest.approx(100, abs=0.16)


def test_the_habit_takes_a_percent_sign_and_is_idle_without_the_jack():
    assert explorer(habit="35%") == explorer(habit=35) != explorer()
    idle = [explorer.answer({"position": position}).idle for position in (JACK, NINE, EIGHT)]
    assert idle == [(), ("habit",), ("habit",)]
    assert explorer.answer({"west": 1}).faults == ("west",)
