"""Treize."""

from deludo.games.treize.rules import (
    deck_matches,
    derangements,
    first_matches,
    lot,
    rencontres,
    round_win,
    wins,
)

__all__ = ["deck_matches", "derangements", "first_matches", "lot", "rencontres", "round_win", "wins"]
