"""Every declared dataset, by name. A module of `declarations` joins by defining `DATASETS`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from deludo import games
from deludo.core.dataset import Column, Dataset
from deludo.core.errors import DeludoError, unknown


@cache
def by_game() -> dict[str, tuple[Dataset, ...]]:
    """The datasets of each declaring module."""
    names = sorted(module.name for module in iter_modules(games.__path__) if module.ispkg)
    return {name: import_module(f"{games.__name__}.{name}.game").DATASETS for name in names}


@cache
def datasets() -> dict[str, Dataset]:
    return {dataset.name: dataset for declared in by_game().values() for dataset in declared}


def find(name: str) -> Dataset:
    if name not in datasets():
        raise unknown("dataset", name, datasets())
    return datasets()[name]


def find_column(reference: str) -> tuple[Dataset, Column]:
    """The two parts of `DATASET.COLUMN`."""
    name, _, column = reference.partition(".")
    dataset = find(name)
    if not column:
        choices = ", ".join(f"{name}.{each.name}" for each in dataset.columns)
        raise DeludoError(f"'{reference}' names no column. The choices are: {choices}")
    return dataset, dataset.column(column)
