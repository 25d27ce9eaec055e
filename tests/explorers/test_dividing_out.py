from math import factorial

import pytest

import bridgemath as bm

explorer = bm.explore("dividing_out")


def test_every_input_gives_the_factorial_formula():
    for n in range(1, 53):
        for r in range(27):
            ways = factorial(n) // factorial(r) // factorial(n - r) if r <= n else 0
            assert f"C({n}, {r}) = {ways:,}<" in explorer(n, r)


def test_a_small_case_is_listed_with_its_orders():
    shown = explorer(n=3, r=2)
    assert all(orders in shown for orders in ("AK KA", "AQ QA", "KQ QK"))
    assert "3 × 2 = 6" in shown


def test_a_number_out_of_range_names_the_limit():
    with pytest.raises(bm.BridgeError, match="from 1 to 52, not 53"):
        explorer(n=53)
