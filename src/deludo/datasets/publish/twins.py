"""A dataset as CSV, with the same columns as its Parquet file."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Any

from deludo.core.dataset import Dataset, Row
from deludo.core.exact import Exact, exact_text


def nearest_float(value: Exact) -> float | None:
    """None where a float64 would be infinite, or zero for a value that is not."""
    try:
        nearest = float(value)
    except OverflowError:
        return None
    return None if value and not nearest else nearest


def cell_text(value: Any) -> str:
    """A list is separated by spaces, and a list of lists has each in brackets."""
    if isinstance(value, list):
        return " ".join(f"({cell_text(part)})" if isinstance(part, list) else str(part) for part in value)
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else exact_text(value)


def as_csv(dataset: Dataset, rows: Iterable[Row]) -> str:
    def cells(row: Row) -> Iterator[Any]:
        yield from row[: len(dataset.keys)]
        for column, value in zip(dataset.columns, row[len(dataset.keys) :], strict=True):
            yield cell_text(value)
            if column.is_exact_pair:
                yield nearest_float(value)

    text = io.StringIO()
    header = [*dataset.key_names, *(name for column in dataset.columns for name in column.stored_names)]
    csv.writer(text, lineterminator="\n").writerows([header, *map(cells, rows)])
    return text.getvalue()
