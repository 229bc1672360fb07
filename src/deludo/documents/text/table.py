"""CSV, TSV, b-files and other tables in plain text."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from pathlib import Path

from deludo.core.errors import DeludoError, LimitError, Place
from deludo.core.majority import most
from deludo.core.text import listed
from deludo.documents.decoding import NAME_THE_ENCODING, decode
from deludo.documents.limits import MAX_CELL_LENGTH, MAX_CELLS, MAX_LINES, cell_too_long, check_cells
from deludo.documents.sheet import Cell, ReadOptions, Sheet
from deludo.documents.text.aligned import split_aligned
from deludo.documents.text.delimited import COMMENT, NumberedRow, split_delimited, split_lines, with_corner
from deludo.documents.text.sniffing import sniff_delimiter

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 5_000
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.I).match
_DECLARED = re.compile(r'"?sep=([^\w"\s]|\t| )"?[,;\t]* *', re.I).fullmatch
_COMMENT = re.compile(COMMENT).match
_B_FILE_LINE = re.compile(r" *-?[0-9]++[ \t]++-?[0-9]++\s*+(?:#.*)?").fullmatch
_MARKDOWN_RULE = re.compile(r"[-|:+= ]++").fullmatch
_EMPHASIS = re.compile(r"(?:^|(?<=\|)) *(\*\*|__|[*_`$])([^|]+?)\1 *(?=\||$)")
_ROW_OF_FIGURES = re.compile(r"[#\s]++[0-9](?:[^a-zA-Z]*[0-9%]\W*|[0-9]*+ *+[,;|\t] *+[0-9.].*)").fullmatch


def read(path: Path, data: bytes, options: ReadOptions) -> list[Sheet]:
    """Reads the file as one sheet, in which a comment line is an empty row."""
    text, remarks = decode(data, options.encoding)
    if _MARKUP(text):
        raise DeludoError("this is markup: give HTML the ending .html and TEI .xml, or save the table as CSV")
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"the file has more lines than the limit of {MAX_LINES:,}")
    original = split_lines(text)
    if declared := _DECLARED(original[0]):
        original[0] = ""
    lines = ["" if "#" in line and _COMMENT(line) else line for line in original]
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), _SAMPLE_LINES)]
    is_b_file = not declared and most(map(_B_FILE_LINE, sample)) and bool(_B_FILE_LINE(sample[0]))
    numbered: Iterable[NumberedRow]
    if is_b_file:
        check_cells(2 * sum(map(bool, lines)))
        numbered = enumerate((line.partition(" #")[0].split(None, 1) for line in lines), 1)
    else:
        delimiter = declared[1] if declared else sniff_delimiter(sample)
        _restore_header(original, lines, delimiter)
        if delimiter == "|":
            lines = _without_borders(lines, sample)
        if delimiter:
            numbered = with_corner([*split_delimited(lines, delimiter)], lines, delimiter)
        else:
            numbered = _aligned(lines)
    hint = f"The file is not Unicode, so a sign may be misread: {NAME_THE_ENCODING}" if remarks else ""
    remarks += _remark_on_comments(original, lines)
    return [Sheet(path, _rows(numbered, hint), is_b_file, remarks)]


def _remark_on_comments(original: list[str], lines: list[str]) -> tuple[str, ...]:
    if original == lines:
        return ()
    starts = accumulate((line.count("\n") + 1 for line in original), initial=1)
    rows = zip(starts, original, lines, strict=False)
    hidden = [str(start) for start, line, kept in rows if not kept and _ROW_OF_FIGURES(line[:_SAMPLE_WIDTH])]
    return (f"Figures in a comment were passed over, on line {listed(hidden)}.",) if hidden else ()


def _restore_header(original: list[str], lines: list[str], delimiter: str | None) -> None:
    """Programs such as NumPy write the header as a comment, just above the figures."""
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    if first and original[first - 1] != lines[first - 1] and not re.search(r"[^\W\deE]", lines[first]):
        header = original[first - 1].replace("#", " ", 1)
        if len(header.split(delimiter)) == len(lines[first].split(delimiter)):
            lines[first - 1] = header


def _without_borders(lines: list[str], sample: list[str]) -> list[str]:
    """Removes the rules, outer bars and emphasis of a Markdown table."""
    border = "|" if all(line.lstrip().startswith("|") for line in sample if "|" in line) else ""
    rows = ("" if _MARKDOWN_RULE(line) else line.strip().removeprefix(border) for line in lines)
    return [_EMPHASIS.sub(r"\2", row) if len(row) < _SAMPLE_WIDTH else row for row in rows]


def _aligned(lines: list[str]) -> Iterator[NumberedRow]:
    lines = "\n".join(lines).split("\n")
    check_cells(sum(len(line.split(None, MAX_CELLS)) for line in lines))
    for line, row in enumerate(split_aligned(lines), 1):
        yield line, [cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell for cell in row]


def _unguarded(text: str) -> str:
    """Removes the ="..." or the apostrophe that stops a spreadsheet from converting a cell."""
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1].strip()
    if text.startswith("'") and text != "''":  # which is a ditto mark
        return text[1:].removesuffix("'").strip()
    return text


def _rows(numbered: Iterable[NumberedRow], hint: str) -> tuple[tuple[Cell, ...], ...]:
    rows = []
    count = 0
    for line, fields in numbered:
        cells = []
        for column, field in enumerate(fields, 1):
            text, place = field.strip(), Place(line, column)
            if text and text[0] in "='":
                text = _unguarded(text)
            if len(text) > MAX_CELL_LENGTH:
                raise cell_too_long(place)
            cells.append(Cell(text, place, hint=hint) if hint and not text.isascii() else Cell(text, place))
            if "\n" in field:
                line += field.count("\n")
        while cells and not cells[-1].text:
            cells.pop()
        count += len(cells)
        check_cells(count)
        rows.append(tuple(cells))
    return tuple(rows)
