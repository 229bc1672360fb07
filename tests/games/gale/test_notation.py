"""Reading strategies: the notation of moves, the layout of files, and the entries of strategies.yaml."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from deludo.core.errors import DeludoError, LimitError
from deludo.games.gale.printed import read_strategy
from deludo.games.gale.printed.moves import parse_move
from deludo.games.gale.printed.record import Strategy

validated = TypeAdapter(Strategy).validate_python
TABLE = {"id": "t", "title": "T", "locator": "p. 1", "file": "t.csv", "n": "6", "m": "11", "winner": "1"}
LISTING = {"id": "l", "title": "L", "locator": "p. 1", "file": "l.txt", "n": "6", "m": "11"}


def written(folder, fields, content):
    (folder / fields["file"]).write_bytes(content if isinstance(content, bytes) else content.encode())
    return validated(fields)


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("10+2+1", [(10, 2, 1)]),
        ("8 or 9.", [(8,), (9,)]),
        ("7, 8 or 9", [(7,), (8,), (9,)]),
        ("N, (n-1)", [(12,), (11,)]),
        ("5+(n-1) or 4 +n", [(5, 11), (4, 12)]),
        ("{1}+{4}+10", [(10,), (4, 10), (1, 10), (1, 4, 10)]),
        (">=10 and < n", [(10,), (11,)]),
        ("1+ >=11", [(1, 11), (1, 12)]),
        ("4+ (any card <3)", [(4, 1), (4, 2)]),
        ("any card > 10", [(11,), (12,)]),
        ("Any  other cards", [(card,) for card in range(1, 13)]),
        ("X+(n-1)\nWhere n-9>X", [(1, 11), (2, 11)]),
        ("X+(n-1), X>4\nwhere4<X<n-5", [(5, 11), (6, 11)]),
        ("3+n (P2 wins)", [(3, 12)]),
    ],
)
def test_an_entry_means_these_turns_with_twelve_cards(text, turns):
    assert parse_move(text).turns(12) == turns


def test_only_a_bare_any_card_is_a_catch_all():
    texts = ["Any card", "any other card", "any card > 1", "1+ any card", ">=3", "X"]
    assert [parse_move(text).is_catch_all for text in texts] == [True, True, False, False, False, False]


@pytest.mark.parametrize(
    "text",
    [
        "{4)",
        "1 2",
        "1+",
        "{1}",
        "n+",
        "(n+1)",
        "5 where X>1",
        "X where Y>1",
        ">1+>1+>1",
        "1+" * 200 + "1",
        "٣",
    ],
)
def test_what_is_not_a_move_is_refused(text):
    with pytest.raises(DeludoError):
        parse_move(text)


@given(st.lists(st.sampled_from([*"0129nX+-(){}<>=,. ", "or", "and", "any card", "where", "(win)"])))
def test_any_text_is_read_or_refused(pieces):
    try:
        move = parse_move("".join(pieces))
    except DeludoError as error:
        assert "cannot read" in str(error) or "at most" in str(error)
    else:
        assert all(move.turns(9))


def test_a_blank_cell_continues_the_line_above(tmp_path):
    strategy = written(tmp_path, TABLE, "\ufeffP1,P2,P1\r\n2,6,1+5\r\n\r\n,5,4,\r\n,,6\r\n3,*\r\n")
    assert read_strategy(strategy, tmp_path).rows[2:] == [["", "5", "4"], ["", "", "6"], ["3", "*", ""]]
    table = read_strategy(strategy, tmp_path).moves
    assert [[len(reply.answers) for reply in opening.answers] for opening in table.openings] == [[1, 2], []]
    assert [(cell.index, cell.row, cell.sub_row) for cell in table.cells[-2:]] == [(4, 1, 3), (5, 2, 1)]


def test_lines_of_a_listing_share_their_beginning(tmp_path):
    strategy = written(tmp_path, LISTING, "( 2 ) ( 6 ) ( 4  5 )\n\n(2)(1 6)(4 5) \n(2) (5)\n")
    listing = read_strategy(strategy, tmp_path).moves
    assert [len(opening.answers) for opening in listing.openings] == [3]
    assert listing.lines[1].turns == [(2,), (1, 6), (4, 5)]
    assert listing.winner == 1


UNPLACED = {"unplaced": [{"row": "1.2", "turn": "2", "reason": "lost"}]}


@pytest.mark.parametrize(
    ("fields", "content", "message"),
    [
        (TABLE, "P2,P1\n1,2\n", "t.csv, line 1: the header"),
        (TABLE, "P1,P2\n1,2,3\n", "t.csv, line 2: more cells"),
        (TABLE, 'P1,P2\n1,"2\n', "t.csv, line 2: a quotation mark"),
        (TABLE, "P1,P2\n", "t.csv: there are no moves"),
        (TABLE, b"P1,P2\n1,\xff", "t.csv, row 1.1, turn 2: cannot read"),
        (TABLE, "P1,P2,P1\n1,,3\n", "t.csv, row 1.1, turn 3: '3' has no move before it"),
        (TABLE, "P1,P2\n,2\n", "t.csv, row 1.1, turn 2: '2' has no move before it"),
        (TABLE, "P1,P2\n1,2\n,two\n", "t.csv, row 1.2, turn 2: cannot read 'two'"),
        (TABLE | UNPLACED, "P1,P2\n1,2\n", "speaks of row 1.2"),
        (TABLE | UNPLACED, "P1,P2\n1,2\n,*\n", "row 1.2, turn 2: listed as unplaced, but blank"),
        (LISTING, "( 1 ) ( 2 )\n( 1 ) ( 3\n", "l.txt, row 2: cannot read"),
        (LISTING, "( 1 ) " * 41, "l.txt, row 1: a line may have at most 40 turns"),
        (LISTING, "\n", "l.txt: there are no moves"),
    ],
)
def test_a_malformed_file_is_named_with_place_and_cause(tmp_path, fields, content, message):
    strategy = written(tmp_path, fields, content)
    with pytest.raises(DeludoError, match=message):
        read_strategy(strategy, tmp_path)


def test_a_missing_or_huge_file_is_refused(tmp_path):
    with pytest.raises(DeludoError, match=r"t\.csv: there is no such file"):
        read_strategy(validated(TABLE), tmp_path)
    with pytest.raises(LimitError, match=r"limit of 0\.2 MB"):
        read_strategy(written(tmp_path, LISTING, "( 1 )\n" * 40_000), tmp_path)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (TABLE | {"k": "3"}, "give n and m"),
        (TABLE | {"m": None}, "give n and m"),
        (TABLE | {"winner": None}, "needs the winner"),
        (TABLE | {"then": ["6"]}, "a table takes no then"),
        (TABLE | {"openings": ["7"]}, "opening 7"),
        (TABLE | {"id": "Table 1"}, "lower-case"),
        (TABLE | {"verdict": "agrees"}, "no field 'verdict'"),
        (LISTING | {"winner": "1"}, "a listing takes no winner"),
    ],
)
def test_fields_that_do_not_fit_are_refused(fields, message):
    with pytest.raises(ValidationError, match=message):
        validated(fields)
