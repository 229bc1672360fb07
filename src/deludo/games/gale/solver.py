"""Who wins Gale's game."""

from functools import cache
from itertools import count

from deludo.games.gale._search import first_player_wins
from deludo.games.gale._sweep import winning_openings
from deludo.games.gale.limits import points
from deludo.games.gale.rules import DRAW, Solution


def search_winner(n: int, m: int) -> int:
    denying = min(m, points(n) - m + 1)
    if denying <= 0:
        return DRAW
    if first_player_wins(n, m, denying):
        return 1
    return 2 if denying == m or not first_player_wins(n, denying, m) else DRAW


@cache
def first_draw(n: int) -> int:
    return next(m for m in count((points(n) + 1) // 2 + 1) if search_winner(n, m) == DRAW)


def solve_column(n: int) -> list[Solution]:
    targets = range(1, (points(n) + 1) // 2 + 1)
    assert first_draw(n) == targets.stop
    found = zip(targets, winning_openings(n, targets, 1), strict=True)
    solved = [Solution(m, 1 if openings else 2, openings) for m, openings in found]
    return solved + [Solution(m, DRAW, []) for m in range(targets.stop, points(n) + 1)]


def diagonal(k: int) -> tuple[int, int, int]:
    bound = k + 1 + next(x for x in count(1) if x * (x - 1) // 2 > 2 * k - 1)
    winner = search_winner(bound, bound + k)
    n = bound
    while n > 1 and search_winner(n - 1, n - 1 + k) == winner:
        n -= 1
    return winner, n, bound
