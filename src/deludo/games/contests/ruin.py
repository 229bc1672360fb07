"""Ruin: one counter passes from the loser of each game to the winner, until a player has none."""

from fractions import Fraction

from deludo.core.errors import DeludoError
from deludo.games.contests.limits import checked_ruin


def wins_all(mine: int, theirs: int, a: int = 1, b: int = 1) -> Fraction:
    """My chance of winning all the counters."""
    a, b, mine, theirs = checked_ruin(a, b, mine, theirs)
    if mine == theirs == 0:
        raise DeludoError("mine and theirs cannot both be 0")
    # A game leaves my chance unchanged on average, so each further counter adds b/a times what the last did.
    ratio = Fraction(b, a)
    return _geometric_sum(ratio, mine) / _geometric_sum(ratio, mine + theirs)


def mean_games(mine: int, theirs: int, a: int = 1, b: int = 1) -> Fraction:
    """The mean number of games until one player is ruined."""
    a, b, mine, theirs = checked_ruin(a, b, mine, theirs)
    win = wins_all(mine, theirs, a, b)
    if a == b:
        # Each fair game adds 1 to the mean square of my gain.
        return win * theirs**2 + (1 - win) * mine**2
    gain_in_all, gain_per_game = win * (mine + theirs) - mine, Fraction(a - b, a + b)
    return gain_in_all / gain_per_game


def _geometric_sum(ratio: Fraction, terms: int) -> Fraction:
    """1 + ratio + ratio^2 + ..."""
    return Fraction(terms) if ratio == 1 else (1 - ratio**terms) / (1 - ratio)
