import pytest
import sympy

import bridgemath as bm


def test_a_true_step_is_typeset_as_it_was_written():
    shown = bm.Derivation("C(n, r)").step("(n! / (n - r)!) / r!", "a < b")._repr_html_()
    assert r"= \dfrac{\dfrac{n!}{\left(n - r\right)!}}{r!}" in shown
    assert "a &lt; b" in shown


@pytest.mark.parametrize(
    ("written", "typeset"),
    [
        ("a + (b - c)", "a + (b - c)"),
        ("(a - b) + c", "(a - b) + c"),
        ("(a + b) - (c + d)", "(a + b) - (c + d)"),
        ("a - b + c", "a - b + c"),
        ("(a - b + c)", "a - b + c"),
        ("a * (b + c - d)", r"a \cdot (b + c - d)"),
        ("-a + (-b)", "-a + (-b)"),
    ],
)
def test_brackets_inside_a_sum_are_kept_and_none_is_added(written, typeset):
    latex = bm.Derivation(written).lines[0].latex
    assert latex.replace(r"\left", "").replace(r"\right", "") == typeset


def test_sympy_expressions_are_taken_too():
    x = sympy.Symbol("x")
    assert bm.Derivation((x + 1) ** 2).step(x**2 + 2 * x + 1).value == x**2 + 2 * x + 1


@pytest.mark.parametrize(
    ("start", "false"),
    [
        ("C(n, r)", "n! / r!"),
        ("falling(n, r)", "n! / (n - r + 1)!"),
        ("C(n, r)", "C(n - 1, r) + C(n - 1, r + 1)"),
        ("C(13, 5)", "1286"),
        ("n - (r - 1)", "n - r - 1"),
        ("n", "0"),
    ],
)
def test_a_false_step_is_refused(start, false):
    with pytest.raises(bm.BridgeError, match="cannot show"):
        bm.Derivation(start).step(false)


@pytest.mark.parametrize("text", ["n (n - 1)", "(n", "print(1)", "C(5)", "2 n"])
def test_a_formula_that_cannot_be_read_is_refused(text):
    with pytest.raises(bm.BridgeError, match="cannot read"):
        bm.Derivation(text)
