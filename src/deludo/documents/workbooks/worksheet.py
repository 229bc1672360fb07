"""A sheet of any workbook, put together from the cells that hold something."""

import math
from bisect import bisect_right
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.errors import Place
from deludo.core.text import listed
from deludo.documents import inline
from deludo.documents.limits import MAX_CELL_LENGTH, cell_too_long, check_cells
from deludo.documents.sheet import Cell, ReadOptions, Sheet
from deludo.documents.workbooks.number_formats import RETYPE, display, is_general

UNSAVED = "it is a formula with no saved value: open the workbook in a spreadsheet and save it again"
TRUTH_VALUE = f"it is a truth value, not a number: {RETYPE}"
ERROR_VALUE = f"it is a spreadsheet's error value: {RETYPE}"
DAYS_TO_1904 = 1462


def place_in_sheet(row: int, column: int) -> Place:
    letters, left = "", column
    while left:
        left, letter = divmod(left - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return Place(row, column, f"{letters}{row}")


class Worksheet(Struct):
    name: str
    is_hidden: bool
    cells: dict[int, dict[int, Cell]] = {}
    merged: list[tuple[int, int, int, int]] = []
    """The top, left, bottom and right of each range."""
    hidden_rows: set[int] = set()
    has_hidden_columns: bool = False
    count: int = 0
    _struck: list[str] = []

    def put(self, cell: Cell) -> None:
        if len(cell.text) > MAX_CELL_LENGTH:
            raise cell_too_long(cell.place)
        if cell.damage == inline.STRUCK_OUT:
            self._struck.append(cell.place.name)
        if cell.text:
            self.count += 1
            check_cells(self.count)
            self.cells.setdefault(cell.place.line, {})[cell.place.column] = cell

    def text_cell(self, marked: str, place: Place) -> Cell:
        """Make a cell of text that has the signs of `inline`, and note anything struck out."""
        if inline.resolved(marked) == marked:  # The kind of space that groups digits is kept, as in CSV.
            return Cell(marked.strip(), place)
        cell, remarks = inline.as_cell(marked, place)
        if remarks:
            self._struck.append(place.name)
        return cell

    def as_sheet(self, path: Path) -> Sheet:
        remarks = self._fill_merged()
        if self._struck:
            remarks.append(f"What is struck out was not read, at {listed(self._struck)}.")
        if self.has_hidden_columns or not self.hidden_rows.isdisjoint(self.cells):
            remarks.append("The sheet has hidden rows or columns; they were read with the rest.")
        general = [cell for row in self.cells.values() for cell in row.values() if cell.drops_zeros]
        if len({len(cell.text.partition(".")[2]) for cell in general} - {0}) > 1:
            remarks.append(
                "Some decimals are in the General format, which drops final zeros, so they may be judged on "
                "fewer places than the page has. Cells formatted as text keep every digit."
            )
        check_cells(sum(map(max, self.cells.values())))
        rows: list[tuple[Cell, ...]] = [()] * max(self.cells, default=0)
        for row, cells in self.cells.items():
            columns = range(1, max(cells) + 1)
            rows[row - 1] = tuple(cells.get(at) or Cell("", place_in_sheet(row, at)) for at in columns)
        return Sheet(path, tuple(rows), remarks=tuple(remarks), name=self.name)

    def _fill_merged(self) -> list[str]:
        """Copy a cell that is merged down the page into each of its rows, and return any remark."""
        rows, across = sorted(self.cells), []
        for top, left, bottom, right in self.merged:
            if cell := self.cells.get(top, {}).get(left):
                if right > left and cell.decimal_mark:
                    across.append(f"{cell.place}:{place_in_sheet(bottom, right)}")
                for row in rows[bisect_right(rows, top) : bisect_right(rows, bottom)]:
                    self.put(replace(cell, place=place_in_sheet(row, left)))
        remark = "A number in cells merged across columns, as at {}, counts for the first column only."
        return [remark.format(cells) for cells in across[:1]]


def number_cell(value: float, code: str, place: Place, is_struck: bool = False) -> Cell:
    if not math.isfinite(value):
        return Cell(str(value), place, ERROR_VALUE)
    shown = display(value, code)
    damage = inline.STRUCK_OUT if is_struck else shown.damage
    return Cell(shown.text, place, damage, ".", stands_for=shown.plain, drops_zeros=is_general(code))


def as_sheets(path: Path, worksheets: list[Worksheet], options: ReadOptions) -> list[Sheet]:
    """A hidden sheet counts only if it is named, or if no other holds anything."""
    shown = [each for each in worksheets if each.cells and not (each.is_hidden or options.sheet)]
    return [each.as_sheet(path) for each in shown or worksheets]
