"""Refuses a request whose cases are each within their limits, and together too large to hold.

A case is computed whole: one cell of the rencontres numbers at p = 5,000 brings 18 MB of others with it.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from deludo.core.dataset import Case, Dataset, Row
from deludo.core.errors import LimitError
from deludo.games.treize.printed import with_builder

MAX_BYTES = 10**9
ROW_BYTES = 500
PROBES = 4


def rows_within_budget(dataset: Dataset, cases: Sequence[Case]) -> list[Row]:
    """The rows of these cases, which are in key order. A few, evenly spaced, foretell the size of all."""
    dataset = with_builder(dataset)
    for case in cases:
        dataset.check_limits(case)
    if len(cases) <= PROBES:
        return dataset.rows(cases)
    probed: dict[int, list[Row]] = {}
    for at in ((len(cases) - 1) * probe // (PROBES - 1) for probe in range(PROBES)):
        probed[at] = dataset.rows([cases[at]])
        size = sum((b - a) * (_size(probed[a]) + _size(probed[b])) // 2 for a, b in pairwise(probed))
        if size > MAX_BYTES:
            names = " and ".join(key.name for key in dataset.ranged_keys)
            raise LimitError(
                f"{dataset.name} for these {len(cases):,} values of {names} would pass the limit of "
                f"{MAX_BYTES // 10**6:,} MB of exact values. Ask for fewer at a time"
            )
    rows = dataset.rows(case for at, case in enumerate(cases) if at not in probed)
    rows += [row for built in probed.values() for row in built]
    return sorted(rows, key=lambda row: row[: len(dataset.keys)])


def _size(rows: list[Row]) -> int:
    numbers = (value for row in rows for value in row if isinstance(value, int | Fraction))
    bits = sum(number.numerator.bit_length() + number.denominator.bit_length() for number in numbers)
    return ROW_BYTES * len(rows) + bits // 8
