from itertools import combinations

import bridgemath as bm

explorer = bm.explore("pascal_rule")


def test_every_entry_splits_as_a_listing_does():
    for n in range(1, 14):
        for r in range(n + 1):
            aces = [0 in cards for cards in combinations(range(n), r)]
            assert f"= {sum(aces):,} + {aces.count(False):,} = {len(aces):,}<" in explorer(n, r)


def test_an_entry_outside_the_triangle_is_explained():
    assert "cannot choose 5 cards from 4" in explorer.answer({"n": 4, "r": 5}).html
