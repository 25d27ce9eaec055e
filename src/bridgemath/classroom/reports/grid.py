"""A text table whose cells can be replaced while every other byte stays as it was.

The `csv` module cannot do that: it forgets which cells were quoted, and how each line ended.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bridgemath.classroom.files import encoding_of, read_sheets, separator_of, trim
from bridgemath.errors import BridgeError


@dataclass(frozen=True)
class GridCell:
    """A cell, and where it stands in the text. One that a short row lacks has a `gap` before it."""

    text: str
    start: int
    end: int
    gap: int = 0


@dataclass(frozen=True)
class Grid:
    text: str
    encoding: str
    separator: str

    @staticmethod
    def open(path: Path) -> "Grid":
        if not path.is_file():
            raise BridgeError(f"there is no gradebook at {path}")
        with path.open("rb") as file:
            if file.read(4) in (b"PK\3\4", b"\xd0\xcf\x11\xe0"):
                raise BridgeError(f"{path} is a workbook: export the gradebook as CSV instead")
        read_sheets(path)  # which refuses what is too large, no table, or has a quotation left open
        data = path.read_bytes()
        encoding = encoding_of(data)
        try:
            text = data.decode(encoding, "surrogateescape")
        except UnicodeDecodeError:
            raise BridgeError(f"{path} is damaged: export the gradebook again") from None
        return Grid(text, encoding, separator_of(text.removeprefix("\ufeff")))

    def rows(self) -> Iterator[list[GridCell]]:
        """Those that hold something, each at least as wide as the widest above it."""
        mark = re.escape(self.separator)
        cell = re.compile(rf'(?: *"((?:[^"]|"")*+)")?([^{mark}\r\n]*)({mark}|\r\n?|\n|\Z)')
        row, width = [], 0
        for match in cell.finditer(self.text, self.text.startswith("\ufeff")):
            text = (match[1] or "").replace('""', '"') + match[2]
            row.append(GridCell(trim(text), match.start(), match.end(2)))
            if match[3] != self.separator:
                end, width = match.end(2), max(width, len(row))
                if any(field.text for field in row):
                    yield row + [GridCell("", end, end, n + 1) for n in range(width - len(row))]
                row = []

    def replaced(self, numbers: Mapping[GridCell, str]) -> bytes:
        """The file with a number in each of these cells, of which a row has one at most."""
        pieces, done = list[str](), 0
        for field in sorted(numbers, key=lambda field: field.start):
            was, number = self.text[field.start : field.end], numbers[field]
            quote = '"' * (was.lstrip().startswith('"') or self.separator in number)
            pieces += self.text[done : field.start], self.separator * field.gap
            pieces += quote, number, quote
            done = field.end
        return "".join((*pieces, self.text[done:])).encode(self.encoding, "surrogateescape")
