"""Le Her."""

from deludo.games.le_her.rules import Solution, chances, solve, threshold_win

__all__ = ["Solution", "chances", "solve", "threshold_win"]
