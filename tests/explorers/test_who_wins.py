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
