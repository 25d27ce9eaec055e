"""Reading text and tables as people save them."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

from bridgemath.errors import BridgeError

MAX_TABLE_BYTES = 50_000_000
MAX_SHEET_ROWS = 100_000
_HINT = re.compile(r"\Asep=(.)(?=\s)")

Row = tuple[int, list[str]]
"""A line number, and the cells on that line."""


def check_size(path: Path, limit: int) -> None:
    if path.stat().st_size > limit:
        raise BridgeError(f"{path} is larger than {limit // 10**6} MB, the limit")


def encoding_of(data: bytes) -> str:
    """UTF-8, UTF-16, or the older encoding that Excel uses in western Europe."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16-le" if data.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")


def read_sheets(path: Path) -> list[list[Row]]:
    """The rows that hold something, for each sheet of a workbook or the one of a text file."""
    check_size(path, MAX_TABLE_BYTES)
    data = path.read_bytes()
    if data.startswith(b"PK\3\4"):
        sheets = _workbook(data, path)
    else:
        text = decode(data)
        if "\0" in text or text.lstrip().startswith(("%PDF", "{", "<")):
            raise BridgeError(f"{path} is not a table that can be read: save it as .csv or .xlsx")
        sheets = [_delimited(text, path)]
    trimmed = [[(line, [trim(cell) for cell in cells]) for line, cells in rows] for rows in sheets]
    return [[(line, cells) for line, cells in rows if any(cells)] for rows in trimmed]


def trim(cell: str) -> str:
    """Without the spaces and invisible marks that come along when text is pasted."""
    cell = re.sub("[\u200b\u200e\u200f\ufeff\x1a]", "", cell).replace("\xa0", " ").strip()
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell  # ="007" guards the zeros


def separator_of(text: str) -> str:
    hint = _HINT.match(text)
    return hint[1] if hint else max("\t;,|", key=lambda mark: _regularity(text, mark))


def _delimited(text: str, path: Path) -> list[Row]:
    delimiter, text = separator_of(text), _HINT.sub("", text)
    # A quotation mark left open swallows the rows below it, and so this last one too.
    lines = io.StringIO(f"{text}\nend", newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:  # a cell of a hundred thousand characters
        rows.append((line, []))
    line, last = rows.pop()
    if last != ["end"]:
        raise BridgeError(f"{path}, line {line}: a quotation mark is never closed")
    return rows


def _regularity(text: str, mark: str) -> int:
    """How many of the first lines `mark` cuts into the same number of cells, two or more."""
    reader = csv.reader(io.StringIO(text[:50_000], newline=None), delimiter=mark)
    widths = Counter(len(cells) for cells in islice(reader, 100) if len(cells) > 1)
    return max(widths.values(), default=0)


def _workbook(data: bytes, path: Path) -> list[list[Row]]:
    try:
        import openpyxl
    except ImportError:
        raise BridgeError("reading .xlsx needs openpyxl: run pip install openpyxl") from None
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > 10 * MAX_TABLE_BYTES:
            raise ValueError("too large when unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_sheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise BridgeError(f"{path} is not a workbook that can be read: save it as .csv") from error


def _sheet(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some gradebooks record a size of one cell
    rows = islice(sheet.iter_rows(), MAX_SHEET_ROWS)
    return [(line, [_as_shown(cell) for cell in cells]) for line, cells in enumerate(rows, 1)]


def _as_shown(cell: Any) -> str:
    """A cell as the spreadsheet shows it: 7 in the format 000 is the id 007."""
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        zeros = cell.number_format if re.fullmatch("0+", cell.number_format or "") else ""
        return str(int(value)).zfill(len(zeros))
    return "" if value is None else str(value)
