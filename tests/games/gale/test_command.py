import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from deludo.cli import main

COMMAND = [sys.executable, "-c", "from deludo.cli import main; main()", "gale"]


def gale(*arguments):
    return CliRunner().invoke(main, ["gale", *map(str, arguments)])


def test_one_game_comes_with_its_openings():
    assert gale(10, 21).stdout == "Cards 1..10, target 21: player 1 wins\nWinning first cards: 1\n"
    assert gale(3, 1, "--format", "csv").stdout == "n,m,winner,openings\n3,1,1,1 2 3\n"
    assert json.loads(gale(9, 22, "--format", "json").stdout) == [
        {"n": 9, "m": 22, "winner": 2, "openings": []}
    ]
    assert gale(100, 107).stdout == "Cards 1..100, target 107: player 2 wins\n"
    assert gale(3, 10**30).stdout.endswith("draw\n")


def test_a_column_has_every_target():
    assert gale(2, "--format", "csv").stdout == "n,m,winner\n2,1,1\n2,2,1\n2,3,0\n"
    assert gale(9).stdout.splitlines()[1:3] == ["m = 1..15     player 1 wins", "m = 16        player 2 wins"]


def test_a_strategy_names_its_winner():
    assert gale(2, 2, "--strategy").stdout == "Cards 1..2, target 2: player 1 wins\n( 2 )\n"
    assert gale(9, 16, "--strategy").stdout.startswith("Cards 1..9, target 16: player 2 wins\n( 1 ) ")
    assert "no winning strategy" in gale(4, 6, "--strategy").stdout


def test_a_position_has_its_winner_mover_and_best_cards():
    assert json.loads(gale(10, 21, "--after", "1,4", "--format", "json").stdout) == [
        {"n": 10, "m": 21, "after": [1, 4], "winner": 1, "mover": 1, "best": [2, 3]}
    ]
    assert (
        gale(3, 4, "--after", "3", "--format", "csv").stdout == "n,m,after,winner,mover,best\n3,4,3,0,2,1 2\n"
    )
    assert gale(10, 21, "--after", "1").stdout.endswith("Player 2 is to move, and every card loses\n")
    assert gale(3, 3, "--after", "1, 3").stdout.endswith("player 2 wins\nThe game is over\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1,4,1", "card 1 is taken twice"),
        ("1,11", "from 1 to 10, not 11"),
        ("0", "not 0"),
        ("1,x", "'x' is not a card"),
        ("3,10,9,5", "card 5 comes after player 1 has won"),
    ],
)
def test_an_illegal_line_of_play_is_refused_with_its_card(line, message):
    result = gale(10, 12, "--after", line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        [5, "--after", 1],
        [5, "--certificate", "proof"],
        [5, 6, "--after", 1, "--strategy"],
        [5, 6, "--certificate", "."],
        [0],
        ["ten"],
        [10**30],
        [5, 0],
        [5, "--strategy"],
        [13, 30, "--strategy"],
        [5, "--threads", 0],
    ],
)
def test_bad_arguments_get_a_message(arguments):
    result = gale(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error: " in result.stderr


@pytest.mark.parametrize("arguments", [["60"], ["60", "500"], ["52", "700"]])
def test_too_large_a_game_is_refused_with_its_memory_before_numba_is_loaded(arguments):
    result = subprocess.run(
        [COMMAND[0], "-X", "importtime", *COMMAND[1:], *arguments],
        capture_output=True,
        text=True,
        env=os.environ | {"DELUDO_MEMORY_MB": "8000"},
    )
    assert result.returncode == 2
    assert "GB of memory, and 8.0 GB" in result.stderr
    assert "numba" not in result.stderr


@pytest.mark.parametrize("arguments", [["33"], ["43", "500"]])
def test_long_work_shows_progress_on_a_terminal_and_stops_at_ctrl_c(arguments):
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    # A test run in the background would hand on its deafness to Ctrl-C.
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b"0:00:02" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        assert (process.wait(), process.stdout.read()) == (1, b"")
    os.close(screen)
    assert f"Solving n = {arguments[0]}".encode() in shown
    assert b"Traceback" not in shown
