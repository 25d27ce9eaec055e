"""A teacher's commands: `assign`, `quiz`, `grade` and `gradebook`."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bridgemath.errors import BridgeError, whole
from bridgemath.words import listed

_SETS = "a chapter's number, 'exam' or your own .py file; 4:1,3,w picks problems 1, 3 and written"


def add_to(subparsers: Any) -> None:
    """Add the commands to the result of `ArgumentParser.add_subparsers`."""
    about = "write homework with different numbers for each student"
    assign = subparsers.add_parser("assign", help=about, description=about)
    assign.set_defaults(run=_assign)
    option = assign.add_argument
    option("sets", metavar="SET", nargs="+", help=_SETS)
    option("--out", metavar="DIR", type=Path, required=True, help="the assignment's folder")
    option("--roster", metavar="FILE", type=Path, help="the class list (default: one version)")
    option("--id-column", metavar="NAME", help="heading or number of the list's column of ids")
    option("--seed", type=int, help="fixes everyone's numbers (default: drawn, and kept in DIR)")
    option("--without", metavar="N", type=int, nargs="+", default=[], help="problems to leave out")
    option("--title", help="the paper's heading (default: from its sets)")

    about = "write a bank of versions, for Moodle or Canvas to deal and mark"
    quiz = subparsers.add_parser("quiz", help=about, description=about)
    quiz.set_defaults(run=_quiz)
    option = quiz.add_argument
    option("sets", metavar="SET", nargs="+", help=_SETS)
    option("--format", choices=("moodle", "qti"), required=True, help="Canvas imports qti")
    option("--out", metavar="FILE", type=Path, required=True, help=".xml for moodle, .zip for qti")
    option("--versions", metavar="N", type=int, default=30, help="of each problem (default: 30)")
    option("--seed", type=int, help="fixes the numbers (default: drawn, and printed)")
    option("--title", help="the quiz's name (default: from its sets)")
    option("--hide-answers", action="store_true", help="leave right answers out of the feedback")

    about = "mark what students handed in"
    grade = subparsers.add_parser("grade", help=about, description=about)
    grade.set_defaults(run=_grade)
    option = grade.add_argument
    option("folder", metavar="DIR", type=Path, help="the folder that `assign` wrote")
    option(
        "submissions",
        metavar="SUBMISSIONS",
        type=Path,
        nargs="?",
        help="a folder, zip or file, or the marks saved from written.html "
        "(leave out to take in typed marks, or for a table to type in)",
    )
    option("--timeout", metavar="SECONDS", type=int, default=30, help="for a cell (default: 30)")
    option("--memory", metavar="MB", type=int, default=2000, help="for a notebook (default: 2000)")
    option("--jobs", metavar="N", type=int, help="notebooks run at once (default: one a core)")
    option(
        "--fresh", action="store_true", help="set aside earlier exports and marks typed over ours"
    )
    option("--hide-answers", action="store_true", help="leave right answers out of the feedback")
    option("--rekey", action="store_true", help="make the keys again from DIR/problems.py")
    option("--restore", metavar="ID", nargs="+", default=[], help="have back marks set aside")

    about = "fill the totals into a copy of the platform's gradebook export"
    gradebook = subparsers.add_parser("gradebook", help=about, description=about)
    gradebook.set_defaults(run=_gradebook)
    option = gradebook.add_argument
    option("folder", metavar="DIR", type=Path, help="the folder that `grade` has marked")
    option("export", metavar="FILE", type=Path, help="the gradebook or grading worksheet, as CSV")
    option("--column", metavar="NAME", required=True, help="heading or number of the one to fill")
    option("--out", metavar="FILE", type=Path, required=True, help="the copy, to upload")
    option("--replace", action="store_true", help="change marks that are there already")
    option("--out-of", metavar="N", help="scale the totals to this maximum")
    option("--decimal", choices=("point", "comma"), help="7.5 or 7,5 (default: as in FILE)")


def _require_extra() -> None:
    if missing := [name for name in ("nbgrader", "filelock") if not find_spec(name)]:
        raise BridgeError(
            f"this command needs {listed(missing)}. Install bridgemath again with its 'classroom' "
            'extra: in its folder, run pip install ".[classroom]"'
        )


def _assign(arguments: argparse.Namespace) -> int:
    _require_extra()
    from bridgemath.classroom.handout.assign import assign
    from bridgemath.classroom.handout.roster import read_roster

    if arguments.id_column and not arguments.roster:
        raise BridgeError("--id-column picks a column of the class list, so it needs --roster")
    students = read_roster(arguments.roster, arguments.id_column) if arguments.roster else None
    choices = arguments.seed, arguments.without, arguments.title
    _say(assign(arguments.sets, arguments.out, students, *choices))
    return 0


def _quiz(arguments: argparse.Namespace) -> int:
    _require_extra()
    from bridgemath.classroom.handout.quiz import quiz

    choices = arguments.versions, arguments.seed, arguments.title, arguments.hide_answers
    _say(quiz(arguments.sets, arguments.out, arguments.format, *choices))
    return 0


def _grade(arguments: argparse.Namespace) -> int:
    _require_extra()
    from bridgemath.classroom.grade import grade
    from bridgemath.classroom.marking.runs import Limits

    limits = Limits(
        whole(arguments.timeout, "--timeout", 1, 86_400), whole(arguments.memory, "--memory", 200)
    )
    jobs = None if arguments.jobs is None else whole(arguments.jobs, "--jobs", 1, 256)
    try:
        flags = arguments.fresh, arguments.hide_answers, arguments.rekey, arguments.restore
        _say(grade(arguments.folder, arguments.submissions, limits, jobs, *flags))
    except KeyboardInterrupt:
        print("Stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    return 0


def _gradebook(arguments: argparse.Namespace) -> int:
    _require_extra()
    from bridgemath.classroom.grade import gradebook
    from bridgemath.classroom.reports.entries import number_in
    from bridgemath.classroom.reports.gradebook import Filling

    out_of = number_in(arguments.out_of or "")
    if arguments.out_of is not None and (out_of is None or out_of <= 0):
        raise BridgeError(f"--out-of takes a number above 0, not {arguments.out_of!r:.40}")
    decimal = {"point": ".", "comma": ","}.get(arguments.decimal)
    how = Filling(arguments.column, arguments.replace, out_of, decimal)
    _say(gradebook(arguments.folder, arguments.export, arguments.out, how))
    return 0


def _say(lines: list[str]) -> None:
    """Print a report. Students chose some of its words, so a terminal must take them as text."""
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        text = "".join(letter if letter.isprintable() else " " for letter in line)
        print(text.encode(encoding, "replace").decode(encoding))
