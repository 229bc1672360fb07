"""Finds a table in a sheet, and gives each of its cells the variables that its row and column set.

A long table has a header that names its keys. A grid has its row labels in its first column.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise

from deludo.core.errors import DeludoError, Place
from deludo.core.text import same_name
from deludo.notation import is_blank
from deludo.tables.labels import Axis, Labelled
from deludo.tables.sheet import Cell, Sheet

Cells = Sequence[Cell]
_EMPTY = Cell("", Place(0))
_is_margin = re.compile(
    r"(totals?|totaux|sums?|somme|summ[ae]|all|notes?|remarks?|comments?|pages?|&c|etc)[.:]?", re.IGNORECASE
).fullmatch
_RUN_TOGETHER = re.compile(r"[0-9]++(?:[\s;:|/,].*|\.(?!0+$))(?<=[\s;:|/,.])[0-9]+%?").fullmatch


@dataclass(frozen=True, kw_only=True)
class Shape:
    """What is said of a table before it is seen. A grid has one of `keys`, for its first column.

    The column of figures is the one headed `figures`, or failing that `usual`. `fixed` are the variables
    that no column may set. `named` spells a setting for a message.
    """

    keys: Sequence[Axis]
    across: Axis
    is_grid: bool
    figures: str
    usual: str
    fixed: Collection[str]
    skip: Collection[str]
    finds_margins: bool
    named: Callable[..., str]


@dataclass(frozen=True, slots=True)
class Slot:
    """A cell of the table's body, blank or not. `fault` says why its keys are unknown, if they are."""

    cell: Cell
    row: int
    column: int
    row_label: str
    column_label: str
    variables: Labelled
    fault: str = ""

    @property
    def blank(self) -> bool:
        return is_blank(self.cell.text)

    @property
    def is_spoilt(self) -> bool:
        return bool(self.fault or self.cell.damage)

    @property
    def position(self) -> tuple[int, int]:
        return self.row + 1, self.column + 1


@dataclass
class Layout:
    header: int
    key_columns: set[int]
    slots: list[Slot]
    remarks: list[str]
    skipped: list[str]


@dataclass
class _Block:
    """Key columns and the columns of figures that go with them. A long table may set several side by side."""

    keys: dict[int, Axis]
    figures: dict[int, Labelled]
    above: dict[int, str] = field(default_factory=dict)


def lay_out(sheet: Sheet, shape: Shape) -> Layout:
    finder = _Finder(sheet, shape)
    start, blocks = finder.grid() if shape.is_grid else finder.long()
    layout = Layout(start, {n for block in blocks for n in block.keys}, [], finder.remarks, finder.skipped)
    header = sheet.rows[start]
    for number, row in enumerate(sheet.rows[start + 1 :], start=start + 1):
        if all(is_blank(cell.text) for cell in row) or _folded(row) == _folded(header):
            continue
        if further := finder.further_header(row, header, blocks[0]):
            header, blocks = row, [further]
            continue
        _refuse_second_table(header, row, blocks[0])
        if remark := _aside(row, blocks):
            layout.remarks.append(remark)
            continue
        first = _filled(row)[0]
        if first not in layout.key_columns and finder.skips(row[first], "row"):
            continue
        kept = [block for block in blocks if not any(finder.skips(_at(row, n), "row") for n in block.keys)]
        if kept:
            _refuse_strays(header, row, blocks)
        for block in kept:
            layout.slots.extend(_slots(block, header, row, number))
    if all(slot.blank for slot in layout.slots):
        raise DeludoError("there are no figures under this header").at(_line(sheet.rows[start]))
    return layout


