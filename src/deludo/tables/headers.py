"""Finds a table's header in a sheet, and which of its columns hold keys and figures.

A long table has a header that names its keys. A grid has its row labels in its first column.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import pairwise

from msgspec import Struct

from deludo.core.errors import DeludoError
from deludo.core.text import same_name
from deludo.documents.sheet import Cell, Sheet
from deludo.documents.text.delimited import are_row_numbers
from deludo.notation.vocabulary import TOTAL
from deludo.tables.labels import Axis, Variables
from deludo.tables.rows import Cells, beside, cell_at, filled, holds_numbers, line_of, names_key, top_rows

_is_total_or_note = re.compile(rf"(?:{TOTAL}|notes?|remarks?|comments?|pages?|&c|etc)[.:]?", re.I).fullmatch
_names_row_numbers = re.compile(r"#|n[or°]\.?|index|row|unnamed: 0|\.\.\.1", re.IGNORECASE).fullmatch


class TableSpec(Struct, frozen=True, kw_only=True):
    """What the user or the editor has said of a table's layout."""

    keys: Sequence[Axis]
    """The keys that label its rows. A grid has one, for its first column."""
    across: Axis
    """The key that labels its columns. In a long table it has no name."""
    is_grid: bool
    figures: str
    """The heading or number of the column of figures. If it is empty, `usual` is tried."""
    usual: str
    fixed: Collection[str]
    """The variables that no column may set."""
    skip: Collection[str]
    skips_totals: bool
    """Whether totals, notes and row numbers are passed over without being listed in `skip`."""
    spell: Callable[..., str]
    """Spells a setting for a message."""


class ColumnGroup(Struct, frozen=True):
    """Key columns and the columns of figures that go with them. A long table may set several side by side."""

    keys: dict[int, Axis]
    figures: dict[int, Variables]


