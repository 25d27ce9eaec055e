"""One spelling for typed cards: English ranks, suit symbols, and `x` for a small card.

The letters D and H are the difficulty. Each is a suit in English and an honour elsewhere.
"""

import re

from bridgemath.errors import BridgeError
from bridgemath.words import RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, visible

LONGEST_TEXT = 1_000
HONOURS = {"en": "AKQJ", "fr": "ARDV", "de": "AKDB", "nl": "AHVB", "da": "EKDB"}
"""The letters of the ace, king, queen and jack in each language."""
SYMBOLS = "".join(SUIT_SYMBOLS.values())

_SAME = str.maketrans("♤♡❤♢◆◊♧‐‑‒–—―−×", "♠♥♥♦♦♦♣-------x", "\ufe0e\ufe0f\"'‘’“”()[]")
_SUIT_WORDS = re.compile(
    r"(S)PADES?|(H)EARTS?|(D)IAMONDS?|(C)LUBS?|!([SHDC])|([SHDC]) ?[:=]|VOID|NONE"
)
_ABROAD = {"D": "Q", "H": "K"}
IN_ENGLISH = (
    "write the honours in English, as A K Q J and T or 10, or choose the language of the honours"
)


def honour_letters(honours: str) -> str:
    """The ace, king, queen and jack of a language.

    >>> honour_letters("fr")
    'ARDV'
    """
    if (code := str(honours).strip().lower()) not in HONOURS:
        known = ", ".join(f'"{code}" ({" ".join(letters)})' for code, letters in HONOURS.items())
        raise BridgeError(f"honours must be one of {known}, not {honours!r:.40}")
    return HONOURS[code]


def short(text: str) -> str:
    """`text`, if it is not too long to be cards."""
    if len(text) > LONGEST_TEXT:
        raise BridgeError(
            f"this text has {len(text):,} characters; the limit for cards is {LONGEST_TEXT:,}"
        )
    return text


def tidy(text: str, honours: str = "en", one_suit: bool = False) -> str:
    """The text with one spelling for each suit, rank and dash.

    >>> tidy("S: ad10x  H: r", "fr")
    '♠ AQTx  ♥ K'
    """
    letters = honour_letters(honours)
    if not isinstance(text, str):
        raise BridgeError(f'write cards as text in quotes, such as "AKQ2", not {text!r:.40}')
    typed = "x".join(part.upper() for part in visible(short(text)).split("x"))
    if letters != HONOURS["en"]:
        _refuse_local_suits(typed, letters)
    typed = _SUIT_WORDS.sub(lambda w: SUIT_SYMBOLS[w[w.lastindex]] if w.lastindex else "-", typed)
    typed = typed.translate(_SAME).replace("10", "T").strip()
    for letter in _ABROAD:
        if letter in typed and _could_be_either(letter, typed, letters, one_suit):
            suit, rank = SUIT_NAMES[letter], _ABROAD[letter]
            raise BridgeError(
                f"{letter} could be {suit} or the {RANK_NAMES[rank]}: for the suit write "
                f"{SUIT_SYMBOLS[letter]} or “{letter}:”, and for the {RANK_NAMES[rank]} "
                + ("name every suit in that way" if letter in letters else IN_ENGLISH)
            )
    typed = typed.translate(str.maketrans(SUIT_SYMBOLS | dict(zip(letters, "AKQJ", strict=True))))
    if stray := re.search(rf"[^{RANKS}{SYMBOLS}Xx\s.,:;/|=-]", typed):
        advice = f"the ranks are {' '.join(letters)} 10 and 9 to 2"
        if stray[0].isalpha() and letters == HONOURS["en"]:
            advice = IN_ENGLISH
        shown = stray[0] if stray[0].isprintable() else ascii(stray[0])
        raise BridgeError(f"{shown} is not a rank: {advice}")
    return typed


def _refuse_local_suits(typed: str, letters: str) -> None:
    """K is also Karo, carreau and klaveren; T is Treff and trèfle; C is cœur."""
    bare = re.sub("CLUBS?|!C", "", typed)
    hearts = letters == HONOURS["fr"] and "C" in bare and not re.search("[SH]", bare)
    if hearts or re.search(r"(?<!\w)[KTR] ?:", typed):
        raise BridgeError("the suits' letters differ between languages: write ♠ ♥ ♦ ♣")


def _could_be_either(letter: str, typed: str, letters: str, one_suit: bool) -> bool:
    if letter in letters:  # an honour, unless other suits are named by a bare letter
        return any(suit in typed and suit not in letters for suit in SUIT_SYMBOLS)
    # An honour does not stand beside its English twin, nor before a higher card and a lower one.
    rank, higher = _ABROAD[letter], RANKS[: RANKS.index(_ABROAD[letter])]
    if one_suit:
        out_of_order = re.match(rf"{letter}\W*[{higher}].*[^\W{higher}]", typed)
        return typed.count(letter) == 1 and rank not in typed and not out_of_order
    if re.search(f"[{SYMBOLS}]", typed):
        return bool(re.search(rf"[{SYMBOLS}][^{SYMBOLS}SC]*{letter}(?!\s*[{higher}{rank}])", typed))
    groups = re.split(r"[\s,/|;]+", typed)  # four suits in order, one of them led by the letter?
    unnamed = any(len(group) > 1 and not re.search("[HD]", group) for group in groups)
    return len(groups) == 4 and unnamed and not re.search("[SC]", typed) and letter not in groups
