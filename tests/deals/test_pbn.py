"""The rules of PBN's import format, and the ways in which real files bend them."""

import pytest
from deal_samples import ONE, ONE_LIN, THREE, TWO, game, read

from bridgemath import BridgeError
from bridgemath.deals import read_deal_file

N, E, S, W = ONE[2:].split()
DEAL, OTHER = f'[Deal "{ONE}"]', f'[Deal "{TWO}"]'


@pytest.mark.parametrize(
    "deal",
    [
        f"E:{E} {S} {W} {N}",
        f"s:{S} {W} {N} {E}",
        f" W: {W}  {N}\t{E} {S} ",
        f"N:- {E} {S} {W}",
        f"W:{W} {N} - {S}",
        f"N:{N} {E} {S} ...",
        f"N:{N} {E} {S}",
        f"N:{N} {E}- {S} {W}",
        f"N:{N} {E}\n{S} {W}",
        f"N:{N} {E[:5]}\n{E[5:]} {S} {W}",
        ONE.replace("T", "10"),
        ONE.replace("KT5432", "23t4K5"),
    ],
)
def test_ways_to_write_a_deal(deal):
    assert read(game(1, deal)) == [ONE]


@pytest.mark.parametrize(
    "text",
    [
        f'[Event "x"]{DEAL}[Board "1"]',
        f'[\n Deal\n "{ONE}"\n ]',
        f'[Deal"{ONE}"]',
        f"[Deal {ONE}]",
        f"[Deal '{ONE}']",
        f'"[Deal ""{ONE}""]"',
        f"<pre>[Deal &quot;{ONE}&quot;]</pre>",
        f'[Deal "{ONE}"',
        f"{DEAL}\n{DEAL}",
        f'[Dealer "S"][DealSource "{TWO}"]{DEAL}',
        rf'[Event "The \"Big\" {{ ; Cup \\"]{DEAL}',
        f'[Event "The "Big" {{ Cup"]{DEAL}',
        rf'[Site "C:\deals\"]{DEAL}',
        f'[Event "never closed {{\n{DEAL}',
        f'[Event "100%\n% sure"]{DEAL}',
        f'[Event "Heading"]\n\n{DEAL}',
        f"% {OTHER} {{\n{DEAL}",
        f"; {OTHER} {{\n{DEAL} ; {OTHER}",
        f"50% {DEAL}",
        f'[Board "1"]{{ ; \n\n{OTHER}\n% }}{DEAL}',
        f"{{ a {{ b }} {DEAL}",
        f"{{ see ?lin=md|{ONE_LIN}| }}\n{DEAL}",
        f'{DEAL}\n[ScoreTable "A;B\\2R"]\n1 "Smith" 50%\n[Note "1:alert"]\n1NT! =1= $4 AP\n*\n\x1a',
        f"{DEAL}\n{{ a last comment, never closed",
    ],
)
def test_tags_and_comments(text):
    assert read(text) == [ONE]


@pytest.mark.parametrize("gap", ["\n\n", "\n \t\n", "\n\n\n\n", "\n%\n\n", " ; note\n\n"])
def test_an_empty_line_ends_a_game(gap):
    assert read(DEAL + gap + OTHER) == [ONE, TWO]


def test_the_first_of_a_repeated_tag_counts_and_the_other_deal_is_reported():
    assert read(f'[Board "1"]\n{DEAL}\n{OTHER}', warning="no empty line") == [ONE]


@pytest.mark.parametrize("between", ["\n", " ", "\n> "])
@pytest.mark.parametrize("form", ['[Board "{0}"] [Deal "{1}"]', '[Deal "{1}"] [Board "{0}"]'])
def test_numbered_boards_need_no_empty_lines(form, between):
    games = [form.format(board, deal) for board, deal in enumerate([ONE, TWO, THREE], 1)]
    assert read(between.join(games)) == [ONE, TWO, THREE]


@pytest.mark.parametrize(
    "second_table",
    ['[Board "1"][Room "Closed"]', '[Board "1"]', game("#", "#"), '[Deal "#"]', game(17, "#")],
)
def test_a_second_table_need_not_repeat_the_deal(second_table):
    assert read(game(1, ONE) + second_table + "\n\n" + game(2, TWO)) == [ONE, TWO]


