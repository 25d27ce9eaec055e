from itertools import permutations

import pytest

import bridgemath as bm

explorer = bm.explore("who_wins")
HEIGHT = {"♠A": 14, "♠2": 2, "♥10": 10, "♥9": 9, "♦K": 13}


@pytest.mark.parametrize(("trumps", "symbol"), [("no trump", ""), ("spades", "♠"), ("clubs", "♣")])
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins(trumps, symbol):
    for cards in permutations(HEIGHT, 4):
        best = max(cards, key=lambda c: (c[0] == symbol, c[0] == cards[0][0], HEIGHT[c]))
        winner = ["West", "North", "East", "South"][cards.index(best)]
        assert f"<strong>{winner} wins." in explorer(trumps, *cards)


def test_a_card_cannot_be_played_twice():
    assert "♠A appears twice" in explorer.answer({"west": "♠A", "east": "♠A"}).html


@pytest.mark.parametrize(
    ("cards", "who"),
    [
        (("♦J", "♠A", "♦2"), "East has"),
        (("♦J", "♠A", "♣2"), "East and South have"),
        (("♥J", "♠A", "♣2"), "North, East and South have"),
    ],
)
def test_players_who_do_not_follow_suit_are_named(cards, who):
    assert f"legal only if {who} no diamonds left." in explorer("no trump", "♦7", *cards)


def test_no_warning_when_everyone_follows():
    assert "legal" not in explorer("no trump", "♦7", "♦J", "♦A", "♦2")
