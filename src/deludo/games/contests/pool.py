"""Waldegrave's pool, among equal players.

Players 1 and 2 begin. The loser of each game goes to the end of the queue, and the winner meets the next.
The first to beat all the others in a row takes the pool.
"""

from fractions import Fraction

from deludo.core.arguments import whole
from deludo.games.contests.limits import MAX_PLAYERS


def pool_chances(players: int) -> dict[int, Fraction]:
    """The chance of each player, numbered in the order in which they first play."""
    players = whole("players", players, 2, limit=MAX_PLAYERS)
    winner, *waiting, loser = _chances_by_place(players)
    opener = (winner + loser) / 2
    return dict(enumerate([opener, opener, *waiting], start=1))


def _chances_by_place(players: int) -> list[Fraction]:
    """When a player has just won his first game in a row. He has place 0, and the queue has 1, 2, ..."""
    from flint import fmpq, fmpq_mat

    # Follow his run. If it breaks, the same position comes back with the players in other places.
    moves = fmpq_mat(players, players)
    holder, *queue = range(players)
    still_winning = fmpq(1)
    for _ in range(players - 2):
        challenger, *others = queue
        still_winning /= 2  # The other half is the chance that the run breaks here.
        for new_place, old_place in enumerate([challenger, *others, holder]):
            moves[old_place, new_place] += still_winning
        queue = [*others, challenger]
    at_once = fmpq_mat(players, 1)
    at_once[holder, 0] = still_winning
    # chances = at_once + moves * chances
    identity = moves**0
    chances = (identity - moves).solve(at_once)
    return [Fraction(int(chance.numerator), int(chance.denominator)) for chance in chances.entries()]
