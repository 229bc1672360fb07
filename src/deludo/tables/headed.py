"""Lays out a sheet whose header names its keys. Each figure becomes a slot, or is named in a remark."""

import re
from collections.abc import Callable
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.errors import DeludoError
from deludo.core.text import same_name
from deludo.documents.sheet import Sheet
from deludo.notation import Style, is_blank, is_readable
from deludo.notation.headings import read_heading, says_about
from deludo.notation.marks import starts_a_note
from deludo.tables.headers import ColumnGroup, HeaderFinder, TableSpec
from deludo.tables.rows import Cells, cell_at, filled, holds_numbers, line_of, top_rows
from deludo.tables.slots import Slot, SlotReader

_LETTERS_IN_A_WORD = 3
_LETTERS_IN_PROSE = 10
_GROUPS_BACK = 4


class Layout(Struct):
    """`header` is the index of the header's row. `captions` are the words above, in and under the table."""

    header: int
    key_columns: set[int]
    remarks: list[str]
    skipped: list[str]
    slots: list[Slot] = []
    captions: list[str] = []


def lay_out(sheet: Sheet, spec: TableSpec) -> Layout:
    sheet = _with_header_whole(sheet, spec)
    finder = HeaderFinder(sheet, spec)
    start, groups = finder.grid() if spec.is_grid else finder.long()
    layout = Layout(start, {n for group in groups for n in group.keys}, finder.remarks, finder.skipped)
    for number in range(start):
        _add_row_above_header(sheet, number, groups, layout)
    layout.captions += [cell_at(sheet.rows[start], n).text for n in layout.key_columns if spec.across.name]
    body = _body(finder, groups, layout)
    if all(slot.blank for slot in body):
        raise DeludoError("there are no figures under this header").at(line_of(sheet.rows[start]))
    layout.slots += body
    return layout


def _with_header_whole(sheet: Sheet, spec: TableSpec) -> Sheet:
    """Join a data frame's two header lines: it names its keys under the headings of its figures."""
    for number, (above, row) in enumerate(pairwise(top_rows(sheet))):
        columns = filled(row)
        names_keys = all(any(same_name(key.name, row[n].text) for key in spec.keys) for n in columns)
        if len(columns) > 1 and names_keys and filled(above) and filled(above)[0] > columns[-1]:
            whole = (*row[: columns[-1] + 1], *above[columns[-1] + 1 :])
            return replace(sheet, rows=(*sheet.rows[:number], (), whole, *sheet.rows[number + 2 :]))
    return sheet


def _add_row_above_header(sheet: Sheet, number: int, groups: list[ColumnGroup], layout: Layout) -> None:
    """Keep its words as captions. Figures there may belong to a title, so they are not judged."""
    row, header = sheet.rows[number], sheet.rows[layout.header]
    numbers = [n for n in filled(row) if holds_numbers(row, [n]) and is_readable(row[n].text, Style())]
    slots = [slot for group in groups for slot in SlotReader(sheet, header, group).slots(number)]
    keyed = (slot for slot in slots if layout.key_columns and not slot.fault)
    strays = [slot for slot in keyed if is_readable(slot.cell.text, Style())]
    fault = "it stands above the header. If it belongs to the table, move it below"
    layout.slots += [replace(slot, fault=fault) for slot in strays]
    if set(numbers) - layout.key_columns - {slot.column for slot in strays} or (numbers and not strays):
        layout.remarks.append(f"The figures above the header, at {line_of(row)}, were passed over.")
    layout.captions += [row[n].text for n in filled(row) if n not in numbers]


def _body(finder: HeaderFinder, groups: list[ColumnGroup], layout: Layout) -> list[Slot]:
    sheet, header, slots = finder.sheet, finder.sheet.rows[layout.header], list[Slot]()
    readers = [
        SlotReader(sheet, header, group, groups[max(n - _GROUPS_BACK, 0) : n])
        for n, group in enumerate(groups)
    ]
    left_edge = min(layout.key_columns) if finder.spec.is_grid else filled(header)[0]
    is_plain = _plain_rows(header, layout.key_columns, finder.spec)
    for number, row in enumerate(sheet.rows[layout.header + 1 :], start=layout.header + 1):
        if is_plain(row) and number > layout.header + 1:
            for reader in readers:
                slots += reader.slots(number)
            continue
        if all(is_blank(cell.text) for cell in row) or _folded(row) == _folded(header):
            continue
        if further := finder.further_header(row, header, readers[0].group):
            header, readers = row, [SlotReader(sheet, row, further)]
            is_plain = _plain_rows(header, layout.key_columns, finder.spec)
            continue
        _refuse_second_table(header, row, readers[0].group)
        if _continues_header(row, readers, is_next=number == layout.header + 1):
            continue
        if _is_caption_or_note(row, readers):
            layout.remarks.append(f"The text at {row[filled(row)[0]].place} was passed over.")
            layout.captions.append(" ".join(cell.text for cell in row).strip())
            continue
        first = filled(row)[0]
        if first not in layout.key_columns and finder.skips(row[first], "row"):
            continue
        kept = [
            reader
            for reader in readers
            if not any(finder.skips(cell_at(row, column), "row") for column in reader.group.keys)
        ]
        if kept:
            _refuse_strays(header, row, layout.key_columns, left_edge)
        if first < left_edge and (remark := _remark_on_row_numbers(header, first)) not in layout.remarks:
            layout.remarks.append(remark)
        for reader in kept:
            slots += reader.slots(number)
    return slots


