"""Games with dice: their totals, shots at backgammon, and Hazard."""

from deludo.games.dicing.backgammon import hitting_throws
from deludo.games.dicing.hazard import caster_wins
from deludo.games.dicing.totals import total_ways

__all__ = ["caster_wins", "hitting_throws", "total_ways"]
