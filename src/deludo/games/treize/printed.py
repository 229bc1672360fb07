"""The partial sums of Montmort's series: the one dataset that comes from a text, and not from the rules."""

from collections.abc import Iterator
from pathlib import Path

from deludo.core.dataset import Row
from deludo.formulas.budget import Budget
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.series import split_part
from deludo.sources.loading import load_series
from deludo.sources.records import located


def partial_sums(folder: Path, terms: int) -> Iterator[Row]:
    for series in load_series(folder):
        with located(series):
            evaluator, budget = Evaluator(dots_multiply=True), Budget()
            has_readings = bool(series.readings)
            parts = [
                split_part(p.printed, p.term, evaluator, has_readings, [{}], budget) for p in series.parts
            ]
            for reading, covers_all in series.factor_covers_all.items():
                total = sum(part.total(terms, covers_all, {}, budget) for part in parts)
                yield series.name, reading, terms, total
