"""The public names of the continued game of Treize, whose code is in that game's folder."""

from deludo.games.treize.continued import Deal, advantages, play

__all__ = ["Deal", "advantages", "play"]
