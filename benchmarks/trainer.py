"""How long "Play this suit" takes to answer a card. Run `make book` first.

Run `python benchmarks/trainer.py [SITE [N]]`, which with `N` plays only every Nth game.

Every rung is played, and some everyday holdings against both defences, with cards picked at random.
In Chromium the time runs from the tap until the defender's card has been laid out. The baseline is
the same game in CPython, with empty caches.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Locator, TimeoutError as PageTimeout
from words import everyday

import bridgemath as bm
from bridgemath.explorers.play_this_suit import OWN, RUNGS

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tools"))
from browser import SETTLED, chromium, served  # noqa: E402

LIMIT = 150  # ms
TAP = """async (box, pick) => {
  const cards = box.querySelectorAll("[data-move]"), start = performance.now();
  cards[Math.floor(pick * cards.length)].click();
  while (box.dataset.state === "busy") {
    await new Promise((done) => new MutationObserver(done).observe(box, { attributes: true }));
  }
  return box.offsetHeight && performance.now() - start;
}"""


def games() -> list[dict[str, str]]:
    own = [
        {"suit": OWN, "north": north, "south": south, "defence": defence}
        for north, south in everyday()[::10]
        for defence in ("best", "ordinary")
    ]
    return [{"suit": suit} for suit in RUNGS] + own


def on_page(box: Locator, inputs: dict[str, str], rng: Random) -> tuple[list[float], list[str]]:
    """The time of each card, and the moves that were made."""
    for name, value in inputs.items():
        control = box.locator(f"[name={name}]")
        (control.fill if name in ("north", "south") else control.select_option)(value)
    box.locator("output[aria-busy=false]").wait_for()
    with suppress(PageTimeout):  # between two boxes, the page may have refused a half-typed suit
        box.locator("[data-move]").first.wait_for(timeout=30_000)
    times = []
    while box.locator("[data-move]").count():
        times.append(box.evaluate(TAP, rng.random()))
    if not times:
        raise SystemExit(f"{inputs}: {' '.join(box.locator('.bm-error').all_inner_texts())}")
    box.locator(".bm-review").wait_for()  # until then the address may be the last game's
    box.page.wait_for_url("**review**")
    return times, parse_qs(urlsplit(box.page.url).query)["play_this_suit.cards"][0].split()


def in_python(inputs: dict[str, str], moves: list[str]) -> list[float]:
    """The time of each card, and last that of the review."""
    trainer, times = bm.explore("play_this_suit"), []
    trainer.answer(inputs)
    for made in range(2, len(moves) + 1):
        began = time.process_time()
        trainer.answer(inputs | {"cards": moves[:made]})
        times.append(1000 * (time.process_time() - began))
    return times


def report(name: str, times: list[float]) -> None:
    within = sum(each <= LIMIT for each in times) / len(times)
    print(
        f"{name:22}{len(times):6}{median(times):7.0f} ms{quantiles(times, n=20)[-1]:7.0f} ms"
        f"{max(times):7.0f} ms{within:14.1%}"
    )


def main(site: Path, every: int) -> None:
    rng, browser_times, cards, reviews = Random(1), [], [], []
    with chromium() as browser, served(site) as address:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(120_000)
        page.goto(f"{address}book/appendix/tools.html")
        page.evaluate(SETTLED)
        box = page.locator("#explorer-play_this_suit")
        on_page(box, {}, rng)  # starts Python, which benchmarks/site.py times
        for inputs in games()[::every]:
            times, moves = on_page(box, inputs, rng)
            *each, review = in_python(inputs, moves)
            browser_times += times
            cards += each
            reviews.append(review)
    print(f"{'':22}{'count':>6}{'median':>10}{'95%':>10}{'slowest':>10}{f'in {LIMIT} ms':>14}")
    report("a card, Chromium", browser_times)
    report("a card, CPython", cards)
    report("the review, CPython", reviews)


if __name__ == "__main__":
    site = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "_build/html"
    main(site, int(sys.argv[2]) if sys.argv[2:] else 1)
