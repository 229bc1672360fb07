"""Integer sequences as strict OEIS b-files: one line "index term" each, with no comment and no gap."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from deludo.core.dataset import Dataset, Row
from deludo.core.exact import exact_text

MAX_DIGITS = 1000  # the OEIS takes no longer term


class Entry(NamedTuple):
    dataset: str
    column: str
    offset: int


# A dataset with two keys is a triangle read by rows, with the second key rising.
B_FILES = {
    "b000166": Entry("treize_lots", "derangements", 0),
    "b002467": Entry("treize_lots", "wins", 0),
    "b008290": Entry("rencontres", "count", 0),
    "b047920": Entry("treize_first_match", "count", 0),
    "gale_winners": Entry("gale_grid", "winner", 1),
    "gale_first_draws": Entry("gale_first_draws", "m", 1),
    "gale_diagonal_winners": Entry("gale_diagonals", "winner", 1),
    "gale_diagonal_starts": Entry("gale_diagonals", "from_n", 1),
}


def b_file(entry: Entry, dataset: Dataset, rows: Sequence[Row]) -> str:
    place = len(dataset.keys) + dataset.columns.index(dataset.column(entry.column))
    terms = _unbroken(dataset, rows, place)
    return "".join(f"{index} {term}\n" for index, term in enumerate(terms, start=entry.offset))


def _unbroken(dataset: Dataset, rows: Sequence[Row], place: int) -> Iterator[str]:
    """The terms from the sequence's start to the first gap in the configured range."""
    for expected, (first_key, group) in zip(count(dataset.keys[0].low), groupby(rows, lambda row: row[0])):
        terms = [exact_text(row[place]) for row in group]
        if first_key != expected or max(map(len, terms)) > MAX_DIGITS:
            return
        yield from terms
