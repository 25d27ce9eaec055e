"""Names that are imported at first use, so that `import bridgemath` loads nothing heavy."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def lazy(package: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """A module-level `__getattr__` that finds each name in the module that `homes` gives for it.

    A name whose home is `package.name` is that submodule itself, unless it defines the name.
    """

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(homes[name])
        value = getattr(home, name, home) if homes[name].endswith(name) else getattr(home, name)
        setattr(sys.modules[package], name, value)
        return value

    return find
