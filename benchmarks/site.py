"""How long the site's explorers take to answer in Chromium. Run `make book` first.

The first answer includes starting Pyodide with an empty cache. Its baseline is a worker that starts
Pyodide and does nothing else. A later answer's baseline is the same function in CPython.
"""

import json
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Locator

import bridgemath as bm

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tools"))
from browser import SETTLED, chromium, served  # noqa: E402

# From the input event until the new result has been laid out.
ANSWER = """async (box, [name, value]) => {
  const control = box.querySelector(`[name=${name}]`), start = performance.now();
  control.value = value;
  control.dispatchEvent(new Event("input"));
  if (box.dataset.state === "busy") {
    await new Promise((done) => new MutationObserver(done).observe(box, { attributes: true }));
  }
  if (box.offsetHeight && box.dataset.state === "unavailable") throw new Error("no Pyodide");
  return performance.now() - start;
}"""
BARE = """async () => {
  const { runtime } = document.documentElement.dataset, start = performance.now();
  const folder = new URL(runtime, new URL("_static/", location));
  const code = `await (await import("${folder}pyodide.mjs")).loadPyodide(); postMessage(0)`;
  const source = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  await new Promise((done) => (new Worker(source, { type: "module" }).onmessage = done));
  return performance.now() - start;
}"""


def changes(fields: list[dict[str, Any]]) -> list[tuple[str, str]]:
    """Ordinary inputs: each one differs from the starting values in one place."""
    found = []
    for field in fields:
        match field["kind"]:
            case "number":
                near = (field["default"] + steps * field["step"] for steps in (1, -1, 2))
                values = [n for n in near if field["low"] <= n <= field["high"]]
            case "choice":
                values = [text for text in field["options"] if text != field["default"]][:3]
            case "text":
                values = [field["example"]]
            case _:
                values = []
        found += [(field["name"], str(value)) for value in values]
    return found


def measure(box: Locator) -> str:
    explorer = bm.explore(box.get_attribute("data-explorer") or "")
    fields = json.loads(box.get_attribute("data-inputs") or "")
    start = {field["name"]: field["default"] for field in fields}
    on_page, in_python = [], []
    for name, value in changes(fields):
        on_page.append(box.evaluate(ANSWER, [name, value]))
        box.evaluate(ANSWER, [name, start[name]])
        began = time.perf_counter()
        explorer.answer(start | {name: value})
        in_python.append(1000 * (time.perf_counter() - began))
    later = on_page[1:] or on_page
    return (
        f"{explorer.name:22}{on_page[0] / 1000:8.1f} s{median(later):9.0f} ms"
        f"{max(later):7.0f} ms{median(in_python[1:] or in_python):9.1f} ms"
    )


def report(browser: Browser, site: Path, address: str) -> None:
    with browser.new_page() as page:
        page.goto(f"{address}search.html")
        print(f"Pyodide alone starts in {page.evaluate(BARE) / 1000:.1f} s")
    print(f"{'explorer':22}{'first':>10}{'later':>12}{'slowest':>10}{'CPython':>12}")
    for path in sorted((site / "book").rglob("*.html")):
        for place in range(path.read_text(encoding="utf-8").count("data-explorer=")):
            with browser.new_page() as page:
                page.goto(address + path.relative_to(site).as_posix())
                page.evaluate(SETTLED)
                print(measure(page.locator("[data-explorer]").nth(place)), flush=True)


if __name__ == "__main__":
    built = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "_build/html"
    if not (built / "search.html").is_file():
        raise SystemExit(f"There is no site in {built}. Run 'make book' first.")
    with chromium() as started, served(built) as top:
        report(started, built, top)
