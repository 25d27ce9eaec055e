from itertools import product
from math import comb, factorial, prod

import pytest

import bridgemath as bm

explorer = bm.explore("shape_to_pattern")


def test_every_shape_is_counted_and_every_long_hand_refused():
    for three in product(range(14), repeat=3):
        if sum(three) > 13:
            with pytest.raises(bm.BridgeError, match=f"already {sum(three)} cards"):
                explorer(*three)
            continue
        shape = (*three, 13 - sum(three))
        shown = explorer(*three)
        assert f"= {prod(comb(13, n) for n in shape):,} hand" in shown
        assert f"in {24 // prod(factorial(shape.count(n)) for n in set(shape))} ways" in shown


def test_the_articles_figures():
    shown = explorer(4, 4, 3)
    assert "715 × 715 × 286 × 78 = 11,404,407,300" in shown
    assert "1.8%" in shown
    assert "Any 4-4-3-2: 21.6%" in shown
    assert "number 1 of the 39" in shown


def test_equally_likely_patterns_share_a_place():
    assert "number 23 of" in explorer(8, 3, 2)
    assert "number 23 of" in explorer(7, 5, 1)
