"""The code of every released chapter still runs on this package."""

import io
import os
import subprocess
import sys
import tarfile

import pytest

RELEASES = ["a81e431"]
# Each chapter's code is run as it stands, with names of its own. No result is looked at, so the
# tournaments and track records are given fewer deals than the 7,010 that a reader's would use.
RUN = """
import json, pathlib, sys
import bridgemath.auction.solved as solved

solved.TEST_DEALS = solved.TEST_DEALS[:1500]
for path in map(pathlib.Path, sys.argv[1:]):
    cells = json.loads(path.read_bytes())["cells"]
    code = "\\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    exec(compile(code, path.name, "exec"), {"__name__": "__main__"})
"""


@pytest.fixture(scope="module", params=RELEASES)
def book(request, root, tmp_path_factory):
    git = subprocess.run(["git", "archive", request.param, "book"], cwd=root, capture_output=True)
    if git.returncode:
        pytest.skip("this copy does not have the release in its history")
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder / "book"


@pytest.mark.parametrize("pages", ["0*", "1*", "appendix/*"])
def test_the_chapters_run(book, pages):
    notebooks = sorted(book.glob(f"{pages}.ipynb"))
    assert notebooks
    run = subprocess.run(
        [sys.executable, "-c", RUN, *notebooks],
        cwd=notebooks[0].parent,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr.decode()
