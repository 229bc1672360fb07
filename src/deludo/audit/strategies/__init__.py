"""Replays printed strategies for Gale's game against its rules (docs/strategies.md)."""

from pathlib import Path

from deludo.audit.checks import Check
from deludo.audit.strategies.listings import judge_listing
from deludo.audit.strategies.scope import Scope
from deludo.audit.strategies.tables import judge_table
from deludo.errors import LimitError
from deludo.printed.strategies import Strategy
from deludo.printed.strategies.tree import read_listing, read_table

__all__ = ["judge_strategy"]


def judge_strategy(source: str, strategy: Strategy, folder: Path) -> list[Check]:
    """A check for each line of a listing or entry of a table, and one for the replies that it covers."""
    scope = Scope(source, strategy)
    if excess := scope.excess():
        raise LimitError(f"{folder / strategy.file}: {excess}")
    if strategy.is_table:
        return judge_table(scope, read_table(strategy, folder))
    return judge_listing(scope, read_listing(strategy, folder))
