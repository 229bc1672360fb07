"""The datasets of Trente et Quarante."""

from collections.abc import Iterator
from itertools import product

from deludo.core.dataset import Column, Dataset, Key, Kind, Row
from deludo.games.trente.limits import FINAL_TOTALS, MAX_DECKS, MAX_TENS, MAX_TOTAL


def _counts(n: int) -> Iterator[Row]:
    from deludo.games.trente.rules import sequences

    return ((n, k, l, sequences(n, k, l)) for k, l in product(range(MAX_TENS + 1), range(1, MAX_TOTAL + 1)))


def _totals(decks: int) -> Iterator[Row]:
    from deludo.games.trente.rules import totals

    return ((decks, total, chance) for total, chance in totals(decks).items())


def _joint(decks: int) -> Iterator[Row]:
    from deludo.games.trente.rules import joint

    return ((decks, noir, rouge, chance) for (noir, rouge), chance in joint(decks).items())


def _summary(decks: int) -> Iterator[Row]:
    from deludo.games.trente.rules import summary

    yield decks, *summary(decks)


def _bets(decks: int) -> Iterator[Row]:
    from deludo.games.trente.rules import bets

    yield decks, *bets(decks)


def _chance(name: str, meaning: str, beyond: int | None = None) -> Column:
    return Column(name, Kind.FRACTION, meaning, chance=True, beyond=beyond)


_DECKS = Key("decks", "Decks of 52 cards in a fresh shoe; 0 draws with replacement", 0, MAX_DECKS)

DATASETS = (
    Dataset(
        "trente_counts",
        "T(n,k,l): the sequences of card values 1..10 that can begin or make up a row of Trente et Quarante.",
        (
            Key("n", "Total of the values", 1, MAX_TOTAL),
            Key("k", "Cards of value ten", 0, MAX_TENS, ranged=False),
            Key("l", "Cards in the sequence", 1, MAX_TOTAL, ranged=False),
        ),
        (Column("count", Kind.SMALL, "Such sequences whose first l - 1 values total at most 30", beyond=0),),
        _counts,
    ),
    Dataset(
        "trente_totals",
        "The totals that the first row of Trente et Quarante passes through and ends on.",
        (_DECKS, Key("total", "A running total; the row ends on 31..40", 1, MAX_TOTAL, ranged=False)),
        (_chance("probability", "Chance that the row's running total lands on this total", beyond=0),),
        _totals,
    ),
    Dataset(
        "trente_joint",
        "The joint law of the two rows of Trente et Quarante, dealt one after the other from the same shoe.",
        (
            _DECKS,
            Key("noir", "Final total of the first row", FINAL_TOTALS[0], MAX_TOTAL, ranged=False),
            Key("rouge", "Final total of the second row", FINAL_TOTALS[0], MAX_TOTAL, ranged=False),
        ),
        (_chance("probability", "Chance that the rows end on these two totals", beyond=0),),
        _joint,
    ),
    Dataset(
        "trente_summary",
        "Ties, wins and the house edge at Trente et Quarante, per coup dealt.",
        (_DECKS,),
        (
            _chance("tie", "Chance that the totals are equal, 31 included"),
            _chance("refait", "Chance of a tie at 31, which costs half the stake"),
            _chance("win", "Chance that Rouge has the lower total"),
            Column("edge", Kind.FRACTION, "The house's expected gain per unit staked: refait / 2"),
        ),
        _summary,
    ),
    Dataset(
        "trente_bets",
        "The chance that each bet wins at Trente et Quarante, per coup dealt, under two rules for Couleur.",
        (_DECKS,),
        (
            _chance("rouge", "Chance that the second row has the lower total"),
            _chance("noir", "Chance that the first row has the lower total"),
            _chance("couleur_paper", "Chance that a row wins and its own first card is of its colour"),
            _chance("inverse_paper", "Chance that a row wins and its own first card is of the other colour"),
            _chance("couleur_casino", "Chance that a row wins and the coup's first card is of its colour"),
            _chance(
                "inverse_casino", "Chance that a row wins and the coup's first card is of the other colour"
            ),
        ),
        _bets,
    ),
)
