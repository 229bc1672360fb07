"""What Gale's Vingt-et-un declares."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from deludo.core.checks import Refutation
from deludo.core.dataset import CARDS, Column, Key, Kind, Opposite, Row
from deludo.core.game import BFile, Certifier, Game, GameNotation, LongRuns
from deludo.games.gale import certificates, exact_target, jobs, limits, solver, strategies
from deludo.games.gale.command import gale
from deludo.games.gale.pictures import draw_grid
from deludo.games.gale.rules import DRAW

WINNER = Column(
    "winner",
    Kind.SMALL,
    "who wins with best play: player 1, player 2, or 0 for a draw",
    beyond=DRAW,
    opposite=Opposite("it names the other player", "mod(-{}, 3)"),
)
OPENINGS = Column(
    "openings", Kind.LIST, "player 1's winning first cards, ascending; empty if he has none", beyond=[]
)
TARGET = Key("m", "the target, up to the total of the cards", low=1, ranged=False)


def _cards(high: int) -> Key:
    return Key("n", "the cards are 1..n", low=1, high=high, nouns=CARDS)


def _some_targets(n: int, targets: set[int]) -> Iterator[Row]:
    """Solve these targets and two more on either side, by which a shifted table is known."""
    if reachable := [m for m in targets if m <= limits.points(n)]:
        first, last = max(min(reachable) - 2, 1), min(max(reachable) + 2, limits.points(n))
        yield from ((n, *solution) for solution in solver.solve_column(n, first, last))


def _printed_strategies() -> GameNotation:
    from deludo.games.gale.printed import NOTATION

    return NOTATION


def _reason(name: str) -> Callable[..., Refutation | None]:
    def refute(printed: str, *keys: int) -> Refutation | None:
        from deludo.games.gale.printed import reasons

        return getattr(reasons, name)(printed, *keys)

    return refute


GAME = Game(
    b_files={
        "gale_winners": BFile("gale_grid", "winner", 1),
        "gale_first_draws": BFile("gale_first_draws", "m", 1),
        "gale_diagonal_winners": BFile("gale_diagonals", "winner", 1),
        "gale_diagonal_starts": BFile("gale_diagonals", "from_n", 1),
    },
    pictures=(draw_grid,),
    notations={"strategies.yaml": _printed_strategies},
    long_runs=LongRuns(
        {"gale_grid": {"n": "1..36"}, "gale_first_draws": {"n": "1..50"}, "gale_diagonals": {"k": "1..100"}},
        {"targets_per_job": 80},
        jobs.split,
    ),
    certifier=Certifier(lambda n, m, *after: certificates.certificate(n, m, after), "check_certificate.py"),
    commands=(gale,),
)


@GAME.dataset(
    _cards(limits.MAX_COLUMN_CARDS),
    TARGET,
    replace(WINNER, refute=_reason("why_winner")),
    replace(OPENINGS, refute=_reason("why_opening")),
    ranges={"n": "1..24"},
    guard=lambda n: limits.require_memory(f"gale_grid for n = {n}", limits.column_bytes(n)),
    slow=True,
    build_some=_some_targets,
)
def gale_grid(n: int, **share: Any) -> Iterator[Row]:
    """Gale's Vingt-et-un with cards 1..n, where the first total of at least m wins"""
    return ((n, *solution) for solution in solver.solve_column(n, **share))


@GAME.dataset(
    _cards(limits.MAX_DIRECT_CARDS),
    TARGET,
    replace(WINNER, refute=_reason("why_winner")),
    ranges={"n": "1..18"},
    slow=True,
)
def gale_direct(n: int) -> Iterator[Row]:
    """Gale's game with each target searched on its own, without the theorem that a draw stays a draw"""
    return ((n, m, solver.search_winner(n, m, threads=1)) for m in range(1, limits.points(n) + 1))


@GAME.dataset(
    _cards(limits.MAX_SEARCH_CARDS),
    Column(
        "m", Kind.SMALL, "the smallest target that neither player can force", refute=_reason("why_first_draw")
    ),
    ranges={"n": "1..32"},
    guard=lambda n: limits.require_memory(f"gale_first_draws for n = {n}", limits.draw_tables(n).bytes),
    slow=True,
)
def gale_first_draws(n: int, threads: int | None = None) -> Iterator[Row]:
    """The smallest target at which Gale's game is a draw"""
    yield n, solver.first_draw(n, threads=threads)


@GAME.dataset(
    Key("k", "the target less the highest card", low=1, high=limits.MAX_DIAGONAL),
    replace(WINNER, meaning="who wins for every n from from_n on: player 1 or player 2", beyond=None),
    Column("from_n", Kind.SMALL, "the smallest n from which the winner stays the same"),
    Column("checked_to_n", Kind.SMALL, "every n from from_n to this one was solved"),
    Column("proved", Kind.FLAG, "whether checked_to_n reaches the bound past which no winner changes"),
    ranges={"k": "1..50"},
    guard=lambda k: limits.require_memory(f"gale_diagonals for k = {k}", limits.diagonal_bytes(k)),
    slow=True,
)
def gale_diagonals(k: int, threads: int = 1) -> Iterator[Row]:
    """Who wins Gale's game with target m = n + k once n is large"""
    diagonal = solver.solve_diagonal(k)
    yield k, *diagonal, diagonal.checked_to_n >= limits.settling_bound(k)


@GAME.dataset(
    Key("rule", "going over loses (bust), or only ends one's hopes (play_on)", choices=exact_target.RULES),
    _cards(limits.MAX_EXACT_CARDS),
    TARGET,
    WINNER,
    OPENINGS,
    ranges={"rule": ["bust", "play_on"], "n": "1..12"},
    slow=True,
)
def gale_exact(rule: str, n: int) -> Iterator[Row]:
    """Gale's game where the target must be hit exactly"""
    return ((rule, n, *solution) for solution in exact_target.solve_exact(rule, n))


@GAME.dataset(
    _cards(limits.MAX_STRATEGY_CARDS),
    Key("m", "the target", low=1, high=limits.points(limits.MAX_STRATEGY_CARDS)),
    Key("line", "the number of the line", low=1, ranged=False),
    Column("turns", Kind.NESTED, "the cards of each turn, player 1's first; the last turn wins"),
    ranges=[
        {"n": "10", "m": "21"},
        {"n": "7", "m": "14"},
        {"n": "8", "m": ["15", "17"]},
        {"n": "6", "m": "11"},
    ],
)
def gale_strategies(n: int, m: int) -> Iterator[Row]:
    """A winning strategy for Gale's game, complete against every defence; a drawn game has no lines"""
    for number, line in enumerate(strategies.winning_strategy(n, m), start=1):
        yield n, m, number, [list(turn) for turn in line]
