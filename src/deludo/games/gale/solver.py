"""Who wins Gale's game (n, m): cards 1..n, and the first total of at least m wins.

Each function checks its arguments and the memory that it needs before it loads a kernel. `threads` is
all the cores by default, and never changes a result.
"""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from deludo.core.arguments import whole
from deludo.games.gale import limits
from deludo.games.gale.limits import half, points, require_memory, usable_threads
from deludo.games.gale.rules import DRAW, Solution

__all__ = [
    "Diagonal",
    "Solution",
    "first_draw",
    "search_winner",
    "solve_column",
    "solve_diagonal",
    "solve_game",
]


class Diagonal(NamedTuple):
    """`winner` wins (n, n + k) for every n from `from_n` on. Past `checked_to_n` nothing can change."""

    winner: int
    from_n: int
    checked_to_n: int


def solve_column(
    n: int,
    first: int = 1,
    last: int | None = None,
    *,
    threads: int | None = None,
    on_solved: Callable[[int], None] | None = None,
) -> list[Solution]:
    """The games with targets `first`..`last`, by default up to the total of the cards.

    Targets up to half the points are solved by backward induction, and `on_solved` hears of each.
    Those above are searched up to the first draw, after which every game is a draw.
    """
    n = whole("n", n, 1, limit=limits.MAX_CARDS)
    first = whole("the first target", first, 1, points(n))
    last = points(n) if last is None else whole("the last target", last, first, points(n))
    threads = usable_threads(threads)
    require_memory(f"Gale's game with n = {n}", limits.sweep_bytes(n), now=True)
    whole("n", n, 1, limit=limits.MAX_COLUMN_CARDS)

    solutions = []
    if decided := range(first, min(last, half(n)) + 1):
        from deludo.games.gale import _sweep

        for m, openings in zip(decided, _sweep.winning_openings(n, decided, threads), strict=True):
            solutions.append(Solution(m, 1 if openings else 2, openings))
            if on_solved:
                on_solved(m)
    if undecided := range(max(first, half(n) + 1), last + 1):
        solutions += _above_half(n, undecided, threads)
    return solutions


def solve_game(n: int, m: int, *, threads: int | None = None) -> Solution:
    """One game with its winning openings, by the method that suits it."""
    n, m = whole("n", n, 1, limit=limits.MAX_CARDS), whole("m", m, 1)
    threads = usable_threads(threads)
    if m > points(n):
        return Solution(m, DRAW, [])
    if m > half(n):
        return _above_half(n, range(m, m + 1), threads)[0]
    if n <= limits.MAX_DIRECT_CARDS or m - n > limits.MAX_SHORT_DIAGONAL:
        return solve_column(n, m, m, threads=threads)[0]

    # Every opening is searched, not just the first that wins, which takes the table of a longer game.
    like = m - n + 10
    require_memory(f"Gale's game ({n}, {m})", limits.diagonal_bytes(like), now=True)
    from deludo.games.gale import _diagonal

    openings = _diagonal.winning_openings(n, m, limits.diagonal_table_bits(like))
    return Solution(m, 1 if openings else 2, openings)


def search_winner(n: int, m: int, *, threads: int | None = None) -> int:
    """Who wins (1, 2, or DRAW), by a search of this game alone that assumes nothing about its neighbours."""
    n, m = whole("n", n, 1, limit=limits.MAX_DIRECT_CARDS), whole("m", m, 1)
    threads = usable_threads(threads)
    if m > points(n):
        return DRAW
    from deludo.games.gale import _race

    return _race.winner(n, m, n + 1, threads)


def first_draw(n: int, *, threads: int | None = None) -> int:
    """The smallest target that neither player can force, by search upward from half the points."""
    n = whole("n", n, 1, limit=limits.MAX_SEARCH_CARDS)
    threads = usable_threads(threads)
    require_memory(f"The first draw for n = {n}", limits.race_bytes(n), now=True)
    from deludo.games.gale import _race

    bits = limits.race_table_bits(n)
    return next(m for m in count(half(n) + 1) if m > points(n) or _race.winner(n, m, bits, threads) == DRAW)


def solve_diagonal(k: int) -> Diagonal:
    """The lasting winner of the games (n, n + k), found by solving each n down from the proved bound."""
    k = whole("k", k, 1, limit=limits.MAX_DIAGONAL)
    require_memory(f"The diagonal k = {k}", limits.diagonal_bytes(k), now=True)
    from deludo.games.gale import _diagonal

    bound = limits.settling_bound(k)
    decided = [n for n in range(1, bound + 1) if n + k <= half(n)]
    winners = _diagonal.winners(k, decided, limits.diagonal_table_bits(k))
    from_n = bound
    while from_n > 1:
        n = from_n - 1
        if (winners[n] if n in winners else search_winner(n, n + k, threads=1)) != winners[bound]:
            break
        from_n = n
    return Diagonal(winners[bound], from_n, bound)


def _above_half(n: int, targets: range, threads: int) -> list[Solution]:
    drawn_from = first_draw(n, threads=threads)
    return [_search(n, m, threads) if m < drawn_from else Solution(m, DRAW, []) for m in targets]


def _search(n: int, m: int, threads: int) -> Solution:
    """A game that is known not to be a draw. Only a counterexample to the report's conjecture comes here."""
    from deludo.games.gale import _race

    openings = _race.winning_openings(n, m, limits.race_table_bits(n), threads)
    return Solution(m, 1 if openings else 2, openings)
