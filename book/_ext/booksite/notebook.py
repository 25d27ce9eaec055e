"""Reading a notebook's file."""

import json
from pathlib import Path
from typing import Any

Cell = dict[str, Any]
Notebook = dict[str, Any]


def load(path: Path) -> Notebook:
    """The notebook at `path`. A page that is no notebook has no cells."""
    return dict(json.loads(path.read_bytes())) if path.is_file() else {"cells": []}


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def tags_of(cell: Cell) -> set[str]:
    return set(cell["metadata"].get("tags", []))


def tagged(notebook: Notebook, tag: str) -> list[str]:
    """The source of each cell that has this tag."""
    return [source_of(cell) for cell in notebook["cells"] if tag in tags_of(cell)]


def markdown_cell(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text}
