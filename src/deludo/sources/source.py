"""A source in memory: all that one text prints, from a folder or from a user's file."""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.audit import Witness
from deludo.core.dataset import Dataset, Key
from deludo.core.errors import DeludoError, Place, within
from deludo.core.game import GameNotation
from deludo.documents.sheet import Cell, Sheet, as_field, as_option
from deludo.sources import records
from deludo.sources.arranging import arranged
from deludo.sources.excerpts import has_margin, lay_out_excerpt
from deludo.tables.headed import Layout, lay_out
from deludo.tables.headers import TableSpec
from deludo.tables.labels import Axis, Span, constant
from deludo.tables.slots import Slot


class SourceTable(Struct, frozen=True, dict=True):
    """A table's record, with its cells laid out. One that `is_own_file` belongs to no source folder."""

    record: records.Table
    sheet: Sheet
    layout: Layout
    is_own_file: bool
    spec: TableSpec
    is_excerpt: bool = False

    @property
    def keys(self) -> tuple[Key, ...]:
        """The keys that label its rows."""
        return tuple(axis.key for axis in self.spec.keys)

    @property
    def spell(self) -> Callable[..., str]:
        """Spells a setting, and perhaps its value, as this table's user would give it."""
        return as_option if self.is_own_file else as_field

    def refuse_faults(self) -> None:
        """In a folder, a row of the body without its keys is a malformed file and no finding."""
        if self.is_excerpt:
            return  # A book cannot be mended, so its rows without keys are only left unchecked.
        for slot in self.layout.slots:
            fault = slot.fault if slot.row > self.layout.header and not slot.runs_on else ""
            if not (slot.fault or slot.blank or self.against(slot)):
                fault = "against is missing, both for the table and for this cell's labels"
            if fault:
                raise DeludoError(f"{self.sheet.path}, {slot.cell.place.whole_line}: {fault}")

    def with_cells(self, cells: Mapping[tuple[int, int], Cell]) -> "SourceTable":
        """Return the table with other cells at these positions, which count from 1."""
        if not cells:
            return self
        rows = [list(row) for row in self.sheet.rows]
        for (row, column), cell in cells.items():
            rows[row - 1][column - 1] = cell
        sheet = replace(self.sheet, rows=tuple(map(tuple, rows)))
        if not self.is_excerpt:
            return replace(self, sheet=sheet, layout=lay_out(sheet, self.spec))
        slots = [replace(slot, cell=rows[slot.row][slot.column]) for slot in self.layout.slots]
        return replace(self, sheet=sheet, layout=replace(self.layout, slots=slots))

    def against(self, slot: Slot) -> str:
        return str(slot.variables.get("against", self.record.against))

    def variables(self, slot: Slot) -> dict[str, Any]:
        """Return a slot's variables. A label that stands for several values gives the first."""
        given = self._fixed | slot.variables
        given.pop("against", None)
        for name, value in slot.variables.items():
            if type(value) is Span:
                given[name] = value.values[0]
        return given

    def cases(self, slot: Slot) -> list[dict[str, Any]]:
        """List a slot's variables for each of the values that its labels stand for."""
        spans = {name: value.values for name, value in slot.variables.items() if isinstance(value, Span)}
        first, every = self.variables(slot), itertools.product(*spans.values())
        return [first | dict(zip(spans, values, strict=True)) for values in every]

    @cached_property
    def _fixed(self) -> dict[str, Any]:
        return {name: constant(value) for name, value in self.record.where.items()}

    def locator(self, slot: Slot) -> str:
        """Say where a reader finds a cell: in its file, or for a transcription on the printed page."""
        if self.is_own_file or self.sheet.place or self.record.excerpted:
            return str(slot.cell.place)
        column = f", column {slot.column_label}" if self.record.columns or self.record.column_labels else ""
        return f"{self.record.locator}, row {slot.row_label}{column}"


