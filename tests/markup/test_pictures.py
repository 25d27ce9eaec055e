import re
from xml.etree import ElementTree

import pytest

import bridgemath as bm
from bridgemath.markup import deal_diagram, hand_diagram
from bridgemath.markup.sketches import plank_diagram

NASTY = '<script>"$1 & $2"</script>'

DRAWINGS = {
    "table": lambda text: bm.table([text], [[text]], caption=text),
    "bars": lambda text: bm.bars([text], [1], alt=text),
    "columns": lambda text: bm.columns([text], [1], alt=text, xlabel=text),
    "tree": lambda text: bm.tree([[text]], alt=text),
    "hand": lambda text: hand_diagram([], title=text),
    "reveal": bm.reveal,
    "lines": lambda text: bm.plots.lines([1, 2], {text: [1, 2], "b": [2, 1]}, text, text),
    "boxes": lambda text: bm.plots.boxes({text: [1, 2, 3]}, text, level=(text, 2)),
    "intervals": lambda text: bm.plots.intervals({text: bm.Estimate(1, 4)}, text),
    "heatmap": lambda text: bm.plots.heatmap([text], ["b"], [[1]], text),
}


def parsed(markup):
    return ElementTree.fromstring(f'<div xmlns:xlink="x">{markup}</div>')


@pytest.mark.parametrize("name", DRAWINGS)
def test_text_stays_text_and_a_picture_is_the_same_each_time(name):
    markup = DRAWINGS[name](NASTY)
    page = parsed(markup)
    assert page.find(".//script") is None
    assert NASTY in "".join(page.itertext())
    assert all(picture.get("aria-label") == NASTY for picture in page.iter("svg"))
    assert markup == DRAWINGS[name](NASTY)


def test_bars_are_in_proportion():
    chart = parsed(bm.bars("ab", [1, 4], alt="two bars", show=str))
    short, long = (float(bar.get("width")) for bar in chart.iter("rect"))
    assert long == pytest.approx(4 * short, abs=0.05)


def test_columns_are_drawn_against_their_scale():
    chart = parsed(bm.columns("ab", [0.1, 0.4], alt="two columns"))
    tick = {text.text: float(text.get("y")) for text in chart.iter("text")}
    assert [float(bar.get("y")) for bar in chart.iter("rect")] == [tick["10%"], tick["40%"]]


def test_a_plot_follows_the_pages_colours():
    plot = DRAWINGS["boxes"]("a")
    assert "currentColor" in plot and "#000000" not in plot and "#ffffff" not in plot


def test_a_deal_is_drawn_with_tens_voids_and_hidden_hands():
    text = "".join(parsed(deal_diagram([bm.Hand(".AKQJT.9876.5432"), None, None, None])).itertext())
    assert "A K Q J 10" in text and "—" in text and "North" in text and "West" not in text


def test_a_chart_needs_a_value_for_each_label():
    with pytest.raises(bm.BridgeError, match="1 for 2"):
        bm.bars("ab", [1], alt="")


def test_only_a_column_of_numbers_is_aligned_on_the_right():
    grid = parsed(bm.table(["a", "b", "c"], [["West", 1287, ""], ["", "", ""]]))
    assert [cell.get("style")[11:] for cell in grid.iter("th")] == ["left", "right", "left"]


def test_a_plank_is_drawn_balanced_on_its_mean():
    picture = str(plank_diagram({"a": 0, "b": 0, "c": 0, "d": 4}, "Four boxes", "Points", pivot=1))
    boxes = [float(x) + 25 for x in re.findall(r'<rect x="([\d.]+)"[^>]*opacity', picture)]
    tip = float(re.search(r'points="([\d.]+),', picture)[1])
    assert len(boxes) == 4 and sum(boxes) / 4 == pytest.approx(tip)


def test_a_scale_that_skips_labels_still_shows_nought():
    margins = range(-85, 90, 5)
    chart = bm.columns(margins, [1] * len(margins), "Margins", percentages=False, xlabel="IMPs")
    under_the_axis = re.findall(r'y="216"[^>]*>(-?\d+)<', chart)
    assert under_the_axis == ["-75", "-50", "-25", "0", "25", "50", "75"]
