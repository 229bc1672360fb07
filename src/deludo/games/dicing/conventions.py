"""Other rules under which books count the shots at backgammon."""

from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, takewhile

from deludo.core.dataset import Convention
from deludo.games.dicing.backgammon import THROWS


def _convention(
    words: str, blocked: tuple[int, ...] = (), may_land: bool = True, moves: int = 4
) -> Convention:
    """`moves` are those of a doublet. A book may count the shots at a blocked point as if it `may_land`."""

    def hits(distance: int, one: int, other: int) -> bool:
        def is_open(point: int) -> bool:
            return point not in blocked or (may_land and point == distance)

        plays = [(one,) * moves] if one == other else [(one, other), (other, one)]
        return any(distance in takewhile(is_open, accumulate(play)) for play in plays)

    @cache
    def values(distance: int) -> dict[str, int | Fraction]:
        ways = sum(hits(distance, *throw) for throw in THROWS)
        return {"ways": ways, "chance": Fraction(ways, len(THROWS))}

    # Some block or other explains nearly any one figure that is too low.
    return Convention(words, values, fewest_explained=2)


_BLOCKS = [points for count in range(1, 7) for points in combinations(range(1, 9 if count < 4 else 7), count)]
SHOT_CONVENTIONS = (
    _convention("a doublet is played only twice", moves=2),
    *(_convention("some points are blocked", points, lands) for points in _BLOCKS for lands in (True, False)),
)
