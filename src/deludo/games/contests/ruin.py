"""Ruin: one counter passes from the loser of each game to the winner, until a player has none."""

from fractions import Fraction

from deludo.core.errors import DeludoError
from deludo.games.contests.limits import checked_duration, checked_ruin
from deludo.games.contests.trials import cases_by_successes, count_cases


def wins_all(mine: int, theirs: int, a: int = 1, b: int = 1) -> Fraction:
    """My chance of winning all the counters."""
    a, b, mine, theirs = checked_ruin(a, b, mine, theirs)
    return Fraction(*_wins_and_cases(a, b, mine, theirs))


def mean_games(mine: int, theirs: int, a: int = 1, b: int = 1) -> Fraction:
    """The mean number of games until one player is ruined."""
    a, b, mine, theirs = checked_ruin(a, b, mine, theirs)
    wins, cases = _wins_and_cases(a, b, mine, theirs)
    if a == b:
        # Each fair game adds 1 to the mean square of my gain.
        return Fraction(wins * theirs**2 + (cases - wins) * mine**2, cases)
    # Each game adds (a - b) / (a + b) to my mean gain.
    gain = wins * theirs - (cases - wins) * mine
    return Fraction(gain * (a + b), cases * (a - b))


def _wins_and_cases(a: int, b: int, mine: int, theirs: int) -> tuple[int, int]:
    """A game leaves my chance unchanged on average, so each further counter adds b/a times what the last did.

    So the chance is the ratio of two geometric sums, over my counters and over all of them.
    """
    if mine == theirs == 0:
        raise DeludoError("mine and theirs cannot both be 0")
    if a == b:
        return mine, mine + theirs
    return a**theirs * (a**mine - b**mine), a ** (mine + theirs) - b ** (mine + theirs)


def ended_within(games: int, mine: int, theirs: int, a: int = 1, b: int = 1) -> Fraction:
    """The chance that a player is ruined within so many games. With `theirs = 0` only I can be.

    Play goes on if no purse has been emptied. Those orders of wins and losses are counted by reflection. Take
    an order that empties my purse, and exchange its wins and losses up to that game: this pairs it with an
    order that has `mine` more wins.
    """
    a, b, mine, theirs, games = checked_duration(a, b, mine, theirs, games)
    if mine == 0:
        going_on = 0
    elif theirs == 0:
        going_on = _cases_where_i_last(a, b, mine, games)
    else:
        going_on = _cases_where_both_last(a, b, mine, theirs, games)
    return 1 - Fraction(going_on, (a + b) ** games)


def _cases_where_i_last(a: int, b: int, mine: int, games: int) -> int:
    fewest = _fewest_wins(mine, games)
    counted = count_cases(a, b, games, {fewest, fewest + mine})
    (_, ending_with_counters), (_, reflected) = counted[fewest], counted[fewest + mine]
    # A reflected order has `mine` wins, of a cases each, where the true one has losses.
    return ending_with_counters - reflected * b**mine // a**mine


def _cases_where_both_last(a: int, b: int, mine: int, theirs: int, games: int) -> int:
    from flint import fmpq, fmpz, fmpz_poly

    # With two purses the reflections repeat, each time with as many more wins as there are counters.
    counters = mine + theirs
    repeated = [0] * counters
    for wins, orders in enumerate(cases_by_successes(1, 1, games)):
        repeated[wins % counters] += orders
    fewest, most = _fewest_wins(mine, games), games - _fewest_wins(theirs, games)
    lasting = [
        repeated[wins % counters] - repeated[(wins + mine) % counters] for wins in range(fewest, most + 1)
    ]
    # An order stands for a^wins b^losses cases, so each further win is a factor a/b.
    cases = fmpz_poly(lasting)(fmpq(a, b)) * fmpz(a) ** fewest * fmpz(b) ** (games - fewest)
    return int(cases.numerator)


def _fewest_wins(purse: int, games: int) -> int:
    """The fewest wins that leave a player a counter after so many games."""
    return max(0, (games - purse) // 2 + 1)
