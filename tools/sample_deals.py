"""Make the two deal files of Chapter 11. Usage: sample_deals.py [FOLDER]"""

import sys
from pathlib import Path
from random import Random

from bridgemath import Deal, write_deals
from bridgemath.simulation.riffle import riffled_deals

BOARDS, SEED = 300, 11


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    source = Random(SEED)
    fair = [Deal.random(source) for _ in range(BOARDS)]
    write_deals(fair, folder / "fair-computer.pbn", event="Sample: a perfect shuffle")
    unfair = riffled_deals(BOARDS, riffles=1, seed=SEED)
    write_deals(unfair, folder / "unfair-one-riffle.pbn", event="Sample: one simulated riffle")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "book" / "data")
