"""Printed strategies for Gale's game: bracket listings and tables of moves (docs/strategies.md)."""

from deludo.printed.strategies.files import printed_rows
from deludo.printed.strategies.model import Strategy

__all__ = ["Strategy", "printed_rows"]
