"""`deludo show`: a dataset's rows, computed on the spot."""

import json
from fractions import Fraction
from typing import Any

import click
from msgspec.structs import replace

from deludo.cli.options import examples, format_option, where_option
from deludo.core.dataset import Dataset, Kind, Row
from deludo.core.errors import DeludoError
from deludo.core.exact import nearest_float, value_text
from deludo.core.text import aligned
from deludo.datasets import catalog
from deludo.datasets.publishing import twin
from deludo.datasets.ranges import rows_where
from deludo.pipeline.bundle import source_folders

WIDEST_ALIGNED = 60


@click.command(epilog=examples("show"))
@click.argument("name", metavar="DATASET[.COLUMN]")
@where_option("A value (13), a range (2..13) or a list (0,6,8) for a key. May be repeated.")
@format_option("text", "csv", "json")
def show(name: str, where: dict[str, str], form: str) -> None:
    """Show a dataset's exact values. Keys without --where take their default ranges."""
    name, _, column = name.lower().partition(".")
    dataset = catalog.find(name).among(source_folders())
    at = dataset.positions[dataset.column(column)] if column else 0
    rows = rows_where(dataset, {key: values.split(",") for key, values in where.items()})
    if column:
        dataset = replace(dataset, columns=(dataset.column(column),))
        rows = [(*row[: len(dataset.keys)], row[at]) for row in rows]
    if not rows:
        raise DeludoError(f"{dataset.name} has no row with {', '.join(map('='.join, where.items()))}")
    if form == "csv":
        click.echo(twin(dataset, rows), nl=False)
    elif form == "json":
        click.echo(json.dumps([dataset.stored(row) for row in rows], indent=1))
    else:
        click.echo("\n".join(_aligned(dataset, rows)))


def _aligned(dataset: Dataset, rows: list[Row]) -> list[str]:
    kinds = [None] * len(dataset.keys) + [column.kind for column in dataset.columns]
    lines = [[*dataset.key_names, *(column.name for column in dataset.columns)]]
    lines += [[_shown(value, kind) for value, kind in zip(row, kinds, strict=True)] for row in rows]
    return aligned(lines, WIDEST_ALIGNED)


def _shown(value: Any, kind: Kind | None) -> str:
    near = nearest_float(value) if kind is Kind.FRACTION and Fraction(value).denominator > 1 else None
    exact = value_text(value)
    if near is None:
        return exact
    return f"{exact} ({near:.10g})" if len(exact) <= WIDEST_ALIGNED else f"{near:.10g} ({exact})"
