"""The replay of strategies: the report's own, copies with planted faults, and an independent player."""

import csv
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from oracles import gale_card_by_card as oracle
from pydantic import TypeAdapter

from deludo.core.checks import FINDINGS
from deludo.core.errors import LimitError
from deludo.games.gale.printed import judge_strategy, read_strategy
from deludo.games.gale.printed.record import Strategy
from deludo.games.gale.printed.tables import RANGE_SLIP

validated = TypeAdapter(Strategy).validate_python
GALE = Path(__file__).parents[3] / "sources" / "gale"
ENTRIES = yaml.load((GALE / "strategies.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
STRATEGIES = {entry["id"]: validated(entry) for entry in ENTRIES}
TABLES = [name for name, strategy in STRATEGIES.items() if strategy.is_table]
OWN = {"id": "own", "title": "Own", "locator": "p. 1"}


def judged(strategy, folder):
    return {
        check.id.split("/")[2]: check for check in judge_strategy("gale", read_strategy(strategy, folder))[0]
    }


@cache
def as_printed(name):
    return judged(STRATEGIES[name], GALE)


def judged_rows(strategy, rows, folder):
    path = folder / strategy.file
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return judged(strategy, folder)


def edited(name, texts, folder):
    """The checks of a copy with other texts in some cells. None drops the cell's whole line."""
    rows = read_strategy(STRATEGIES[name], GALE).rows
    for key, text in texts.items():
        row, column = as_printed(name)[key].cell
        rows[row - 1][column - 1] = text
    return judged_rows(STRATEGIES[name], [row for row in rows if None not in row], folder)


def findings(checks):
    return {key for key, check in checks.items() if check.verdict in FINDINGS}


def brackets(line):
    return [" ".join(f"({' '.join(map(str, turn))})" for turn in line)]


def test_the_listings_are_whole_and_right():
    names = ["listing_10_21", "listing_7_14", "listing_8_15", "footnote_8_16"]
    verdicts = Counter(check.verdict for name in names for check in as_printed(name).values())
    assert verdicts == {"agrees": 226 + 3 + 1}
    assert "P1's" in as_printed("listing_8_15")["row=1"].statement


def test_the_faults_of_the_tables_apart_from_the_range_slip():
    found = {
        (name, key): (check.printed, check.computed)
        for name in TABLES
        for key, check in as_printed(name).items()
        if check.verdict == "erratum" and "Not " in check.detail
    }
    assert found == {
        ("table_10_21", "row=6.2,turn=4"): ("7+8", "7+8 or 4+8"),
        ("table_10_21", "row=7.1,turn=4"): ("5+9", "6+9"),
        ("table_10_21", "row=9.3,turn=4"): ("6+10", "6+10 or 6"),
        ("table_10_21", "row=9.4,turn=4"): ("6+10", "6+10 or 6"),
        ("table_10_21", "row=9.7,turn=6"): ("7+8", "7+8 or 3+8"),
        ("table_k4", "row=1.1,turn=2"): ("1+4+n", "1+3+n or 1+4+(n-1)"),
        ("table_k6", "row=5.8,turn=3"): ("3+4+n", "4+n"),
        ("table_k7", "row=6.1,turn=4"): ("X+(n-1), X>4 where4<X<n-5", "5+(n-1)"),
        ("table_k7", "row=7.2,turn=4"): ("1+3+n", "3+n"),
        ("table_k8", "row=5.1,turn=2"): ("1+3+4", "1+7"),
        ("table_8_16_opening_3", "row=1.15,turn=3"): ("1+5", "5+8"),
    }
    assert "holds for n from 11 up to 16" in as_printed("table_k7")["row=6.1,turn=4"].detail


def test_the_range_slip_is_found_after_each_range_that_includes_n():
    slips, ranges = set(), set()
    for name in TABLES:
        for check in as_printed(name).values():
            if check.detail.startswith(RANGE_SLIP):
                slips.add((name, check.cell))
            if re.fullmatch(r"(1\+ )?>=? ?[0-9]", check.printed):
                row, column = check.cell
                ranges.add((name, (row, column + 1)))
    (provided_for,) = ranges - slips
    assert provided_for == ("table_k8", as_printed("table_k8")["row=7.1,turn=4"].cell)
    assert slips < ranges


def test_completeness_of_the_tables():
    verdicts = {name: as_printed(name)["complete"].verdict for name in TABLES}
    assert {name: verdict for name, verdict in verdicts.items() if verdict != "agrees"} == {
        "table_k2": "ambiguous",
        "table_k5": "ambiguous",
        "table_k7": "ambiguous",
        "table_k8": "unreadable",
    }
    assert "2, 1+9" in as_printed("table_k2")["complete"].detail


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_printed_move_has_a_row_that_points_at_it(name):
    strategy, checks = STRATEGIES[name], as_printed(name).values()
    printed = {
        (row, column): text.split()
        for row, texts in enumerate(read_strategy(strategy, GALE).rows, 1)
        for column, text in enumerate(texts, 1)
        if text.strip("*") and (row > 1 or not strategy.is_table)
    }
    shown = {cell: " ".join(c.printed for c in checks if c.cell == cell).split() for cell in printed}
    assert shown == printed
    assert all(re.fullmatch(r"[\w=,./-]+", check.id) and check.detail for check in checks)


@pytest.mark.parametrize("name", sorted(set(TABLES) - {"table_k1", "table_k2", "table_8_16_opening_1"}))
def test_the_proposed_moves_remove_the_findings(name, tmp_path):
    wrong = {key: check for key, check in as_printed(name).items() if check.verdict == "erratum"}
    assert wrong
    texts = {key: check.computed for key, check in wrong.items()}
    if name == "table_8_16_opening_3":  # the proposed move ends the game, so the rest of its line goes
        texts |= {"row=1.15,turn=4": "", "row=1.15,turn=5": ""}
    mended = edited(name, texts, tmp_path)
    assert {mended[key].verdict for key in wrong} == {"agrees"}
    assert findings(mended) <= {"complete"}
    assert "unchecked" not in {check.verdict for check in mended.values()}


@pytest.mark.parametrize(
    ("name", "key", "text", "why"),
    [
        (
            "table_8_16_opening_1",
            "row=1.1,turn=4",
            "2+5+6",
            "card 5 already ends the turn, with 10 against 9",
        ),
        ("table_8_16_opening_1", "row=1.3,turn=4", "4", "7 does not pass 7"),
        ("table_8_16_opening_1", "row=1.2,turn=4", "8+5", "card 8 already ends the turn"),
        ("table_8_16_opening_1", "row=1.1,turn=4", "6+8", "card 8 is already taken"),
        ("table_8_16_opening_1", "row=1.5,turn=4", "2+2+5", "card 2 is already taken"),
        ("table_8_16_opening_1", "row=1.1,turn=4", "9", "there is no card 9"),
        ("table_8_16_opening_1", "row=1.1,turn=4", "2+5", "loses, since P1 takes 7 for 16"),
        ("table_8_16_opening_1", "row=1.1,turn=2", "2", "loses, since P1 then has a winning game"),
        ("table_8_16_opening_1", "row=1.7,turn=3", "7+2", "card 7 already ends the turn"),
        ("table_8_16_opening_1", "row=1.3,turn=3", "3", "card 3 is already taken"),
        (
            "table_8_16_opening_1",
            "row=1.3,turn=6",
            "5 or 6",
            "after 1, 3, 6, 2+4, 5: card 5 is already taken",
        ),
        ("table_k1", "row=1.1,turn=3", "9+(n-1)", "holds for n from 11 up to 16"),
        ("table_k1", "row=1.1,turn=3", "2+8", "Up to 16 it holds for n = 9, 10"),
        ("table_k2", "row=1.1,turn=3", "2+(n-1)", "fails for every n from 9 up to 16"),
        ("listing_7_14", "row=1", "( 3 ) ( 7 ) ( 1  4 ) ( 6 ) ( 2  6 )", "card 6 is already taken"),
        ("listing_7_14", "row=14", "( 3 ) ( 2  7 ) ( 1  5  6 ) ( 4 )", "the game is over"),
        ("listing_7_14", "row=14", "( 3 ) ( 2  7 ) ( 1  6 )", "loses, since P2 takes 5 for 14"),
        ("listing_7_14", "row=14", "( 3 ) ( 7  2 ) ( 5  6 )", "card 7 already ends the turn"),
        ("listing_7_14", "row=14", "( 3 ) ( 2  7 )", "stops at 9 against 3"),
        ("footnote_8_16", "row=1", "( 1) (7 )(2 3 6) (8)", "card 6 is already taken"),
    ],
)
def test_a_planted_fault_is_found_alone_and_mended(name, key, text, why, tmp_path):
    planted = edited(name, {key: text}, tmp_path)
    assert findings(planted) - findings(as_printed(name)) == {key}
    assert planted[key].verdict == "erratum"
    assert why in planted[key].detail
    if name != "footnote_8_16":  # its last turn is not in the file
        assert edited(name, {key: planted[key].computed}, tmp_path)[key].verdict == "agrees"


@pytest.mark.parametrize(
    ("name", "key", "missing"),
    [
        ("listing_10_21", "row=7", "1, 10, 3+9, 2+7 (8 wins)"),
        ("listing_8_15", "row=1", "3, 8 ("),
        ("table_8_16_opening_1", "row=1.2,turn=3", "1, 3, 7 ("),
        ("table_8_16_opening_1", "row=1.11,turn=5", "1, 3, 2+4, 5, 6 (8 wins)"),
        ("table_10_21", "row=9.2,turn=3", "2 lines have no answer: 2, 1+4, 3+9 ("),
    ],
)
def test_a_missing_reply_is_found(name, key, missing, tmp_path):
    complete = edited(name, {key: None}, tmp_path)["complete"]
    assert complete.verdict == "erratum"
    assert missing in complete.detail


def test_an_opening_is_missing_only_if_the_strategy_deals_with_it():
    strategy = replace(STRATEGIES["table_10_21"], openings=())
    complete = judged(strategy, GALE)["complete"]
    assert (complete.verdict, complete.detail) == ("erratum", "1 line has no answer: 1 (nothing wins).")


def test_a_fault_that_lines_share_is_one_erratum(tmp_path):
    lines = {f"row={row}": as_printed("listing_7_14")[f"row={row}"].printed for row in (1, 2, 3)}
    planted = edited("listing_7_14", {k: text.replace("1  4", "1  3") for k, text in lines.items()}, tmp_path)
    assert findings(planted) == set(lines)
    assert [planted[key].verdict for key in lines] == ["erratum", "carried", "carried"]
    assert planted["row=3"].follows_from == planted["row=1"].id
    assert {key: planted[key].computed for key in lines} == lines


def test_entries_after_a_fault_or_without_a_place_are_not_judged():
    checks = as_printed("table_k8")
    assert checks["row=5.1,turn=4"].verdict == "unchecked"
    assert checks["row=7.3,turn=4,part=2"].verdict == "unreadable"
    assert checks["row=7.3,turn=4,part=2"].detail == STRATEGIES["table_k8"].unplaced[0].reason


def test_readings_are_shown_where_they_are_used():
    checks = as_printed("table_10_21")
    assert "{1}+{4}+(any card<10)" in checks["row=6.1,turn=3"].as_row()["readings"]
    assert "alignment" in checks["row=7.3,turn=5"].as_row()["readings"]
    assert not checks["row=7.3,turn=4"].readings
    assert "n >= 9" in as_printed("table_k1")["row=1.1,turn=3"].as_row()["readings"]


def test_a_player_who_cannot_win_is_given_a_legal_move(tmp_path):
    strategy = Strategy(**OWN, file="own.csv", n=8, m=16, winner=2, coverage="none")
    checks = judged_rows(strategy, [["P1", "P2"], ["3", "3"], ["8", "1+7+2"], ["3", "4"]], tmp_path)
    assert [check.computed for check in checks.values() if check.verdict == "erratum"] == ["4", ""]
    assert "No move wins" in checks["row=1.1,turn=2"].detail


def test_a_draw_or_the_other_players_win_is_no_win(tmp_path):
    draw = judged_rows(Strategy(**OWN, file="own.txt", n=3, m=4), [["(1) (2) (3)"]], tmp_path)
    assert "only draws" in draw["row=1"].detail
    rows = [["(1) (3)"], ["(2) (3)"], ["(3)"]]
    lost = judged_rows(Strategy(**OWN, file="own.txt", n=3, m=3), rows, tmp_path)
    assert findings(lost) == {"row=3", "complete"}


@pytest.mark.parametrize("game", [{"n": 60, "m": 21}, {"n": 16, "m": 60}, {"k": 40, "from_n": 9}])
def test_a_game_too_large_is_refused_before_its_file_is_read(game, tmp_path):
    with pytest.raises(LimitError, match=r"own\.csv: the game .* is too large"):
        read_strategy(Strategy(**OWN, file="own.csv", winner=1, **game), tmp_path)


@settings(max_examples=60)
@given(st.sampled_from([(5, 8), (6, 11), (7, 13), (7, 14), (8, 16)]), st.data())
def test_the_replay_agrees_with_a_card_by_card_player(tmp_path_factory, game, data):
    """One card of one line of a complete strategy is changed at random."""
    n, m = game
    lines = oracle.winning_lines(oracle.start(n, m), 1)
    row = data.draw(st.integers(0, len(lines) - 1))
    turn = data.draw(st.integers(0, len(lines[row]) - 1))
    cards = list(lines[row][turn])
    cards[data.draw(st.integers(0, len(cards) - 1))] = data.draw(st.integers(1, n))
    unchanged = lines[row][turn] == tuple(cards)
    lines[row][turn] = tuple(cards)

    state, sound = oracle.start(n, m), True
    for cards in lines[row]:
        state = state and oracle.play_turn(state, cards)
        sound = sound and state is not None and oracle.can_force_win(state, 1)
    sound = sound and state.champion == 1

    strategy = Strategy(**OWN, file="own.txt", n=n, m=m)
    checks = judged_rows(strategy, map(brackets, lines), tmp_path_factory.mktemp("listing"))
    assert findings(checks) - {"complete"} == (set() if sound else {f"row={row + 1}"})
    assert checks["complete"].verdict == "agrees" or not unchanged
