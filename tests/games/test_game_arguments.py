"""What the games take and return, and that their datasets have the same limits."""

from fractions import Fraction

import numpy
import pytest

from deludo.core.dataset import Kind
from deludo.core.errors import DeludoError, LimitError
from deludo.datasets.catalog import datasets, find
from deludo.games import le_her, pharaon, treize, treize_continued, trente
from deludo.pipeline.bundle import source_folders

DATASETS = [dataset.among(source_folders()) for dataset in datasets().values()]
# The functions behind these cost little past the datasets' range, or share a higher limit with others.
NO_LIMIT_OF_THEIR_OWN = ("treize_deals.ranks", "treize_series.terms", "trente_counts.n", "gale_strategies.m")
TYPES = {Kind.INTEGER: [int], Kind.SMALL: [int], Kind.FRACTION: [int, Fraction], Kind.FLAG: [bool]}


def smallest_case(dataset, steps=0):
    return {
        key.name: key.choices[steps] if key.choices else key.low + steps * key.step
        for key in dataset.ranged_keys
    }


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (treize.lot, (-1,), "p must be at least 0, not -1"),
        (treize.wins, (3.0,), "p must be a whole number"),
        (treize.rencontres, (True,), "p must be a whole number"),
        (treize.first_matches, ("5",), "p must be a whole number"),
        (treize.deck_matches, (13, 0), "suits must be at least 1"),
        (treize.round_win, (0, 4), "ranks must be at least 1"),
        (treize_continued.advantages, (1, 4), "ranks must be at least 2"),
        (treize_continued.play, ([1, 4], 3), "a card must be from 1 to 3"),
        (treize_continued.play, ([1], 3, 4), "call must be from 1 to 3"),
        (treize_continued.play, (132, 3), "sequence of ranks"),
        (pharaon.pharaon_advantages, (51,), "must be even"),
        (pharaon.bassette_advantages, (52,), "must be odd"),
        (pharaon.doublets, (4, 5), "q must be from 1 to 4"),
        (trente.totals, (-1,), "decks must be at least 0"),
        (trente.joint, ([4] * 10,), "decks must be a whole number"),
        (trente.sequences, (31, -1, 4), "k must be at least 0"),
        (trente.Shoe, ([4] * 13, [4] * 13), "red must be a list of ten counts"),
        (trente.Shoe, ([4] * 10, dict.fromkeys(range(1, 11), 4)), "black must be a list of ten counts"),
        (trente.Shoe, ([4] * 10, [4] * 9 + [-1]), "black cards of value 10 must be at least 0"),
        (trente.Shoe, ([0] * 10, [0] * 10, True), "cards in the shoe must be at least 1"),
        (trente.Shoe, ([4] * 10, [4] * 10, "no"), "replaced must be true or false"),
        (trente.Shoe, (numpy.ones((10, 2), int), [4] * 10), "red cards of value 1 must be a whole number"),
        (le_her.solve, (2, 1), "ranks must be at least 3"),
        (le_her.chances, (14, 1, False, False), "a must be from 1 to 13"),
        (le_her.chances, (2, 2, False, False, 13, 1), "one suit"),
        (le_her.chances, (1, 2, "no", False), "b_changes must be true or false"),
        (le_her.threshold_win, (6.375, 7), "b_threshold must be an int or a Fraction"),
        (le_her.threshold_win, (6, 14), "a_threshold must be an int or a Fraction from 0 to 13"),
    ],
)
def test_a_bad_argument_is_named(function, arguments, message):
    with pytest.raises(DeludoError, match=message) as caught:
        function(*arguments)
    assert not isinstance(caught.value, LimitError)


@pytest.mark.parametrize(
    ("name", "case"),
    [
        *(
            (dataset.name, smallest_case(dataset) | {key.name: key.high + key.step})
            for dataset in DATASETS
            for key in dataset.ranged_keys
            if not key.choices and f"{dataset.name}.{key.name}" not in NO_LIMIT_OF_THEIR_OWN
        ),
        ("treize_round", {"ranks": 1667, "suits": 3}),
        ("deck_matches", {"ranks": 1667, "suits": 3}),
        ("treize_game", {"ranks": 15, "suits": 7}),
    ],
)
def test_a_dataset_and_its_game_refuse_the_same_size(name, case):
    with pytest.raises(LimitError):
        find(name).check_limits(tuple(case.values()))
    with pytest.raises(LimitError):
        list(find(name).build(*case.values()))


def test_a_shoe_has_a_limit():
    with pytest.raises(LimitError):
        trente.Shoe([10**5000] * 10, [0] * 10)


@pytest.mark.parametrize("dataset", DATASETS, ids=lambda dataset: dataset.name)
def test_rows_hold_plain_exact_numbers_under_their_declared_keys(dataset):
    rows = dataset.rows(list({tuple(smallest_case(dataset, steps).values()) for steps in (0, 1)}))
    assert len({row[: len(dataset.keys)] for row in rows}) == len(rows) > 0
    for row in rows:
        assert len(row) == len(dataset.keys) + len(dataset.columns)
        for column, value in zip(dataset.columns, row[len(dataset.keys) :], strict=True):
            assert type(value) in TYPES.get(column.kind, [list])
            assert type(value) is list or type(value.numerator) is int
        for key, value in zip(dataset.keys, row, strict=False):
            assert key.admits(value)
            assert key.high is None or value <= key.high
