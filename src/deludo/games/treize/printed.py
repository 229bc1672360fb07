"""Builds `treize_series` from the transcribed series: the one dataset that comes from a text."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from deludo.core.dataset import Dataset, Row
from deludo.pipeline.bundle import BUNDLE

SERIES_SOURCE = "montmort"


def with_builder(dataset: Dataset, folder: Path = BUNDLE / "sources" / SERIES_SOURCE) -> Dataset:
    """Any dataset, ready to be built."""
    return dataset if dataset.build else replace(dataset, build=_builder(folder))


@cache
def _builder(folder: Path) -> Callable[[int], Iterator[Row]]:
    from deludo.datasets.values import Facts
    from deludo.formulas.evaluator import Evaluator
    from deludo.formulas.series import readings_of, split_part, terms_under
    from deludo.sources.loading import load_series, located

    transcribed = load_series(folder)

    def partial_sums(terms: int) -> Iterator[Row]:
        for series in transcribed:
            evaluator = Evaluator(Facts(), dots_multiply=True)
            with located(series):
                runs = [split_part(part, evaluator) for part in series.parts]
                for reading in readings_of(series):
                    total = sum(term for run in runs for term in terms_under(reading, run, evaluator, terms))
                    yield series.name, reading.name, terms, total

    return partial_sums
