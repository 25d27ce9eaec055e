"""The file that `written.html` saves, taken into the record as typed marks.

The file lists every `Edit` that one browser has made for this folder, so a later file holds all
that an earlier one did. An edit names the answer that it was made for, and holds for no other.
Where the table and the page differ, and neither was written in sight of the other, the mark in the
table stands and the page's is set aside.
"""

import json
from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto
from hashlib import sha256
from pathlib import Path
from zipfile import is_zipfile

from bridgemath.classroom.files import check_size, decode
from bridgemath.classroom.folder import Assignment
from bridgemath.classroom.marking.record import History, Record, Ticked, Typed
from bridgemath.classroom.marking.scoring import bases, written_columns
from bridgemath.classroom.reports.entries import as_text, entry_of, same_mark
from bridgemath.classroom.stored import from_data
from bridgemath.errors import BridgeError
from bridgemath.words import plural

KIND = "bridgemath written marks"
FORMAT = 1
MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Edit:
    student: str
    column: str
    cell: str
    attempt: int
    basis: str
    seen: int
    """How many of the student's typed cells the record held when the page was written."""
    ticked: Ticked


class _Fate(Enum):
    TAKEN = auto()
    KNOWN = auto()
    OUTDATED = auto()
    DISPUTED = auto()


def folder_key(assignment: Assignment) -> str:
    """Unlike the folder's code, it is in nothing that students get."""
    return sha256(f"written/{assignment.seed}/{assignment.code}".encode()).hexdigest()[:20]


def read_edits(path: Path | None, assignment: Assignment) -> list[Edit] | None:
    """None unless this is such a file, whatever it has come to be called."""
    if not (path and path.is_file()) or is_zipfile(path):
        return None
    with path.open("rb") as file:
        text = decode(file.read(MAX_BYTES))
    if f'"{KIND}"' not in text:
        return None
    check_size(path, MAX_BYTES)
    try:
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise BridgeError(f"{path} was saved for a newer bridgemath: install that")
        if data["folder"] != folder_key(assignment):
            raise BridgeError(
                f"{path} holds marks for another folder ({data['title']:.80}), "
                f"not for {assignment.path}"
            )
        edits: list[Edit] = from_data(list[Edit], data["edits"])
        columns = written_columns(len(assignment.paper(assignment.students[0]).written))
        if any(edit.column not in (*columns, "comment") for edit in edits):
            raise KeyError("column")
    except BridgeError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise BridgeError(f"{path} is damaged: save it again from written.html") from None
    return edits


def take_edits(record: Record, assignment: Assignment, edits: list[Edit], trial: bool) -> list[str]:
    """Enter those that are new, and return a report."""
    fates, lines = Counter[_Fate](), []
    for edit in sorted(edits, key=lambda edit: edit.ticked.clock):
        who, history = edit.student, record.histories.get(edit.student.casefold())
        what = f"  {who:.100}: {edit.column} {edit.cell!r:.40}"
        if history is None:
            lines.append(f"{what} is for no one in this folder.")
            continue
        entry = entry_of(history, assignment, trial)
        fate = _take(history, edit, bases(entry.marked)[edit.column])
        fates[fate] += 1
        if fate is _Fate.OUTDATED and edit.cell:
            lines.append(f"{what} was for an answer that no longer counts, and is set aside.")
        elif fate is _Fate.DISPUTED:
            lines.append(
                f"{what} is set aside, since {entry.cells[edit.column]!r:.40} was given meanwhile. "
                "To change it, mark it again."
            )
    known = f"; {fates[_Fate.KNOWN]:,} had come before, or been changed since"
    taken = plural(fates[_Fate.TAKEN], "new edit") + " taken in"
    return [f"From written.html: {taken}{known * bool(fates[_Fate.KNOWN])}.", *lines]


def _take(history: History, edit: Edit, basis: str) -> _Fate:
    """`basis` is that of the work that counts now."""
    cell = "\n".join(map(as_text, edit.cell.strip().splitlines()))
    new = Typed(edit.column, cell, edit.attempt, edit.basis, ticked=edit.ticked)
    same_cell = [
        (place, typed)
        for place, typed in enumerate(history.typed)
        if typed.column == edit.column and typed.holds_for(edit.attempt, edit.basis)
    ]

    def own(typed: Typed) -> bool:
        return bool(typed.ticked and typed.ticked.browser == edit.ticked.browser)

    if any(own(t) and t.ticked and t.ticked.clock >= edit.ticked.clock for _, t in same_cell):
        return _Fate.KNOWN
    standing = [(place, typed) for place, typed in same_cell if not typed.aside][-1:]
    disputed = any(
        place >= edit.seen and not own(typed) and typed.cell and not same_mark(typed.cell, cell)
        for place, typed in standing
    )
    history.typed.append(replace(new, aside=disputed))
    return _Fate.OUTDATED if basis != edit.basis else _Fate.DISPUTED if disputed else _Fate.TAKEN
