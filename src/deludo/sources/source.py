"""A source in memory: all that one text prints, from a folder or from a user's file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from deludo.core.dataset import Dataset, Key
from deludo.core.errors import DeludoError, within
from deludo.core.game import GameNotation
from deludo.sources import records
from deludo.tables.labels import Axis, Labelled, constant
from deludo.tables.layout import Layout, Shape, Slot, lay_out
from deludo.tables.sheet import Sheet, as_field, as_option


@dataclass(frozen=True)
class SourceTable:
    """A table's record, with its cells laid out. One that `is_loose` is a user's file, in no folder."""

    record: records.Table
    sheet: Sheet
    layout: Layout
    is_loose: bool

    def refuse_faults(self) -> None:
        """In a folder, a row without its keys is a malformed file and no finding."""
        if faulty := next((slot for slot in self.layout.slots if slot.fault), None):
            raise DeludoError(f"{self.sheet.path}, {faulty.cell.place.whole_line}: {faulty.fault}")

    def against(self, slot: Slot) -> str:
        return str(slot.variables.get("against", self.record.against))

    def variables(self, slot: Slot) -> Labelled:
        given = {name: constant(value) for name, value in self.record.where.items()} | slot.variables
        given.pop("against", None)
        return given

    def locator(self, slot: Slot) -> str:
        """A reader finds a loose table's cell in its file, and any other on the page."""
        if self.is_loose:
            return str(slot.cell.place)
        column = f", column {slot.column_label}" if self.record.columns or self.record.column_labels else ""
        return f"{self.record.locator}, row {slot.row_label}{column}"


@dataclass(frozen=True)
class Source:
    """`notated` is what each game's own notation has read. `files` are all that it was loaded from."""

    name: str
    description: records.Description
    tables: tuple[SourceTable, ...]
    figures: tuple[records.TextFigure, ...] = ()
    series: tuple[records.Series, ...] = ()
    formulas: tuple[records.Assertion, ...] = ()
    claims: tuple[records.Assertion, ...] = ()
    notes: tuple[records.Note, ...] = ()
    notated: tuple[tuple[GameNotation, Any], ...] = ()
    files: tuple[Path, ...] = ()

    @property
    def computes(self) -> bool:
        """Whether values outside the ranges of the config are computed for it."""
        return self.description.outside_config == "compute"

    def datasets_named(self, datasets: Mapping[str, Dataset]) -> list[str]:
        cells = [s.cell.text for t in self.tables if t.record.cells == "formulas" for s in t.layout.slots]
        said = (self.description, *self.figures, *self.series, *self.formulas, *self.claims)
        return [dataset.name for dataset in _named([*said, *cells], datasets)]


def lay_out_table(
    table: records.Table, sheet: Sheet, let: dict[str, str], datasets: Mapping[str, Dataset], is_loose: bool
) -> SourceTable:
    own = _named([table.against, table, let], datasets)
    key = partial(_key, own=own, every=datasets.values())
    shape = Shape(
        keys=[Axis(key(name), table.row_labels) for name in table.keys or filter(None, [table.rows])],
        across=Axis(key(table.columns), table.column_labels),
        is_grid=bool(table.rows),
        figures=table.figures,
        usual=table.against.partition(".")[2],
        fixed=table.where,
        skip=table.skip,
        finds_margins=is_loose,
        named=as_option if is_loose else as_field,
    )
    with within(sheet.path):
        return SourceTable(table, sheet, lay_out(sheet, shape), is_loose)


def _named(things: Iterable[Any], datasets: Mapping[str, Dataset]) -> list[Dataset]:
    """The datasets that stand before a dot in any text of these things. One too many does no harm."""
    ending = re.compile(rf"({'|'.join(datasets)})\.[a-z_]")
    return [datasets[name] for name in dict.fromkeys(ending.findall(" ".join(map(str, things))))]


def _key(name: str, own: list[Dataset], every: Iterable[Dataset]) -> Key:
    """What the labels for a variable may be: those of the key of that name, in the table's own datasets.

    Failing that, a letter may count whatever any key counts, and a word is any key of its name.
    """
    keys = [key for dataset in every for key in dataset.keys]
    others, nouns = ([], [noun for key in keys for noun in key.nouns]) if len(name) == 1 else (keys, [])
    candidates = [*(key for dataset in own for key in dataset.keys), *others]
    return next((key for key in candidates if key.name == name), Key(name, "", nouns=tuple(nouns)))
