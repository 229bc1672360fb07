"""Computes the cases that a sieve is to search, and sorts their values into the arrays of an index."""

from array import array
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache

import numpy as np

from deludo.audit.hypotheses import WHOLE
from deludo.core.dataset import Case, Dataset, Keys
from deludo.core.errors import DeludoError
from deludo.recognise.cases import Cases
from deludo.recognise.index import Arrays, Block, as_float, joined, key_code, label_code


class Indexer:
    """For the `wanted` cases, or else the usual ones. Given some `labels`, it keeps only their values."""

    def __init__(
        self, cases: Cases, wanted: Mapping[Dataset, Iterable[Case]], labels: Collection[Keys]
    ) -> None:
        self._cases, self._wanted, self._labels = cases, wanted, [*map(label_code, labels)]
        self._floats = cache(self._as_floats)

    def arrays(self, blocks: Sequence[Block]) -> Arrays:
        most_keys = max((len(block.dataset.keys) for block in blocks), default=0)
        parts = [(np.zeros(0, np.int64), np.zeros(0), np.zeros(0, np.int32), np.zeros(0, np.uint32))]
        starts, grouped = [0], cache(self._grouped)
        with np.errstate(all="ignore"):
            for dataset, measure, shown in blocks:
                is_asked, labels, stretches, samples = grouped(dataset, shown, most_keys)
                floats = measure.of(self._floats(dataset)[1])
                kept = is_asked & np.isfinite(floats) & (floats != 0)
                parts.append((labels[kept], floats[kept], stretches[kept] + starts[-1], samples.ravel()))
                starts.append(starts[-1] + len(samples))
        labels, floats, stretches, samples = map(np.concatenate, zip(*parts, strict=True))
        order = np.argsort(floats)
        order = order[np.argsort(labels[order], kind="stable")]
        distinct, firsts = np.unique(labels[order], return_index=True)
        bounds = (np.array(each, np.int64) for each in (np.append(firsts, len(order)), starts))
        arrays = (floats[order], stretches[order], distinct, *bounds, samples)
        return Arrays(*(memoryview(each.tobytes()) for each in arrays))

    def _grouped(self, dataset: Dataset, shown: tuple[int, ...], most_keys: int) -> tuple[np.ndarray, ...]:
        """Return which rows are asked for, their labels, their stretches, and a sample of each stretch."""
        codes = self._floats(dataset)[0]
        labels = joined(codes[:, at] for at in shown)
        others = joined(codes[:, at] for at in range(len(dataset.keys)) if at not in shown)
        _, firsts, stretches = np.unique(others + 0 * labels, return_index=True, return_inverse=True)
        samples = np.zeros((len(firsts), most_keys), np.uint32)
        samples[:, : len(dataset.keys)] = codes[firsts]
        is_asked = (labels[:, None] == self._labels).any(axis=1) | (not self._labels)
        return is_asked, labels, stretches.astype(np.int32), samples

    def _as_floats(self, dataset: Dataset) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Return the codes of the keys of its rows, and the floats of each column."""
        wanted = sorted(self._wanted[dataset] if self._wanted else self._cases.usual(dataset))
        names, width = [*(column.name for column in dataset.columns), WHOLE], len(dataset.keys)
        floats = b"".join(_case_in_floats(self._cases, dataset, case) for case in wanted)
        rows = np.frombuffer(floats).reshape(-1, width + len(names))
        return rows[:, :width].astype(np.int64), dict(zip(names, rows[:, width:].T, strict=True))


@lru_cache(maxsize=2**16)
def _case_in_floats(cases: Cases, dataset: Dataset, case: Case) -> "array[float]":
    floats, width = array("d"), len(dataset.keys)
    with suppress(DeludoError):  # The game has no such case, or it is past a limit.
        dataset.check_case(case)
        rows = [*dataset.build(*case)]
        whole = as_float(cases.whole(dataset, case)) if rows else 0
        for row in rows:
            floats.extend([*map(key_code, row[:width]), *map(as_float, row[width:]), whole])
    return floats
