"""What a reader meets on Binder: `postBuild`, then a chapter in a real JupyterLab.

Set JUPYTER_BIN to the `bin` folder of another environment to try that one.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import every_input
import nbformat
import pytest
from playwright.sync_api import expect
from site_building import needs, save_notebook

OPTIONS = """--allow-root --no-browser --ip=127.0.0.1 --port=0 --expose-app-in-browser
--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate --LabApp.extension_manager=readonly
"""
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},  # draw every cell, seen or not
    "apputils-extension/notification": {"fetchNews": "false"},
}


@pytest.fixture(scope="module")
def lab(root, browser, tmp_path_factory):
    """Opens a notebook in a server of its own, and waits for the kernel."""
    needs(shutil.which("bash"), "postBuild needs bash")
    home = tmp_path_factory.mktemp("binder")
    (home / "book").mkdir()
    shutil.copy(root / "book/02-combinations.ipynb", home / "book")
    shutil.copy(every_input.__file__, home / "book")
    cell = nbformat.v4.new_code_cell("from every_input import every_input\nevery_input")
    save_notebook(home / "book/trial.ipynb", cell)
    cell = nbformat.v4.new_code_cell('import bridgemath as bm\nbm.explore("play_this_suit")')
    save_notebook(home / "book/trainer.ipynb", cell)
    for name, values in SETTINGS.items():
        path = home / f"CONFIG/lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))
    programs = os.environ.get("JUPYTER_BIN") or Path(sys.executable).parent
    env = {key: value for key, value in os.environ.items() if key != "BRIDGEMATH_STATIC"}
    env |= {f"JUPYTER_{kind}_DIR": str(home / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    env["PATH"] = f"{programs}{os.pathsep}{env['PATH']}"
    subprocess.run(["bash", root / "postBuild"], cwd=home, env=env, check=True)

    def open_notebook(name):
        page = browser.new_page(viewport={"width": 1100, "height": 900})
        page.set_default_timeout(120_000)
        page.goto(f"{about['url']}doc/tree/book/{name}.ipynb?token={about['token']}")
        page.get_by_text("| Idle").wait_for()
        return page

    with subprocess.Popen(["jupyter-lab", *OPTIONS.split()], cwd=home, env=env) as server:
        try:
            while not list(home.glob("RUNTIME/jpserver-*-open.html")):
                assert server.poll() is None, "JupyterLab did not start"
                time.sleep(0.2)
            about = json.loads(next(home.glob("RUNTIME/jpserver-*.json")).read_text())
            yield open_notebook
        finally:
            server.terminate()


def run_all(page):
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def test_a_chapter_reads_runs_and_answers(lab):
    page = lab("02-combinations")
    notebook = page.locator(".jp-Notebook")
    expect(notebook.locator("svg.bm-figure").first).to_be_visible()  # so it is trusted
    run_all(page)
    expect(notebook.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
    assert notebook.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

    notebook.get_by_role("slider").first.press("ArrowRight")
    expect(notebook).to_contain_text("C(5, 2) = 10")
    answer = notebook.get_by_label("Your answer").first
    answer.fill("56")
    answer.press("Enter")
    expect(notebook).to_contain_text("Not quite. That counts")

    assert notebook.locator("details[open]").count() == 0
    notebook.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    for maths in ".jp-RenderedMarkdown details mjx-container", ".bm-derivation mjx-container":
        expect(notebook.locator(maths).last).to_be_visible()
    prose = " ".join(notebook.locator(".jp-RenderedHTMLCommon").all_inner_texts())
    assert "A single match is a selection" in prose
    assert [raw for raw in ("\\", "$", "<!--", "given:", "```", ":::") if raw in prose] == []
    page.close()


def test_every_kind_of_input_has_a_widget_that_works(lab, tmp_path):
    page = lab("trial")
    run_all(page)
    form = page.locator(".jp-OutputArea")
    form.get_by_role("slider").press("ArrowRight")
    form.get_by_role("button", name="1♣").click()
    expect(form).to_contain_text("4 | spades | hello | '' | 1♣")
    form.get_by_label("Suit").select_option("hearts")
    form.get_by_label("Words").fill("bug")
    expect(form).to_contain_text("Python could not work this out (KeyError('oops'))")
    form.get_by_label("Words").fill("<b>hi</b>")
    form.locator("textarea").fill("N:")
    expect(form).to_contain_text("4 | hearts | <b>hi</b> | 'N:' |")
    assert "| 1♣" not in form.inner_text()
    (tmp_path / "club.pbn").write_bytes(b"caf\xe9")
    with page.expect_file_chooser() as chooser:
        form.get_by_role("button", name="Pick a file").click()
    chooser.value.set_files(tmp_path / "club.pbn")
    expect(form).to_contain_text("b'caf\\xe9'")
    page.close()


def test_a_suit_is_played_by_tapping_its_cards(lab):
    page = lab("trainer")
    run_all(page)
    form = page.locator(".jp-OutputArea")
    form.get_by_label("Suit").select_option("2. A lonely king")
    cards = form.locator(".bm-live-hand button:enabled")
    for prompt, playable, card in [
        ("Make 1 trick", "K432", "2"),
        ("Play from North", "K4", "4"),
        ("Lead again", "K3", "K"),
        ("Play from South", "3", "3"),
    ]:
        expect(form).to_contain_text(prompt)
        # The widgets arrive one by one: the old cards may outlast the old prompt, and the new move.
        expect(cards).to_have_text(list(playable))
        cards.filter(has_text=card).dispatch_event("click")
    expect(form).to_contain_text("At trick 1 you played North's four")
    page.close()
