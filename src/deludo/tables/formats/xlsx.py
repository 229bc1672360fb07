"""One sheet of an xlsx workbook, as it is displayed."""

import math
import re
import zlib
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile

from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries

from deludo.core.errors import DeludoError, unknown
from deludo.tables.limits import MAX_CELL_LENGTH, cell_too_long, check_cells
from deludo.tables.number_formats import RETYPE, Shown, display, is_general
from deludo.tables.package import Package, Worksheet, rich_text
from deludo.tables.sheet import Cell, Sheet

_LAST_ROW = 1_048_576
_CONTENT = re.compile(rb"<(?:\w{1,20}:)?(?:v|is|f)[ >]")
_BROKEN = (BadZipFile, ParseError, zlib.error, EOFError, LookupError, RuntimeError, ValueError, OverflowError)


@dataclass
class _Grid:
    """The cells that show something, by row and column."""

    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    merged: list[str] = field(default_factory=list)
    hidden: bool = False
    general_places: set[int] = field(default_factory=set)
    """The numbers of decimal places that cells in the General format show."""


def read_workbook(path: Path, data: bytes, name: str | None) -> Sheet:
    """The named sheet, or else the only one that holds anything."""
    try:
        package = Package(data)
        grid = _read_grid(package, _choose(package, name))
        remarks = (*_fill_merged(grid), *_remarks(grid))
        return Sheet(path, _rows(grid), remarks=remarks)
    except DeludoError:
        raise
    except _BROKEN:
        raise DeludoError("the workbook is damaged or incomplete: open it and save it again") from None


def _choose(package: Package, name: str | None) -> Worksheet:
    sheets = package.worksheets
    if name is not None:
        named = [sheet for sheet in sheets if sheet.name.strip().casefold() == name.strip().casefold()]
        if not named:
            raise unknown("sheet", name, [sheet.name for sheet in sheets])
        return named[0]
    filled_parts = {part for part in {sheet.part for sheet in sheets} if _CONTENT.search(package.read(part))}
    filled = [sheet for sheet in sheets if sheet.part in filled_parts]
    filled = [sheet for sheet in filled if not sheet.hidden] or filled
    if not filled:
        raise DeludoError("the workbook holds no table")
    if len(filled) > 1:
        names = ", ".join(f"'{sheet.name}'" for sheet in filled)
        raise DeludoError(f"several sheets hold data ({names}): choose one with --sheet")
    return filled[0]


def _read_grid(package: Package, sheet: Worksheet) -> _Grid:
    check_cells(_count_values(package.read(sheet.part)))
    grid = _Grid()
    row = 0
    for element in package.elements(sheet.part, "row", "mergeCell", "col"):
        hidden = element.get("hidden") in ("1", "true")
        if element.tag == "mergeCell":
            grid.merged.append(element.attrib["ref"])
        elif element.tag == "col":
            grid.hidden |= hidden
        else:
            row = int(element.get("r", row + 1))
            if not 1 <= row <= _LAST_ROW:
                raise ValueError(row)
            if cells := _read_row(package, element, row, grid):
                grid.rows.setdefault(row, {}).update(cells)
                grid.hidden |= hidden
    return grid


def _count_values(data: bytes) -> int:
    return data.count(b"</v>") + data.count(b"</is>")


def _read_row(package: Package, element: Element, row: int, grid: _Grid) -> dict[int, Cell]:
    cells = {}
    column = 0
    for stored in element.findall("c"):
        letters = stored.get("r", "").rstrip("0123456789")
        column = column_index_from_string(letters) if letters else column + 1
        if len(stored):
            cell = _read_cell(package, stored, f"{get_column_letter(column)}{row}", grid)
            if len(cell.text) > MAX_CELL_LENGTH:
                raise cell_too_long(f"cell {cell.place}")
            if cell.text:
                cells[column] = cell
    return cells


def _read_cell(package: Package, stored: Element, place: str, grid: _Grid) -> Cell:
    kind, value = stored.get("t", "n"), (stored.findtext("v") or "").strip()
    inline, formula = stored.find("is"), stored.find("f")
    if inline is not None:
        return Cell(rich_text(inline).strip(), place)
    if not value:
        if formula is None or (kind == "str" and stored.find("v") is not None):
            return Cell("", place)
        damage = "it is a formula with no saved value: open the workbook in a spreadsheet and save it again"
        return Cell(f"={formula.text or ''}", place, damage)
    if kind == "s":
        return Cell(package.strings[int(value)].strip(), place)
    if kind == "str":
        return Cell(value, place)
    if kind == "b":
        return Cell(
            "FALSE" if value == "0" else "TRUE", place, f"it is a truth value, not a number: {RETYPE}"
        )
    if kind == "d":
        return Cell(value, place, f"the spreadsheet made it a date or a time: {RETYPE}")
    if kind == "e" or not math.isfinite(float(value)):
        return Cell(value, place, f"it is the spreadsheet's error value {value}: {RETYPE}")
    style = int(stored.get("s", "0"))
    code = package.formats[style] if style < len(package.formats) else "General"
    general = is_general(code)
    shown = Shown(value) if general and value.isdigit() and len(value) < 16 else display(float(value), code)
    if general and "." in shown.text and not shown.damage:
        grid.general_places.add(len(shown.text.partition(".")[2]))
    return Cell(shown.text, place, shown.damage, decimal_mark=".")


def _fill_merged(grid: _Grid) -> list[str]:
    """A cell merged down the page, such as a key beside its rows, belongs to each of those rows."""
    numbers = sorted(grid.rows)
    across = []
    visited = 0
    for reference in grid.merged:
        left, top, right, bottom = range_boundaries(reference)
        cell = grid.rows.get(top, {}).get(left)
        if cell is None:
            continue
        if right > left and cell.decimal_mark:
            across.append(reference)
        below = numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]
        visited += len(below)
        check_cells(visited)
        for row in below:
            grid.rows[row][left] = replace(cell, place=f"{get_column_letter(left)}{row}")
    if not across:
        return []
    return [f"A number in cells merged across columns, as at {across[0]}, counts for the first column only."]


def _remarks(grid: _Grid) -> list[str]:
    remarks = []
    if grid.hidden:
        remarks.append("The sheet has hidden rows or columns; they were read with the rest.")
    if len(grid.general_places) > 1:
        remarks.append(
            "Some decimals are in the General format, which drops final zeros, so they may be judged on "
            "fewer places than the page has. Cells formatted as text keep every digit."
        )
    return remarks


def _rows(grid: _Grid) -> tuple[tuple[Cell, ...], ...]:
    check_cells(sum(map(max, grid.rows.values())))
    rows: list[tuple[Cell, ...]] = [()] * max(grid.rows, default=0)
    for row, cells in grid.rows.items():
        rows[row - 1] = tuple(
            cells.get(column) or Cell("", f"{get_column_letter(column)}{row}")
            for column in range(1, max(cells) + 1)
        )
    return tuple(rows)
