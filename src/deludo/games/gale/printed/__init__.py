"""Replays printed strategies for Gale's game against its rules (docs/strategies.md)."""

from pathlib import Path

from deludo.core.checks import Check
from deludo.core.errors import LimitError
from deludo.games.gale.printed.listings import judge_listing
from deludo.games.gale.printed.record import Strategy
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.printed.tables import judge_table
from deludo.games.gale.printed.tree import read_listing, read_table

__all__ = ["judge_strategy"]


def judge_strategy(source: str, strategy: Strategy, folder: Path) -> list[Check]:
    """A check for each line of a listing or entry of a table, and one for the replies that it covers."""
    scope = Scope(source, strategy)
    if excess := scope.excess():
        raise LimitError(f"{folder / strategy.file}: {excess}")
    if strategy.is_table:
        return judge_table(scope, read_table(strategy, folder))
    return judge_listing(scope, read_listing(strategy, folder))
