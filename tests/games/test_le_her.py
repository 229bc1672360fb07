from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import le_her as oracle

from deludo.datasets.catalog import find
from deludo.games import le_her
from deludo.games.le_her import chances, solve, threshold_win
from deludo.games.le_her.program import Payoff, optimal_strategies

SMALL_DECKS = list(product(range(3, 7), (0, 1, 2)))


def shares(threshold, ranks):
    return [min(1, max(0, threshold - below)) for below in range(ranks)]


def pure_strategies(ranks):
    return product((0, 1), repeat=ranks)


@pytest.mark.parametrize(("ranks", "suits"), [(13, 4), (3, 1), (5, 1), (4, 2), (5, 0)])
def test_chances_agree_with_every_top_card(ranks, suits):
    for a, b, b_changes, a_changes in product(range(1, ranks + 1), range(1, ranks + 1), (0, 1), (0, 1)):
        if suits == 1 and a == b:
            continue
        pack = list(range(1, ranks + 1)) * (suits or 1)
        if suits:
            pack.remove(a)
            pack.remove(b)
        won = sum(oracle.b_wins(a, b, top, b_changes, a_changes, ranks) for top in pack)
        assert chances(a, b, b_changes, a_changes, ranks, suits) == won


@given(
    st.sampled_from(SMALL_DECKS), st.fractions(0, 1, max_denominator=9), st.fractions(0, 1, max_denominator=9)
)
def test_thresholds_agree_with_every_deal(deck, b_part, a_part):
    ranks, _ = deck
    b, a = b_part * ranks, a_part * ranks
    assert threshold_win(b, a, *deck) == oracle.win(*deck, shares(b, ranks), shares(a, ranks))


@pytest.mark.parametrize("deck", SMALL_DECKS)
def test_no_pure_reply_beats_a_solution(deck):
    ranks, _ = deck
    solution = solve(*deck)
    for b in (solution.b_strategy, shares(solution.b_thresholds[0], ranks)):
        assert min(oracle.win(*deck, b, reply) for reply in pure_strategies(ranks)) == solution.win
    for a in (solution.a_strategy, shares(solution.a_thresholds[0], ranks)):
        assert max(oracle.win(*deck, reply, a) for reply in pure_strategies(ranks)) == solution.win


@pytest.mark.parametrize("deck", [(3, 1), (4, 0), (4, 1), (5, 1)])
def test_of_several_optimal_thresholds_the_smallest_is_stored(deck):
    ranks, _ = deck
    [(_, _, win, b_threshold, a_threshold)] = find("le_her_solutions").rows([deck])
    grid = {Fraction(step, 4): shares(Fraction(step, 4), ranks) for step in range(4 * ranks + 1)}
    replies = list(pure_strategies(ranks))
    b_optimal = [t for t, b in grid.items() if all(oracle.win(*deck, b, a) >= win for a in replies)]
    a_optimal = [t for t, a in grid.items() if all(oracle.win(*deck, b, a) <= win for b in replies)]
    assert (b_threshold, a_threshold) == (b_optimal[0], a_optimal[0])
    assert len(b_optimal + a_optimal) > 2


def test_the_real_game():
    solution = solve()
    assert solution.win == Fraction(11327, 22100)
    assert (solution.b_thresholds, solution.a_thresholds) == ((6 + Fraction(3, 8),), (7 + Fraction(5, 8),))
    assert oracle.win(13, 4, solution.b_strategy, solution.a_strategy) == solution.win


def test_the_real_game_agrees_with_a_simulation():
    solution, times = solve(), 200_000
    strategies = ([float(share) for share in each] for each in (solution.b_strategy, solution.a_strategy))
    won = oracle.simulate(*strategies, times, Random(1934))
    assert abs(won - times * solution.win) < 4 * (times / 4) ** 0.5


def test_every_default_game_has_thresholds_and_fifteen_have_several():
    solutions = [solve(*deck) for deck in product(range(3, 21), (0, 1, 2, 4, 8))]
    assert all(each.b_thresholds and each.a_thresholds for each in solutions)
    assert sum(len(each.b_thresholds + each.a_thresholds) > 2 for each in solutions) == 15


GAINS = st.lists(st.integers(-9, 9), min_size=3, max_size=3)


@settings(max_examples=60)
@given(GAINS, GAINS, st.lists(GAINS, min_size=3, max_size=3))
def test_the_program_solves_games_of_any_shape(own, other, both):
    def gain(x, y):
        return sum(own[i] * x[i] + other[i] * y[i] for i in range(3)) + sum(
            x[i] * both[i][j] * y[j] for i, j in product(range(3), repeat=2)
        )

    x, y = optimal_strategies(Payoff(0, own, other, both))
    assert all(0 <= share <= 1 for share in x + y)
    assert min(gain(x, pure) for pure in pure_strategies(3)) == max(
        gain(pure, y) for pure in pure_strategies(3)
    )


def test_a_wrong_answer_from_the_program_is_not_certified(monkeypatch):
    monkeypatch.setattr(le_her.rules, "optimal_strategies", lambda payoff: (shares(7, 13), shares(8, 13)))
    with pytest.raises(ArithmeticError, match="not optimal"):
        solve()
