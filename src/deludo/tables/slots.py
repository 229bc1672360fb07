"""The cells of a table's body, each with the variables that its row and column set."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from deludo.documents.sheet import Cell, Sheet
from deludo.notation import is_blank
from deludo.notation.marks import with_ditto
from deludo.tables.headers import ColumnGroup
from deludo.tables.labels import Span, Variables
from deludo.tables.rows import Cells, cell_at

_RUN_TOGETHER = re.compile(r"[0-9]++(?:[\s;:|/,].*|\.(?!0+$))(?<=[\s;:|/,.])[0-9]+%?").fullmatch
_REST_OF_FIGURE = re.compile(r"[,./ ]*+[0-9][0-9,./ ]*+[-\\]?").fullmatch
_LONG_FIGURE = 10


class InBook(NamedTuple):
    """Where a scanned figure stands in the book's own table, with the words round it as they are printed."""

    position: tuple[int, int]
    label: str
    heading: str
    before: str
    after: str


class Slot(Struct, frozen=True, gc=False):
    """A cell of the table's body, blank or not. `row` and `column` are its indexes in the sheet."""

    cell: Cell
    row: int
    column: int
    row_labels: tuple[str, ...] = ()
    """One for each key of its row."""
    column_label: str = ""
    variables: Variables = {}
    heading: str = ""
    """All that is written over it or before it."""
    fault: str = ""
    """Why its keys are unknown, if they are."""
    runs_on: tuple[int, int] | None = None
    """The position of a long figure above, of which this may be the rest."""
    set_aside: str = ""
    """Why the editor does not have it judged."""
    in_book: InBook | None = None

    @property
    def row_label(self) -> str:
        return ", ".join(self.row_labels)

    @property
    def printed_label(self) -> str:
        return self.in_book.label if self.in_book else self.row_label

    @property
    def blank(self) -> bool:
        return is_blank(self.cell.text)

    @property
    def is_unusable(self) -> bool:
        return bool(self.fault or self.cell.damage or self.set_aside)

    @property
    def spans(self) -> list[Span]:
        return [value for value in self.variables.values() if type(value) is Span]

    @property
    def position(self) -> tuple[int, int]:
        """Its row and column as a user counts them, from 1."""
        return self.row + 1, self.column + 1