class _Finder:
    def __init__(self, sheet: Sheet, shape: Shape) -> None:
        self.sheet, self.shape, self.keys, self.across = sheet, shape, shape.keys, shape.across
        self.remarks: list[str] = []
        self.skipped: list[str] = []

    def long(self) -> tuple[int, list[_Block]]:
        for number, row in enumerate(self.sheet.rows):
            named = {n: key for n in _filled(row) for key in self.keys if same_name(row[n].text, key.name)}
            if len({key.name for key in named.values()}) == len(self.keys) and len(_filled(row)) > len(named):
                return number, [self._long_block(row, group, named) for group in _groups(row, named)]
        raise self._no_header()

    def grid(self) -> tuple[int, list[_Block]]:
        stub = self.keys[0]
        rows = [(number, row) for number, row in enumerate(self.sheet.rows) if _filled(row)]
        for at, ((_, header), (_, first)) in enumerate(pairwise(rows)):
            corner = _filled(first)[0]
            if not _beside(header, corner) or stub.variables(first[corner].text) is None:
                continue
            name = _at(header, corner).text
            # Over keys in digits, X or V is a name and no numeral.
            if stub.variables(name) is not None and not (name.isalpha() and first[corner].text.isdigit()):
                break
            while at and self._is_under(rows[at][1], rows[at - 1][1], corner):
                at -= 1
            return rows[at][0], self._grid_blocks(rows[at][1], corner)
        raise DeludoError(
            f"no table was found. It needs a header, with a name or "
            f"nothing in its corner, and under it rows that start with a value of {stub.name}"
        ).at(_line(rows[0][1]))

    def _is_under(self, row: Cells, above: Cells, corner: int) -> bool:
        """Whether a row that looks like a header is one of figures, whose key is mistyped or missing."""
        beside = _beside(row, corner)
        if same_name(_at(row, corner).text, self.keys[0].name) or not _holds_numbers(row, beside):
            return False
        headings = [_at(above, n).text for n in beside]
        if not self.across.name:
            return all(headings)
        in_body = _holds_numbers(above, _beside(above, corner)) and len(_beside(above, corner)) > 1
        return in_body or all(self.across.variables(text) or _is_margin(text) for text in headings)

    def _grid_blocks(self, header: Cells, corner: int) -> list[_Block]:
        stub, name = self.keys[0], _at(header, corner).text
        groups = _groups(header, {n: stub for n in _filled(header) if same_name(header[n].text, name)})
        if len(groups) == 1 or groups[0][0] != corner:
            groups = [[corner, *_beside(header, corner)]]
            self._refuse_repeats(header, groups[0])
        return [_Block({first: stub}, self._figure_columns(header, rest)) for first, *rest in groups]

    def further_header(self, row: Cells, header: Cells, block: _Block) -> _Block | None:
        """A wide grid may go on lower down, under a header with other columns."""
        corner = next(iter(block.keys), 0)
        if not self.across.name:
            return None
        name = _at(header, corner).text
        if not (same_name(_at(row, corner).text, name) and (name or self._goes_on(row, corner, block))):
            return None
        if _is_margin(name) and not any(self.across.variables(cell.text) for cell in row):
            return None  # The key is called "total", and so is the row of sums.
        return _Block(block.keys, self._figure_columns(row, _beside(row, corner)))

    def _goes_on(self, row: Cells, corner: int, block: _Block) -> bool:
        """Whether the row takes up the run of column labels where the block leaves off."""
        labels = [self.across.variables(row[n].text) for n in _beside(row, corner)]
        run = [(label or {}).get(self.across.name) for label in [*list(block.figures.values())[-2:], *labels]]
        numbers = [number for number in run if isinstance(number, int)]
        steps = {later - earlier for earlier, later in pairwise(numbers)}
        return len(labels) > 1 and numbers == run and len(steps) == 1 and steps != {0}

    def skips(self, label: Cell, line: str) -> bool:
        if label.text not in self.shape.skip and not (self.shape.finds_margins and _is_margin(label.text)):
            return False
        self.skipped.append(label.text)
        self.remarks.append(f"The {line} '{label.text}' ({label.place}) was not audited.")
        return True

    def _long_block(self, header: Cells, group: list[int], named: dict[int, Axis]) -> _Block:
        self._refuse_repeats(header, group)
        if cell := next((c for c in header for name in self.shape.fixed if same_name(c.text, name)), None):
            where = self.shape.named("where")
            raise DeludoError(f"{cell.text} is a column, so {where} cannot fix it too").at(cell.place)
        keys = {n: named[n] for n in group if n in named}
        return _Block(keys, self._figure_columns(header, [n for n in group if n not in named]))

    def _figure_columns(self, header: Cells, columns: list[int]) -> dict[int, Labelled]:
        self._refuse_repeats(header, columns)
        if not (self.across.name or self.across.labels):
            return {self._only_column(header, columns): {}}
        found = {}
        for column in columns:
            cell = header[column]
            if (variables := self.across.variables(cell.text)) is not None:
                found[column] = variables
            elif not self.skips(cell, "column"):
                expected = " or ".join(filter(None, [self.across.name, *self.across.labels]))
                raise DeludoError(f"'{cell.text}' is no column label ({expected})").at(cell.place)
        return found

    def _only_column(self, header: Cells, columns: list[int]) -> int:
        wanted, usual, named = self.shape.figures, self.shape.usual, self.shape.named
        names = [wanted] if wanted else [usual, f"{usual}_exact"]
        chosen = [n for name in names for n in columns if same_name(header[n].text, name)]
        if not (chosen or wanted):
            rest = [n for n in columns if len(columns) == 1 or not self.skips(header[n], "column")]
            if len(rest) == 1:
                return rest[0]
        found = ", ".join(f"'{header[n].text}'" for n in columns[:8])
        if not chosen:
            raise DeludoError(
                f"which of the columns {found} holds the figures? Name it "
                f"with {named('figures')}, or "
                f"name the keys of a grid with {named('rows')} and {named('columns')}"
            ).at(_line(header))
        if len(columns) > 1:
            self.remarks.append(f"Of the columns {found}, only '{header[chosen[0]].text}' was audited.")
        return chosen[0]

    def _refuse_repeats(self, header: Cells, columns: list[int]) -> None:
        seen = set()
        for cell in (header[n] for n in columns):
            if cell.text.casefold() in seen:
                raise DeludoError(f"the column '{cell.text}' is repeated").at(cell.place)
            seen.add(cell.text.casefold())

    def _no_header(self) -> DeludoError:
        rows = [row for row in self.sheet.rows[:50] if _filled(row)] or [next(filter(None, self.sheet.rows))]
        header = next((row for row in rows if len(_filled(row)) > 1), rows[0])
        if _holds_numbers(header, _filled(header)):
            example = ",".join([*(axis.name for axis in self.keys), "value"])
            cause = f"these figures have no header. Put one above them, such as {example}"
            return DeludoError(cause).at(_line(header))
        named = self.shape.named
        found = [header[n].text[:40] for n in _filled(header)]
        missing = [axis.name for axis in self.keys if not any(same_name(axis.name, name) for name in found)]
        near = [(name, *get_close_matches(name, found, n=1)) for name in missing]
        guesses = "".join(f" Did you mean '{pair[0]}' for '{pair[1]}'?" for pair in near if len(pair) == 2)
        return DeludoError(
            f"no header names {' and '.join(missing) or 'the keys'} beside a "
            f"column of figures; this row has {', '.join(map(repr, found[:8]))}.{guesses} Name the keys "
            f"in the header, fix one with {named('where', 'KEY=VALUE')}, "
            f"or give the first column's with {named('rows', 'KEY')}"
        ).at(_line(header))


