"""From a file or pasted text to a list of deals, with an account of every other record."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import IO, Any

from bridgemath.cards import Deal
from bridgemath.deals import formats, lin, pbn, stream
from bridgemath.deals.records import NotWhole, Record, make_deal
from bridgemath.errors import BridgeError

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[Any]

_NOTATIONS = {"pbn": pbn.hands, "cut pbn": pbn.hands_if_whole, "lin": lin.hands}
_PASTED = re.compile(r'[\n\r|]|\[\w+\s*["“]|://|=|\b[NESW]:\s?[\w-]*\.\w*\.|\A\s*\Z', re.IGNORECASE)


class DealWarning(UserWarning):
    """Some records of a file held no whole deal, and were left out."""


@dataclass(frozen=True)
class DealFile:
    """What a file held."""

    deals: tuple[Deal, ...]
    replays: int
    """How many records were a board already read, played at another table."""
    warning: str
    """How many records were left out and why, or nothing if none was."""


def read_deals(source: Source) -> list[Deal]:
    """The deals in a PBN or LIN file, in pasted text, or in Handviewer links.

    `source` is a path, an open file, bytes, or the text itself. A board played at several tables
    counts once. Records without a whole deal are left out, with one `DealWarning`.

    >>> [deal] = read_deals("md|1SAKQJT98765432,HAKQJT98765432,DAKQJT98765432|")
    >>> print(deal)
    N:..AKQJT98765432. ...AKQJT98765432 AKQJT98765432... .AKQJT98765432..
    """
    found = read_deal_file(source)
    if found.warning:
        warnings.warn(found.warning, DealWarning, stacklevel=2)
    return list(found.deals)


def read_deal_file(source: Source) -> DealFile:
    """Like `read_deals`, but the warning comes back as text, beside the deals."""
    blocks = _blocks(source)
    first = next(blocks, b"")
    formats.refuse_container(first)
    found = _gather(formats.records(stream.tidy_text(chain([first], blocks))))
    if found.deals:
        return found
    if found.warning:
        raise BridgeError(f"no whole deal was found. {found.warning}")
    looks = formats.looks_like("".join(stream.tidy_text([first[:8000]])))
    raise BridgeError(f"no deals were found in PBN, LIN or a Handviewer link: {looks}")


def _gather(records: Iterable[Record]) -> DealFile:
    deals: dict[tuple[str, Deal], None] = {}
    left_out: dict[str, tuple[int, str]] = {}
    boards: set[str] = set()
    replays, last_board, last_deal = 0, "", None
    for record in records:
        board = record.board.lstrip("0")
        try:
            if not (record.text or record.flaw) and board in boards:
                if not (record.replay or board == last_board):
                    raise NotWhole("there is no deal")
                replays += 1
                continue
            deal = _deal(record)
        except NotWhole as why:
            count, place = left_out.get(str(why), (0, record.place))
            left_out[str(why)] = count + 1, place
            continue
        if (board, deal) in deals or (record.replay and deal == last_deal):
            replays += 1
        else:
            deals[board, deal] = None
        if board:
            boards.add(board)
        last_board, last_deal = board, deal
    return DealFile(tuple(deal for _, deal in deals), replays, _account(left_out))


def _deal(record: Record) -> Deal:
    if record.flaw or not record.text:
        raise NotWhole(record.flaw or "there is no deal")
    if len(record.text) > 1000:
        raise BridgeError(f"{record.place}: the deal is more than 1,000 characters long")
    try:
        return make_deal(_NOTATIONS[record.notation](record.text))
    except BridgeError as error:
        raise BridgeError(f"{record.place}: {error}") from None


def _account(left_out: dict[str, tuple[int, str]]) -> str:
    total = sum(count for count, _ in left_out.values())
    reasons = "; ".join(
        f"{count:,} because {why} ({'first at ' * (count > 1)}{place})"
        for why, (count, place) in left_out.items()
    )
    records = "1 record was" if total == 1 else f"{total:,} records were"
    return f"{records} left out: {reasons}." if total else ""


def _blocks(source: Source) -> Iterator[bytes]:
    if isinstance(source, str):
        name = os.path.expanduser(source.strip().strip("\"'")) if len(source) < 4096 else ""
        if os.path.exists(name) or (name and not _PASTED.search(source)):
            source = Path(source if os.path.exists(source) else name)
        else:
            source = source.encode("utf-8", "replace")
    if isinstance(source, bytes | bytearray | memoryview):
        if len(source) > stream.MAX_BYTES:
            raise BridgeError(stream.TOO_BIG)
        source = BytesIO(source)
    if isinstance(source, os.PathLike):
        yield from _file_blocks(Path(source))
    elif hasattr(source, "read"):
        yield from _read(source)
    else:
        raise BridgeError(f"deals are read from a path, a file or text, not from {source!r:.40}")


def _file_blocks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > stream.MAX_BYTES:
                raise BridgeError(stream.TOO_BIG)
            yield from _read(file)
    except BridgeError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "that is not a file's name"
        raise BridgeError(f"cannot read {str(path)!r:.200}: {cause.lower()}") from None


def _read(file: IO[Any]) -> Iterator[bytes]:
    try:
        while block := file.read(stream.CHUNK):
            yield block.encode("utf-8", "replace") if isinstance(block, str) else block
    except UnicodeError:
        raise BridgeError("this file was opened in the wrong encoding; give its path") from None
