"""The suit solver's speed and memory, beside the plain search that lists every plan's results.

Run `python benchmarks/solver.py`. Times are processor times, on one core, and every holding starts
with nothing cached.
"""

import random
import signal
import statistics
import time
import tracemalloc
from collections.abc import Callable
from fractions import Fraction
from math import inf

from _plain_search import front

from bridgemath.cards import RANKS
from bridgemath.suit import Drill, SuitCombination
from bridgemath.suit.engine.holding import Holding
from bridgemath.suit.engine.situation import Situation

HOLDINGS = 500
HARD = [("KQ85", "T73"), ("KJ853", "7"), ("KJ9753", ""), ("KJ975", "")]
PATIENCE = 1.0  # the seconds after which the plain search is stopped on a random holding
LIMIT = 10.0  # the same for an equilibrium

Method = Callable[[str, str], object]


def sample() -> list[tuple[str, str]]:
    """From 5 to 11 cards, cut into two hands at any point."""
    rng, holdings = random.Random(1), []
    for _ in range(HOLDINGS):
        cards = "".join(rng.sample(RANKS, rng.randint(5, 11)))
        cut = rng.randint(0, len(cards))
        holdings.append((cards[:cut], cards[cut:]))
    return holdings


def solver(north: str, south: str) -> list[Fraction]:
    suit = SuitCombination(north, south)
    return [suit.chance(tricks) for tricks in range(1, max(len(north), len(south)) + 1)]


def plain(north: str, south: str) -> list[Fraction]:
    holding, chances = Holding(Situation(north, south)), []
    for tricks in range(1, holding.game.rounds + 1):
        results = front(holding.game, sum(holding.claims(tricks)))
        chances.append(Fraction(max(map(holding.weigh, results)), holding.total))
    return chances


def give_up(*_: object) -> None:
    raise TimeoutError


def timed(method: Method, hands: tuple[str, str], limit: float = 0) -> tuple[float, object]:
    """The seconds taken and the answer, or infinity and `None` if the limit came first."""
    start = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_PROF, limit)
        answer = method(*hands)
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TimeoutError:
        return inf, None
    return time.process_time() - start, answer


def shown(seconds: float, limit: float) -> str:
    return f"over {limit:g} s" if seconds == inf else f"{seconds * 1000:,.1f} ms"


def equilibria(holdings: list[tuple[str, str]]) -> None:
    """Every target of every holding, with both sides mixing, beside the best fixed plan."""
    targets = [(hands, k) for hands in holdings for k in range(1, max(map(len, hands)) + 1)]
    times: dict[str, list[float]] = {"best fixed plan": [], "equilibrium": []}
    gains = unproved = 0
    for hands, tricks in targets:
        start = time.process_time()
        SuitCombination(*hands).chance(tricks)
        middle = time.process_time()
        found = SuitCombination(*hands).equilibrium(tricks, time_limit=LIMIT)
        times["best fixed plan"].append(middle - start)
        times["equilibrium"].append(time.process_time() - middle)
        gains, unproved = gains + (found.gain > 0), unproved + (not found.proved)
    print(f"\n{f'{len(targets):,} targets':28}{'median':>12}{'99%':>12}{'slowest':>12}")
    for name, seconds in times.items():
        print(f"{name:28}{_figures(seconds)}")
    hands, tricks = max(zip(times["equilibrium"], targets, strict=True))[1]
    tracemalloc.start()
    SuitCombination(*hands).equilibrium(tricks, time_limit=10 * LIMIT)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    print(f"Mixing gains on {gains}, and {unproved} were not proved in {LIMIT:g} s.")
    print(f"The slowest, {tricks} from {SuitCombination(*hands)}, takes {peak:.1f} MB.")


def practice(holdings: list[tuple[str, str]]) -> None:
    """The slowest answer in a game of random cards, for a target that is in doubt if one is."""
    print(f"\n{'slowest card of a game':28}{'median':>12}{'99%':>12}{'slowest':>12}")
    for defence in "ordinary", "best":
        rng, times = random.Random(2), []
        for seed, hands in enumerate(holdings):
            suit = SuitCombination(*hands, defence=defence)
            chances = {k: suit.open_chance(k) for k in range(1, max(map(len, hands)) + 1)}
            tricks = min(chances, key=lambda k: abs(chances[k] - Fraction(2, 3)))
            game, slowest = Drill.deal(suit, tricks, seed), 0.0
            while game.choices:
                start = time.process_time()
                game = game.play(rng.choice(game.choices))
                slowest = max(slowest, time.process_time() - start)
            times.append(slowest)
        print(f"{f'{defence} defence':28}{_figures(times)}")


def _figures(seconds: list[float]) -> str:
    times = sorted(seconds)
    figures = statistics.median(times), times[len(times) * 99 // 100 - 1], times[-1]
    return "".join(f"{shown(s, PATIENCE):>12}" for s in figures)


def main() -> None:
    signal.signal(signal.SIGPROF, give_up)
    holdings = sample()
    fast = [timed(solver, hands) for hands in holdings]
    slow = [timed(plain, hands, PATIENCE) for hands in holdings]
    assert all(theirs in (None, ours) for (_, ours), (_, theirs) in zip(fast, slow, strict=True))
    others: dict[str, Method] = {
        "solver, best average": lambda *hands: SuitCombination(*hands).expected_tricks(),
        "solver, that plan in words": lambda *hands: str(SuitCombination(*hands).line()),
        "solver, rival plans": lambda *hands: SuitCombination(*hands).rivals(),
    }
    runs = {"plain search, all targets": slow, "solver, all targets": fast}
    runs |= {name: [timed(method, hands) for hands in holdings] for name, method in others.items()}
    print(
        f"{f'{HOLDINGS} random holdings':28}{'median':>12}{'99%':>12}{'slowest':>12}{'in 1 s':>9}"
    )
    for name, results in runs.items():
        times = [seconds for seconds, _ in results]
        quick = sum(seconds <= 1 for seconds in times) / HOLDINGS
        print(f"{name:28}{_figures(times)}{quick:9.1%}")

    print(f"\n{'all targets':28}{'plain':>12}{'solver':>12}{'solver MB':>12}")
    for hands in HARD:
        times = [timed(plain, hands, 10)[0], timed(solver, hands)[0]]
        tracemalloc.start()
        solver(*hands)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        name = str(SuitCombination(*hands))
        print(f"{name:28}{''.join(f'{shown(s, 10):>12}' for s in times)}{peak:12.1f}")
    equilibria(holdings)
    practice(holdings)


if __name__ == "__main__":
    main()
