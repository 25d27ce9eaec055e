"""The page of tools: a few explorers ready to use, and a list of all that the chapters have."""

import re
import sys
from collections.abc import Iterator

from sphinx import addnodes
from sphinx.application import Sphinx

from booksite.notebook import load, tagged
from bridgemath.explorers import explore
from bridgemath.markup import Html, tag
from bridgemath.words import capital

PAGE = "book/appendix/tools"
_LIST = '<div class="bm-every-explorer"></div>'
_TOOL = re.compile(r'<div data-tool="(\w+)"></div>')
_CALL = re.compile(r"""explore\(\s*["'](\w+)""")


def filled(app: Sphinx, body: str) -> str:
    """The page's HTML with explorers, and the list of them, in place of their marks."""
    body = _TOOL.sub(lambda mark: tag("div", explore(mark[1]).html(), class_="cell_output"), body)
    return body.replace(_LIST, tag("ul", _entries(app), class_="bm-tools"))


def _entries(app: Sphinx) -> Iterator[Html]:
    parts = app.env.tocs[app.config.root_doc].findall(addnodes.toctree)
    for page in (page for part in parts for page in part["includefiles"]):
        code = tagged(load(app.srcdir / f"{page}.ipynb"), "explorer")
        for name in dict.fromkeys(_CALL.findall("\n".join(code))):
            explorer = explore(name)
            purpose = (sys.modules[explorer.function.__module__].__doc__ or "").split("\n\n")[0]
            purpose = re.sub(r"^Chapter \d+: ", "", purpose)
            address = f"{app.builder.get_relative_uri(PAGE, page)}#explorer-{name}"
            yield tag(
                "li",
                tag("a", explorer.title, href=address),
                f" {capital(purpose)} ",
                tag("small", re.sub(r"^(\d+)\. ", r"Chapter \1: ", app.env.titles[page].astext())),
            )
