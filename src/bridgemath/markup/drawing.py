"""The few SVG shapes that every picture is made of, and the book's colours."""

from bridgemath.markup.elements import Html, tag

# Middle tones, which stand out from a white page and from a dark one.
SHADES = {
    "blue": "#3b82c4",
    "orange": "#d9711a",
    "green": "#2f9668",
    "purple": "#9a6bd0",
    "red": "#d83a3a",
    "grey": "#8a909a",
}
COLOURS = {name: f"var(--bm-{name},{shade})" for name, shade in SHADES.items()}
INK = "currentColor"


def svg(width: float, height: float, alt: str, *shapes: object) -> Html:
    """A picture that shrinks to fit. Keep `width` near 420, so that a phone can read its text."""
    return tag(
        "svg",
        *shapes,
        viewBox=f"0 0 {width:g} {height:g}",
        role="img",
        aria_label=alt,
        class_="bm-figure",
        font_size=14,
        fill=INK,
        style=f"display:block;width:100%;max-width:{width * 1.15:.0f}px;height:auto",
    )


def label(
    x: float, y: float, text: object, anchor: str = "middle", colour: str = "", **more: object
) -> Html:
    """Text whose middle is at the height `y`."""
    style = f"fill:{COLOURS[colour]}" if colour else None
    return tag("text", text, x=x, y=y, dy=".35em", text_anchor=anchor, style=style, **more)


def rect(
    x: float, y: float, width: float, height: float, colour: str = "blue", **more: object
) -> Html:
    """A box filled with one of `COLOURS`, or an outline if `colour` is empty."""
    style = f"fill:{COLOURS[colour]}" if colour else f"fill:none;stroke:{COLOURS['grey']}"
    return tag("rect", x=x, y=y, width=width, height=height, style=style, **more)


def line(x1: float, y1: float, x2: float, y2: float, colour: str = "grey", **more: object) -> Html:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, style=f"stroke:{COLOURS[colour]}", **more)