class Source(Struct, frozen=True):
    """`notated` is what each game's own notation has read. `files` are all that it was loaded from.

    A text with several `witnesses` has a source for each, with its `siglum`, and itself stands for the base.
    `seen` has the `item` and `cell` of each check whose print the editor has read on the page.
    """

    name: str
    description: records.Description
    tables: tuple[SourceTable, ...]
    figures: tuple[records.TextFigure, ...] = ()
    series: tuple[records.Series, ...] = ()
    formulas: tuple[records.Assertion, ...] = ()
    claims: tuple[records.Assertion, ...] = ()
    corrections: tuple[records.Correction, ...] = ()
    notes: tuple[records.Note, ...] = ()
    notated: tuple[tuple[GameNotation, Any], ...] = ()
    files: tuple[Path, ...] = ()
    witness: Witness | None = None
    siglum: str = ""
    witnesses: tuple["Source", ...] = ()
    cuttings: Mapping[str, str] = {}
    places: Mapping[str, tuple[Path, Place]] = {}
    """Where a scan found each figure or claim of the text, by its id."""
    notes_file: str = ""
    seen: frozenset[tuple[str, tuple[int, int] | None]] = frozenset()

    @property
    def by_witness(self) -> tuple["Source", ...]:
        return self.witnesses or (self,)

    def datasets_named(self, datasets: Mapping[str, Dataset]) -> list[str]:
        slots = (
            slot for table in self.tables if table.record.cells == "formulas" for slot in table.layout.slots
        )
        items = (self.description, *self.figures, *self.series, *self.formulas, *self.claims)
        own = [each.name for each in _datasets_in([*items, *(slot.cell.text for slot in slots)], datasets)]
        others = [name for each in self.witnesses for name in each.datasets_named(datasets)]
        return list(dict.fromkeys([*own, *others]))


def lay_out_table(
    table: records.Table,
    sheet: Sheet,
    let: dict[str, str],
    datasets: Mapping[str, Dataset],
    is_own_file: bool,
) -> SourceTable:
    if any(cell.is_machine_read for row in sheet.rows for cell in row):
        table = replace(table, machine_read=True)
    own = _datasets_in([table.against, table, let], datasets)
    key = partial(_key, own=own, every=datasets.values())
    spell = as_option if is_own_file else as_field
    is_excerpt = table.excerpted and has_margin(sheet)
    with within(sheet.path):
        table, sheet = (table, sheet) if is_excerpt else arranged(table, sheet, key, spell)
    spec = TableSpec(
        keys=[Axis(key(name), table.row_labels) for name in table.keys or filter(None, [table.rows])],
        across=Axis(key(table.columns), table.column_labels),
        is_grid=bool(table.rows),
        figures=table.figures,
        usual=table.against.partition(".")[2] if is_one_column(table.against) or not is_own_file else "",
        fixed=table.where,
        skip=table.skip,
        skips_totals=is_own_file,
        spell=spell,
    )
    with within(sheet.path):
        sheet, layout = lay_out_excerpt(sheet, spec.keys) if is_excerpt else (sheet, lay_out(sheet, spec))
    return SourceTable(table, sheet, layout, is_own_file, spec, is_excerpt)


@lru_cache
def is_one_column(against: str) -> bool:
    """Whether a formula is no more than DATASET.COLUMN."""
    return bool(re.fullmatch(r"[a-z]\w+\.\w+", against))


def _datasets_in(things: Iterable[Any], datasets: Mapping[str, Dataset]) -> list[Dataset]:
    """Find the datasets that stand before a dot in any text of these things. One too many is harmless."""
    text = " ".join(map(str, things))
    named = (name for name in datasets if f"{name}." in text)
    found = re.findall(rf"({'|'.join(named) or '(?!)'})\.[a-z_]", text)
    return [datasets[name] for name in dict.fromkeys(found)]


def _key(name: str, own: list[Dataset], every: Iterable[Dataset]) -> Key:
    """Find the key that reads a variable's labels: the one of that name in the table's own datasets.

    Failing that, a word is any dataset's key of that name, and a letter may count whatever any key counts.
    """
    if found := next((key for dataset in own for key in dataset.keys if key.name == name), None):
        return found
    keys = [key for dataset in every for key in dataset.keys]
    others, nouns = ([], [noun for key in keys for noun in key.nouns]) if len(name) == 1 else (keys, [])
    return next((key for key in others if key.name == name), Key(name, "", nouns=tuple(nouns)))
