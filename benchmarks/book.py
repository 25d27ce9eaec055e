"""How long the package takes to import and each notebook to run, beside doing nothing."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

BOOK = Path(__file__).parents[1] / "book"


def start_up(code: str) -> float:
    """The seconds that a new Python takes to run `code`, at the best of ten."""
    seconds = []
    for _ in range(10):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def run(notebook: Any, folder: Path) -> float:
    """The seconds from starting a kernel to the end of the last cell."""
    client = NotebookClient(notebook, resources={"metadata": {"path": str(folder)}})
    start = time.perf_counter()
    client.execute(env={**os.environ, "BRIDGEMATH_STATIC": "1"})
    return time.perf_counter() - start


def main() -> None:
    for code in "pass", "import bridgemath", "import numpy":
        print(f"python -c {code!r:28}{start_up(code):8.3f} s")
    empty = nbformat.v4.new_notebook()  # type: ignore[no-untyped-call]
    print(f"{'an empty notebook':38}{run(empty, BOOK):8.1f} s")
    for path in sorted([*BOOK.glob("*.ipynb"), *BOOK.glob("appendix/*.ipynb")]):
        notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
        print(f"{path.stem:38}{run(notebook, path.parent):8.1f} s", flush=True)


if __name__ == "__main__":
    main()
