"""Quick checks are judged in JavaScript, and must get the verdicts that Python gives."""

import json
import random
from fractions import Fraction
from itertools import product

from bs4 import BeautifulSoup
from playwright.sync_api import expect
from site_building import NOTEBOOKS

import bridgemath as bm

JUDGE = "([check, texts]) => texts.map((text) => bm.judge(check, text))"
VALUES = [Fraction(v) for v in ("1/4", "1287", "11/230", "-3/2", "0", "5/4", "1.287", "1/1828")]
TYPED = """1/4|0.25|0,25|.25|25%|¼|1¼|2.5e-1|2/8|1,287|1.287|1'287|1287.|1287.0|4.8%|4,78%|5%|0.048|
0.047|−1.5|–3/2|-1½|+0|0/0|1/0|1/2/3|２５％|1e99|1e100|12,87|1,2,87|-|%|.|e|| |1 in 4|1 OUT OF 4|
25 per cent|1 1/4|1\u00a0287|1\u202f287|a half|1 in 1,828|<b>4</b>|1⁄4| 0.25\t|
0.250000000000000000001"""


def data_of(html):
    boxes = BeautifulSoup(html, "html.parser").select("[data-quick-check]")
    return [json.loads(box["data-quick-check"]) for box in boxes]


def test_the_page_reads_numbers_as_python_does(visit):
    page, pick = visit("book/trial.html"), random.Random(1)
    pieces = [*"0112245788.,,/ %-e'", "287", "25", "00", " in ", "½", "−"]
    texts = [*TYPED.split("|"), "9" * 100, "9" * 101]
    texts += ["".join(pick.choices(pieces, k=pick.randint(1, 5))) for _ in range(3_000)]
    verdicts = set()
    for answer in VALUES:
        traps = {value: f"Not {value}." for value in VALUES if value != answer}
        check = bm.quick_check("?", answer, "Yes.", traps)
        judged = page.evaluate(JUDGE, [*data_of(check.html()), texts])
        for text, verdict in zip(texts, judged, strict=True):
            assert tuple(verdict) == check.judge(text), (answer, text)
            verdicts.add((answer, verdict[0]))
    assert verdicts == set(product(VALUES, [True, False]))


def test_every_check_in_the_book_knows_its_answer_and_its_traps(visit, site):
    page = visit("book/trial.html")
    pages = [(site / f"{name}.html").read_text(encoding="utf-8") for name in NOTEBOOKS]
    checks = [data for html in pages for data in data_of(html)]
    assert checks
    for data in checks:
        texts = [data["answer"], *(trap for trap, _ in data["traps"])]
        expected = [[True, f"Right. {data['why']}"]]
        expected += [[False, f"Not quite. {why}"] for _, why in data["traps"]]
        assert page.evaluate(JUDGE, [data, texts]) == expected


def test_a_check_answers_at_once_and_is_a_plain_question_on_paper(visit):
    page = visit("book/trial.html")
    typed, chosen = page.locator(".bm-check").all()
    for text, verdict in ("4", "Not quite. Upside <b>down</b>."), ("0,25", "Right. Four suits."):
        typed.get_by_label("Your answer").fill(text)
        expect(typed.get_by_role("status")).to_be_empty()
        page.keyboard.press("Enter")
        expect(typed.get_by_role("status")).to_have_text(verdict)
    chosen.get_by_label("2–2").check()
    expect(chosen.get_by_role("status")).to_have_text("Not quite. One way.")
    page.keyboard.press("ArrowDown")
    expect(chosen.get_by_role("status")).to_have_text("Right. Two ways.")
    assert not any("pyodide" in url for url in page.asked)
    page.emulate_media(media="print")
    assert chosen.inner_text().split() == ["Quick", "check.", "Which?", "2–2", "3–1"]
