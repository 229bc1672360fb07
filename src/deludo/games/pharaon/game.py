"""The datasets of Pharaon and Bassette."""

from collections.abc import Iterator

from deludo.core.dataset import Column, Dataset, Key, Kind, Row
from deludo.games.pharaon.limits import MAX_DOUBLET_CARDS, MAX_EVEN_CARDS, MAX_ODD_CARDS


def _pharaon(p: int) -> Iterator[Row]:
    from deludo.games.pharaon.rules import pharaon_advantages

    return ((p, q, advantage) for q, advantage in pharaon_advantages(p).items())


def _bassette(p: int) -> Iterator[Row]:
    from deludo.games.pharaon.rules import bassette_advantages

    return ((p, q, advantage) for q, advantage in bassette_advantages(p).items())


def _doublets(p: int) -> Iterator[Row]:
    from deludo.games.pharaon.rules import doublets

    return ((p, q, pair, count) for q in range(1, p + 1) for pair, count in doublets(p, q).items())


_CARDS_LEFT = "Cards left in the banker's hand; even"
_Q = Key("q", "Cards of the punter's rank among them, 1..p", 1, ranged=False)
_ADVANTAGE = Column("advantage", Kind.FRACTION, "The banker's expected gain per unit staked")

DATASETS = (
    Dataset(
        "pharaon",
        "The banker's advantage at Pharaon, on a stake that stays until the punter's rank first appears.",
        (Key("p", _CARDS_LEFT, 2, MAX_EVEN_CARDS, step=2), _Q),
        (_ADVANTAGE,),
        _pharaon,
    ),
    Dataset(
        "bassette",
        "The banker's advantage at Bassette, on a stake that stays until the punter's rank first appears.",
        (Key("p", "Cards still covered; odd", 3, MAX_ODD_CARDS, step=2), _Q),
        (_ADVANTAGE,),
        _bassette,
    ),
    Dataset(
        "pharaon_doublets",
        "The orders at Pharaon in which the punter's rank first appears as both cards of a pair.",
        (
            Key("p", _CARDS_LEFT, 2, MAX_DOUBLET_CARDS, step=2),
            _Q,
            Key("pair", "The pair, 1..p/2, which holds places 2 pair - 1 and 2 pair", 1, ranged=False),
        ),
        (
            Column(
                "count",
                Kind.INTEGER,
                "Orders of distinguishable cards with the first two of the q in this pair, out of p!",
                beyond=0,
            ),
        ),
        _doublets,
    ),
)
