"""Cells tagged `result`: boxed in their chapter, and gathered on one page."""

import posixpath
import re
from collections.abc import Iterator

from docutils.nodes import make_id
from sphinx.application import Sphinx

from booksite.notebook import load, source_of, tagged

MARK = '<div class="bm-every-result"></div>'
NAME = re.compile(r"> \*\*(.+?)\*\*")


def boxed(quote: str, source: str = "") -> str:
    """A result's block quote as a box. Away from its chapter, its name links to `source`."""
    if not (name := NAME.match(quote)):
        return quote
    anchor, text = f"result-{make_id(name[1])}", re.sub(r"(?m)^> ?", "", quote)
    if source:
        text = text.replace(name[1], f'<a href="{source}#{anchor}">{name[1]}</a>', 1)
    return f'<div class="bm-result"{"" if source else f" id={anchor}"}>\n\n{text}\n\n</div>'


def gathered(app: Sphinx, page: str, markdown: str) -> str:
    """The page with every result of this edition in place of its mark."""
    return (
        markdown.replace(MARK, "\n\n".join(_sections(app, page))) if MARK in markdown else markdown
    )


def _sections(app: Sphinx, page: str) -> Iterator[str]:
    for chapter in sorted(app.env.found_docs):
        path = app.srcdir / f"{chapter}.ipynb"
        notebook = load(path)
        if quotes := tagged(notebook, "result"):
            app.env.note_dependency(str(path))
            here = posixpath.dirname(page)
            up = posixpath.relpath(posixpath.dirname(chapter), here)
            yield "#" + source_of(notebook["cells"][0]).splitlines()[0]
            for quote in quotes:
                quote = re.sub(r"\]\((?=#)", f"]({path.name}", quote)
                quote = re.sub(r"\]\((?!\w+:)", f"]({up}/", quote)
                yield boxed(quote, f"{posixpath.relpath(chapter, here)}.html")
