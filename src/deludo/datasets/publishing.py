"""The datasets for other programs: CSV twins, OEIS b-files, and a Frictionless data package."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import count, groupby
from pathlib import Path
from typing import Any

from deludo.core.dataset import Column, Dataset, Kind, Row
from deludo.core.exact import exact_text, value_text
from deludo.core.game import BFile

MAX_DIGITS = 1000  # the OEIS takes no longer term
_PROFILE = "https://datapackage.org/profiles/2.0/{}.json"
_DIALECT = {"delimiter": ",", "doubleQuote": True, "lineTerminator": "\n"}
_FIELD_TYPES = {Kind.SMALL: "integer", Kind.FLAG: "boolean"}
_NOTATIONS = {Kind.LIST: "; separated by spaces", Kind.NESTED: "; each list in brackets"}


def twin(dataset: Dataset, rows: Iterable[Row]) -> str:
    """A dataset as CSV, with the same columns as its Parquet file."""
    text = io.StringIO()
    header = [*dataset.key_names, *(name for column in dataset.columns for name in column.stored_names)]
    stored = (dataset.stored(row).values() for row in rows)
    cells = ([value_text(each) if isinstance(each, list | bool) else each for each in row] for row in stored)
    csv.writer(text, lineterminator="\n").writerows([header, *cells])
    return text.getvalue()


def b_file(sequence: BFile, dataset: Dataset, rows: Sequence[Row]) -> str:
    """A strict b-file has one line "index term" for each term, with no comment and no gap."""
    terms = _unbroken(dataset, rows, dataset.positions[dataset.column(sequence.column)])
    return "".join(f"{index} {term}\n" for index, term in enumerate(terms, start=sequence.offset))


def _unbroken(dataset: Dataset, rows: Sequence[Row], place: int) -> Iterator[str]:
    """The terms from the sequence's start to the first gap in the configured range."""
    for expected, (first_key, group) in zip(count(dataset.keys[0].low), groupby(rows, lambda row: row[0])):
        terms = [exact_text(row[place]) for row in group]
        if first_key != expected or max(map(len, terms)) > MAX_DIGITS:
            return
        yield from terms


def datapackage(files: Iterable[tuple[Dataset, Path, Path]], root: Path) -> str:
    """`files` gives each dataset with its Parquet file and its CSV twin. Paths are written from `root`."""
    from importlib.metadata import metadata

    from deludo.datasets.parquet import FORMAT_VERSION

    project = metadata("deludo")
    package = {
        "$schema": _PROFILE.format("datapackage"),
        "profile": "data-package",
        "name": "deludo",
        "title": "The classic games of chance, recomputed exactly",
        "description": "Each dataset is a Parquet file with a CSV twin. A column x_exact is exact, as text; "
        "x_float is the nearest float64, for sorting and plots.",
        "version": project["Version"],
        "formatVersion": FORMAT_VERSION,
        "licenses": [{"name": project["License-Expression"]}],
        "sources": [{"title": f"Computed by deludo {project['Version']}"}],
        "resources": [resource for entry in files for resource in _resources(*entry, root)],
    }
    return json.dumps(package, indent=1, ensure_ascii=False) + "\n"


def _resources(dataset: Dataset, parquet: Path, twin: Path, root: Path) -> Iterator[dict[str, Any]]:
    from deludo.datasets.parquet import read_table

    origin = f"the transcription in sources/{dataset.source}" if dataset.source else "the rules of play"
    common = {
        "$schema": _PROFILE.format("dataresource"),
        "description": dataset.description,
        "sources": [{"title": f"Computed exactly from {origin}"}],
        "parameters": read_table(parquet)[1]["parameters"],
    }
    fields = [
        _field(key.name, "string" if key.choices else "integer", key.meaning, required=True)
        for key in dataset.keys
    ]
    fields += [field for column in dataset.columns for field in _fields(column)]
    table = {"format": "csv", "mediatype": "text/csv", "encoding": "utf-8", "dialect": _DIALECT}
    schema = {"schema": {"fields": fields, "primaryKey": dataset.key_names}}
    named = {"name": dataset.name, "type": "table", "profile": "tabular-data-resource"}
    yield named | _file(twin, root) | table | common | schema
    # Frictionless opens a "parquet" resource as a table, which fails on lists and gets its hash wrong.
    stored = {"format": "apache-parquet", "mediatype": "application/vnd.apache.parquet"}
    yield {"name": f"{dataset.name}.parquet"} | _file(parquet, root) | stored | common


def _file(path: Path, root: Path) -> dict[str, Any]:
    content = path.read_bytes()
    digest = f"sha256:{sha256(content).hexdigest()}"
    return {"path": path.relative_to(root).as_posix(), "bytes": len(content), "hash": digest}


def _fields(column: Column) -> list[dict[str, Any]]:
    if not column.is_exact_pair:
        description = column.meaning + _NOTATIONS.get(column.kind, "")
        return [_field(column.name, _FIELD_TYPES.get(column.kind, "string"), description)]
    exact, near = column.stored_names
    pattern = "-?[0-9]+(/[0-9]+)?" if column.kind is Kind.FRACTION else "-?[0-9]+"
    meaning = f"{column.meaning}; an {column.kind.value}, as text"
    return [
        _field(exact, "string", meaning, required=True, pattern=pattern),
        _field(near, "number", f"The float64 nearest to {exact}; empty if out of range"),
    ]


def _field(name: str, kind: str, description: str, **constraints: Any) -> dict[str, Any]:
    field = {"name": name, "type": kind, "description": description}
    return {**field, "constraints": constraints} if constraints else field
