"""The datasets of Gale's Vingt-et-un."""

from collections.abc import Iterator

from deludo.core.dataset import Column, Dataset, Key, Kind, Row
from deludo.games.gale import exact_target, limits, solver, strategies
from deludo.games.gale.rules import DRAW

WINNER = Column(
    "winner", Kind.SMALL, "who wins with best play: player 1, player 2, or 0 for a draw", beyond=DRAW
)
OPENINGS = Column(
    "openings", Kind.LIST, "player 1's winning first cards, ascending; empty if he has none", beyond=[]
)
TARGET = Key("m", "the target, up to the total of the cards", low=1, ranged=False)


def _cards(high: int) -> Key:
    return Key("n", "the cards are 1..n", low=1, high=high)


# A job of the workflow passes `threads` and a range of targets; see `gale_jobs`.
def grid_rows(n: int, first: int = 1, last: int | None = None, threads: int | None = None) -> Iterator[Row]:
    return ((n, *solution) for solution in solver.solve_column(n, first, last, threads=threads))


def _some_targets(n: int, targets: set[int]) -> Iterator[Row]:
    """With two more on either side, by which a shifted table is known."""
    near = {m + shift for m in targets for shift in range(-2, 3) if m + shift >= TARGET.low}
    if reachable := [m for m in near if m <= limits.points(n)]:
        yield from grid_rows(n, min(reachable), max(reachable))
    yield from ((n, m, WINNER.beyond, OPENINGS.beyond) for m in near if m > limits.points(n))


def first_draw_rows(n: int, threads: int | None = None) -> Iterator[Row]:
    yield n, solver.first_draw(n, threads=threads)


def diagonal_rows(k: int) -> Iterator[Row]:
    diagonal = solver.solve_diagonal(k)
    yield k, *diagonal, diagonal.checked_to_n >= limits.settling_bound(k)


def _direct(n: int) -> Iterator[Row]:
    return ((n, m, solver.search_winner(n, m, threads=1)) for m in range(1, limits.points(n) + 1))


def _exact(rule: str, n: int) -> Iterator[Row]:
    return ((rule, n, *solution) for solution in exact_target.solve_exact(rule, n))


def _strategy(n: int, m: int) -> Iterator[Row]:
    for number, line in enumerate(strategies.winning_strategy(n, m), start=1):
        yield n, m, number, [list(turn) for turn in line]


DATASETS = (
    Dataset(
        "gale_grid",
        "Gale's Vingt-et-un with cards 1..n, where the first total of at least m wins",
        (_cards(limits.MAX_COLUMN_CARDS), TARGET),
        (WINNER, OPENINGS),
        grid_rows,
        lambda n: limits.require_memory(f"gale_grid for n = {n}", limits.sweep_bytes(n)),
        slow=True,
        build_some=_some_targets,
    ),
    Dataset(
        "gale_direct",
        "Gale's game with each target searched on its own, without the theorem that a draw stays a draw",
        (_cards(limits.MAX_DIRECT_CARDS), TARGET),
        (WINNER,),
        _direct,
        slow=True,
    ),
    Dataset(
        "gale_first_draws",
        "The smallest target at which Gale's game is a draw",
        (_cards(limits.MAX_SEARCH_CARDS),),
        (Column("m", Kind.SMALL, "the smallest target that neither player can force"),),
        first_draw_rows,
        lambda n: limits.require_memory(f"gale_first_draws for n = {n}", limits.race_bytes(n)),
        slow=True,
    ),
    Dataset(
        "gale_diagonals",
        "Who wins Gale's game with target m = n + k once n is large",
        (Key("k", "the target less the highest card", low=1, high=limits.MAX_DIAGONAL),),
        (
            Column("winner", Kind.SMALL, "who wins for every n from from_n on: player 1 or player 2"),
            Column("from_n", Kind.SMALL, "the smallest n from which the winner stays the same"),
            Column("checked_to_n", Kind.SMALL, "every n from from_n to this one was solved"),
            Column(
                "proved", Kind.FLAG, "whether checked_to_n reaches the bound past which no winner changes"
            ),
        ),
        diagonal_rows,
        lambda k: limits.require_memory(f"gale_diagonals for k = {k}", limits.diagonal_bytes(k)),
        slow=True,
    ),
    Dataset(
        "gale_exact",
        "Gale's game where the target must be hit exactly",
        (
            Key(
                "rule",
                "going over loses (bust), or only ends one's hopes (play_on)",
                choices=exact_target.RULES,
            ),
            _cards(limits.MAX_EXACT_CARDS),
            TARGET,
        ),
        (WINNER, OPENINGS),
        _exact,
        slow=True,
    ),
    Dataset(
        "gale_strategies",
        "A winning strategy for Gale's game, complete against every defence; a drawn game has no lines",
        (
            _cards(limits.MAX_STRATEGY_CARDS),
            Key("m", "the target", low=1, high=limits.points(limits.MAX_STRATEGY_CARDS)),
            Key("line", "the number of the line", low=1, ranged=False),
        ),
        (Column("turns", Kind.NESTED, "the cards of each turn, player 1's first; the last turn wins"),),
        _strategy,
    ),
)
