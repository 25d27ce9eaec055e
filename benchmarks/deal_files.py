"""How fast deal files are read, beside endplay's readers, and whether time grows in proportion."""

import io
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from endplay.parsers import lin, pbn

from bridgemath import BridgeError, Deal
from bridgemath.deals import read_deal_file, to_pbn
from bridgemath.fairness import report
from bridgemath.simulation.riffle import riffled_deals

MANY, FEW = 100_000, 10_000
TRICKS = "".join(f"{seat} {strain} 7\n" for seat in "NESW" for strain in ("NT", *"SHDC"))


def seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    with suppress(BridgeError):  # a refusal must be quick too
        job()
    return time.process_time() - start


def lin_board(number: int, deal: Deal) -> str:
    hands = ",".join("S{}H{}D{}C{}".format(*deal[seat].holdings) for seat in "SWN")
    calls = "mb|1N|mb|p|mb|p|mb|p|"
    return f"qx|o{number}|pn|a,b,c,d|st||md|3{hands},|rh||ah|Board {number}|sv|o|{calls}pg||"


def texts(deals: list[Deal]) -> dict[str, str]:
    export = to_pbn(deals)
    boards = [lin_board(number, deal) for number, deal in enumerate(deals, 1)]
    table = '[Result ""]\n[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\n' + TRICKS
    return {
        "PBN": export,
        "PBN with tables of tricks": export.replace('[Result ""]\n', table),
        "PBN on one line": export[export.index("[") :].replace("\n", " "),
        "PBN after an unclosed {": "{" + export,
        "LIN": "\n".join(boards),
        "LIN on one line": "".join(boards),
        "Handviewer links": "\n".join(f"handviewer.html?lin={quote(board)}" for board in boards),
        "nothing but [": "[" * 100 * len(deals),
    }


def main() -> None:
    deals = riffled_deals(MANY, riffles=20, seed=1)
    few, many = texts(deals[:FEW]), texts(deals)
    peers = {"PBN": pbn.load, "PBN with tables of tricks": pbn.load, "LIN": lin.load}
    print(f"{'CPU seconds':28}{'MB':>6}{MANY:>10,}{FEW:>10,}{f'endplay, {FEW:,}':>18}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deals")
        for name in many:
            times = []
            for text in many[name], few[name]:
                path.write_text(text, encoding="utf-8")
                times.append(seconds(partial(read_deal_file, path)))
            peer = peers.get(name)
            theirs = f"{seconds(partial(peer, io.StringIO(few[name]))):.2f}" if peer else ""
            print(
                f"{name:28}{len(many[name]) / 1e6:6.1f}{times[0]:10.2f}{times[1]:10.2f}{theirs:>18}"
            )
        path.write_text(many["PBN"], encoding="utf-8")
        tracemalloc.start()
        found = read_deal_file(path)
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert list(found.deals) == deals
    print(f"Memory for {MANY:,} deals: {kept / 1e6:.0f} MB kept, {peak / 1e6:.0f} MB at the peak")
    for size in 30, MANY:
        print(f"Fairness report on {size:,} deals: {seconds(partial(report, deals[:size])):.2f} s")


if __name__ == "__main__":
    main()
