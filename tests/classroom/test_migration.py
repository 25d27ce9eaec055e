"""Folders that the first release wrote. Never remake the fixtures."""

import builtins
import os
import shutil
from contextlib import suppress
from math import comb
from pathlib import Path

import pytest
from classwork import Notebook, graded, marks, retype, told

from bridgemath.classroom.folder import Assignment
from bridgemath.classroom.handout.assign import assign
from bridgemath.classroom.students import Student


def copy_of(fixture, tmp_path):
    shutil.copytree(Path(__file__).parent / fixture, tmp_path, dirs_exist_ok=True)
    return Assignment.open(tmp_path / "hw")


@pytest.mark.parametrize("exports", [["handed-in"], [None, "handed-in"]])
def test_a_folder_of_format_1_marks_as_it_always_has(tmp_path, ran, exports):
    """It claims to be chapter 2, whose bundled problems are others."""
    hw = copy_of("format-1", tmp_path)
    assign("2", hw.path, [Student("new")])
    assert "Double" in Notebook(Assignment.open(hw.path), "new").text("question-1")
    columns = ("status", "score", "problem_1", "problem_2", "problem_3", "written", "attempt")
    for name in exports:
        rows = graded(hw, name and tmp_path / name)
        assert [[rows[who][column] for column in columns] for who in ("007", "s2")] == [
            ["ok", "7", "1", "2", "4", "2", "1"],
            ["ok", "1.5", "1", "0.5", "0", "1", "1"],
        ]


@pytest.mark.parametrize("interrupted_after", [0, 2, 4, 5, 6, 8, 100])
def test_every_cell_survives_and_the_old_files_are_kept(tmp_path, monkeypatch, interrupted_after):
    hw = copy_of("format-1-late", tmp_path)
    before, names = marks(hw.path), ("grades.csv", "assignment.json", "marking/ledger.json")
    old = [(hw.path / name).read_bytes() for name in names]
    replace, left = os.replace, [*range(interrupted_after)]
    with monkeypatch.context() as patch, suppress(IndexError):
        patch.setattr(os, "replace", lambda *paths: (left.pop(), replace(*paths)))
        told(hw)
    after = graded(hw, None)
    before["late"]["score"] = "6.5"  # its problem_1 was typed after the last run
    for who, row in before.items():
        row["your_total"] = row.pop("total")
        del row["note"]
        assert row.items() <= after[who].items()
    assert [(hw.path / "marking" / "format-1" / name).read_bytes() for name in names] == old
    assert Assignment.open(hw.path).format == 2
    assert "007" not in (hw.path / "feedback" / "lent.html").read_text("utf-8").split("<main")[1]


def test_the_old_export_marked_again_is_no_new_attempt_and_mends_a_zero(tmp_path, ran, monkeypatch):
    monkeypatch.setattr(builtins, "C", comb, raising=False)
    hw = copy_of("format-1-late", tmp_path)
    told(hw)
    assert "slip: problem_1 0 -> 1, problem_2 0 -> empty" in told(hw, tmp_path / "in")
    retype(hw, {"slip": {"problem_2": "0"}})
    rows = graded(hw, None)
    assert [rows[who]["total"] for who in ("007", "late")] == ["8.5", "7.5"]
    assert [rows["slip"][column] for column in ("score", "attempt")] == ["5", "1"]


def test_work_that_format_1_had_already_run_does_not_count_as_the_latest(tmp_path, ran):
    hw = copy_of("format-1-late", tmp_path)
    assert "007: attempt 1 still counts" in told(hw, tmp_path / "earlier.ipynb")
