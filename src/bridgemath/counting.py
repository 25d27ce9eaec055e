"""How many ways there are to choose, with and without regard to order."""

from math import comb, perm

from bridgemath.errors import whole

MOST_CHOSEN = 100_000  # past this the answer alone takes seconds to multiply out


def choose(n: int, r: int) -> int:
    """C(n, r): the ways to choose `r` things from `n` when order does not matter.

    >>> choose(13, 2), choose(2, 13)
    (78, 0)
    """
    n, r = _checked(n, r)
    whole(max(0, min(r, n - r)), "the number chosen (or the number left)", high=MOST_CHOSEN)
    return comb(n, r)


def orders(n: int, r: int) -> int:
    """The ways to choose `r` things from `n` when order matters: n × (n − 1) × …, `r` factors.

    >>> orders(13, 2)
    156
    """
    n, r = _checked(n, r)
    return perm(n, whole(r, "the number chosen", high=MOST_CHOSEN))


def _checked(n: int, r: int) -> tuple[int, int]:
    return whole(n, "the number to choose from"), whole(r, "the number chosen")
