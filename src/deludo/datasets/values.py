"""The exact values that an audit compares with.

A value depends on its address and on the policy that is fixed here, never on what was looked up before.
Keeping rows only saves computing them again.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from deludo.core.checks import Reason
from deludo.core.dataset import Address, Case, Dataset, Key, Keys, KeyValue, NoValue, Row
from deludo.core.errors import LimitError
from deludo.datasets import catalog
from deludo.datasets.ranges import cases


class Values:
    """Has the cases within `ranges`, and others as the policy `outside` says.

    That is a source's `outside_config`: `unchecked` computes no others, `compute` all, and `quick` those that
    are within the limits and need no long run.

    A dataset that is not among `ranges` has its default ones. `files` hold datasets that are stored with
    those ranges. `sources` are the folders of the texts, for a dataset that comes from one.
    """

    def __init__(
        self,
        sources: Mapping[str, Path],
        outside: str = "compute",
        ranges: Mapping[str, Any] | None = None,
        files: Mapping[str, str | Path] | None = None,
    ) -> None:
        self.datasets: Mapping[str, Dataset] = catalog.datasets()
        self._sources, self._outside = sources, outside
        self._ranges, self._files = ranges or {}, files or {}
        self._in_range: dict[Dataset, set[Case]] = {}
        self._rows: dict[Dataset, dict[Keys, Row]] = defaultdict(dict)
        self._whole: dict[Dataset, set[Case]] = defaultdict(set)
        self._bytes: dict[Dataset, int] = defaultdict(int)
        self._largest: dict[tuple[Dataset, int], KeyValue | None] = {}

    def value(self, address: Address) -> Any:
        dataset, column, keys = address.dataset, address.column, address.key
        rows = self._rows[dataset]
        if keys not in rows:
            self._fetch(address)
        if keys in rows:
            return rows[keys][dataset.positions[column]]
        if (value := column.without_row(keys)) is None:
            raise NoValue(f"{dataset.name} has no row {address.key_text}")
        return value

    def row(self, dataset: Dataset, keys: Keys) -> dict[str, Any]:
        """All the values at these keys, by the names of their columns."""
        return {column.name: self.value(Address(dataset, column, keys)) for column in dataset.columns}

    def largest(self, dataset: Dataset, index: int) -> KeyValue:
        """The last value of one key within the ranges."""
        if (dataset, index) not in self._largest:
            within, key = self._cases_in_range(dataset), dataset.keys[index]
            if key.ranged:
                values = [case[dataset.ranged_keys.index(key)] for case in within]
            else:
                values = [keys[index] for keys in self.keys(dataset, within)]
            self._largest[dataset, index] = max(values, default=None)
        if (largest := self._largest[dataset, index]) is None:
            raise NoValue(f"{dataset.name} has no row within the ranges of the config", Reason.OUTSIDE_CONFIG)
        return largest

    def keys(self, dataset: Dataset, wanted: Collection[Case]) -> list[Keys]:
        """Of all the rows of these cases."""
        self._load(dataset, {case: [] for case in wanted})
        return [keys for keys in self._rows[dataset] if dataset.case_of(keys) in wanted]

    def prepare(self, addresses: Mapping[Address, object]) -> None:
        """Compute many values at once, which is quicker. Each comes with the place to name in a refusal."""
        for dataset, by_case in self.missing(addresses).items():
            self._load(dataset, by_case)

    def missing(self, addresses: Mapping[Address, object]) -> dict[Dataset, dict[Case, list[Keys]]]:
        wanted: dict[Dataset, dict[Case, list[Keys]]] = defaultdict(dict)
        for address, place in addresses.items():
            dataset, keys = address.dataset, address.key
            case = dataset.case_of(keys)
            if case in wanted.get(dataset, ()) and not dataset.build_some:
                continue
            if case in self._whole_cases(dataset) or keys in self._rows[dataset]:
                continue
            if all(map(Key.admits, dataset.keys, keys)) and self._allows(dataset, case):
                if case not in wanted[dataset]:
                    try:
                        dataset.check_limits(case, in_part=True)
                    except LimitError as error:
                        raise error.at(place) from None
                wanted[dataset].setdefault(case, []).append(keys)
        return wanted

    def guess(self, addresses: list[Address], own: Collection[Case]) -> list[Any]:
        """Values or None, for a guess at why a figure is wrong, which is worth no wait and no refusal.

        Of a slow dataset it may therefore see only the table's `own` cases.
        """
        if all(not at.dataset.slow and at.key in self._rows[at.dataset] for at in addresses):
            return [*map(self.value, addresses)]
        cheap = {at: None for at in addresses if not at.dataset.slow or at.dataset.case_of(at.key) in own}
        found = {}
        with suppress(LimitError):
            self.prepare(cheap)
            for address in cheap:
                with suppress(NoValue):
                    found[address] = self.value(address)
        return [found.get(address) for address in addresses]

    def _allows(self, dataset: Dataset, case: Case) -> bool:
        if self._outside == "compute" or case in self._cases_in_range(dataset):
            return True
        return self._outside == "quick" and _is_quick(dataset, case)

    def _fetch(self, address: Address) -> None:
        dataset, case = address.dataset, address.dataset.case_of(address.key)
        for key, value in zip(dataset.keys, address.key, strict=True):
            if not key.admits(value):
                raise NoValue(f"{dataset.name} has no {key.name} = {value}; its values are {key.domain()}")
        if case not in self._whole_cases(dataset):
            try:
                dataset.check_limits(case, in_part=True)
            except LimitError as error:
                raise NoValue(str(error), Reason.PAST_LIMIT) from None
            if not self._allows(dataset, case):
                message = f"{address.key_text} lies outside the range of {dataset.name} in the config"
                raise NoValue(message, Reason.OUTSIDE_CONFIG)
            self._load(dataset, {case: [] if case in self._cases_in_range(dataset) else [address.key]})

    def _load(self, dataset: Dataset, wanted: Mapping[Case, list[Keys]]) -> None:
        """A case may come with the only rows that are needed, for a dataset that can build some."""
        whole = self._whole_cases(dataset)
        missing = [case for case in wanted if case not in whole]
        if dataset.build_some and all(wanted.values()):
            for case in missing:
                self._keep(dataset, dataset.rows([case], last={keys[-1] for keys in wanted[case]}))
        elif missing:
            held = dataset.check_size(missing, self._bytes[dataset])
            self._keep(dataset, dataset.among(self._sources).rows(missing))
            self._bytes[dataset] = held
            whole.update(missing)

    def _keep(self, dataset: Dataset, rows: Iterable[Row]) -> None:
        width = len(dataset.keys)
        self._rows[dataset].update({row[:width]: row for row in rows})

    def _whole_cases(self, dataset: Dataset) -> set[Case]:
        """Those whose rows are all at hand, as a stored dataset's are once it is first used."""
        if dataset not in self._whole and dataset.name in self._files:
            from deludo.datasets.parquet import read_dataset

            self._keep(dataset, read_dataset(dataset, self._files[dataset.name]))
            self._whole[dataset] = set(self._cases_in_range(dataset))
        return self._whole[dataset]

    def _cases_in_range(self, dataset: Dataset) -> set[Case]:
        if dataset not in self._in_range:
            self._in_range[dataset] = set(cases(dataset, self._ranges.get(dataset.name, dataset.ranges)))
        return self._in_range[dataset]


@cache
def _is_quick(dataset: Dataset, case: Case) -> bool:
    try:
        dataset.check_limits(case, in_part=True)
    except LimitError:
        return False
    runs = catalog.long_runs().get(catalog.game_of(dataset.name))
    if not runs or dataset.name not in runs.ranges:
        return True
    return all(share.is_quick for share in runs.split(dataset.name, *case, **runs.settings))
