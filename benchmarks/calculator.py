"""The time of an exact answer from `hand_probability`, beside an estimate by dealing.

Run `python benchmarks/calculator.py`. Each question is also timed in Pyodide, the browser's
Python, if Node is installed and the site has been built.
"""

import json
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

from bridgemath.cards import HCP, RANKS

ROOT = Path(__file__).parents[1]
MINE = "AK32.K54.Q76.J98"
QUESTIONS = {
    "exactly 10 points": {"hcp": "10"},
    "15-17 balanced": {"hcp": "15-17", "patterns": "balanced"},
    "Yarborough": {"lacking": "AKQJT"},
    "partner: 4+ spades, 8+ points": {"hcp": "8+", "spades": "4+", "seen": MINE},
    "every kind of condition": {
        "hcp": "8-20",
        "spades": "2+",
        "patterns": "5-x-x-x, 6-x-x-x, balanced",
        "holding": "SQ HA",
        "lacking": "DK",
        "seen": "AKxx Kxx Qxx Jxx",
    },
}

# The same text runs in both Pythons. Its value is two times in milliseconds for each question.
TIMING = f"""
import json, time
from bridgemath.calculator import counts, hand_probability
from bridgemath.explorers.ask_about_a_hand import ask_about_a_hand

def median_time(run, **question):
    times = []
    for _ in range(9):
        counts._by_length.cache_clear()
        start = time.perf_counter()
        run(**question)
        times.append(1000 * (time.perf_counter() - start))
    return sorted(times)[4]

blank = dict.fromkeys(ask_about_a_hand.fields, "")
print(json.dumps([
    (median_time(hand_probability, **q), median_time(ask_about_a_hand, **blank | q))
    for q in {list(QUESTIONS.values())!r}
]))
"""
IN_NODE = """
const [home, source, code] = process.argv.slice(1);
require(home).loadPyodide().then((pyodide) => {
  pyodide.mountNodeFS("/source", source);
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/source')");
  pyodide.runPython(code);
});
"""


def times(*command: str | Path) -> list[list[float]]:
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    return list(json.loads(done.stdout))


def estimate_by_dealing(trials: int) -> float:
    """The baseline: the chance of 10 points, from a lean Python loop."""
    rng, values = random.Random(1), [HCP[rank] for rank in RANKS] * 4
    return sum(sum(rng.sample(values, 13)) == 10 for _ in range(trials)) / trials


def main() -> None:
    measured = {"CPython": times(sys.executable, "-c", TIMING)}
    pyodide = ROOT / "_build" / "npm" / "node_modules" / "pyodide"
    if (node := shutil.which("node")) and pyodide.is_dir():
        measured["Pyodide"] = times(node, "-e", IN_NODE, pyodide, ROOT / "src", TIMING)
    else:
        print("Pyodide is left out: it needs Node and `make book`.")
    headings = (f"{python + what:>18}" for python in measured for what in (" call", " explorer"))
    print(f"{'milliseconds, median of 9':30}", *headings)
    for name, *pairs in zip(QUESTIONS, *measured.values(), strict=True):
        print(f"{name:30}", *(f"{ms:18.1f}" for pair in pairs for ms in pair))

    start = time.process_time()
    share = estimate_by_dealing(100_000)
    taken = 1000 * (time.process_time() - start)
    print(f"\nDealing 100,000 hands takes {taken:,.0f} ms and puts 10 points at {share:.2%}.")


if __name__ == "__main__":
    main()
