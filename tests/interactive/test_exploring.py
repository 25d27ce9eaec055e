import pytest

import bridgemath as bm
from bridgemath.interactive import Choice, File, Moves, Number, Text, explorer
from bridgemath.interactive.widgets import ExplorerForm
from bridgemath.markup import paragraph


@explorer(
    "echo",
    n=Number("N", 2, 0, 5),
    side=Choice("Side", ["West", "East"]),
    text=Text("Text", "hi"),
    file=File("File", limit=10),
    moves=Moves("Moves", lambda moves, **_: [] if moves else ["go"], reset_by=["n"]),
)
def echo(n, side, text, file, moves):
    if text == "bad":
        raise bm.BridgeError("<bad> text")
    return paragraph(f"{n} {side} {text} {len(file)} {len(moves)}")


def test_inputs_take_their_defaults_and_typed_numbers_are_read():
    assert echo() == "<p>2 West hi 0 0</p>"
    assert echo.answer({"n": " 4 ", "text": "<b>"}) == (
        "<p>4 West &lt;b&gt; 0 0</p>",
        True,
        ("go",),
    )


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"n": "9"}, "from 0 to 5"),
        ({"n": "1.5"}, "whole number"),
        ({"n": ""}, "needs a number"),
        ({"side": "North"}, "West, East"),
        ({"text": "bad"}, "&lt;bad&gt; text"),
        ({"text": "x" * 1001}, "1,000 characters"),
        ({"file": b"x" * 11}, "over the limit"),
        ({"m": 1}, "no input"),
    ],
)
def test_bad_input_shows_its_message_in_place_of_the_result(values, cause):
    answer = echo.answer(values)
    assert not answer.ok and cause in answer.html


def test_only_a_running_notebook_gets_widgets(monkeypatch):
    monkeypatch.setenv("BRIDGEMATH_STATIC", "1")
    assert set(echo._repr_mimebundle_()) == {"text/html", "text/plain"}
    monkeypatch.delenv("BRIDGEMATH_STATIC")
    assert "application/vnd.jupyter.widget-view+json" in echo._repr_mimebundle_()


def test_the_widgets_change_the_result():
    form = ExplorerForm(echo)
    form.controls["side"].value = "East"
    next(button for button in form.buttons.children if button.description == "go").click()
    assert "2 East hi 0 1" in form.result.value
    form.controls["n"].value = 3
    assert "3 East hi 0 0" in form.result.value


def test_a_chapter_can_change_an_explorers_starting_values():
    assert "C(6, 2) = 15" in bm.explore("dividing_out", n=6).html()
    with pytest.raises(bm.BridgeError, match=r"there are: .*dividing_out"):
        bm.explore("nothing")
