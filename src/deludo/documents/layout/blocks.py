"""The pages of a PDF or of a scan as headings, lines and grids."""

import re
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from deludo.core.errors import Place
from deludo.documents import inline
from deludo.documents.document import Block, Grid, Line
from deludo.documents.layout.columns import columns_of
from deludo.documents.layout.grids import Row, Words, grids_in
from deludo.documents.layout.lines import lines_of, text_of
from deludo.documents.layout.mending import mended, remarks_on
from deludo.documents.layout.words import Text, box_of, levelled, measure_of, rows_of
from deludo.documents.sheet import Cell

_HEADING_SIZE = 1.15
_IS_TITLE = re.compile(r"[^0-9]*|[0-9][0-9.]* +[^\W\d][^0-9]*").fullmatch
_IS_CAPITALS = re.compile(r"[A-ZÀ-Þ][A-ZÀ-Þ ,.'’:-]{5,80}").fullmatch
_IS_RUNNING_HEAD = re.compile(r"[0-9]{1,4}(?:  [^0-9]{8,})?|[^0-9]{8,}  [0-9]{1,4}").fullmatch


class _Column(NamedTuple):
    """A column of print, or a part of one. `first` is the number on the page of its first line."""

    lines: list[Words]
    first: int
    page: int
    page_name: str
    text: Text

    def cell(self, words: Words, at: int, measure: tuple[float, float], is_line: bool = False) -> Cell:
        """The cell for some words of the line with this index."""
        line, box = self.first + at, box_of(words, self.text.turn, measure, is_line) if words else None
        place = Place(line, 0, f"{self.page_name} {self.page}, line {line}", str(self.page), box)
        cell, _ = inline.as_cell(text_of(words), place, keeps_gaps=is_line)
        return replace(cell, is_machine_read=True) if self.text.is_machine_read else cell


def blocks_of(pages: Iterable[Sequence[Text]], page_name: str) -> list[Block]:
    blocks: list[Block] = []
    for page, texts in enumerate(pages, 1):
        first = 1
        for text in filter(lambda text: text.words, texts):
            words = levelled(text.words) if text.is_machine_read else text.words
            body_size = median(word.size for word in words)
            for column in columns_of(words):
                lines = rows_of(column) if text.is_machine_read else lines_of(column)
                _extend(blocks, _column_blocks(_Column(lines, first, page, page_name, text), body_size))
                first += len(lines)
    return blocks


def _column_blocks(column: _Column, body_size: float) -> Iterator[Block]:
    is_numbered, measure = _are_numbered(column.lines), measure_of(column.lines)
    lines = [line[1:] for line in column.lines] if is_numbered else column.lines
    furniture = {at for at in (0, len(lines) - 1) if _is_furniture(lines, at)}
    grids = dict(grids_in([[] if at in furniture else line for at, line in enumerate(lines)]))
    at = 0
    while at < len(lines):
        if at in grids:
            # The column of line numbers stays, empty, so that columns are counted as on the page.
            rows = [[[], *row] if is_numbered else row for row in grids[at]]
            yield _grid(rows, at, column)
            at += len(rows)
            continue
        cell = column.cell(lines[at], at, measure, is_line=True)
        is_large = lines[at][0].size > _HEADING_SIZE * body_size and _IS_TITLE(cell.text)
        level = 1 if is_large or (cell.is_machine_read and _IS_CAPITALS(cell.text)) else 0
        # A line's damage belongs to one word of it.
        pieces = [(word.text, cell.place) for word in lines[at] if cell.damage]
        yield Line(cell, (), _continues(lines, at), pieces, is_furniture=at in furniture, level=level)
        at += 1


def _are_numbered(lines: list[Words]) -> bool:
    """Whether the lines of prose and of tables alike start with their numbers, as in a paper under review."""
    if len(lines) < 5 or not all(line[1:] and re.fullmatch("[0-9]{1,5}", line[0].text) for line in lines):
        return False
    offsets = {int(line[0].text) - at for at, line in enumerate(lines)}
    texts = [text_of(line[1:]) for line in lines]
    has_prose = any("  " not in text and text.count(" ") > 3 for text in texts)
    return len(offsets) == 1 and has_prose and any("  " in text for text in texts)


def _is_furniture(lines: list[Words], at: int) -> bool:
    """Whether the first or last line is a page's number or running head, set apart from the text."""
    if not _IS_RUNNING_HEAD(text_of(lines[at])):
        return False
    if len(lines) < 3:
        return len(lines) == 1
    edge, second, third = lines[:3] if at == 0 else lines[:-4:-1]
    gap, usual = abs(second[0].baseline - edge[0].baseline), abs(third[0].baseline - second[0].baseline)
    if "  " in text_of(second) and len(edge) > 1:
        return gap > 1.4 * usual
    return gap > 1.7 * edge[0].size


def _continues(lines: list[Words], at: int) -> bool | None:
    """An indent or a space starts a paragraph. Otherwise the words must tell."""
    if not at:
        return None
    first, above = lines[at][0], lines[at - 1][0]
    is_indented = first.left - above.left > 0.7 * first.size and lines[at - 1][-1].text[-1] in ".:?!"
    return False if is_indented or first.baseline - above.baseline > 2.6 * first.size else None


def _grid(rows: list[Row], start: int, column: _Column) -> Grid:
    measure = measure_of(words for row in rows for words in row)
    filled = ((at, row) for at, row in enumerate(rows, start) if any(row))
    cells = [[column.cell(words, at, measure) for words in row] for at, row in filled]
    cells = mended(cells) if column.text.is_machine_read else cells
    for row in cells:
        while row and not row[-1].text:
            row.pop()
    return Grid([row for row in cells if row], column.cell([], start, measure).place, "", remarks_on(cells))


def _extend(blocks: list[Block], column: Iterable[Block]) -> None:
    """A table that starts a page or column goes on from one that ended the last, if they are alike."""
    last = next((at for at in reversed(range(len(blocks))) if not _is_aside(blocks[at])), 0)
    earlier = blocks[last] if blocks else None
    for block in column:
        if isinstance(block, Grid) and isinstance(earlier, Grid) and (rest := _rest_of(earlier, block)):
            blocks[last] = Grid([*earlier.rows, *rest], earlier.place, "", earlier.remarks + block.remarks)
        else:
            blocks.append(block)
        earlier = earlier if _is_aside(block) else None


def _is_aside(block: Block) -> bool:
    return isinstance(block, Line) and block.is_furniture


def _rest_of(earlier: Grid, grid: Grid) -> Sequence[Sequence[Cell]]:
    """The rows that the grid adds to the earlier one, or none if it is a table of its own."""
    if max(map(len, earlier.rows)) != max(map(len, grid.rows)):
        return []
    header, first = ([cell.text for cell in each.rows[0]] for each in (earlier, grid))
    if header == first:
        return grid.rows[1:]
    return grid.rows if re.search("[0-9]", "".join(first[1:])) else []
