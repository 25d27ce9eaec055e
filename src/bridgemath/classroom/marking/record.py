"""The record: every file that was handed in, every cell that the teacher typed, every row written.

Nothing is ever taken out of it. The table and the pages are derived from it on each run.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from bridgemath.classroom.marking.reading import Reading
from bridgemath.classroom.marking.senders import Sender
from bridgemath.classroom.stored import from_data, read_json, write_json
from bridgemath.classroom.students import Student
from bridgemath.errors import BridgeError

RECORD = Path("marking", "record.json")
NO_ATTEMPT, TRIAL = 0, -1


def now() -> str:
    return f"{datetime.now():%Y-%m-%d %H:%M}"


@dataclass(frozen=True)
class Receipt:
    """Where a file was found, and what the platform said of it."""

    path: tuple[str, ...]
    """Within the export."""
    sender: Sender | None
    export: str = field(compare=False)
    received: str = field(default_factory=now, compare=False)


@dataclass
class Attempt:
    number: int
    digest: str
    """Of the content. Format 1 kept none."""
    batch: int
    """Shared by the files that first came in the same export."""
    receipts: list[Receipt]
    stamp: str = ""
    reading: Reading | None = None
    """None until its code has been run."""
    aside: bool = False

    @property
    def label(self) -> str:
        return "/".join(self.receipts[0].path)

    @property
    def sent(self) -> str:
        return max((r.sender.sent for r in self.receipts if r.sender), default="")

    @property
    def late(self) -> bool:
        return any(receipt.sender and receipt.sender.late for receipt in self.receipts)

    @property
    def copy(self) -> Path:
        """Where the folder keeps the file."""
        suffix = re.search(r"(\.[A-Za-z]{1,5})?$", self.label)
        return Path("marking", "files", self.digest + (suffix[0].lower() if suffix else ""))


@dataclass(frozen=True)
class Ticked:
    """Where and when a cell was filled in on `written.html`, and the lines that were ticked."""

    browser: str
    clock: int
    """Rises with each edit in that browser."""
    lines: tuple[str, ...]


@dataclass
class Typed:
    """A cell as the teacher left it, with the attempt and the part of it that they had in view."""

    column: str
    cell: str
    attempt: int
    basis: str | None
    """None where it holds for any work."""
    time: str = field(default_factory=now)
    aside: bool = False
    row_version: str = ""
    ticked: Ticked | None = None

    def holds_for(self, attempt: int, basis: str | None) -> bool:
        """A page may be older than the record's numbers, so only the work itself ties its marks."""
        return self.basis in (None, basis) or (self.attempt == attempt and not self.ticked)


@dataclass(frozen=True)
class Version:
    """A row as it was once written. A table that was left open may come back with an old one."""

    cells: dict[str, str]
    attempt: int
    bases: dict[str, str]


@dataclass
class History:
    """Of one student."""

    student: Student
    attempts: list[Attempt] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)
    versions: list[Version] = field(default_factory=list)
    trial: Attempt | None = None
    """The teacher's own solutions, marked to see how it works."""


@dataclass
class Record:
    histories: dict[str, History] = field(default_factory=dict)
    """By id in lower case, since Windows and macOS would give two cases one feedback page."""
    strays: list[Attempt] = field(default_factory=list)
    """The files that are nobody's."""

    @staticmethod
    def open(folder: Path) -> "Record":
        file = folder / RECORD
        try:
            return from_data(Record, read_json(file)) if file.exists() else Record()
        except (KeyError, TypeError, AttributeError):
            raise BridgeError(f"{file} is damaged: put back a copy of it") from None

    def save(self, folder: Path) -> None:
        write_json(folder / RECORD, self)

    def of(self, student: Student) -> History:
        return self.histories.setdefault(student.id.casefold(), History(student))

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for history in self.histories.values() for attempt in history.attempts]

    @property
    def senders(self) -> dict[Sender, Student]:
        return {
            receipt.sender: history.student
            for history in self.histories.values()
            for attempt in history.attempts
            for receipt in attempt.receipts
            if receipt.sender and not attempt.aside
        }
