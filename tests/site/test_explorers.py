"""Explorers in Pyodide: each one in the book against CPython, then how the page treats them."""

import json
import re

import pytest
from playwright.sync_api import expect
from site_building import NOTEBOOKS, ROOT

import bridgemath as bm

pytestmark = pytest.mark.usefixtures("npm")

WITH_EXPLORERS = [
    name for name in NOTEBOOKS if b"data-explorer=" in (ROOT / f"{name}.ipynb").read_bytes()
]
AS_PARSED = "html => Object.assign(document.createElement('output'), {innerHTML: html}).innerHTML"


def settled(box):
    expect(box).not_to_have_attribute("data-state", "busy")
    return box.locator("output").inner_text().strip()


def change(box, field):
    """Give one input another value, as a reader would, and return the value."""
    control, default = box.locator(f"[name={field['name']}]"), field["default"]
    match field["kind"]:
        case "moves":
            move = box.locator(".bm-move").first
            value = [*default, move.text_content()]
            move.click()
        case "choice":
            value = next((option for option in field["options"] if option != default), default)
            control.select_option(value)
        case "number":
            step = field["step"] if default + field["step"] <= field["high"] else -field["step"]
            control.fill(value := str(default + step))
        case _:
            control.fill(value := field["example"])
    return value


@pytest.mark.parametrize("name", WITH_EXPLORERS)
def test_each_explorer_answers_as_cpython_does(visit, address, name):
    page = visit(f"{name}.html")
    boxes = page.locator("[data-explorer]").all()
    assert boxes
    for box in boxes:
        explorer = bm.explore(box.get_attribute("data-explorer"))
        fields = json.loads(box.get_attribute("data-inputs"))
        defaults = {field["name"]: field["default"] for field in fields}
        first, changes = box.locator("output").inner_html(), 0
        for field in fields:
            expected = explorer.answer(defaults | {field["name"]: change(box, field)})
            settled(box)
            shown = box.locator("output").inner_html()
            assert shown == page.evaluate(AS_PARSED, str(expected.html)), field["name"]
            assert box.locator(".bm-move").all_text_contents() == list(expected.moves)
            assert page.evaluate("document.documentElement.scrollWidth") <= 390
            changes += expected.ok and shown != first
            box.get_by_role("button", name="Reset").click()
        assert changes, f"no input changes the result of {explorer.name}"
    assert page.errors == []
    assert [
        url for url in page.asked if not url.removeprefix("blob:").startswith(address[:-8])
    ] == []


def trial(visit, query=""):
    page = visit(f"book/trial.html{query}")
    return page, page.locator("[data-explorer=every_input]")


def test_python_is_fetched_at_first_use_and_the_old_result_is_marked_meanwhile(visit):
    page, box = trial(visit)
    assert settled(box) == "3 | spades | hello | '' |"
    assert not any("pyodide" in url or ".zip" in url for url in page.asked)
    held = []
    page.context.route("**/bridgemath.zip*", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: ".zip" in request.url):
        box.get_by_role("slider").press("ArrowRight")
    expect(box.locator(".bm-status")).to_contain_text("Starting Python")
    expect(box.locator("output")).to_have_attribute("aria-busy", "true")
    expect(box.locator("output")).to_have_css("opacity", "0.25")
    held[0].continue_()
    assert settled(box) == "4 | spades | hello | '' |"
    expect(box.locator(".bm-status")).to_be_empty()


def test_the_last_input_wins_and_interrupts(visit):
    page, box = trial(visit)
    words = box.get_by_label("Words")
    words.fill("warm")
    settled(box)
    box.evaluate("""box => {
      window.shown = [];
      const output = box.querySelector("output");
      new MutationObserver(() => shown.push(output.textContent)).observe(output, {childList: true});
    }""")
    workers = list(page.workers)
    for endless, restarts in ("for ever", False), ("deaf", True):
        words.fill(endless)
        expect(box.locator(".bm-status")).to_have_text("Working…")
        words.fill(f"after {endless}")
        assert f"after {endless}" in settled(box)
        assert (page.workers[-1:] != workers) == restarts
    words.evaluate("""box => {
      for (box.value of ["slowly", "passing", "last"]) box.dispatchEvent(new Event("input"));
    }""")
    settled(box)
    shown = [text.split(" | ")[2] for text in page.evaluate("shown")]
    assert shown == ["after for ever", "after deaf", "last"]


