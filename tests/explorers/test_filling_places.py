from itertools import product
from math import factorial

import bridgemath as bm

explorer = bm.explore("filling_places")


def test_every_input_gives_the_right_count():
    for n, r in product(range(1, 14), repeat=2):
        kept_out = factorial(n) // factorial(n - r) if r <= n else 0
        assert f"<strong>{kept_out:,} way" in explorer(n, r, "kept out")
        assert f"<strong>{n**r:,} way" in explorer(n, r, "put back")


def test_the_tree_has_a_branch_for_every_choice():
    assert explorer(4, 2, "kept out").count("<line") == 4 + 12
    assert explorer(4, 2, "put back").count("<line") == 4 + 16