def _groups(header: Cells, named: Mapping[int, Axis]) -> list[list[int]]:
    """The header's columns, split where the whole header is set several times side by side."""
    columns = _filled(header)
    size = len(columns) * len({axis.name for axis in named.values()}) // len(named) if named else len(columns)
    groups = [columns[start : start + size] for start in range(0, len(columns), max(size, 1))]
    alike = len({tuple(header[n].text.casefold() for n in group) for group in groups}) == 1
    return groups if alike else [columns]


def _slots(block: _Block, header: Cells, row: Cells, number: int) -> Iterator[Slot]:
    if lone := _run_together(row, block):
        yield Slot(row[lone[0]], number, lone[0], "", "", {}, "a key and a figure seem to share this cell")
        return
    variables: Labelled = {}
    labels, fault = [], ""
    for order, (column, axis) in enumerate(block.keys.items(), start=1):
        cell = _at(row, column)
        # An outer key is often printed only where it changes.
        ditto = order < len(block.keys) and cell.text in ("", '"', "〃", "″")
        label = block.above[column] = block.above.get(column, "") if ditto else cell.text
        found = None if cell.damage else axis.variables(label)
        if found is None:
            cause = f"'{label}' is no value of {axis.name}" if label else f"{axis.name} is missing"
            fault = cell.damage or ". ".join(filter(None, [cause, cell.hint]))
        variables |= found or {}
        labels.append(label)
    for n, across in block.figures.items():
        cell = _at(row, n)
        if not (fault and is_blank(cell.text)):
            yield Slot(cell, number, n, ", ".join(labels), header[n].text, variables | across, fault)


