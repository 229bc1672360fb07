"""The data dictionary, from the declarations. `make docs` writes it to docs/datasets.md."""

from collections.abc import Iterator

from deludo.core.dataset import Dataset
from deludo.datasets import catalog
from deludo.datasets.ranges import described

_OPENING = """\
# Data dictionary

<!-- Written by `make docs` from each game's game.py. -->

Each dataset is `results/datasets/NAME.parquet`, with a twin `NAME.csv`. Keys are int64, or text where
their choices are listed, and never null. An exact integer or fraction `x` is stored as two columns:
`x_exact`, text in lowest terms, and `x_float`, the nearest float64 (null if out of range). A key's
values end at its limit. [Using the data](python.md) shows how to read the files.
"""


def dictionary() -> str:
    return "\n".join([_OPENING, *("\n".join(_section(dataset)) for dataset in catalog.datasets().values())])


def _section(dataset: Dataset) -> Iterator[str]:
    yield f"## `{dataset.name}`\n\n{dataset.description}\n"
    yield f"Default range: {described(dataset.ranges)}.\n"
    yield "| Name | Holds | Meaning |\n|---|---|---|"
    for key in dataset.keys:
        yield f"| `{key.name}` | key: {key.domain()} | {key.meaning} |"
    for column in dataset.columns:
        yield f"| `{column.name}` | {column.kind.value} | {column.meaning} |"
    yield ""


if __name__ == "__main__":
    print(dictionary(), end="")