def test_bad_input_gets_the_packages_message_and_text_stays_text(visit):
    _, box = trial(visit)
    for label, typed, expected in [
        ("Words", "bad", "The <b>king</b> appears twice"),
        ("Words", "bug", "Python could not work this out (KeyError: 'oops')"),
        ("Words", "x" * 1001, "at most 1,000 characters"),
        ("Words", "<i>♠K</i> & \\(x\\) '''", "3 | spades | <i>♠K</i> & \\(x\\) ''' |"),
        ("Size", "", "“Size” needs a number"),
        ("Size", "2001", "“Size”"),
        ("Size", "1,287", "1287 | spades"),
    ]:
        box.get_by_role("textbox", name=label).fill(typed)
        assert expected in settled(box)
        assert box.locator("output :is(b, i)").count() == 0
    expect(box.get_by_role("slider")).to_have_value("1287")


def test_the_address_carries_every_input_but_a_file(visit, tmp_path):
    page, box = trial(visit)
    box.get_by_label("Suit").select_option("hearts")
    box.get_by_label("Words").fill("A&K #1 + 10%")
    page.locator("#explorer-dividing_out-2 [name=r]").fill("3")
    settled(box)
    box.get_by_role("button", name="1♣").click()
    (tmp_path / "club.pbn").write_bytes(b"priv\xe9")
    box.locator("[type=file]").set_input_files(tmp_path / "club.pbn")
    assert settled(box) == "3 | hearts | A&K #1 + 10% | b'priv\\xe9' | 1♣"
    expect(page).to_have_url(re.compile("moves="))
    assert not any(re.search("priv|club|deals", url) for url in [page.url, *page.asked])

    friend = visit(page.url)
    results = [settled(box).splitlines()[0] for box in friend.locator("[data-explorer]").all()]
    assert results == ["3 | hearts | A&K #1 + 10% | '' | 1♣", "C(5, 2) = 10", "C(4, 3) = 4"]
    expect(friend.get_by_label("Words")).to_have_value("A&K #1 + 10%")

    (tmp_path / "big.pbn").write_bytes(bytes(2_000_001))
    box.locator("[type=file]").set_input_files(tmp_path / "big.pbn")
    assert settled(box) == "This file is over the limit of 2 MB"


def test_a_game_is_played_undone_and_started_again_from_the_keyboard(visit):
    page, box = trial(visit)
    box.get_by_role("button", name="1♣").press("Enter")
    assert settled(box).endswith("| 1♣")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert settled(box).endswith("| 1♣ Pass")
    box.get_by_role("button", name="Undo").press("Enter")
    assert settled(box).endswith("| 1♣")
    box.get_by_label("Suit").select_option("hearts")
    assert settled(box) == "3 | hearts | hello | '' |"
    assert box.locator(".bm-move").all_text_contents() == ["1♣", "Pass"]


@pytest.mark.parametrize(
    "lost", ["worker.js", "pyodide.mjs", "*.wasm", "*stdlib.zip", "*math.zip*"]
)
def test_if_python_cannot_load_the_first_result_stays_with_its_own_inputs(visit, lost):
    page, box = trial(visit)
    page.context.route(f"**/{lost}", lambda route: route.abort())
    box.get_by_label("Words").fill("mine")
    assert settled(box) == "3 | spades | hello | '' |"
    expect(box.locator(".bm-status")).to_contain_text("Python could not be loaded")
    expect(box.get_by_label("Words")).to_have_value("hello")
    expect(box.get_by_label("Words")).to_be_disabled()
    if lost == "worker.js":
        page.context.unroute_all()
        box.get_by_role("button", name="Try again").click()
        assert settled(box) == "3 | spades | mine | '' |"


def test_a_page_opened_from_a_file_says_why_it_cannot_answer(visit, site):
    page = visit((site / "book/trial.html").as_uri())
    box = page.locator("[data-explorer=every_input]")
    box.get_by_label("Words").fill("mine")
    assert settled(box) == "3 | spades | hello | '' |"
    expect(box.locator(".bm-status")).to_contain_text("opened from a file")
    assert page.errors == []
