"""Parquet in and out: whole files, versioned, and the same bytes on every run."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.json as pj
import pyarrow.parquet as pq

from deludo.core.atomic import write_file
from deludo.core.dataset import Column, Dataset, Kind, Row
from deludo.core.errors import DeludoError
from deludo.core.exact import exact_value

FORMAT_VERSION = 1
METADATA_KEY = b"deludo"
EXACT_PAIR = [pa.string(), pa.float64()]
PLAIN_TYPES = {
    Kind.SMALL: [pa.int64()],
    Kind.FLAG: [pa.bool_()],
    Kind.LIST: [pa.list_(pa.int64())],
    Kind.NESTED: [pa.list_(pa.list_(pa.int64()))],
}


def write_table(table: pa.Table, about: Mapping[str, Any], path: str | Path) -> None:
    """Write `table` with `about` and the format version in its metadata."""
    metadata = json.dumps({"format_version": FORMAT_VERSION, **about}, ensure_ascii=False)
    buffer = pa.BufferOutputStream()
    labelled = table.combine_chunks().replace_schema_metadata({METADATA_KEY: metadata})
    pq.write_table(labelled, buffer, compression="zstd", write_page_checksum=True)
    write_file(path, buffer.getvalue().to_pybytes())


def read_table(path: str | Path) -> tuple[pa.Table, dict[str, Any]]:
    """A file that `write_table` wrote, and what its metadata says of it."""
    try:
        with pq.ParquetFile(path, page_checksum_verification=True) as file:
            table = file.read()
        about = json.loads(table.schema.metadata[METADATA_KEY])
        version = about["format_version"]
    except (OSError, pa.ArrowException, KeyError, TypeError, ValueError) as error:
        raise DeludoError(
            f"{path}: damaged, or not written by deludo ({error}). Delete the file and run the workflow again"
        ) from error
    if version > FORMAT_VERSION:
        raise DeludoError(f"{path}: format version {version} needs a newer deludo than this one")
    return table, about


def to_table(dataset: Dataset, rows: Sequence[Row]) -> pa.Table:
    types = {key.name: pa.string() if key.choices else pa.int64() for key in dataset.keys}
    for column in dataset.columns:
        types.update(zip(column.stored_names, PLAIN_TYPES.get(column.kind, EXACT_PAIR), strict=True))
    return table_of(map(dataset.stored, rows), pa.schema(types))


def table_of(rows: Iterable[Mapping[str, Any]], schema: pa.Schema) -> pa.Table:
    """By way of JSON. Given Python's values, pyarrow imports pandas, which doubles a small job's time."""
    if not (lines := [json.dumps(row) for row in rows]):
        return schema.empty_table()
    reading = pj.ReadOptions(use_threads=False, block_size=max(2**24, 2 * max(map(len, lines))))
    return pj.read_json(pa.BufferReader("\n".join(lines).encode()), reading, pj.ParseOptions(schema))


def write_dataset(dataset: Dataset, rows: Sequence[Row], parameters: Any, path: str | Path) -> None:
    about = {
        "name": dataset.name,
        "description": dataset.description,
        "keys": {key.name: key.meaning for key in dataset.keys},
        "columns": {column.name: column.meaning for column in dataset.columns},
        "parameters": parameters,
    }
    write_table(to_table(dataset, rows), about, path)


def read_dataset(dataset: Dataset, path: str | Path) -> list[Row]:
    """The stored rows, as the builder gave them. A column that was added since is None."""
    table, about = read_table(path)
    if about.get("name") != dataset.name:
        raise DeludoError(f"{path}: does not hold {dataset.name}. Delete the file and run the workflow again")
    keys = [table[name].to_pylist() for name in dataset.key_names]
    return list(zip(*keys, *(_values(table, column) for column in dataset.columns), strict=True))


def _values(table: pa.Table, column: Column) -> list[Any]:
    if column.stored_names[0] not in table.column_names:
        return [None] * len(table)
    if column.kind in PLAIN_TYPES:
        return table[column.name].to_pylist()
    return [exact_value(text) for text in table[f"{column.name}_exact"].to_pylist()]
