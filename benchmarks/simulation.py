"""The speed and memory of `simulate`, beside plain Python loops, and the time of an exact count.

Run `python benchmarks/simulation.py`. Times are processor times, on one core.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import pairwise

from bridgemath import auction
from bridgemath.cards import DECK, Hand


def plain_loop(trials: int) -> int:
    """The baseline: 1NT in lean, ordinary Python, with no objects and no checks on input."""
    rng, successes = random.Random(1), 0
    for _ in range(trials):
        suits: list[list[int]] = [[], [], [], []]
        for card in sorted(rng.sample(range(52), 13)):
            suits[card // 13].append(card % 13)
        if all(suit and len(suit) > suit[0] for suit in suits):
            budget, winners = 6 - sum(suit[0] for suit in suits), 4
            if budget >= 0:
                for suit in suits:
                    for high, low in pairwise(suit):
                        if low - high - 1 <= budget:
                            budget -= low - high - 1
                            winners += 1
                successes += winners >= 7
    return successes


def package_loop(trials: int) -> int:
    """The loop that a reader of the book would write."""
    rng = random.Random(1)
    return sum(bool(auction.no_trump_rule(Hand.of(rng.sample(DECK, 13)), 7)) for _ in range(trials))


def speed(run: Callable[[int], int], trials: int) -> tuple[float, float]:
    """Hands a second at the best of three runs, and the share of hands accepted."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        successes = run(trials)
        seconds.append(time.process_time() - start)
    return trials / min(seconds), successes / trials


def afresh(name: str, arguments: str) -> tuple[float, float]:
    """The seconds and peak megabytes of one call, in a new process that has nothing cached."""
    script = f"""
import resource, time
from bridgemath.auction import {name}
start = time.process_time()
{name}({arguments})
print(time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    seconds, peak = map(float, done.stdout.split())
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    # A new process starts with its parent's peak memory, so these go before the long loops.
    print(f"{'first call in a new process':44}{'seconds':>9}{'peak MB':>9}")
    for name, arguments in [
        ("simulate", "7, 1_000_000, seed=1"),
        ("simulate", "7, 100_000_000, seed=1"),
        ("exact_frequency", "7"),
        ("exact_frequency", "9"),
        ("exact_frequency", "7, cards=26"),
    ]:
        seconds, peak = afresh(name, arguments)
        print(f"{f'{name}({arguments})':44}{seconds:9.2f}{peak:9.0f}")

    speeds = {
        "plain Python loop": speed(plain_loop, 200_000),
        "loop over no_trump_rule": speed(package_loop, 100_000),
        "simulate": speed(lambda n: auction.simulate(7, n, 1).successes, 20_000_000),
        "simulate, 26 cards": speed(lambda n: auction.simulate(7, n, 1, 26).successes, 20_000_000),
    }
    baseline, _ = speeds["plain Python loop"]
    print(f"\n{'dealing and judging at 1NT':28}{'hands a second':>16}{'x plain':>9}{'yes':>9}")
    for label, (rate, share) in speeds.items():
        print(f"{label:28}{rate:16,.0f}{rate / baseline:9.1f}{share:9.2%}")


if __name__ == "__main__":
    main()
