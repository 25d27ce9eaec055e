"""Derivations shown one step a line, with every step checked by sympy."""

import ast
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import sympy
from sympy.parsing.sympy_parser import factorial_notation, stringify_expr

from bridgemath.errors import BridgeError
from bridgemath.markup import Html, tag

_FUNCTIONS = {"factorial": sympy.factorial, "C": sympy.binomial, "falling": sympy.ff}


class Line(NamedTuple):
    value: Any
    latex: str
    why: str


@dataclass(frozen=True, init=False, repr=False)
class Derivation:
    """A chain of equal expressions. A step that sympy cannot prove is refused.

    Write each as text, and it is typeset just as you arranged it: `n!`, `C(n, r)`, and
    `falling(n, r)` for n × (n − 1) × … with r factors. A sympy expression will also do.

    >>> Derivation("n!").step("n * (n - 1)!", "take out the largest factor").value
    n*factorial(n - 1)
    """

    lines: tuple[Line, ...]

    def __init__(self, start: Any) -> None:
        object.__setattr__(self, "lines", (Line(*_read(start), ""),))

    @property
    def value(self) -> Any:
        """The last line, as a sympy expression."""
        return self.lines[-1].value

    def step(self, expression: Any, why: str = "") -> Self:
        """The derivation with one more line, which must equal the line before."""
        value, latex = _read(expression)
        if not _equal(self.value, value):
            raise BridgeError(f"sympy cannot show that {expression} equals the line before it")
        longer = object.__new__(type(self))
        object.__setattr__(longer, "lines", (*self.lines, Line(value, latex, why)))
        return longer

    def __repr__(self) -> str:
        return "\n= ".join(str(line.value) for line in self.lines)

    def _repr_html_(self) -> Html:
        rows = [
            tag(
                "div",
                tag("span", rf"\(\displaystyle {'= ' * bool(place)}{line.latex}\)", class_="math"),
                tag("em", line.why, class_="bm-why") if line.why else None,
                style="display:flex;flex-wrap:wrap;gap:.2em 1.5em;align-items:center;"
                f"margin:.7em 0 .7em {'1em' if place else 0}",
            )
            for place, line in enumerate(self.lines)
        ]
        return tag(
            "div", rows, class_="bm-derivation bm-scroll", style="overflow-x:auto", tabindex=0
        )


def _equal(before: Any, after: Any) -> bool:
    # Factorials are compared as gamma functions, which sympy is best at cancelling.
    before, after = (side.rewrite(sympy.factorial).rewrite(sympy.gamma) for side in (before, after))
    if sympy.simplify(before - after) == 0:
        return True
    return after != 0 and bool(sympy.simplify(sympy.expand_func(sympy.expand(before / after))) == 1)


def _read(expression: Any) -> tuple[Any, str]:
    if not isinstance(expression, str):
        return sympy.sympify(expression).doit(), sympy.latex(expression)
    try:
        source = stringify_expr(expression.replace("^", "**"), {}, {}, (factorial_notation,))
        return _walk(ast.parse(source.strip(), mode="eval").body)
    except (SyntaxError, TypeError, sympy.parsing.sympy_parser.TokenError):
        raise BridgeError(f"cannot read {expression!r}: write a product with *") from None


def _walk(node: ast.expr) -> tuple[Any, str]:
    """A formula's value, and its LaTeX with the terms left where the author put them."""
    match node:
        case ast.Constant(value=int(whole)):
            return sympy.Integer(whole), f"{whole:,}".replace(",", "{,}")
        case ast.Name(id=name):
            symbol = sympy.Symbol(name, integer=True, positive=True)
            return symbol, sympy.latex(symbol)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            value, latex = _factor(operand)
            return -value, f"-{latex}"
        case ast.BinOp(left=left, op=op, right=right):
            return _operation(left, op, right)
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in _FUNCTIONS:
            value = _FUNCTIONS[name](*(_walk(argument)[0] for argument in arguments))
            if name == "factorial":
                return value, _atom(arguments[0])[1] + "!"
            (n, top), (r, bottom) = map(_walk, arguments)
            if name == "C":
                return value, rf"\binom{{{top}}}{{{bottom}}}"
            first, second, last = (
                sympy.latex(term) if term.is_Atom else f"({sympy.latex(term)})"
                for term in (n, n - 1, n - r + 1)
            )
            return value, rf"{first} \cdot {second} \cdots {last}"
    raise SyntaxError(ast.unparse(node))


def _operation(left: ast.expr, op: ast.operator, right: ast.expr) -> tuple[Any, str]:
    (a, first), (b, second) = _walk(left), _walk(right)
    match op:
        case ast.Add():
            return a + b, f"{first} + {second}"
        case ast.Sub():
            return a - b, f"{first} - {_factor(right)[1]}"
        case ast.Mult():
            return a * b, rf"{_factor(left)[1]} \cdot {_factor(right)[1]}"
        case ast.Div():
            return a / b, rf"\dfrac{{{first}}}{{{second}}}"
        case ast.Pow():
            return a**b, f"{_atom(left)[1]}^{{{second}}}"
    raise SyntaxError(type(op).__name__)


def _factor(node: ast.expr) -> tuple[Any, str]:
    """As `_walk`, with brackets round a sum."""
    loose = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)
    return _atom(node) if loose or isinstance(node, ast.UnaryOp) else _walk(node)


def _atom(node: ast.expr) -> tuple[Any, str]:
    """As `_walk`, with brackets round anything but a number or a letter."""
    value, latex = _walk(node)
    return value, latex if isinstance(node, ast.Constant | ast.Name) else rf"\left({latex}\right)"
