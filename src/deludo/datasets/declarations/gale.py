"""The datasets of Gale's Vingt-et-un."""

from collections.abc import Iterator

from deludo.datasets.declaration import Column, Dataset, Key, Kind, Row
from deludo.games.gale import limits

WINNER = Column(
    "winner", Kind.SMALL, "who wins with best play: player 1, player 2, or 0 for a draw", beyond=0
)
OPENINGS = Column(
    "openings", Kind.LIST, "player 1's winning first cards, ascending; empty if he has none", beyond=[]
)
TARGET = Key("m", "the target, up to the total of the cards", low=1, ranged=False)


def _cards(high: int) -> Key:
    return Key("n", "the cards are 1..n", low=1, high=high)


def _grid(n: int) -> Iterator[Row]:
    from deludo.games.gale.solver import solve_column

    return ((n, *solution) for solution in solve_column(n))


def _direct(n: int) -> Iterator[Row]:
    from deludo.games.gale.solver import search_winner

    return ((n, m, search_winner(n, m)) for m in range(1, limits.points(n) + 1))


def _first_draw(n: int) -> Iterator[Row]:
    from deludo.games.gale.solver import first_draw

    yield n, first_draw(n)


def _diagonal(k: int) -> Iterator[Row]:
    from deludo.games.gale.solver import diagonal

    yield k, *diagonal(k), True


def _exact(rule: str, n: int) -> Iterator[Row]:
    from deludo.games.gale.exact_target import solve_exact

    return ((rule, n, *solution) for solution in solve_exact(rule, n))


def _strategy(n: int, m: int) -> Iterator[Row]:
    from deludo.games.gale.strategies import winning_strategy

    for number, line in enumerate(winning_strategy(n, m), start=1):
        yield n, m, number, [list(turn) for turn in line]


DATASETS = (
    Dataset(
        "gale_grid",
        "Gale's Vingt-et-un with cards 1..n, where the first total of at least m wins",
        (_cards(32), TARGET),
        (WINNER, OPENINGS),
        _grid,
    ),
    Dataset(
        "gale_direct",
        "Gale's game with every target searched on its own, with no appeal to the theorem that a draw stays a draw",
        (_cards(26), TARGET),
        (WINNER,),
        _direct,
    ),
    Dataset(
        "gale_first_draws",
        "The smallest target at which Gale's game is a draw",
        (_cards(44),),
        (Column("m", Kind.SMALL, "the smallest target that neither player can force"),),
        _first_draw,
    ),
    Dataset(
        "gale_diagonals",
        "Who wins Gale's game with target m = n + k once n is large",
        (Key("k", "the target less the highest card", low=1, high=100),),
        (
            Column("winner", Kind.SMALL, "who wins for every n from from_n on: player 1 or player 2"),
            Column("from_n", Kind.SMALL, "the smallest n from which the winner stays the same"),
            Column("checked_to_n", Kind.SMALL, "every n from from_n to this one was solved"),
            Column(
                "proved",
                Kind.FLAG,
                "whether checked_to_n reaches the bound past which the winner cannot change",
            ),
        ),
        _diagonal,
    ),
    Dataset(
        "gale_exact",
        "Gale's game where the target must be hit exactly",
        (
            Key(
                "rule",
                "going over loses (bust), or only ends one's hopes (play_on)",
                choices=("bust", "play_on"),
            ),
            _cards(limits.MAX_EXACT_CARDS),
            TARGET,
        ),
        (WINNER, OPENINGS),
        _exact,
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