def test_the_second_room_may_come_after_all_of_the_first():
    assert read(game(1, ONE) + game(2, TWO) + '[Board "1"][Room "Closed"]') == [ONE, TWO]


def test_a_later_board_with_an_old_number_and_no_deal_is_reported():
    assert read(game(1, ONE) + game(2, TWO) + '[Board "1"]', warning="no deal") == [ONE, TWO]


def test_a_standing_value_holds_for_later_games():
    text = game("##7", f"##{ONE}") + '[Contract "4S"]\n\n'
    assert read(text) == [ONE]
    with pytest.raises(BridgeError, match="board 7"):
        read(text + '[Deal "N:AA... - - -"]')


@pytest.mark.parametrize(
    ("rest", "why"),
    [
        (DEAL[:30], "cut short"),
        ('[Dealer "N"]', "no deal"),
        (DEAL[:-4], "too few cards"),
        (game(2, f"N:{N}  {S} {W}"), "not clear which hand"),
        (f"{{ lost brace\n{game(2, ONE)}{{ fine }}", "lack its }"),
    ],
)
def test_a_damaged_record_is_not_lost_in_silence(rest, why):
    assert read(game(1, TWO) + rest, warning=why) == [TWO]


def test_a_brace_that_hides_the_rest_of_the_file_is_refused():
    with pytest.raises(BridgeError, match=r"line 4: a comment opens with \{ and never closes"):
        read(game(1, ONE) + "{ oh\n" + game(2, TWO))


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (ONE.replace("53", "A3", 1), "♠A is dealt twice, to North and South"),
        (ONE.replace("53", "33", 1), "♠3 is dealt twice, to North$"),
        ("N:A... A... - -", "♠A is dealt twice"),
        (f"N:4{N} {E} {S} {W.replace('4', '')}", "North has 14 cards"),
        (ONE.replace("53", "5Z", 1), "'Z' in '5Z' is not a card"),
        (ONE.replace("53", "51", 1), "'1' in '51' is not a card"),
        (ONE[2:], "a deal starts with a seat"),
        (f"{ONE} -", "a deal has four hands, and this one has 5"),
        (ONE.replace("AQ986.", "AQ986"), "East's hand.*four suits"),
        (ONE + "2" * 1000, "the deal is more than 1,000 characters"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_line_and_board(deal, cause):
    with pytest.raises(BridgeError, match=f"^line 4, board 12: {cause}"):
        read(game(1, TWO) + f'[Deal "{deal}"]\n[Board "12"]')


@pytest.mark.parametrize(
    ("tag", "rows"),
    [
        ("OptimumResultTable", "N NT 7\nN S 10\nS S 10"),
        ("ScoreTable", "N 4S 10 420 - 12 34\nNorth 3NT 9 S2 400 25.5"),
        ("ScoreTable", '"N: Smith & S: Jones" N:4S 420'),
        ("ScoreTable", '2024.01.05.1 "handviewer.html?myhand=M-1-2" "pn|a,b,c,d|"'),
        ("TotalScoreTable", '1 "North East Aces"\n2 "S:t Erik"'),
        ("Auction", "N 1NT E Pass S 3NT W Pass"),
        ("Play", "N S2 E S3 S SK W SA"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_rows_of_a_section_are_no_hands_and_do_not_end_its_game(tag, rows, order):
    parts = [DEAL, f'[{tag} "A"]\n{rows}'][::order]
    found = read_deal_file("\n".join(['[Board "1"]', *parts, '[Contract "4S"]']))
    assert ([*map(str, found.deals)], found.warning) == ([ONE], "")


@pytest.mark.parametrize(("gap", "after_seat"), [("\n\n", " "), ("\n", " "), ("\n", ": ")])
def test_hands_that_follow_a_table_are_still_read(gap, after_seat):
    hands = "\n".join(map(after_seat.join, zip("NESW", TWO[2:].split(), strict=True)))
    assert read(f'{DEAL}\n[ScoreTable "A;B"]\nN 4S 10 420 - 12 34{gap}{hands}') == [ONE, TWO]
