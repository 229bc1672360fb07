"""Integer sequences as strict OEIS b-files: one line "index term" each, with no comment and no gap."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby

from deludo.core.dataset import Dataset, Row
from deludo.core.exact import exact_text
from deludo.core.game import BFile

MAX_DIGITS = 1000  # the OEIS takes no longer term


def b_file(sequence: BFile, dataset: Dataset, rows: Sequence[Row]) -> str:
    place = len(dataset.keys) + dataset.columns.index(dataset.column(sequence.column))
    terms = _unbroken(dataset, rows, place)
    return "".join(f"{index} {term}\n" for index, term in enumerate(terms, start=sequence.offset))


def _unbroken(dataset: Dataset, rows: Sequence[Row], place: int) -> Iterator[str]:
    """The terms from the sequence's start to the first gap in the configured range."""
    for expected, (first_key, group) in zip(count(dataset.keys[0].low), groupby(rows, lambda row: row[0])):
        terms = [exact_text(row[place]) for row in group]
        if first_key != expected or max(map(len, terms)) > MAX_DIGITS:
            return
        yield from terms
