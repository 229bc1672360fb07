"""A dataset as CSV, with the same columns as its Parquet file."""

import csv
import io
from collections.abc import Iterable

from deludo.core.dataset import Dataset, Row
from deludo.core.exact import value_text


def twin(dataset: Dataset, rows: Iterable[Row]) -> str:
    text = io.StringIO()
    header = [*dataset.key_names, *(name for column in dataset.columns for name in column.stored_names)]
    stored = (dataset.stored(row).values() for row in rows)
    cells = ([value_text(each) if isinstance(each, list | bool) else each for each in row] for row in stored)
    csv.writer(text, lineterminator="\n").writerows([header, *cells])
    return text.getvalue()