def _aside(row: Cells, blocks: list[_Block]) -> str:
    """A remark for a row that holds a caption or a footnote, and no key or figure."""
    filled = _filled(row)
    cell = row[filled[0]]
    words = sum(map(str.isalpha, cell.text))
    axis = next((block.keys[filled[0]] for block in blocks if filled[0] in block.keys), None)
    if len(filled) > 1 or words < 3 or (axis and axis.variables(cell.text) is not None):
        return ""
    if any(_run_together(row, block) for block in blocks) and words < 10:
        return ""
    return f"The text at {cell.place} was passed over."


def _run_together(row: Cells, block: _Block) -> list[int]:
    """The key columns that hold several numbers, in a row with no figures: a delimiter was missed."""
    if any(_at(row, column).text for column in block.figures):
        return []
    return [column for column in block.keys if _RUN_TOGETHER(_at(row, column).text[:200])]


def _refuse_second_table(header: Cells, row: Cells, block: _Block) -> None:
    names = [(_at(header, column).text, _at(row, column).text) for column in block.keys]
    figures = [column for column in block.figures if _at(row, column).text]
    if not (names and figures) or _holds_numbers(row, figures):
        return
    if all(name and same_name(name, text) for name, text in names):
        raise DeludoError("another table starts here. Give each its own file").at(_line(row))


def _refuse_strays(header: Cells, row: Cells, blocks: list[_Block]) -> None:
    for column, cell in enumerate(row):
        if not (_at(header, column).text or is_blank(cell.text) or any(column in b.keys for b in blocks)):
            raise DeludoError(
                f"'{cell.text[:40]}' stands under no heading. If a comma in a "
                "number split it, put the number in quotes or save the file with semicolons"
            ).at(cell.place)


def _filled(row: Cells) -> list[int]:
    return [column for column, cell in enumerate(row) if cell.text]


def _beside(row: Cells, corner: int) -> list[int]:
    return [column for column in _filled(row) if column > corner]


def _holds_numbers(row: Cells, columns: list[int]) -> bool:
    has_digits = any(row[n].text.lstrip("-−.,·")[:1].isdigit() for n in columns)
    return has_digits and not any(row[n].text[0].isalpha() for n in columns)


def _folded(row: Cells) -> list[str]:
    return [cell.text.casefold() for cell in row]


def _at(row: Cells, column: int) -> Cell:
    return row[column] if column < len(row) else _EMPTY


def _line(row: Cells) -> Place:
    return row[_filled(row)[0]].place.whole_line
