"""Makes a Document of a reader's blocks: it numbers the tables, and gives each the words round it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from deludo.documents.document import Block, Document, Grid, Headline, Line, PrintedBlock, Remark
from deludo.documents.paragraphs import with_paragraphs
from deludo.documents.runs import like_runs
from deludo.documents.sheet import Cell, Context, Sheet

_CONTEXT_LENGTH = 400
_CONTEXT_BLOCKS = 8
_UNNAMED = re.compile(r"Unnamed: [0-9]+").fullmatch
_SENTENCE_END = re.compile(r"(?<=[a-z]{2}[.?!])\s+(?=[A-Z])")


def assemble(path: Path, read: Sequence[Block]) -> Document:
    blocks = [block for block in read if not isinstance(block, Remark)]
    remarks = tuple(dict.fromkeys(block.text for block in read if isinstance(block, Remark)))
    runs = dict(like_runs([block.cell.text if isinstance(block, Line) else None for block in blocks]))
    table_numbers = [0] * len(blocks)
    headings_by_block: list[tuple[str, ...]] = []
    sheets: list[Sheet] = []
    headings: list[Headline] = []
    titles: tuple[str, ...] = ()
    for at, block in enumerate(blocks):
        if isinstance(block, Grid) or at in runs:
            number, end = len(sheets) + 1, runs.get(at, at + 1)
            table_numbers[at:end] = [number] * (end - at)
            if isinstance(block, Grid):
                sheet, caption = _sheet_of_grid(path, block, number), block.caption
            else:
                sheet, caption = sheet_of_lines(path, blocks[at:end]), ""
            context = Context(caption, titles, *_sentences_round(blocks, at, end))
            sheets.append(replace(sheet, number=number, context=context))
        elif block.level and not table_numbers[at]:
            blocks[at] = heading = Headline(block.cell, block.level)
            headings = [*(each for each in headings if each.level < block.level), heading]
            titles = tuple(each.cell.text[:_CONTEXT_LENGTH] for each in headings)
        headings_by_block.append(titles)
    return Document(path, with_paragraphs(blocks, table_numbers, headings_by_block), sheets, remarks)


def _sentences_round(blocks: Sequence[PrintedBlock], start: int, end: int) -> tuple[str, str]:
    """Return the two sentences before a table, and the two after it."""
    before = " ".join(reversed([*_prose(reversed(blocks[max(start - _CONTEXT_BLOCKS, 0) : start]))]))
    after = " ".join(_prose(blocks[end : end + _CONTEXT_BLOCKS]))
    return (
        " ".join(_SENTENCE_END.split(before[-_CONTEXT_LENGTH:])[-2:]),
        " ".join(_SENTENCE_END.split(after[:_CONTEXT_LENGTH])[:2]),
    )


def sheet_of_lines(path: Path, blocks: Sequence[PrintedBlock]) -> Sheet:
    lines = [block for block in blocks if not isinstance(block, Grid)]
    remarks = tuple(remark for line in lines if isinstance(line, Line) for remark in line.remarks)
    rows = tuple((line.cell,) for line in lines)
    return Sheet(path, rows, remarks=remarks, place=rows[0][0].place, is_lines=True)


def _sheet_of_grid(path: Path, grid: Grid, number: int) -> Sheet:
    """A line may hold a whole table, so a cell's place names its row too."""
    # pandas names a column that has no heading, and fills the empty cells of such a table.
    is_from_pandas = any(_UNNAMED(cell.text) for row in grid.rows[:1] for cell in row)

    def placed(cell: Cell, row: int, column: int) -> Cell:
        if is_from_pandas and (cell.text == "NaN" or _UNNAMED(cell.text)):
            cell = replace(cell, text="")
        name = f"{cell.place}, table {number}, row {row}, column {column}"
        return replace(cell, place=replace(cell.place, column=column, name=name))

    rows = tuple(
        tuple(placed(cell, down, across) for across, cell in enumerate(row, 1))
        for down, row in enumerate(grid.rows, 1)
    )
    return Sheet(path, rows, remarks=grid.remarks, place=grid.place)


def _prose(blocks: Iterable[Block]) -> Iterator[str]:
    """Yield the text of the lines, as far as the next heading or grid."""
    for block in blocks:
        if not isinstance(block, Line):
            return
        yield block.cell.text
