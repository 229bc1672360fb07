from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from looking_up import value
from oracles import contests as oracle

from deludo.core.dataset import NoValue
from deludo.core.errors import DeludoError, LimitError
from deludo.core.exact import exact_value
from deludo.datasets.catalog import find
from deludo.games import contests

SKILL = st.integers(1, 6)
FEW = st.integers(0, 7)


@given(SKILL, SKILL, st.integers(0, 30), st.integers(0, 32))
def test_trials_agree_with_making_them(a, b, trials, successes):
    made, keys = oracle.successes(a, b, trials), {"a": a, "b": b, "trials": trials, "successes": successes}
    assert value("trials.chance", **keys) == made.probability(successes)
    assert value("trials.at_least", **keys) == made.probability(">=", successes)


@given(SKILL, SKILL, st.integers(0, 30), st.sets(st.integers(0, 32)))
def test_some_successes_are_part_of_the_whole(a, b, trials, wanted):
    whole = contests.success_chances(trials, a, b)
    assert contests.success_chances(trials, a, b, wanted) == {n: whole.get(n, (0, 0)) for n in wanted}


def test_one_chance_is_found_where_all_would_be_too_many():
    with pytest.raises(LimitError):
        find("trials").rows([(1, 5, 40_000)])
    with pytest.raises(LimitError):
        contests.success_chances(40_000, 1, 5)
    assert value("trials.at_least", b=5, trials=40_000, successes=1) == 1 - Fraction(5, 6) ** 40_000


@given(SKILL, SKILL, FEW, FEW)
def test_points_agree_with_playing_on(a, b, first, second):
    assume(first or second)
    share = value("points.share", a=a, b=b, first_needs=first, second_needs=second)
    assert share == oracle.share((first, second), (a, b))


@given(st.tuples(FEW, FEW, FEW).filter(lambda needs: needs.count(0) < 2))
def test_points_among_three_agree_with_playing_on(needs):
    keys = dict(zip(find("points_three").key_names, needs, strict=True))
    assert value("points_three.share", **keys) == oracle.share(needs, (1, 1, 1))


def test_long_matches_divide_the_whole_stake():
    assert contests.share(500, 480, 3, 2) + contests.share(480, 500, 2, 3) == 1
    assert sum(contests.share_of_three(*needs) for needs in [(90, 70, 80), (70, 80, 90), (80, 90, 70)]) == 1


@given(SKILL, SKILL, FEW, FEW)
def test_ruin_agrees_with_playing_to_the_end(a, b, mine, theirs):
    assume(mine or theirs)
    keys = {"a": a, "b": b, "mine": mine, "theirs": theirs}
    assert value("ruin.win", **keys) == oracle.wins_all(**keys)
    assert value("ruin.games", **keys) == (oracle.mean_games(**keys) if mine and theirs else 0)


def test_huygens_fifth_problem():
    assert contests.wins_all(12, 12, a=15, b=27) == Fraction(244_140_625, 244_140_625 + 282_429_536_481)


@given(SKILL, SKILL, FEW, FEW, st.integers(0, 40))
def test_the_duration_agrees_with_playing_each_game(a, b, mine, theirs, games):
    keys = {"a": a, "b": b, "mine": mine, "theirs": theirs, "games": games}
    assert value("duration_of_play.ended", **keys) == oracle.ended(**keys)


@pytest.mark.parametrize("theirs", [0, 17])
def test_a_long_duration_agrees_with_playing_each_game(theirs):
    assert contests.ended_within(301, 24, theirs, 5, 6) == oracle.ended(5, 6, 24, theirs, 301)


def test_a_purse_that_cannot_be_emptied_in_time_is_as_good_as_an_endless_one():
    assert contests.ended_within(3000, 100, 3001, 9, 10) == contests.ended_within(3000, 100, 0, 9, 10)


def test_a_value_of_many_thousand_digits_is_shown(deludo):
    where = ("--where", "mine=100", "--where", "theirs=0", "--where", "games=25000")
    shown = deludo("show", "duration_of_play", *where, "--format", "csv").stdout.splitlines()[1].split(",")
    assert len(shown[5]) > 10_000
    assert exact_value(shown[5]) == contests.ended_within(25_000, 100, 0)


@pytest.mark.parametrize("players", range(2, 8))
def test_the_pool_agrees_with_playing_to_the_end(players):
    for player in range(1, players + 1):
        assert value("pool.win", players=players, player=player) == oracle.pool(players, player)


def test_a_large_pool_follows_bernoullis_theorem():
    _, *chances = contests.pool_chances(30).values()
    assert {later / earlier for earlier, later in pairwise(chances)} == {Fraction(2**29, 2**29 + 1)}
    assert chances[0] + sum(chances) == 1


@pytest.mark.parametrize(
    ("reference", "keys"),
    [
        ("points.share", {"first_needs": 0, "second_needs": 0}),
        ("points_three.share", {"first_needs": 1, "second_needs": 0, "third_needs": 0}),
        ("ruin.win", {"mine": 0, "theirs": 0}),
        ("pool.win", {"players": 3, "player": 4}),
    ],
)
def test_a_contest_that_cannot_be_has_no_value(reference, keys):
    with pytest.raises(NoValue, match="has no row"):
        value(reference, **keys)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (contests.share, (0, 0), "only one player"),
        (contests.share_of_three, (0, 2, 0), "only one player"),
        (contests.wins_all, (0, 0), "cannot both be 0"),
        (contests.mean_games, (3, 3, 0, 1), "a must be at least 1"),
        (contests.ended_within, (2.5, 1, 1), "games must be a whole number"),
        (contests.success_chances, (3, 1, 1, [-1]), "successes must be at least 0"),
        (contests.pool_chances, (1,), "players must be at least 2"),
    ],
)
def test_a_bad_argument_is_named(function, arguments, message):
    with pytest.raises(DeludoError, match=message):
        function(*arguments)


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("trials", (1, 10**6, 100_000)),
        ("points", (1, 10**6, 50_000, 50_000)),
        ("ruin", (18, 19, 10**6, 1)),
        ("duration_of_play", (1, 10**6, 1, 1, 100_000)),
    ],
)
def test_too_long_an_answer_is_refused(name, case):
    with pytest.raises(LimitError, match="400,000 digits"):
        find(name).check_limits(case)
    with pytest.raises(LimitError, match="400,000 digits"):
        list(find(name).build(*case))


def test_equal_players_may_have_any_purses():
    assert value("ruin.win", a=7, b=7, mine=10**9, theirs=10**9) == Fraction(1, 2)