class SlotReader:
    """Reads one group's rows from the top, since ditto marks and blanks depend on what stands above."""

    def __init__(
        self, sheet: Sheet, header: Cells, group: ColumnGroup, earlier: Sequence[ColumnGroup] = ()
    ) -> None:
        self.sheet, self.header, self.group, self.earlier = sheet, header, group, earlier
        self.headings = {column: header[column].text for column in group.figures}
        self._readings = {column: cache(axis.readings) for column, axis in group.keys.items()}
        self._labels: dict[int, str] = {}
        self._figures: dict[int, Slot] = {}

    def slots(self, number: int) -> Iterator[Slot]:
        row = self.sheet.rows[number]
        if lone := self._lone_number(number):
            yield lone
            return
        variables, labels, fault = self._keys(number)
        has_no_key = bool(fault) and not any(cell_at(row, column).text for column in self.group.keys)
        left = None
        # A row that is named, and sets no variable, is headed as a column would be.
        row_heading = "" if variables or fault else f" {', '.join(labels)}"
        for column, across in self.group.figures.items():
            cell, above = cell_at(row, column), self._figures.get(column)
            is_figure = not is_blank(cell.text)
            if is_figure and (" " in cell.text or not cell.text[-1].isdigit()):
                cell = _with_ditto(cell, above or left or self._last_of_previous_group(cell, number))
            column_label, heading = self.header[column].text, self.headings[column] + row_heading
            own = variables | across if across else variables
            slot = Slot(cell, number, column, labels, column_label, own, heading, fault)
            if above and (has_no_key if fault else _repeats_keys(slot, above)) and _REST_OF_FIGURE(cell.text):
                slot = replace(slot, runs_on=above.position)
            elif is_figure:
                self._figures[column] = left = slot
            if is_figure or not fault:
                yield slot

    def run_together(self, row: Cells) -> list[int]:
        """List the key columns that hold several numbers, where a missed delimiter left no figures."""
        if any(cell_at(row, column).text for column in self.group.figures):
            return []
        return [column for column in self.group.keys if _RUN_TOGETHER(cell_at(row, column).text[:200])]

    def _last_of_previous_group(self, cell: Cell, number: int) -> Slot | None:
        """A ditto mark at the head of a group repeats the last figure of the group before it."""
        if not self.earlier or len(self.group.figures) > 1 or with_ditto(cell.text, "") is None:
            return None
        reader = SlotReader(self.sheet, self.header, self.earlier[-1], self.earlier[:-1])
        slots = (slot for row in range(number, len(self.sheet.rows)) for slot in reader.slots(row))
        return next(reversed([slot for slot in slots if not (slot.fault or slot.blank)]), None)

    def _lone_number(self, number: int) -> Slot | None:
        """Find a number that stands in a key's column, is no key, and has no figure beside it."""
        row = self.sheet.rows[number]
        for column in self.group.figures:
            if column < len(row) and row[column].text:
                return None
        above = next(iter(self._figures.values()), None) if len(self.group.figures) == 1 else None
        for column in self.group.keys:
            cell, before = cell_at(row, column), self._labels.get(column, "")
            is_long = above and len(above.cell.text) >= _LONG_FIGURE and len(cell.text) > len(before) + 1
            if above and is_long and _REST_OF_FIGURE(cell.text):
                fault = "it has no key, and may be the rest of the figure above"
                return Slot(cell, number, column, fault=fault, runs_on=above.position)
        lone, fault = self.run_together(row), "a key and a figure seem to share this cell"
        return Slot(row[lone[0]], number, lone[0], fault=fault) if lone else None

    def _keys(self, number: int) -> tuple[Variables, tuple[str, ...], str]:
        """Return the variables that a row sets, its labels, and the fault if a label is no key."""
        variables: Variables = {}
        labels, fault, row = [], "", self.sheet.rows[number]
        for column, readings in self._readings.items():
            cell = cell_at(row, column)
            if (label := cell.text).isdecimal() and not (cell.stands_for or cell.damage):
                found = readings(label)
            else:
                label, found = self._unusual_label(number, column)
            if len(found) == 1:
                variables |= found[0]
            else:
                name = self.group.keys[column].name
                cause = f"'{label}' is no value of {name}" if label else f"{name} is missing"
                fault = cell.damage or ". ".join(filter(None, [cause, cell.hint]))
            labels.append(label)
            if label:
                self._labels[column] = label
        return variables, tuple(labels), fault

    def _unusual_label(self, number: int, column: int) -> tuple[str, list[Variables]]:
        """Return a label that is damaged or not in plain digits, as it is meant, with its readings."""
        cell, above = cell_at(self.sheet.rows[number], column), self._labels.get(column, "")
        # An outer key is often printed only where it changes.
        label = above if column != next(reversed(self.group.keys)) and is_blank(cell.text) else cell.meant
        label = label if label.isdecimal() else with_ditto(label, above) or label
        found = [] if cell.damage else self._readings[column](label)
        if found and not label.isdecimal():
            rows = [*self.sheet.rows[number - 1 : number], *self.sheet.rows[number + 1 : number + 2]]
            found = self.group.keys[column].among(label, found, [cell_at(each, column).text for each in rows])
        return label, found


def _repeats_keys(slot: Slot, above: Slot) -> bool:
    """The rest of a long figure may have the same keys again, or ditto marks for them."""
    return slot.row_labels == above.row_labels != () and len(above.cell.text) >= _LONG_FIGURE


def _with_ditto(cell: Cell, repeated: Slot | None) -> Cell:
    """A ditto mark repeats the figure above it or, in a first row, the one before it."""
    meant = with_ditto(cell.text, repeated.cell.meant if repeated else "")
    if meant is None or cell.damage:
        return cell
    if not repeated:
        return replace(cell, hint="A ditto mark needs a figure above it")
    return replace(
        cell, stands_for=meant, damage=repeated.cell.damage, decimal_mark=repeated.cell.decimal_mark
    )
