"""Each reason that is given for a wrong cell is played out card by card."""

import re

import pytest
from oracles import gale_card_by_card as naive

from deludo.games.gale.printed.reasons import why_first_draw, why_opening, why_winner


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize("m", range(1, 17))
def test_a_wrong_opening_gets_a_whole_turn_that_answers_it(m):
    for card in range(1, 8):
        state = naive.start(7, m).take(card)
        if not naive.can_force_win(state, 1):
            words, certificate = why_opening(str(card), 7, m)
            verb, reply = re.match(
                rf"After the {card}, player 2 (wins|holds) .*?taking (.*?)\.", words
            ).groups()
            answered = naive.play_turn(state, numbers(reply))
            assert not naive.can_force_win(answered, 1)
            assert naive.can_force_win(answered, 2) == (verb == "wins")
            assert certificate.case == (7, m, card)


def test_a_wrong_winner_gets_the_opening_or_every_reply():
    [card] = numbers(why_winner("2", 8, 17).words.removeprefix("Player 1 wins by opening with the"))
    assert naive.can_force_win(naive.start(8, 17).take(card), 1)
    lines = [numbers(line) for line in why_winner("1", 9, 16).words.split(":")[1].split(",")]
    assert [line[0] for line in lines] == list(range(1, 10))
    for opening, *reply in lines:
        assert naive.can_force_win(naive.play_turn(naive.start(9, 16).take(opening), reply), 2)


def test_a_first_draw_is_refuted_from_either_side():
    assert why_first_draw("10", 6).words.startswith("With the target 10, player 1 wins")
    assert why_first_draw("99", 6).words.startswith("With the target 12, it is a draw")
    assert why_first_draw("twelve", 6) is None


def test_odd_cells_get_what_can_be_said():
    assert why_opening("99", 10, 21).words == why_opening("*", 10, 21).words == why_winner("2", 10, 21).words
    assert why_opening("1", 3, 7) == ("The cards total only 6.", None)
    assert why_winner("1", 21, 28).certificate is None
    assert why_winner("1", 40, 47) is None
