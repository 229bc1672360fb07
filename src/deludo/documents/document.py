"""The blocks that a format's reader gives, and the Document that is made of them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from deludo.core.errors import Place
from deludo.documents import inline
from deludo.documents.sheet import Cell, Sheet


class Headline(NamedTuple):
    """A heading. `level` is 1 for the highest."""

    cell: Cell
    level: int


class Line(Struct, frozen=True, gc=False):
    """Text up to a printed break: a paragraph, an item of a list, or a line where the format keeps lines."""

    cell: Cell
    remarks: tuple[str, ...] = ()
    continues: bool | None = None
    """Whether it is in the paragraph of the line above. None leaves that to be guessed from the text."""
    pieces: Sequence[tuple[str, Place]] = ()
    """The text with the offsets of `inline`, in parts that each have a place. Empty if the cell's will do."""
    is_note: bool = False
    is_furniture: bool = False
    """A running head or a page number, which a paragraph runs past."""
    level: int = 0
    """Set where it looks like a heading. It becomes one unless it proves to be a row of a table."""


class Grid(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    place: Place
    caption: str = ""
    remarks: tuple[str, ...] = ()


class Remark(NamedTuple):
    """What the user should know about how the whole file was read."""

    text: str


PrintedBlock = Headline | Line | Grid
Block = PrintedBlock | Remark


class JoinedLine(Struct, frozen=True, gc=False):
    """A line of a paragraph, with its offset there, and the number of the table that it is in, or 0."""

    start: int
    line: Line
    table: int


class _Stretch(Struct, frozen=True, gc=False):
    """A part of a paragraph, from the offset `start`, that has one place in the file."""

    start: int
    place: Place
    damage: str
    table: int


class Paragraph(Struct, frozen=True, dict=True):
    """Wrapped lines joined into one text, with single spaces. The nearest of the `headings` is the last."""

    text: str
    headings: tuple[str, ...]
    lines: Sequence[JoinedLine]

    @property
    def is_note(self) -> bool:
        return self.lines[0].line.is_note

    @property
    def is_machine_read(self) -> bool:
        return any(each.line.cell.is_machine_read for each in self.lines)

    def place_at(self, offset: int) -> Place:
        """Where that character of the text stands in the file."""
        return self._stretch_at(offset).place

    def table_at(self, offset: int) -> int:
        """The number of the run of lines that holds that character, or 0."""
        return self._stretch_at(offset).table

    def damage_in(self, start: int, end: int) -> str:
        """Why that part of the text cannot be trusted, if markup that is not read lies in or against it."""
        first = max(bisect_left(self._stretches, start, key=lambda each: each.start) - 1, 0)
        last = bisect_right(self._stretches, end, key=lambda each: each.start)
        return next((each.damage for each in self._stretches[first:last] if each.damage), "")

    def _stretch_at(self, offset: int) -> _Stretch:
        return self._stretches[max(bisect_right(self._stretches, offset, key=lambda each: each.start) - 1, 0)]

    @cached_property
    def _stretches(self) -> list[_Stretch]:
        """Spaces are merged when pieces are joined, so a piece is found by counting the other characters."""
        offsets = [found.start() for found in re.finditer(r"\S|$", self.text)]
        stretches = []
        for joined in self.lines:
            start, line, table = joined.start, joined.line, joined.table
            seen = bisect_left(offsets, start)
            previous = ""
            for text, place in line.pieces or [(line.cell.text, line.cell.place)]:
                # The last characters of the piece before show whether a number runs across a seam.
                damage = line.cell.damage
                if damage and damage != inline.STRUCK_OUT and line.pieces:
                    damage = inline.damage_of(previous[-2:] + text)
                length = len("".join(inline.resolved(text).split()))
                if length or damage:
                    stretches.append(_Stretch(offsets[min(seen, len(offsets) - 1)], place, damage, table))
                seen, previous = seen + length, previous[-2:] + text
        return stretches


class Document(Struct, frozen=True):
    """All that a file prints. A workbook or a CSV file has tables, and no blocks."""

    path: Path
    blocks: Sequence[Headline | Paragraph | Grid]
    tables: list[Sheet]
    remarks: tuple[str, ...] = ()

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [block for block in self.blocks if isinstance(block, Paragraph)]


def place_of(line: int, page: str = "", unit: str = "line") -> Place:
    return Place(line, 0, f"page {page}, {unit} {line}" if page else f"{unit} {line}", page)
