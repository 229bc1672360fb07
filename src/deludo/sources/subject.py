"""What a user says that a table tabulates: DATASET.COLUMN, or any formula in the table's keys."""

import re
from collections.abc import Mapping

from msgspec import Struct

from deludo.core.dataset import Dataset, Key, find_dataset
from deludo.core.errors import DeludoError, unknown
from deludo.formulas.expression import Reference, parse, walk
from deludo.formulas.variables import free_variables
from deludo.sources.source import is_one_column


class Subject(Struct, frozen=True):
    """What a table is compared with. `column` is set only where the formula is just DATASET.COLUMN."""

    formula: str
    keys: tuple[Key, ...]
    datasets: Mapping[str, Dataset]
    column: str = ""

    def key(self, name: str) -> Key:
        """Find a key by name. A formula need not use every key of its table, so for one any name will do."""
        if self.column:
            return self.datasets[self.formula.partition(".")[0]].key(name)
        return next((key for key in self.keys if key.name == name), Key(name, ""))

    def fixed_key(self, name: str) -> Key:
        names = [key.name for key in self.keys]
        if not (self.column or name in names):
            raise unknown(f"variable of {self.formula} named", name, names)
        return self.key(name)


def subject_of(formula: str, datasets: Mapping[str, Dataset]) -> Subject:
    if re.fullmatch(r"[a-z]\w{2,}", formula):
        dataset = find_dataset(formula, datasets)
        choices = ", ".join(f"{formula}.{each.name}" for each in dataset.columns)
        raise DeludoError(f"'{formula}' names no column. The choices are: {choices}")
    if is_one_column(formula):
        name, _, column = formula.partition(".")
        dataset = find_dataset(name, datasets)
        return Subject(formula, dataset.keys, datasets, dataset.column(column).name)
    tree = parse(formula, datasets=tuple(datasets))
    read = {n.dataset: find_dataset(n.dataset, datasets) for n in walk(tree) if isinstance(n, Reference)}
    known = {key.name: key for dataset in reversed(read.values()) for key in dataset.keys}
    keys = tuple(known.get(name, Key(name, "")) for name in free_variables(tree, datasets))
    return Subject(formula, keys, datasets)
