"""Printed strategies, replayed against the rules (docs/strategies.md)."""

from pathlib import Path
from typing import NamedTuple

from deludo.core.audit import LaidTable
from deludo.core.checks import Check
from deludo.core.errors import LimitError, within
from deludo.core.game import GameNotation
from deludo.games.gale.printed.files import printed_rows
from deludo.games.gale.printed.listings import judge_listing
from deludo.games.gale.printed.record import MAX_M, MAX_N, Strategy
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.printed.tables import judge_table
from deludo.games.gale.printed.tree import Listing, MoveTable, read_listing, read_table


class PrintedStrategy(NamedTuple):
    record: Strategy
    rows: list[list[str]]
    moves: MoveTable | Listing


def read_strategy(strategy: Strategy, folder: Path) -> PrintedStrategy:
    with within(folder / strategy.file):
        if (n := strategy.n or max(strategy.from_n or 0, MAX_N)) > MAX_N or strategy.target(n) > MAX_M:
            game = f"the game ({n}, {strategy.target(n)})"
            raise LimitError(f"{game} is too large to replay; the limit is ({MAX_N}, {MAX_M})")
        rows = printed_rows(folder / strategy.file, strategy.is_table)
        read = read_table if strategy.is_table else read_listing
        return PrintedStrategy(strategy, rows, read(strategy, rows))


def judge_strategy(source: str, printed: PrintedStrategy) -> tuple[list[Check], LaidTable]:
    """A check for each line of a listing or entry of a table, and one for the replies that it covers."""
    strategy, rows, moves = printed
    scope, named = Scope(source, strategy), strategy.model_dump(include={"id", "title", "locator", "file"})
    if isinstance(moves, MoveTable):
        return judge_table(scope, moves), LaidTable(**named, unit="entry", rows=rows, header_rows=(0,))
    return judge_listing(scope, moves), LaidTable(**named, unit="line", rows=rows)


NOTATION = GameNotation(Strategy, read_strategy, judge_strategy)
