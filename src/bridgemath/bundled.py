"""The book's own files, which a wheel carries, and copying them out for a reader."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bridgemath.errors import BridgeError

_PARTS = ("_config.yml", "_toc.yml", "LICENSE", "LICENSE-TEXT", "book")
_LITTER = {"__pycache__", ".ipynb_checkpoints", "node_modules", "_build"}


class Copied(NamedTuple):
    written: list[Path]
    kept: list[Path]  # already there, and different


def folder() -> Path:
    """The folder that holds `book/` and `classroom/`: inside the package, or the checkout."""
    package = Path(__file__).parent
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parents[1]


def copy_book(target: Path) -> Copied:
    """Write the book into `target`, leaving alone every file that is already there."""
    if target.exists() and not target.is_dir():
        raise BridgeError(f"{target} is a file; name a folder to copy the book into")
    copied = Copied([], [])
    for source in list(_files()):
        destination, content = target / source.relative_to(folder()), source.read_bytes()
        if destination.exists() or destination.is_symlink():
            if not destination.is_file() or destination.read_bytes() != content:
                copied.kept.append(destination)
            continue
        destination.parent.mkdir(parents=True, exist_ok=True)
        # Half a file, left by an interruption, would pass for a reader's edit next time.
        partial = destination.with_name(f".{destination.name}.partial")
        partial.write_bytes(content)
        copied.written.append(partial.replace(destination))
    return copied


def _files() -> Iterator[Path]:
    for part in _PARTS:
        top = folder() / part
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            if path.is_file() and _LITTER.isdisjoint(path.relative_to(folder()).parts):
                yield path
