"""Trente et Quarante."""

from deludo.games.trente.rules import Bets, Shoe, Summary, bets, joint, sequences, summary, totals

__all__ = ["Bets", "Shoe", "Summary", "bets", "joint", "sequences", "summary", "totals"]
