"""The cases that a scan may compute, within limits that keep any table from making it slow."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from itertools import filterfalse, islice
from typing import Any

from deludo.audit.hypotheses import WHOLE, measures_of
from deludo.core.dataset import Case, Dataset, Key, Keys, NoValue
from deludo.core.errors import DeludoError
from deludo.datasets.ranges import cases
from deludo.datasets.values import Values
from deludo.formulas.evaluator import Evaluator

MAX_CASE_BYTES = 500_000

_MOST_ASKED = 2_000
_MOST_CASES = 300
_MOST_BYTES = 1_000_000


class Cases:
    def __init__(self, values: Values) -> None:
        self._values, self._evaluator = values, Evaluator(values)
        every = values.datasets.values()
        self.datasets = [each for each in every if not each.source and (each.clues.ranges or not each.slow)]
        self.measures = {each: [*measures_of(each)] for each in self.datasets}
        self.usual, self.whole, self.row = cache(self._usual), cache(self._whole), cache(self._row)
        self._size = cache(self._size_if_affordable)

    def _usual(self, dataset: Dataset) -> set[Case]:
        """The cases that are tried on every table."""
        return set(cases(dataset, dataset.clues.ranges or dataset.ranges))

    def _size_if_affordable(self, dataset: Dataset, case: Case) -> int | None:
        if not all(map(Key.admits, dataset.ranged_keys, case)):
            return None
        is_near = all(isinstance(value, str) or value <= dataset.clues.reach for value in case)
        if not (is_near or case in self.usual(dataset)):
            return None
        size = dataset.size(*case) if dataset.size else 0
        return size if size <= MAX_CASE_BYTES or case in self.usual(dataset) else None

    def affordable(self, dataset: Dataset, wanted: Iterable[Case]) -> list[Case]:
        """Return the first of the wanted cases, as far as the limits for one column go."""
        found, seen, size = list[Case](), set[Case](), 0
        for case in filterfalse(seen.__contains__, islice(wanted, _MOST_ASKED)):
            seen.add(case)
            if (own := self._size(dataset, case)) is not None:
                size += own
                if size > _MOST_BYTES or len(found) == _MOST_CASES:
                    break
                found.append(case)
        return found

    def _row(self, dataset: Dataset, keys: Keys) -> Mapping[str, Any] | None:
        if self._size(dataset, case := dataset.case_of(keys)) is None:
            return None
        try:
            return self._values.row(dataset, keys) | {WHOLE: self.whole(dataset, case)}
        except (DeludoError, NoValue):
            return None  # The game has no such case, or it is past a limit.

    def _whole(self, dataset: Dataset, case: Case) -> Fraction | None:
        if not dataset.clues.whole:
            return None
        variables = {key.name: value for key, value in zip(dataset.ranged_keys, case, strict=True)}
        return Fraction(self._evaluator.formula(dataset.clues.whole)(variables).value)
