"""LIN files, Handviewer links, and deals in the midst of other text."""

from html import escape
from urllib.parse import quote, quote_plus

import pytest
from deal_samples import ONE, ONE_LIN, THREE, TWO, TWO_LIN, game, read

from bridgemath import BridgeError

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
BOARD = f"pn|Ann Lee,b,c,d|st||md|{ONE_LIN}|rh||ah|Board 1|sv|o|mb|1N!|an|15-17|mb|p|pc|SA|"
LINK = f"{VIEWER}bbo=y&lin={quote(BOARD)}"
HANDS = "s=sa9876ha43dt53cj8&w=skj4hqj5dj7caq976&n=s53h92dk42ckt5432"
EAST = "e=sqt2hkt876daq986c"


@pytest.mark.parametrize(
    "md",
    [
        ONE_LIN,
        ONE_LIN.rstrip(","),
        ONE_LIN + "SQT2HKT876DAQ986C",
        ONE_LIN + "DAQ986HKT876SQT2",
        ONE_LIN + "SHDC",
        ONE_LIN.replace("T", "10"),
        ONE_LIN.replace(",", ", "),
        ONE_LIN[:30] + "\n" + ONE_LIN[30:],
        "3," + ONE_LIN.split(",", 1)[1] + "SQT2HKT876DAQ986",
        *(dealer + ONE_LIN[1:] for dealer in ["", "0", "1", "2", "4"]),
    ],
)
def test_ways_to_write_the_hands(md):
    assert read(f"md|{md}|") == [ONE]


@pytest.mark.parametrize(
    "before",
    [
        "nt|ah|",
        "nt|see md|pg||",
        "an|nt|",
        "pn|a,b,c,md|st||",
        "nt|a { smile ; 100% |",
        "nt|a stray | bar|",
        f'nt|like [Deal "{TWO}"] last year|',
        f"nt|{VIEWER}n=sakq&s=hakq|",
        "vg|Final,1,I,1,16,A,0,B,0|\nrs|,|\npn|a,b,c,d,e,f,g,h|pg||\n",
    ],
)
def test_chat_and_unknown_keys_are_skipped(before):
    assert read(f"{before}md|{ONE_LIN}|") == [ONE]


def test_a_team_match_holds_each_deal_twice():
    rooms = [("o1", ONE_LIN), ("c1", ONE_LIN), ("o2", TWO_LIN)]
    assert read("".join(f"qx|{qx}|md|{md}|" for qx, md in rooms) + "qx|c2|mb|p|") == [ONE, TWO]


@pytest.mark.parametrize(
    "form", ["qx|o{0}|md|{1}|", "md|{1}|ah|Board {0}|", "ah|Board {0}|md|{1}|"]
)
def test_an_impossible_deal_is_refused_with_its_line_and_board(form):
    boards = [(7, TWO_LIN), (8, ONE_LIN.replace("S35", "S3A")), (9, TWO_LIN)]
    with pytest.raises(BridgeError, match="line 2, board 8: ♠A is dealt twice"):
        read("\n".join(form.format(*board) for board in boards))


@pytest.mark.parametrize(
    ("md", "cause"),
    [("3AKQ", "start with a suit"), ("1SAZ", "'Z'"), (TWO_LIN + ",S", "four hands")],
)
def test_nonsense_is_refused(md, cause):
    with pytest.raises(BridgeError, match=cause):
        read(f"md|{md}|")


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        LINK.lower(),
        f"{VIEWER}lin={BOARD}",
        f"{VIEWER}lin={quote_plus(BOARD)}",
        f"{VIEWER}lin={quote(f'md|{ONE_LIN}')}&c=9",
        f"https://mail.example.org/safe?url={quote(LINK, safe='')}&data=05",
        f'<a href="{escape(LINK)}">{escape(LINK)}</a>',
        f"<a onclick=\"hv_popuplin('{quote(BOARD)}');\">Movie</a>",
        f"Look; 50% {{or less}} make it ({LINK}). Amazing!",
        f"{VIEWER}{HANDS}",
        f'[see "this"] {LINK}',
        VIEWER + HANDS.replace("&w", "&a=1n(15-17 balanced)ppp&w"),
        f"{VIEWER}{HANDS}&{EAST}".upper(),
        f"{VIEWER}sn=Ann%20Lee&d=s&v=n&b=1&a=1nppp&{EAST}&{HANDS.replace('t', '10')}",
        f"[board 1]({VIEWER}{HANDS}), and then {VIEWER}{HANDS}.",
        f'<iframe src="{escape(VIEWER + HANDS)}"></iframe>',
        f"[hv=pc=n&{HANDS}&{EAST}&d=n]399|300[/hv]",
        ONE,
        f"We held {ONE}, and went down.",
    ],
)
def test_links_and_bare_deals(text):
    assert read(text) == [ONE]


@pytest.mark.parametrize("between", ["\n", " and ", ",", ""])
def test_a_mixture_keeps_its_order(between):
    links = [VIEWER + HANDS, f"{VIEWER}lin=md|{TWO_LIN}|"]
    assert read(between.join(links) + f"\n{THREE}") == [ONE, TWO, THREE]


def test_pbn_after_lin():
    assert read(f"{BOARD}\n{game(2, TWO)}") == [ONE, TWO]


@pytest.mark.parametrize(
    ("rest", "why"),
    [
        ("qx|o5|pg||", "no deal"),
        (TWO.replace("Q94.", "Q94"), "four hands of four suits"),
        ("md|3|", "hands are missing"),
        ("md|1SAK,SQJ,ST9,S87|", "too few cards"),
        (f"md|{TWO_LIN[:30]}", "too few cards"),
        (f"{VIEWER}lin=pn%7Ca%7C", "no deal"),
        (f"{VIEWER}n=s53h92dk42ckt5432", "hands are missing"),
        (f"{VIEWER}linurl=https://example.org/a.lin", "never opened"),
        (f"{VIEWER}bbo=y&myhand=M-1-2", "never opened"),
        ("https://tinyurl.com/abc", "never opened"),
    ],
)
def test_a_record_without_a_whole_deal_is_reported(rest, why):
    assert read(f"{BOARD}\n{rest}", warning=why) == [ONE]
