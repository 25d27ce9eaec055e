"""The part of the package that explorers need, as a zip file for the browser."""

import ast
import io
import pkgutil
import zipfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from sys import stdlib_module_names

import bridgemath
from bridgemath import explorers

PACKAGE = Path(bridgemath.__file__).parent


def archive() -> bytes:
    """The same files always give the same bytes, so that browsers can keep them."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as zipped:
        for path in needed():
            entry = zipfile.ZipInfo(path.relative_to(PACKAGE.parent).as_posix())
            zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def needed() -> list[Path]:
    """The explorers, all that they import sooner or later, and the package's data."""
    waiting = [f"{explorers.__name__}.{m.name}" for m in pkgutil.iter_modules(explorers.__path__)]
    sources: set[Path] = set()
    while waiting:
        module = waiting.pop()
        path = _file(module)
        if path is None or path in sources:
            continue
        tree = ast.parse(path.read_bytes())
        if not any(map(_is_third_party, tree.body)):  # such a module could not run in Pyodide
            sources.add(path)
            waiting += [module.rpartition(".")[0], *_imports(tree)]
    return sorted([*sources, *(PACKAGE / "data").glob("*.*")])


def _file(module: str) -> Path | None:
    top, *rest = module.split(".")
    base = PACKAGE.joinpath(*rest)
    paths = (base / "__init__.py", base.with_suffix(".py")) if top == PACKAGE.name else ()
    # Listing the folder tells `hand.py` from the class `Hand` where file names ignore case.
    return next((p for p in paths if p.is_file() and p in set(p.parent.iterdir())), None)


def _is_third_party(node: ast.AST) -> bool:
    match node:
        case ast.Import(names=aliases):
            modules = [alias.name for alias in aliases]
        case ast.ImportFrom(module=str(module)):
            modules = [module]
        case _:
            return False
    return any(m.partition(".")[0] not in {*stdlib_module_names, PACKAGE.name} for m in modules)


def _imports(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return
        case ast.Import(names=aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module=str(module), names=aliases) if path := _file(module):
            yield module
            for alias in aliases:
                yield f"{module}.{alias.name}"
                if path.name == "__init__.py":  # a package may fetch the name lazily
                    value = getattr(import_module(module), alias.name, None)
                    yield getattr(value, "__module__", "")
    for child in ast.iter_child_nodes(node):
        yield from _imports(child)
