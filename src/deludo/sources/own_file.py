"""A user's file as a source: the command's options become the record that a source's table would have."""

import itertools
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from deludo.core.dataset import Dataset, Key, Keys
from deludo.core.errors import DeludoError, Place, within
from deludo.core.text import same_name, slug
from deludo.documents.parts import Selection
from deludo.documents.reader import read_sheet
from deludo.documents.sheet import Cell, Sheet
from deludo.sources.records import Description, Table
from deludo.sources.source import Source, lay_out_table
from deludo.sources.subject import Subject
from deludo.tables.labels import Axis
from deludo.tables.rows import top_rows

Fixed = Mapping[str, Any]


def source_of_file(path: Path, subject: Subject, where: Fixed, **fields: Any) -> Source:
    """`fields` are those of the table's record that the user has set, such as `rows` and `decimal_mark`."""
    rows, columns = (fields[axis] and subject.key(fields[axis]).name for axis in ("rows", "columns"))
    in_pattern = _pattern_keys(fields["pattern"], subject) if fields["pattern"] else []
    part = Selection(fields["table"] or 0, fields["lines"], fields["pages"])
    sheet = read_sheet(path, fields["sheet"], fields["encoding"], part=part)
    given = [*where, *filter(None, [rows, columns]), *in_pattern]
    where = {**where, **_unsaid_defaults(subject, given, sheet)}
    free = _free_keys(subject, [*where, *filter(None, [rows, columns])], whole=bool(rows or columns))
    with within(path):
        if sheet.headless and not fields["pattern"]:
            sheet = _with_keys(sheet, subject, where)
            fields |= {"rows": "", "columns": "", "keys": tuple(cell.text for cell in sheet.rows[0][:-1])}
        elif columns and not rows:
            label, *others = _row_names(
                sheet, Axis(subject.key(columns)), fields["figures"] or subject.column
            )
            fields |= {"rows": label, "row_labels": {label: {}}, "skip": tuple(others)}
        else:
            fields["keys"] = tuple(free)
    name, against = path.name, subject.formula
    fields |= {"where": {key: str(value) for key, value in where.items() if not isinstance(value, Fraction)}}
    fields |= {"let": {key: str(value) for key, value in where.items() if isinstance(value, Fraction)}}
    fields |= {"id": "table", "title": f"{name} against {against}", "locator": name, "file": name}
    record = Table(**fields, against=against)
    return Source(
        slug(path.stem),
        Description.of_files(name),
        (lay_out_table(record, sheet, {}, subject.datasets, is_own_file=True),),
    )


def _pattern_keys(pattern: str, subject: Subject) -> list[str]:
    from deludo.tables.patterns import pattern_keys

    with within("--pattern"):
        return [subject.key(name).name for name in pattern_keys(pattern)]


def _unsaid_defaults(subject: Subject, given: list[str], sheet: Sheet) -> Fixed:
    """Of the keys that neither an option nor a heading names."""
    texts = [*given, *(cell.text for row in top_rows(sheet) for cell in row)]
    optional = (key for key in subject.keys if key.default is not None)
    return {key.name: key.default for key in optional if not any(same_name(key.name, text) for text in texts)}


def _free_keys(subject: Subject, given: list[str], whole: bool) -> list[str]:
    if twice := next((name for name in given if given.count(name) > 1), None):
        raise DeludoError(f"the key {twice} is given more than once among --where, --rows and --columns")
    free = [key.name for key in subject.keys if key.name not in given]
    if whole and free:
        raise DeludoError(
            f"{subject.formula} also has the key {free[0]}. Fix it with --where {free[0]}=VALUE, "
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
    if not names or keyed or (across.variables(heading) and not heading.isalpha()):
        raise DeludoError(
            "--columns alone reads a row of keys over a row of figures that starts with "
            "its name. For a grid, give --rows too"
        )
    names.sort(key=lambda name: not same_name(name, wanted))
    if len(names) > 1 and not same_name(names[0], wanted):
        found = ", ".join(f"'{name[:40]}'" for name in names[:8])
        raise DeludoError(
            f"which of the rows {found} holds the figures? Name it with --figures, "
            "or read a grid with --rows too"
        )
    return names


def _with_keys(sheet: Sheet, subject: Subject, fixed: Fixed) -> Sheet:
    """A b-file as a long table. With two keys, its index runs through the triangle row by row."""
    free = [key for key in subject.keys if key.name not in fixed]
    named = (each for name, each in subject.datasets.items() if f"{name}." in subject.formula)
    dataset = next((each for each in named if each.keys == subject.keys), None)
    header = tuple(Cell(name, Place(1)) for name in (*(key.name for key in free), subject.column or "value"))
    if len(free) == 1:
        return replace(sheet, rows=(header, *sheet.rows), headless=False)
    if not dataset or len(free) != 2 or not free[0].ranged or free[1].ranged or free[0].choices:
        raise DeludoError(
            "a b-file has one index, for one key or for a triangle read by rows. "
            f"{subject.formula} has {', '.join(key.name for key in subject.keys)}: "
            "fix the others with --where"
        )
    terms = [row for row in sheet.rows if row]
    indexes = [Axis(Key("index", "")).value(row[0].text) for row in terms]
    offset = indexes[0] if indexes[0] in (0, 1) else None
    for count, (row, index) in enumerate(zip(terms, indexes, strict=True)):
        if not isinstance(offset, int) or index != offset + count:
            raise DeludoError("a triangle's index must run on from 0 or 1 without a gap").at(row[0].place)
    places = zip(terms, _triangle(dataset, fixed, free), strict=False)
    rows = [(*(Cell(str(key), row[0].place) for key in keys), *row[1:]) for row, keys in places]
    remark = f"The terms were read as a triangle by rows, with {free[1].name} rising in each."
    return replace(sheet, rows=(header, *rows), headless=False, remarks=(*sheet.remarks, remark))


def _triangle(dataset: Dataset, fixed: Fixed, free: list[Key]) -> Iterator[Keys]:
    for value in itertools.count(free[0].low, free[0].step):
        for row in dataset.rows([tuple(fixed.get(key.name, value) for key in dataset.ranged_keys)]):
            keys = dict(zip(dataset.key_names, row, strict=False))
            if fixed.items() <= keys.items():
                yield tuple(keys[key.name] for key in free)