class HeaderFinder:
    def __init__(self, sheet: Sheet, spec: TableSpec) -> None:
        self.sheet, self.spec, self.keys, self.across = sheet, spec, spec.keys, spec.across
        self.remarks: list[str] = []
        self.skipped: list[str] = []

    def long(self) -> tuple[int, list[ColumnGroup]]:
        """Find the first row that names every key. Return its index, and its groups of columns."""
        for number, row in enumerate(self.sheet.rows):
            keys = {n: key for n in filled(row) for key in self.keys if names_key(row[n], key.name)}
            if len({key.name for key in keys.values()}) == len(self.keys) and len(filled(row)) > len(keys):
                return number, [self._long_group(row, columns, keys) for columns in _side_by_side(row, keys)]
        raise self._no_header()

    def grid(self) -> tuple[int, list[ColumnGroup]]:
        """Find the row above the first that starts with a key, or else a row that names that key."""
        row_key = self.keys[0]
        every = [(number, row) for number, row in enumerate(self.sheet.rows) if filled(row)]
        # A pivot table gives the name of its rows a line of its own, under the header.
        rows = [
            (n, row)
            for n, row in every
            if filled(row)[1:] or not names_key(row[filled(row)[0]], row_key.name)
        ]
        for at, ((_, header), (_, first)) in enumerate(pairwise(rows)):
            corner = filled(first)[0]
            if not beside(header, corner) or row_key.variables(first[corner].text) is None:
                continue
            name = cell_at(header, corner).text
            # Over keys in digits, X or V is a name and no numeral.
            if row_key.variables(name) is not None and not (name.isalpha() and first[corner].text.isdigit()):
                break
            while at and self._is_body_row(rows[at][1], rows[at - 1][1], corner):
                at -= 1
            number, header = rows[at]
            return number, self._grid_groups(header, next(self._named_corners(header), corner))
        for number, header in rows:
            for corner in self._named_corners(header):
                if not _is_total_or_note(row_key.name) and beside(header, corner):
                    return number, self._grid_groups(header, corner)
        raise DeludoError(
            f"no table was found. It needs a header, with a name or "
            f"nothing in its corner, and under it rows that start with a value of {row_key.name}"
        ).at(line_of(every[0][1]))

    def _named_corners(self, row: Cells) -> Iterator[int]:
        """Yield the columns in which the row names the key. Row numbers may stand before it."""
        return (n for n in filled(row) if names_key(row[n], self.keys[0].name) and not self.keys[0].labels)

    def _is_body_row(self, row: Cells, above: Cells, corner: int) -> bool:
        """Whether a row that looks like a header is one of figures, whose key is mistyped or missing."""
        columns = beside(row, corner)
        if same_name(cell_at(row, corner).text, self.keys[0].name) or not holds_numbers(row, columns):
            return False
        headings = [cell_at(above, n).text for n in columns]
        if not self.across.name:
            return all(headings)
        in_body = holds_numbers(above, beside(above, corner)) and len(beside(above, corner)) > 1
        return in_body or all(self.across.variables(text) or _is_total_or_note(text) for text in headings)

    def _grid_groups(self, header: Cells, corner: int) -> list[ColumnGroup]:
        row_key, name = self.keys[0], cell_at(header, corner).text
        groups = _side_by_side(
            header, {n: row_key for n in filled(header) if same_name(header[n].text, name)}
        )
        if len(groups) == 1 or groups[0][0] != corner:
            groups = [[corner, *beside(header, corner)]]
            self._refuse_repeats(header, groups[0])
        return [ColumnGroup({first: row_key}, self._figure_columns(header, rest)) for first, *rest in groups]

    def further_header(self, row: Cells, header: Cells, group: ColumnGroup) -> ColumnGroup | None:
        """Read a row as a new header, if a wide grid goes on under it with other columns."""
        corner = next(iter(group.keys), 0)
        if not self.across.name:
            return None
        name = cell_at(header, corner).text
        if not (same_name(cell_at(row, corner).text, name) and (name or self._goes_on(row, corner, group))):
            return None
        if _is_total_or_note(name) and not any(self.across.variables(cell.text) for cell in row):
            return None  # The key is called "total", and so is the row of sums.
        return ColumnGroup(group.keys, self._figure_columns(row, beside(row, corner)))

    def _goes_on(self, row: Cells, corner: int, group: ColumnGroup) -> bool:
        """Whether the row takes up the run of column labels where the group leaves off."""
        labels = [self.across.value(row[n].text) for n in beside(row, corner)]
        run = [*(each.get(self.across.name) for each in list(group.figures.values())[-2:]), *labels]
        numbers = [number for number in run if isinstance(number, int)]
        steps = {later - earlier for earlier, later in pairwise(numbers)}
        return len(labels) > 1 and numbers == run and len(steps) == 1 and steps != {0}

    def skips(self, label: Cell, line: str, numbers_rows: bool = False) -> bool:
        """Whether the row or column under this label is left out. If so, a remark says it."""
        is_margin = self.spec.skips_totals and (numbers_rows or _is_total_or_note(label.text))
        if not is_margin and label.text not in self.spec.skip:
            return False
        self.skipped.append(label.text)
        self.remarks.append(f"The {line} '{label.text}' ({label.place}) was not audited.")
        return True

    def _long_group(self, header: Cells, columns: list[int], keys: dict[int, Axis]) -> ColumnGroup:
        self._refuse_repeats(header, columns)
        for cell in header:
            if any(same_name(cell.text, name) for name in self.spec.fixed):
                where = self.spec.spell("where")
                raise DeludoError(f"{cell.text} is a column, so {where} cannot fix it too").at(cell.place)
        figures = self._figure_columns(header, [n for n in columns if n not in keys])
        return ColumnGroup({n: keys[n] for n in columns if n in keys}, figures)

    def _figure_columns(self, header: Cells, columns: list[int]) -> dict[int, Variables]:
        """Map each column of figures to the variables that its label sets."""
        self._refuse_repeats(header, columns)
        if not (self.across.name or self.across.labels):
            return {self._only_column(header, columns): {}}
        found = {}
        for column in columns:
            cell = header[column]
            # Of 1[2], the 12 is not meant if a label beside it is 0 or 2.
            neighbours = [cell_at(header, column + n).text for n in (-1, 1)]
            readings = self.across.among(cell.text, self.across.readings(cell.text), neighbours)
            if len(readings) == 1:
                found[column] = readings[0]
            elif not self.skips(cell, "column"):
                expected = " or ".join(filter(None, [self.across.name, *self.across.labels]))
                raise DeludoError(f"'{cell.text}' is no column label ({expected})").at(cell.place)
        return found

    def _only_column(self, header: Cells, columns: list[int]) -> int:
        """Choose a long table's column of figures: the one that is named, or the only one not skipped."""
        wanted, usual, spell = self.spec.figures, self.spec.usual, self.spec.spell
        names = [usual, f"{usual}_exact"] if usual and not wanted else filter(None, [wanted])
        chosen = [n for name in names for n in columns if same_name(header[n].text, name)]
        chosen = chosen or [n for n in columns if str(n + 1) == wanted]
        if not (chosen or wanted):
            if len(columns) == 1:
                return columns[0]
            rest = [n for n in columns if not self.skips(header[n], "column", self._numbers_rows(header, n))]
            if len(rest) == 1:
                return rest[0]
        found = ", ".join(f"'{header[n].text}'" for n in columns[:8])
        if not chosen:
            raise DeludoError(
                f"which of the columns {found} holds the figures? Name it with {spell('figures')}, or "
                f"name the keys of a grid with {spell('rows')} and {spell('columns')}"
            ).at(line_of(header))
        if len(columns) > 1:
            self.remarks.append(f"Of the columns {found}, only '{header[chosen[0]].text}' was audited.")
        return chosen[0]

    def _numbers_rows(self, header: Cells, column: int) -> bool:
        """Whether this is a first column of row numbers, as pandas and R write."""
        if not self.keys or column != filled(header)[0]:
            return False
        texts = (cell_at(row, column).text for row in self.sheet.rows[:100])
        numbers = [text for text in texts if text.isdecimal()]
        return bool(_names_row_numbers(header[column].text)) or (
            len(numbers) > 2 and are_row_numbers(numbers)
        )

    def _refuse_repeats(self, header: Cells, columns: list[int]) -> None:
        seen = set()
        for cell in (header[n] for n in columns):
            if cell.text.casefold() in seen:
                raise DeludoError(f"the column '{cell.text}' is repeated").at(cell.place)
            seen.add(cell.text.casefold())

    def _no_header(self) -> DeludoError:
        rows = [row for row in top_rows(self.sheet) if filled(row)] or [next(filter(None, self.sheet.rows))]
        header = next((row for row in rows if len(filled(row)) > 1), rows[0])
        if holds_numbers(header, filled(header)):
            example = ",".join([*(axis.name for axis in self.keys), "value"])
            cause = f"these figures have no header. Put one above them, such as {example}"
            return DeludoError(cause).at(line_of(header))
        spell = self.spec.spell
        found = [header[n].text[:40] for n in filled(header)]
        missing = [axis.name for axis in self.keys if not any(same_name(axis.name, name) for name in found)]
        near = ((name, text) for name in missing for text in get_close_matches(name, found, n=1))
        guesses = "".join(f" Did you mean '{name}' for '{text}'?" for name, text in near)
        return DeludoError(
            f"no header names {' and '.join(missing) or 'the keys'} beside a "
            f"column of figures; this row has {', '.join(map(repr, found[:8]))}.{guesses} Name the keys "
            f"in the header, fix one with {spell('where', 'KEY=VALUE')}, "
            f"or give the first column's with {spell('rows', 'KEY')}"
        ).at(line_of(header))


def _side_by_side(header: Cells, keys: Mapping[int, Axis]) -> list[list[int]]:
    """Split the header's columns, where the whole header is set several times side by side."""
    columns = filled(header)
    if not keys:
        return [columns]
    size = len(columns) * len({axis.name for axis in keys.values()}) // len(keys)
    groups = [columns[start : start + size] for start in range(0, len(columns), size)]
    are_alike = len({tuple(header[n].text.casefold() for n in group) for group in groups}) == 1
    return groups if are_alike else [columns]
