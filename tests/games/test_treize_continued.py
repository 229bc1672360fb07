from fractions import Fraction
from random import Random
from statistics import fmean, stdev

import pytest
from oracles import treize as oracle

from deludo.datasets.catalog import find
from deludo.games.treize_continued import Deal, advantages, play


@pytest.fixture(scope="module")
def real_game():
    return advantages()


@pytest.mark.parametrize(
    ("ranks", "suits"),
    [*((ranks, 1) for ranks in range(2, 11)), (2, 2), (2, 9), (3, 2), (3, 6), (4, 4), (5, 3), (6, 2)],
)
def test_advantages_survive_one_more_deck(ranks, suits):
    # Every deck can end the game, so only the true values are left unchanged by playing one.
    values = advantages(ranks, suits)
    assert oracle.one_deck(ranks, suits, values) == values


@pytest.mark.parametrize("ranks", [2, 3, 13])
def test_advantages_with_replacement_survive_one_more_card(ranks):
    values = advantages(ranks, 0)
    for call in range(1, ranks + 1):
        assert ranks * values[call] == 1 + values[1] + (ranks - 1) * values.get(call + 1, -1)


def test_the_smallest_games():
    assert advantages(2, 1)[1] == Fraction(1, 3)
    assert advantages(3, 1) == {1: Fraction(73, 57), 2: Fraction(4, 19), 3: Fraction(-3, 19)}
    assert advantages(4, 1)[1] == Fraction(130225, 172279)


def test_the_real_game(real_game):
    assert int(real_game[1] * 10**8) == 80261915
    assert [len(str(part)) for part in real_game[1].as_integer_ratio()] == [650, 650]


@pytest.mark.parametrize(("call", "games"), [(1, 80_000), (7, 20_000), (13, 20_000)])
def test_the_real_game_agrees_with_a_simulation(real_game, call, games):
    random = Random(1713)
    gains = [oracle.simulate(13, 4, call, random) for _ in range(games)]
    assert abs(fmean(gains) - real_game[call]) < 4 * stdev(gains) / games**0.5


@pytest.mark.parametrize(
    ("cards", "call", "deal"),
    [
        ([1, 2, 3], 1, Deal(1, 3)),
        ([1, 3, 2], 1, Deal(2, 1)),
        ([2, 3, 1], 1, Deal(-1, 0)),
        ([3, 1, 2], 3, Deal(2, 2)),
        ([1, 2, 3, 1, 1], 1, Deal(0, 0)),
        ([], 2, Deal(0, 2)),
    ],
)
def test_play(cards, call, deal):
    assert play(cards, 3, call) == deal


@pytest.mark.parametrize("ranks", range(2, 6))
def test_the_deals_average_to_the_advantage(ranks):
    rows = find("treize_deals").rows([(ranks,)])
    for call, advantage in advantages(ranks, 1).items():
        gains = [row[-1] for row in rows if row[1] == call]
        assert sum(gains) == advantage * len(gains) != 0


def test_a_deal_is_keyed_by_its_digits():
    assert (3, 1, 132, 2, 1, 2 + Fraction(73, 57)) in find("treize_deals").rows([(3,)])
