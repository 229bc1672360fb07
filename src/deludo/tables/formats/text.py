"""CSV, TSV, b-files and other tables in plain text."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from deludo.core.errors import DeludoError, LimitError
from deludo.tables.aligned import split_aligned
from deludo.tables.delimiters import find_delimiter
from deludo.tables.limits import MAX_CELL_LENGTH, MAX_CELLS, MAX_LINES, cell_too_long, check_cells
from deludo.tables.sheet import Cell, Sheet

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 5_000
_DECLARED = re.compile(r'"?sep=([^\w"\s]|\t| )"?[,;\t]*', re.I).fullmatch
# "#,p" heads a column of row numbers, and "####" or "#N/A" is a damaged cell.
_COMMENT = re.compile(r" *#(?!#*+[,;\t|]|[A-Z/0]{3,}[!?]?[,;\t|]|##++$|[A-Z/0]{3,}[!?]?$)").match
_B_FILE_LINE = re.compile(r" *-?[0-9]++[ \t]++-?[0-9]++\s*+(?:#.*)?").fullmatch
_MARKDOWN_RULE = re.compile(r"(?=.*---)[-|:+ ]++").fullmatch
_END = "\x00"
_Record = tuple[int, list[str]]


def read_text(path: Path, text: str, remarks: tuple[str, ...]) -> Sheet:
    """The rows of decoded text. Comment lines count as empty rows."""
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"the file has more lines than the limit of {MAX_LINES:,}")
    original = text.split("\n")
    declared = _DECLARED(original[0].rstrip(" ") if len(original[0]) > 5 else original[0])
    if declared:
        original[0] = ""
    lines = ["" if "#" in line and _COMMENT(line) else line for line in original]
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), _SAMPLE_LINES)]
    if not declared and sample and _B_FILE_LINE(sample[0]) and _mostly(map(_B_FILE_LINE, sample)):
        check_cells(2 * sum(map(bool, lines)))
        pairs = (line.partition(" #")[0].split(None, 1) for line in lines)
        return Sheet(path, _rows(enumerate(pairs, 1)), headless=True, remarks=remarks)
    delimiter = declared[1] if declared else find_delimiter(sample)
    _restore_header(original, lines, delimiter)
    if delimiter is None:
        check_cells(sum(len(line.split(None, MAX_CELLS)) for line in lines) if len(text) > MAX_CELLS else 0)
        return Sheet(path, _rows(enumerate(_unquote(split_aligned(lines)), 1)), remarks=remarks)
    if delimiter == "|":
        lines = _without_borders(lines, sample)
    if len(text) > MAX_CELLS:
        # A spreadsheet pads every row to the last column that was ever touched.
        lines = [
            line.rstrip(delimiter) + delimiter if line.endswith(delimiter * 9) else line for line in lines
        ]
        check_cells(sum(_count_cells(line, delimiter) for line in lines))
    return Sheet(path, _rows(_records(lines, delimiter)), remarks=remarks)


def _mostly(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return 2 * sum(results) > len(results)


def _restore_header(original: list[str], lines: list[str], delimiter: str | None) -> None:
    """Programs such as NumPy write the header as a comment, just above the figures."""
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    if first and original[first - 1] != lines[first - 1] and not re.search(r"[^\W\deE]", lines[first]):
        header = original[first - 1].replace("#", " ", 1)
        if len(header.split(delimiter)) == len(lines[first].split(delimiter)):
            lines[first - 1] = header


def _without_borders(lines: list[str], sample: list[str]) -> list[str]:
    """A Markdown table as plain rows."""
    bordered = all(line.lstrip().startswith("|") for line in sample if "|" in line)
    return ["" if _MARKDOWN_RULE(line) else line.strip().removeprefix("|" * bordered) for line in lines]


def _count_cells(line: str, delimiter: str) -> int:
    outside_quotes = "x".join(line.split('"')[::2]).rstrip(delimiter)
    return outside_quotes.count(delimiter) + 1 if outside_quotes else 0


def _unquote(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    for row in rows:
        yield [cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell for cell in row]


def _records(lines: list[str], delimiter: str) -> Iterator[_Record]:
    """Each row with the line on which it starts."""
    reader = csv.reader(
        chain((line + "\n" for line in lines), [_END]), delimiter=delimiter, skipinitialspace=True
    )
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start:
                _check_quotes(cells, start, delimiter)
            if start <= len(lines):
                yield start, _rejoin_guards(cells, delimiter) if '="' in lines[start - 1] else cells
            start = reader.line_num + 1
    except csv.Error:
        raise (_unclosed(start) if reader.line_num > start else cell_too_long(f"line {start}")) from None


def _check_quotes(cells: list[str], line: int, delimiter: str) -> None:
    """A quote that is never closed, or is closed by a stray one, swallows the rows between."""
    for cell in cells:
        parts = cell.split("\n")
        swallowed = any(delimiter in part and not any(map(str.isalpha, part)) for part in parts[1:])
        if cell.endswith(_END) or swallowed or (len(parts) > 1 and cell.startswith(delimiter)):
            raise _unclosed(line)
        line += len(parts) - 1


def _unclosed(line: int) -> DeludoError:
    return DeludoError(f'line {line}: a quotation mark (") opens a cell here and is not closed')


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


def _rows(records: Iterable[_Record]) -> tuple[tuple[Cell, ...], ...]:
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
            place = f"line {line}, column {column}"
            if len(text) > MAX_CELL_LENGTH:
                raise cell_too_long(place)
            cells.append(Cell(text, place))
            line += fields[column - 1].count("\n")
        rows.append(tuple(cells))
    return tuple(rows)
