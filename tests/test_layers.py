import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import bridgemath as bm

PACKAGE = Path(bm.__file__).parent
LAYERS = [
    {"_lazy", "errors", "words", "saving", "markup", "cards"},
    {"counting", "probability", "trials", "intervals", "calculator", "questions"},
    {"simulation", "symbolic"},
    {"suit", "auction", "deals", "fairness", "duplicate", "club"},
    {"double_dummy"},
    {"browser", "plots", "interactive", "explorers", "odds_card"},
    {"classroom", "bundled", "cli"},
]
LIBRARIES = {
    "simulation": {"numpy"},
    "auction/simulating": {"numpy", "tqdm"},
    "symbolic": {"sympy"},
    "double_dummy": {"endplay"},
    "plots": {"matplotlib", "cycler"},
    "interactive/widgets": {"ipywidgets"},
    "interactive/widget_parts": {"ipywidgets"},
    "interactive/check_widgets": {"ipywidgets"},
    "interactive/game_widgets": {"ipywidgets"},
    "cli": {"nbformat"},
}
MODULES = sorted(
    path.relative_to(PACKAGE).with_suffix("").as_posix()
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py"
)


def layer(name):
    return next(height for height, names in enumerate(LAYERS) if name in names)


def imports(module):
    """All that a module imports: at the top, inside a function, lazily or for the type checker."""
    for node in ast.walk(ast.parse((PACKAGE / f"{module}.py").read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def own_imports(module):
    for top, *rest in imports(module):
        paths = ["/".join(rest[:size]) for size in range(len(rest), 0, -1)]
        found = [name for path in paths for name in (path, f"{path}/__init__") if name in MODULES]
        if top == "bridgemath" and found:
            yield found[0]


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_from_its_layer_and_below(module):
    area = module.split("/")[0]
    allowed = LIBRARIES.get(module, LIBRARIES.get(area, set())) | sys.stdlib_module_names
    for top, *rest in imports(module):
        if top == "bridgemath":
            assert not rest or layer(rest[0]) <= layer(area), rest
        else:
            assert area == "classroom" or top in allowed, top


@pytest.mark.parametrize("depth", [1, 2, 3], ids=["areas", "parts of areas", "modules"])
def test_imports_run_one_way_with_no_circle(depth):
    order = TopologicalSorter()
    for module in MODULES:
        here = module.split("/")[:depth]
        for there in (other.split("/")[:depth] for other in own_imports(module)):
            if there != here:
                order.add("/".join(here), "/".join(there))
    assert list(order.static_order())  # a circle raises CycleError, which names it


def test_importing_the_package_loads_nothing_else():
    code = "import sys, bridgemath; print(*sorted(m for m in sys.modules if 'bridgemath' in m))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert loaded == ["bridgemath", "bridgemath._lazy"]


def test_every_explorer_runs_on_the_standard_library_alone():
    names = [name.split("/")[1] for name in MODULES if name.startswith("explorers/")]
    code = (
        f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); import bridgemath as bm\n"
        f"print(all(bm.explore(name).answer({{}}).ok for name in {names} if name[0] != '_'))"
    )
    assert subprocess.check_output([sys.executable, "-S", "-c", code], text=True).strip() == "True"


@pytest.mark.parametrize("package", [bm, bm.auction])
def test_every_public_name_exists_and_is_in_the_reference(package, root):
    reference = (root / "book/appendix/reference.md").read_text("utf-8")
    prefix = package.__name__.replace("bridgemath", "bm")
    assert all(getattr(package, name) is not None for name in package.__all__)
    assert [name for name in package.__all__ if f"`{prefix}.{name}" not in reference] == []