def _plain_rows(header: Cells, key_columns: set[int], spec: TableSpec) -> Callable[[Cells], bool]:
    """Make a quick test for the usual row, which can be no header, note or total: its keys are in digits."""
    if 0 not in key_columns or cell_at(header, 0).text.isdecimal() or not all(x.text for x in header[1:]):
        return lambda row: False
    lengths, skipped = range(max(key_columns) + 1, len(header) + 1), set(spec.skip)

    def is_plain(row: Cells) -> bool:
        if len(row) not in lengths:
            return False
        for column in key_columns:
            if not row[column].text.isdecimal() or row[column].text in skipped:
                return False
        return True

    return is_plain


def _folded(row: Cells) -> list[str]:
    return [cell.text.casefold() for cell in row]


def _remark_on_row_numbers(header: Cells, column: int) -> str:
    heading = cell_at(header, column).text
    named = f"The column '{heading}'" if heading else f"Column {column + 1}, which has no heading,"
    return f"{named} was taken for row numbers, and was not audited."


def _continues_header(row: Cells, readers: list[SlotReader], is_next: bool) -> bool:
    """Whether a row holds units, as "per cent". If so they join the headings, or later replace them."""
    if not is_next and any(cell_at(row, n).text for each in readers for n in each.group.keys):
        return False
    units = [(each, n) for each in readers for n in each.group.figures if cell_at(row, n).text]
    texts = [row[n].text for _, n in units]
    if not texts or not all(any(read_heading(text)) or says_about(text) for text in texts):
        return False
    # With other digits than those of 1 or 1000, it may be a damaged figure.
    if any(re.search("[2-9]", text) for text in texts) and not is_next:
        return False
    keys = (axis.variables(cell_at(row, n).text) for each in readers for n, axis in each.group.keys.items())
    if any(key is not None for key in keys) or any(map(_is_figure, texts)):
        return False
    for reader, column in units:
        reader.headings[column] = f"{reader.headings[column] if is_next else ''} {row[column].text}"
    return True


def _is_caption_or_note(row: Cells, readers: list[SlotReader]) -> bool:
    """Whether a row holds a caption or a footnote, and no figure of the table."""
    first, *others = filled(row)
    if others and row[first].text.isdecimal():
        return False
    words = " ".join(cell.text for cell in row).strip()
    letters = sum(map(str.isalpha, words))
    keys = {column: axis for each in readers for column, axis in each.group.keys.items()}
    if letters < _LETTERS_IN_A_WORD or any(axis.readings(cell_at(row, n).text) for n, axis in keys.items()):
        return False
    if not others:
        return letters >= _LETTERS_IN_PROSE or not any(each.run_together(row) for each in readers)
    has_figure = any(_is_figure(row[n].text) for n in (first, *others) if n not in keys)
    return not has_figure and (starts_a_note(words) or letters >= _LETTERS_IN_PROSE)


def _is_figure(text: str) -> bool:
    """Whether the text is a number under either decimal mark."""
    return any(is_readable(text, style) for style in (Style(), Style("."), Style(",")))


def _refuse_second_table(header: Cells, row: Cells, group: ColumnGroup) -> None:
    """Refuse a row that names the keys again, over other headings."""
    if any(cell_at(row, column).text.isdecimal() for column in group.keys):
        return
    names = [(cell_at(header, column).text, cell_at(row, column).text) for column in group.keys]
    figures = [column for column in group.figures if cell_at(row, column).text]
    texts = (row[column].text for column in figures)
    is_headed = any(any(read_heading(text)) and not is_readable(text, Style()) for text in texts)
    if not (names and figures) or (holds_numbers(row, figures) and not is_headed):
        return
    if all(name and same_name(name, text) for name, text in names):
        raise DeludoError("another table starts here. Give each its own file").at(line_of(row))


def _refuse_strays(header: Cells, row: Cells, key_columns: set[int], left_edge: int) -> None:
    """Refuse a cell that stands under no heading."""
    for column, cell in enumerate(row[left_edge:], start=left_edge):
        if not (cell_at(header, column).text or is_blank(cell.text) or column in key_columns):
            raise DeludoError(
                f"'{cell.text[:40]}' stands under no heading. If a comma in a "
                "number split it, put the number in quotes or save the file with semicolons"
            ).at(cell.place)
