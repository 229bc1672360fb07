"""The partial sums of Montmort's series: the one dataset that comes from a text, and not from the rules."""

from collections.abc import Iterator
from pathlib import Path

from deludo.core.dataset import Row
from deludo.formulas.series import split_part
from deludo.sources.loading import load_series, located


def partial_sums(folder: Path, terms: int) -> Iterator[Row]:
    for series in load_series(folder):
        with located(series):
            parts = [split_part(part.printed, part.term) for part in series.parts]
            sums = [(part, sum(map(part.term, range(1, terms + 1)))) for part in parts]
            for reading, covers_all in series.factor_covers_all.items():
                total = sum(part.with_factor(plain, covers_all) for part, plain in sums)
                yield series.name, reading, terms, total
