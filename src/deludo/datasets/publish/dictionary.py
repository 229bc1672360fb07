"""The data dictionary, from the declarations. `make docs` writes it to docs/datasets.md."""

from collections.abc import Iterator
from typing import Any

from deludo.core.dataset import Dataset
from deludo.datasets import catalog
from deludo.pipeline.config import load_config

_OPENING = """\
# Data dictionary

<!-- Written by `make docs` from the declarations in src/deludo/datasets/declarations. -->

Each dataset is `results/datasets/NAME.parquet`, with a twin `NAME.csv`. Keys are int64, or text where
their choices are listed, and never null. An exact integer or fraction `x` is stored as two columns:
`x_exact`, text in lowest terms, and `x_float`, the nearest float64 (null if out of range). A key's
values end at its limit. [Using the data](python.md) shows how to read the files.
"""


def dictionary() -> str:
    ranges = load_config()["datasets"]
    sections = ("\n".join(_section(dataset, ranges[name])) for name, dataset in catalog.datasets().items())
    return "\n".join([_OPENING, *sections])


def _section(dataset: Dataset, ranges: Any) -> Iterator[str]:
    blocks = [
        ", ".join(
            f"{key} = {' '.join(values) if isinstance(values, list) else values}"
            for key, values in block.items()
        )
        for block in (ranges if isinstance(ranges, list) else [ranges])
    ]
    yield f"## `{dataset.name}`\n\n{dataset.description}\n"
    yield f"Default range: {'; '.join(blocks) or 'all of it'}.\n"
    yield "| Name | Holds | Meaning |\n|---|---|---|"
    for key in dataset.keys:
        yield f"| `{key.name}` | key: {key.domain()} | {key.meaning} |"
    for column in dataset.columns:
        yield f"| `{column.name}` | {column.kind.value} | {column.meaning} |"
    yield ""


if __name__ == "__main__":
    print(dictionary(), end="")
