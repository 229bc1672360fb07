"""Audits a user's own table: the command's options become the record that a source's table would have."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from deludo.audit.context import Context
from deludo.audit.numbers.tables import AuditedTable, audit_table
from deludo.core.dataset import Dataset
from deludo.core.errors import DeludoError, LimitError
from deludo.datasets import catalog
from deludo.datasets.ranges import key_values
from deludo.datasets.values import Facts, Keys
from deludo.games.treize.printed import with_builder
from deludo.sources.records import Table
from deludo.tables.labels import Axis, as_chosen, same_name
from deludo.tables.reader import read_sheet
from deludo.tables.sheet import Cell, Sheet

ITEM = "table"


def read_own_table(
    path: Path,
    against: str,
    where: Mapping[str, str],
    rows: str = "",
    columns: str = "",
    sheet_name: str | None = None,
    **reading: Any,
) -> tuple[Table, Sheet]:
    """`reading` holds further fields of the table's record, such as `decimal_mark`."""
    dataset, column = catalog.find_column(against)
    fixed = {dataset.key(name).name: _one_value(dataset, name, value) for name, value in where.items()}
    rows, columns = (name and dataset.key(name).name for name in (rows, columns))
    free = _free_keys(dataset, [*fixed, *filter(None, [rows, columns])], whole=bool(rows or columns))
    sheet = read_sheet(path, sheet_name)
    if sheet.headless:
        sheet = _with_keys(sheet, dataset, fixed, [*filter(None, [rows, columns]), *free], column.name)
        layout: dict[str, Any] = {"keys": tuple(cell.text for cell in sheet.rows[0][:-1])}
    elif columns and not rows:
        across = Axis(columns, choices=dataset.key(columns).choices)
        label, *others = _row_names(sheet, across, reading.get("figures") or column.name)
        layout = {"rows": label, "row_labels": {label: {}}, "columns": columns, "skip": tuple(others)}
    else:
        layout = {"rows": rows, "columns": columns, "keys": tuple(free)}
    table = Table.model_construct(
        id=ITEM,
        title=f"{path.name} against {dataset.name}.{column.name}",
        locator=path.name,
        file=path.name,
        against=f"{dataset.name}.{column.name}",
        where=fixed,
        **layout,
        **reading,
    )
    return table, sheet


def audit_own_table(table: Table, sheet: Sheet) -> AuditedTable:
    return audit_table(Context(source_name(sheet.path), Facts(), computes=True), table, sheet)


def source_name(path: Path) -> str:
    """A name fit for ids, made from the file's."""
    letters = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "_", letters).strip("_") or "own"


def _one_value(dataset: Dataset, name: str, text: str) -> str:
    try:
        [value] = key_values(dataset.key(name), as_chosen(text, dataset.key(name).choices))
    except DeludoError as error:
        raise type(error)(f"--where {error}") from None
    except ValueError:
        raise DeludoError(f"--where {name}={text}: give one value, not a range") from None
    return str(value)


def _free_keys(dataset: Dataset, given: list[str], whole: bool) -> list[str]:
    if twice := next((name for name in given if given.count(name) > 1), None):
        raise DeludoError(f"the key {twice} is given more than once among --where, --rows and --columns")
    free = [name for name in dataset.key_names if name not in given]
    if whole and free:
        raise DeludoError(
            f"{dataset.name} also has the key {free[0]}. Fix it with --where {free[0]}=VALUE, "
            "or name it with --rows or --columns"
        )
    return free


def _row_names(sheet: Sheet, across: Axis, wanted: str) -> list[str]:
    """The names of the rows under the keys of a table set sideways, with the one to audit first."""
    rows = [row for row in sheet.rows if sum(bool(cell.text) for cell in row) > 1]
    corner = min((n for row in rows for n, cell in enumerate(row) if cell.text), default=0)
    heading, *starts = [row[corner].text for row in rows] or [""]
    names = list(dict.fromkeys(name for name in starts if name and not same_name(name, heading)))
    keyed = any(across.variables(name) and not name.isalpha() for name in names)
    if not names or keyed or across.variables(heading):
        raise DeludoError(
            f"{sheet.path}: --columns alone reads a row of keys over a row of figures that starts with "
            "its name. For a grid, give --rows too"
        )
    names.sort(key=lambda name: not same_name(name, wanted))
    if len(names) > 1 and not same_name(names[0], wanted):
        found = ", ".join(f"'{name[:40]}'" for name in names[:8])
        raise DeludoError(
            f"{sheet.path}: which of the rows {found} holds the figures? Name it with --figures, "
            "or read a grid with --rows too"
        )
    return names


def _with_keys(
    sheet: Sheet, dataset: Dataset, fixed: Mapping[str, str], free: list[str], column: str
) -> Sheet:
    """A b-file as a long table. With two keys, its index runs through the triangle row by row."""
    free = [name for name in dataset.key_names if name in free]
    header = tuple(Cell(name, "line 1") for name in (*free, column))
    if len(free) == 1:
        return replace(sheet, rows=(header, *sheet.rows), headless=False)
    if (
        len(free) != 2
        or not dataset.key(free[0]).ranged
        or dataset.key(free[1]).ranged
        or dataset.key(free[0]).choices
    ):
        raise DeludoError(
            f"{sheet.path}: a b-file has one index, for one key or for a triangle read by rows. "
            f"{dataset.name} has {', '.join(dataset.key_names)}: fix the others with --where"
        )
    terms = [row for row in sheet.rows if row]
    indexes = [(Axis("index").variables(row[0].text) or {}).get("index") for row in terms]
    offset = indexes[0] if indexes[0] in (0, 1) else None
    for count, (row, index) in enumerate(zip(terms, indexes, strict=True)):
        if not isinstance(offset, int) or index != offset + count:
            raise DeludoError(
                f"{sheet.path}, {row[0].place}: a triangle's index must run on from 0 or 1 without a gap"
            )
    places = zip(terms, _triangle(sheet, dataset, fixed, free), strict=False)
    rows = [(*(Cell(str(key), row[0].place) for key in keys), *row[1:]) for row, keys in places]
    remark = f"The terms were read as a triangle by rows, with {free[1]} rising in each."
    return replace(sheet, rows=(header, *rows), headless=False, remarks=(*sheet.remarks, remark))


def _triangle(sheet: Sheet, dataset: Dataset, fixed: Mapping[str, str], free: list[str]) -> Iterator[Keys]:
    outer = dataset.key(free[0])
    settings = {name: key_values(dataset.key(name), value)[0] for name, value in fixed.items()}
    for value in itertools.count(outer.low, outer.step):
        case = {key.name: settings.get(key.name, value) for key in dataset.ranged_keys}
        try:
            rows = with_builder(dataset).rows([case])
        except LimitError as error:
            raise LimitError(f"{sheet.path}: {error}") from None
        for row in rows:
            keys = dict(zip(dataset.key_names, row, strict=False))
            if settings.items() <= keys.items():
                yield tuple(keys[name] for name in free)
