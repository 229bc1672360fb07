"""A table that a scan has taken from a book. Each row has one figure, and says where the book prints it."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from deludo.core.errors import DeludoError
from deludo.documents.sheet import Cell, Sheet
from deludo.tables.headed import Layout
from deludo.tables.labels import Axis, Variables
from deludo.tables.rows import cell_at, line_of
from deludo.tables.slots import InBook, Slot

MARGIN = ("place", "unchecked", "cell", "label", "heading", "before", "after")
"""The columns before the keys. A reason in `unchecked` keeps a figure from being judged.

`cell` is the figure's row and column in the book's table, and `before` and `after` are the rest of its row.
All but the first two may be left out.
"""

_GROUPED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,])").search
_MISGROUPED = re.compile(
    r"(?<![0-9.,])(?![0-9]{1,3}(?:,[0-9]{3})+(?![0-9]|,[0-9]))[1-9][0-9]{0,8}(?:,[0-9]{1,8}){1,20}"
)
_CELL = re.compile(r"([0-9]{1,9}), ?([0-9]{1,9})").fullmatch


def has_margin(sheet: Sheet) -> bool:
    """Whether a sheet has the columns of `MARGIN`. A further witness is typed without them."""
    return tuple(cell.text for cell in sheet.rows[0][:2]) == MARGIN[:2]


def lay_out_excerpt(sheet: Sheet, keys: Sequence[Axis]) -> tuple[Sheet, Layout]:
    """Return the table without its margin, and its layout. Its figures have the book's places."""
    header, *body = sheet.rows
    margin = len(header) - len(keys) - 1
    if [cell.text for cell in header[:-1]] != [*MARGIN[: max(margin, 2)], *(axis.name for axis in keys)]:
        expected = ", ".join([*MARGIN, *(axis.name for axis in keys)])
        cause = f"the header should be {expected}, and then that of the figures"
        raise DeludoError(cause).at(line_of(header))
    rows, slots = [header[margin:]], []
    is_grouped = _are_grouped([row[-1].text for row in body if row])
    for row in filter(None, body):
        noted = dict(zip(MARGIN[:margin], (cell.text for cell in row), strict=False))
        *labels, figure = (cell_at(row, column) for column in range(margin, len(header)))
        figure = replace(figure, place=replace(figure.place, name=noted["place"]))
        if is_grouped and _MISGROUPED.search(figure.text):
            figure = replace(figure, stands_for=_MISGROUPED.sub(_regrouped, figure.text))
        variables, in_book = _variables(labels, keys), _in_book(noted)
        texts = tuple(cell.text for cell in labels)
        fault = "" if variables else "it is not known what this figure stands for"
        slot = Slot(figure, len(rows), len(keys), texts, header[-1].text, variables, header[-1].text, fault)
        slots.append(replace(slot, set_aside=noted.get("unchecked", ""), in_book=in_book))
        rows.append((*labels, figure))
    return replace(sheet, rows=tuple(rows)), Layout(0, set(range(len(keys))), [], [], slots)


def _are_grouped(texts: Sequence[str]) -> bool:
    """Whether commas group the thousands, so that one out of place is a digit dropped or added."""
    return sum(bool(_GROUPED(text)) for text in texts) > sum(bool(_MISGROUPED.search(text)) for text in texts)


def _regrouped(number: re.Match[str]) -> str:
    return f"{int(number[0].replace(',', '')):,}"


def with_margin(sheet: Sheet, layout: Layout) -> Iterator[list[Cell]]:
    """Yield the rows of an excerpt as they are stored."""
    place = sheet.rows[0][0].place
    yield [*(Cell(name, place) for name in MARGIN), *sheet.rows[0]]
    for slot in layout.slots:
        *keys, figure = sheet.rows[slot.row]
        yield [*margin_of(figure, slot.in_book, slot.set_aside), *keys, replace(figure, stands_for="")]


def margin_of(figure: Cell, in_book: InBook | None, set_aside: str = "") -> Iterator[Cell]:
    (row, column), *words = in_book or InBook((0, 0), "", "", "", "")
    texts = (str(figure.place), set_aside, f"{row + 1},{column + 1}" if in_book else "", *words)
    return (Cell(text, figure.place) for text in texts)


def _variables(labels: Sequence[Cell], keys: Sequence[Axis]) -> Variables:
    found = [axis.variables(cell.text) for axis, cell in zip(keys, labels, strict=True)]
    return {name: value for each in found if each for name, value in each.items()} if all(found) else {}


def _in_book(noted: dict[str, str]) -> InBook | None:
    if not (cell := _CELL(noted.get("cell", ""))):
        return None
    return InBook((int(cell[1]) - 1, int(cell[2]) - 1), *(noted.get(name, "") for name in MARGIN[3:]))
