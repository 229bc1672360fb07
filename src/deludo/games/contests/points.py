"""The problem of points: play stops when each player still needs some games.

A player's share of the stakes is his chance of winning, had they played on.
"""

from fractions import Fraction

from deludo.core.errors import DeludoError
from deludo.games.contests.limits import checked_needs_of_three, checked_points
from deludo.games.contests.trials import count_cases


def share(first_needs: int, second_needs: int, a: int = 1, b: int = 1) -> Fraction:
    """The share of the first of two players."""
    a, b, first_needs, second_needs = checked_points(a, b, first_needs, second_needs)
    _check_needs(first_needs, second_needs)
    # In so many games exactly one of them gets what he needs, so playing them all changes nothing.
    games = first_needs + second_needs - 1
    _, at_least = count_cases(a, b, games, {first_needs})[first_needs]
    return Fraction(at_least, (a + b) ** games)


def share_of_three(first_needs: int, second_needs: int, third_needs: int) -> Fraction:
    """The share of the first of three equal players, where each game has one winner."""
    first_needs, second_needs, third_needs = checked_needs_of_three(first_needs, second_needs, third_needs)
    _check_needs(first_needs, second_needs, third_needs)
    if first_needs == 0:
        return Fraction(1)
    # He takes the last game, when the others have won `second` and `third` games, fewer than they need.
    # Cases are counted as if play always went on for as long as it can.
    spare_games = second_needs + third_needs
    wins, third_has_none = 0, 3**spare_games
    for second in range(second_needs):
        cases = third_has_none
        for third in range(third_needs):
            wins += cases
            cases = _one_game_longer(cases, first_needs + second + third, third)
        third_has_none = _one_game_longer(third_has_none, first_needs + second, second)
    return Fraction(wins, 3 ** (first_needs + spare_games))


def can_happen(*needs: int) -> bool:
    """Two players cannot both have won."""
    return needs.count(0) <= 1


def _check_needs(*needs: int) -> None:
    if not can_happen(*needs):
        raise DeludoError("only one player can need 0 games, since play ends when he has won")


def _one_game_longer(cases: int, games: int, rival_wins: int) -> int:
    """A rival's further win goes before any of the games, in the place of a spare game of three cases."""
    return cases * games // ((rival_wins + 1) * 3)
