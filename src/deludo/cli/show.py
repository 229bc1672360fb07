"""`deludo show`: a dataset's rows, computed on the spot."""

import json
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

import click

from deludo.cli.options import format_option, where_option
from deludo.core.dataset import Dataset, Kind, Row
from deludo.core.errors import DeludoError
from deludo.datasets import catalog
from deludo.datasets.publish.twins import as_csv, cell_text, nearest_float
from deludo.datasets.ranges import cases, key_values

WIDEST_ALIGNED = 60


@click.command()
@click.argument("name", metavar="DATASET")
@where_option("A value (13), a range (2..13) or a list (0,6,8) for a key. May be repeated.")
@format_option("text", "csv", "json")
def show(name: str, where: dict[str, str], form: str) -> None:
    """Show a dataset's exact values. Keys without --where take their default ranges.

    \b
    deludo show treize_lots --where p=13
    deludo show trente_summary --where decks=0,2..4 --format csv
    """
    dataset = catalog.find(name.lower())
    rows = _rows(dataset, where)
    if not rows:
        raise DeludoError(f"{dataset.name} has no row with {', '.join(map('='.join, where.items()))}")
    if form == "csv":
        click.echo(as_csv(dataset, rows), nl=False)
    elif form == "json":
        click.echo(json.dumps([dict(_fields(dataset, row)) for row in rows], indent=1))
    else:
        click.echo("\n".join(_aligned(dataset, rows)))


def _rows(dataset: Dataset, given: Mapping[str, str]) -> list[Row]:
    from deludo.audit.budget import rows_within_budget
    from deludo.pipeline.config import load_config
    from deludo.tables.labels import as_chosen

    where = {
        name: [as_chosen(value, dataset.key(name).choices) for value in values.split(",")]
        for name, values in given.items()
    }
    wanted = {
        dataset.keys.index(dataset.key(name)): set(key_values(dataset.key(name), values))
        for name, values in where.items()
    }
    ranged = {name: values for name, values in where.items() if dataset.key(name).ranged}
    defaults = load_config()["datasets"][dataset.name] if len(ranged) < len(dataset.ranged_keys) else {}
    blocks = [block | ranged for block in (defaults if isinstance(defaults, list) else [defaults])]
    rows = rows_within_budget(dataset, cases(dataset, blocks))
    return [row for row in rows if all(row[index] in values for index, values in wanted.items())]


def _fields(dataset: Dataset, row: Row) -> Iterator[tuple[str, Any]]:
    yield from zip(dataset.key_names, row, strict=False)
    for column, value in zip(dataset.columns, row[len(dataset.keys) :], strict=True):
        if column.is_exact_pair:
            yield from zip(column.stored_names, (cell_text(value), nearest_float(value)), strict=True)
        else:
            yield column.name, value


def _aligned(dataset: Dataset, rows: list[Row]) -> Iterator[str]:
    kinds = [None] * len(dataset.keys) + [column.kind for column in dataset.columns]
    lines = [[*dataset.key_names, *(column.name for column in dataset.columns)]]
    lines += [[_shown(value, kind) for value, kind in zip(row, kinds, strict=True)] for row in rows]
    widths = [min(max(map(len, column)), WIDEST_ALIGNED) for column in zip(*lines, strict=True)]
    for line in lines:
        yield "  ".join(text.ljust(width) for text, width in zip(line, widths, strict=True)).rstrip()


def _shown(value: Any, kind: Kind | None) -> str:
    near = nearest_float(value) if kind is Kind.FRACTION and Fraction(value).denominator > 1 else None
    return cell_text(value) if near is None else f"{cell_text(value)} ({near:.10g})"
