"""Builds a long table, with a header, from the figures and keys that were picked out of a printed one."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.text import same_name
from deludo.documents.sheet import Cell, Sheet
from deludo.notation import Style, is_readable
from deludo.notation.glyphs import shorten
from deludo.tables.rows import Cells


class LongTable(Struct):
    """Each of `entries` is the keys and then the figure. `heading` is all that is said of the figures."""

    sheet: Sheet
    names: Sequence[str]
    heading: str = ""
    entries: list[tuple[Cell, ...]] = []
    captions: list[Cell] = []
    remarks: list[str] = []
    passed_over: list[str] = []

    def pass_over(self, text: str, cell: Cell) -> None:
        """Remark on text that was not read, if it may hold a figure."""
        if cell.damage or any(sign.isnumeric() for sign in text):
            self.passed_over.append(f"'{shorten(' '.join(text.split()))}', at {cell.place},")

    def leave_row(self, row: Cells) -> None:
        """Account for a row that gave no entry. Words above the first entry are captions."""
        cells = [cell for cell in row if cell.text]
        if not self.entries:
            self.captions += [cell for cell in cells if not is_readable(cell.text, Style(whole=True))]
        if cells and (self.entries or self.sheet.is_lines or not is_heading(cells)):
            self.pass_over(" ".join(cell.text for cell in cells), cells[0])

    def as_sheet(self) -> Sheet:
        place = self.entries[0][0].place
        heading = " ".join(self.heading.split())
        if not heading[:1].isalpha() or any(same_name(heading, name) for name in self.names):
            heading = f"figure {heading}".strip()
        header = tuple(Cell(text, place) for text in (*self.names, heading))
        captions = [Cell(self.sheet.context.caption, place)] if self.sheet.context.caption else []
        rows = (*((cell,) for cell in (*captions, *self.captions)), header, *self.entries)
        passed = [f"{text} was passed over." for text in self.passed_over]
        return replace(
            self.sheet, rows=rows, remarks=(*self.sheet.remarks, *self.remarks, *passed), is_lines=False
        )


def is_heading(row: Cells) -> bool:
    return not any(cell.text[:1].isnumeric() or cell.text[:1] in (".", "·") for cell in row)
