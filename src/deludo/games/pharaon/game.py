"""What Pharaon and Bassette declare."""

from collections.abc import Iterator

from deludo.core.dataset import CARDS, ROW_BYTES, Clues, Column, Key, Kind, Row
from deludo.core.game import Game
from deludo.games.pharaon import rules
from deludo.games.pharaon.pictures import draw_banker


def _size(p: int) -> int:
    return p * (ROW_BYTES + p // 6)


_NAMES = ("phara", "faro", "banker")
_CARDS_LEFT = "Cards left in the banker's hand; even"
_Q = Key("q", "Cards of the punter's rank among them, 1..p", 1, ranged=False, nouns=CARDS)
_ADVANTAGE = Column("advantage", Kind.FRACTION, "The banker's expected gain per unit staked")

GAME = Game(pictures=(draw_banker,))


@GAME.dataset(
    Key("p", _CARDS_LEFT, 2, rules.MAX_EVEN_CARDS, step=2, nouns=CARDS),
    _Q,
    _ADVANTAGE,
    ranges={"p": "2..52"},
    size=_size,
    clues=Clues(_NAMES, reach=500),
)
def pharaon(p: int) -> Iterator[Row]:
    """The banker's advantage at Pharaon, on a stake that stays until the punter's rank first appears."""
    return ((p, *each) for each in rules.pharaon_advantages(p).items())


@GAME.dataset(
    Key("p", "Cards still covered; odd", 3, rules.MAX_ODD_CARDS, step=2, nouns=CARDS),
    _Q,
    _ADVANTAGE,
    ranges={"p": "3..51"},
    size=_size,
    clues=Clues(("basset", "banker"), reach=500),
)
def bassette(p: int) -> Iterator[Row]:
    """The banker's advantage at Bassette, on a stake that stays until the punter's rank first appears."""
    return ((p, *each) for each in rules.bassette_advantages(p).items())


@GAME.dataset(
    Key("p", _CARDS_LEFT, 2, rules.MAX_DOUBLET_CARDS, step=2, nouns=CARDS),
    _Q,
    Key("pair", "The pair, 1..p/2, which holds places 2 pair - 1 and 2 pair", 1, ranged=False),
    Column(
        "count",
        Kind.INTEGER,
        "Orders of distinguishable cards with the first two of the q in this pair, out of p!",
        beyond=0,
    ),
    ranges={"p": "2..52"},
    clues=Clues(_NAMES, {"p": "2..20"}, reach=52),
)
def pharaon_doublets(p: int) -> Iterator[Row]:
    """The orders at Pharaon in which the punter's rank first appears as both cards of a pair."""
    return ((p, q, pair, count) for q in range(1, p + 1) for pair, count in rules.doublets(p, q).items())
