"""CSV, TSV, b-files and other tables in plain text."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from deludo.core.errors import DeludoError, LimitError, Place
from deludo.tables.aligned import split_aligned
from deludo.tables.decoding import NAME_THE_ENCODING, decode
from deludo.tables.limits import MAX_CELL_LENGTH, MAX_CELLS, MAX_LINES, cell_too_long, check_cells
from deludo.tables.sheet import Cell, ReadOptions, Sheet
from deludo.tables.sniffing import sniff_delimiter

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 5_000
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.I).match
_DECLARED = re.compile(r'"?sep=([^\w"\s]|\t| )"?[,;\t]* *', re.I).fullmatch
# "#,p" heads a column of row numbers, and "####" or "#N/A" is a damaged cell.
_COMMENT = re.compile(r" *#(?!#*+[,;\t|]|[A-Z/0]{3,}[!?]?[,;\t|]|##++$|[A-Z/0]{3,}[!?]?$)").match
_B_FILE_LINE = re.compile(r" *-?[0-9]++[ \t]++-?[0-9]++\s*+(?:#.*)?").fullmatch
_MARKDOWN_RULE = re.compile(r"(?=.*---)[-|:+ ]++").fullmatch
_END = "\x00"
_Record = tuple[int, list[str]]


def read(path: Path, data: bytes, options: ReadOptions) -> list[Sheet]:
    """Comment lines count as empty rows."""
    text, remarks = decode(data, options.encoding)
    if _MARKUP(text):
        raise DeludoError("this is a web page or XML: open it in a spreadsheet, and save it as xlsx or CSV")
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"the file has more lines than the limit of {MAX_LINES:,}")
    original = text.split("\n")
    if declared := _DECLARED(original[0]):
        original[0] = ""
    lines = ["" if "#" in line and _COMMENT(line) else line for line in original]
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), _SAMPLE_LINES)]
    headless = not declared and _is_b_file(sample)
    records: Iterable[_Record]
    if headless:
        check_cells(2 * sum(map(bool, lines)))
        records = enumerate((line.partition(" #")[0].split(None, 1) for line in lines), 1)
    else:
        delimiter = declared[1] if declared else sniff_delimiter(sample)
        _restore_header(original, lines, delimiter)
        if delimiter == "|":
            lines = _without_borders(lines, sample)
        records = _delimited(lines, delimiter) if delimiter else _aligned(lines)
    hint = f"The file is not Unicode, so a sign may be misread: {NAME_THE_ENCODING}" if remarks else ""
    return [Sheet(path, _rows(records, hint), headless, remarks)]


def _is_b_file(sample: list[str]) -> bool:
    fits = [bool(_B_FILE_LINE(line)) for line in sample]
    return 2 * sum(fits) > len(fits) and fits[0]


def _restore_header(original: list[str], lines: list[str], delimiter: str | None) -> None:
    """Programs such as NumPy write the header as a comment, just above the figures."""
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    if first and original[first - 1] != lines[first - 1] and not re.search(r"[^\W\deE]", lines[first]):
        header = original[first - 1].replace("#", " ", 1)
        if len(header.split(delimiter)) == len(lines[first].split(delimiter)):
            lines[first - 1] = header


def _without_borders(lines: list[str], sample: list[str]) -> list[str]:
    """A Markdown table as plain rows."""
    border = "|" if all(line.lstrip().startswith("|") for line in sample if "|" in line) else ""
    return ["" if _MARKDOWN_RULE(line) else line.strip().removeprefix(border) for line in lines]


def _aligned(lines: list[str]) -> Iterator[_Record]:
    check_cells(sum(len(line.split(None, MAX_CELLS)) for line in lines))
    for line, row in enumerate(split_aligned(lines), 1):
        yield line, [cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell for cell in row]


def _count_cells(line: str, delimiter: str) -> int:
    outside_quotes = "x".join(line.split('"')[::2]).rstrip(delimiter)
    return outside_quotes.count(delimiter) + 1 if outside_quotes else 0


def _delimited(lines: list[str], delimiter: str) -> Iterator[_Record]:
    """Each row with the line on which it starts."""
    # A spreadsheet pads every row to the last column that was ever touched.
    lines = [line.rstrip(delimiter) + delimiter if line.endswith(delimiter * 9) else line for line in lines]
    if sum(map(len, lines)) > MAX_CELLS:
        check_cells(sum(_count_cells(line, delimiter) for line in lines))
    ended = chain((line + "\n" for line in lines), [_END])
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start:
                _check_quotes(cells, start, delimiter)
            if start <= len(lines):
                yield start, _rejoin_guards(cells, delimiter) if '="' in lines[start - 1] else cells
            start = reader.line_num + 1
    except csv.Error:
        raise (_unclosed(start) if reader.line_num > start else cell_too_long(Place(start))) from None


def _check_quotes(cells: list[str], line: int, delimiter: str) -> None:
    """A quote that is never closed, or is closed by a stray one, swallows the rows between."""
    for cell in cells:
        parts = cell.split("\n")
        swallowed = any(delimiter in part and not any(map(str.isalpha, part)) for part in parts[1:])
        if cell.endswith(_END) or swallowed or (len(parts) > 1 and cell.startswith(delimiter)):
            raise _unclosed(line)
        line += len(parts) - 1


def _unclosed(line: int) -> DeludoError:
    return DeludoError('a quotation mark (") opens a cell here and is not closed').at(Place(line))


def _rejoin_guards(cells: list[str], delimiter: str) -> list[str]:
    """The delimiter inside an unquoted ="1,854" parts nothing."""
    joined: list[str] = []
    opened = None
    for cell in cells:
        joined.append(cell)
        if cell.startswith('="') and cell.count('"') == 1:
            opened = len(joined) - 1
        elif opened is not None and cell.rstrip().endswith('"'):
            joined[opened:] = [delimiter.join(joined[opened:])]
            opened = None
    return joined


def _unguarded(text: str) -> str:
    """Without the ="..." or the apostrophe that keeps a spreadsheet's hands off a cell."""
    text = text.strip()
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1].strip()
    if text.startswith("'"):
        return text[1:].removesuffix("'").strip()
    return text


def _rows(records: Iterable[_Record], hint: str) -> tuple[tuple[Cell, ...], ...]:
    rows = []
    count = 0
    for line, fields in records:
        texts = [_unguarded(field) if field else "" for field in fields]
        while texts and not texts[-1]:
            texts.pop()
        count += len(texts)
        check_cells(count)
        cells = []
        for column, text in enumerate(texts, 1):
            place = Place(line, column)
            if len(text) > MAX_CELL_LENGTH:
                raise cell_too_long(place)
            cells.append(Cell(text, place, hint="" if text.isascii() else hint))
            line += fields[column - 1].count("\n")
        rows.append(tuple(cells))
    return tuple(rows)
