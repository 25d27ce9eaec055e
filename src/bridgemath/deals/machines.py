"""The files of dealing machines: BRI, DGE and DUP, which are binary, and DLM, which is text.

They number the cards from ♠A to ♣2, in the order of `DECK`.
"""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

from bridgemath.cards import DECK, SUITS, Card
from bridgemath.deals.records import Holdings, NotWhole, RawBoard
from bridgemath.errors import BridgeError

_BOM = b"\xef\xbb\xbf"
_STARTS = {"dup": rb"[\d ]{78}\x06", "bri": rb"\d{78}", "dge": rb"\x06\w{0,13}\x03\w{0,13}\x04"}
_MARKED_HAND = re.compile("\x06(\\w*)\x03(\\w*)\x04(\\w*)\x05(\\w*)")


def kind_of(head: bytes) -> str:
    """Which binary format a file that starts with `head` has, if any."""
    return next((k for k, start in _STARTS.items() if re.match(start, head.removeprefix(_BOM))), "")


def records(data: bytes, kind: str) -> Iterator[RawBoard]:
    """A record for each board of a binary file. Copying may have put each on a line."""
    size, used = {"bri": (128, 78), "dge": (128, 68), "dup": (156, 146)}[kind]
    text = data.removeprefix(_BOM).decode("latin-1")
    for board, found in enumerate(re.finditer(rf"[^\r\n]{{1,{size}}}", text), 1):
        if len(cards := found[0][:used]) == used and cards.strip(" \0"):
            yield RawBoard(0, str(board), cards, kind)
        elif cards.strip(" \0\x1a"):
            yield RawBoard(0, str(board), flaw="the deal is cut short")


def _by_suit(cards: Iterable[Card]) -> Holdings:
    listed = list(cards)
    return ["".join(card.rank for card in listed if card.suit == suit) for suit in SUITS]


def bri_hands(text: str) -> list[Holdings]:
    """Two digits for each card of North, East and South."""
    if not re.fullmatch(r"(?:0[1-9]|[1-4]\d|5[0-2]){39}", text, re.ASCII):
        raise BridgeError("the cards should be numbered from 01 to 52")
    cards = [DECK[int(text[at : at + 2]) - 1] for at in range(0, 78, 2)]
    return [_by_suit(cards[top : top + 13]) for top in range(0, 52, 13)]


def dge_hands(text: str) -> list[Holdings]:
    """The four hands, each suit after a byte that marks it."""
    if len(hands := _MARKED_HAND.findall(text)) != 4:
        raise BridgeError("the record should have four hands of four suits")
    return hands


def dup_hands(text: str) -> list[Holdings]:
    """The deal in both of those ways, which must agree."""
    hands = dge_hands(text[78:])
    if text[:78].strip() and any(
        list(map(set, numbered)) != list(map(set, marked))
        for numbered, marked in zip(bri_hands(text[:78])[:3], hands, strict=False)
    ):
        raise BridgeError("the record's two copies of the deal differ")
    return hands


def dlm_records(text: str, line: int) -> Iterator[RawBoard]:
    """The boards from `From board` to `To board`. The others are left over from earlier use."""
    ends = dict(re.findall(r"^ *(from|to) board *= *(\d{1,9})", text.lower(), re.MULTILINE))
    for at, row in enumerate(text.lower().split("\n"), line):
        found = re.match(r" *board +(\d{1,9}) *=(.*)", row)
        if found and int(ends.get("from", 0)) <= int(found[1]) <= int(ends.get("to", 10**9)):
            yield RawBoard(at, found[1], f"{found[1]} {found[2].strip()}", "dlm")


def dlm_hands(text: str) -> list[Holdings]:
    """After the board's number, a letter for the seats of each two cards, and a checksum."""
    board, _, code = text.partition(" ")
    if not code:
        raise NotWhole("there is no deal")
    if not re.fullmatch(r"[a-p]{26}\d{3}", code):
        raise BridgeError("a board should have 26 letters from a to p, and three digits")
    if reduce(xor, code[:26].encode(), int(board)) != int(code[26:]):
        raise BridgeError("the board does not agree with its checksum")
    seats = [seat for letter in code[:26] for seat in divmod(ord(letter) - ord("a"), 4)]
    return [_by_suit(c for c, at in zip(DECK, seats, strict=True) if at == s) for s in range(4)]
