"""The computed values that an audit compares with: read from Parquet, or worked out on the spot."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deludo.audit.budget import rows_within_budget
from deludo.core.dataset import Case, Dataset, Key, KeyValue, Row
from deludo.core.errors import DeludoError
from deludo.datasets import catalog

Keys = tuple[KeyValue, ...]


class Address(NamedTuple):
    dataset: str
    column: str
    key: Keys

    @property
    def key_text(self) -> str:
        names = catalog.find(self.dataset).key_names
        return ",".join(f"{name}={value}" for name, value in zip(names, self.key, strict=True))

    def with_key(self, index: int, value: KeyValue) -> "Address":
        return self._replace(key=(*self.key[:index], value, *self.key[index + 1 :]))


class NoValue(Exception):
    """There is no such value, or it was not computed. The message says which."""


class Facts:
    """Datasets come from `files` when first used. `prepare` computes further cases."""

    def __init__(self, files: Mapping[str, str | Path] | None = None) -> None:
        self._files = dict(files or {})
        self._rows: dict[str, dict[Keys, dict[str, Any]]] = {}
        self._cases: dict[str, set[Keys]] = {}
        self._within_limits: set[Keys] = set()
        self._largest: dict[tuple[str, int, int], KeyValue | None] = {}
        self._computes = False

    def value(self, address: Address) -> Any:
        if row := self._stored(address.dataset).get(address.key):
            return row[address.column]
        dataset = catalog.find(address.dataset)
        for key, value in zip(dataset.keys, address.key, strict=True):
            if not key.admits(value):
                raise NoValue(f"{dataset.name} has no {key.name} = {value}; its values are {key.domain()}")
        if _case(dataset, address.key) not in self._cases[dataset.name]:
            raise NoValue(f"{address.key_text} lies outside the range of {dataset.name} in the config")
        beyond = dataset.column(address.column).beyond
        if beyond is None:
            raise NoValue(f"{dataset.name} has no row {address.key_text}")
        return beyond

    def keys(self, name: str) -> list[Keys]:
        """Of the rows at hand."""
        return list(self._stored(name))

    def largest(self, name: str, index: int) -> KeyValue | None:
        """The last value of one key among the rows at hand."""
        rows = self._stored(name)
        if (name, index, len(rows)) not in self._largest:
            self._largest[name, index, len(rows)] = max((keys[index] for keys in rows), default=None)
        return self._largest[name, index, len(rows)]

    def check_limits(self, address: Address) -> None:
        dataset = catalog.find(address.dataset)
        for case in self._missing(dataset, [address.key]):
            if (dataset.name, *case.values()) not in self._within_limits:
                dataset.check_limits(case)
                self._within_limits.add((dataset.name, *case.values()))

    def prepare_if_quick(self, name: str, keys: Iterable[Keys]) -> None:
        """For a guess at why a figure is wrong, which is worth neither a wait nor a refusal."""
        if self._computes and not catalog.find(name).slow:
            with suppress(DeludoError):
                self.prepare(name, keys)

    def prepare(self, name: str, keys: Iterable[Keys]) -> None:
        """Compute the cases that hold these keys, unless one is past a limit: then nothing is computed."""
        dataset = catalog.find(name)
        wanted = list(keys)
        cases = self._missing(dataset, wanted)
        self._computes = True
        if not dataset.build_some:
            self._add(dataset, rows_within_budget(dataset, cases))
            self._cases[name] |= {tuple(case.values()) for case in cases}
            return
        for case in cases:
            dataset.check_limits(case)
        # These cases stay incomplete, so that a row not asked for is never taken to lie beyond them.
        last_keys: dict[Keys, set[KeyValue]] = {}
        for key in wanted:
            is_new = key not in self._rows[name] and _case(dataset, key) not in self._cases[name]
            if is_new and all(map(Key.admits, dataset.keys, key)):
                last_keys.setdefault(key[:-1], set()).add(key[-1])
        for before, values in last_keys.items():
            self._add(dataset, dataset.build_some(*before, values))

    def _missing(self, dataset: Dataset, keys: Iterable[Keys]) -> list[Case]:
        """The cases that hold these keys, as far as they exist and are not at hand."""
        self._stored(dataset.name)
        ranged = dataset.ranged_keys
        cases = {_case(dataset, key) for key in keys} - self._cases[dataset.name]
        real = (case for case in cases if all(map(Key.admits, ranged, case)))
        return [{key.name: value for key, value in zip(ranged, case, strict=True)} for case in sorted(real)]

    def _stored(self, name: str) -> dict[Keys, dict[str, Any]]:
        if name not in self._rows:
            self._rows[name], self._cases[name] = {}, set()
            if name in self._files:
                from deludo.datasets.parquet import read_dataset

                dataset = catalog.find(name)
                self._add(dataset, read_dataset(dataset, self._files[name]))
                self._cases[name] = {_case(dataset, key) for key in self._rows[name]}
        return self._rows[name]

    def _add(self, dataset: Dataset, rows: Iterable[Row]) -> None:
        width, names = len(dataset.keys), [column.name for column in dataset.columns]
        for row in rows:
            self._rows[dataset.name][row[:width]] = dict(zip(names, row[width:], strict=True))


def _case(dataset: Dataset, keys: Keys) -> Keys:
    return tuple(value for key, value in zip(dataset.keys, keys, strict=True) if key.ranged)
