"""Rows of cells between delimiters, where a quotation mark may open a cell or be a ditto mark."""

import csv
import re
from collections.abc import Iterator, Sequence

from deludo.core.errors import DeludoError, Place
from deludo.documents.limits import MAX_CELL_LENGTH, MAX_CELLS, cell_too_long, check_cells

NumberedRow = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""

_MARKS = ",;\t|"
# "#,p" heads a column of row numbers, and "####" or "#N/A" is a damaged cell.
COMMENT = rf" *#(?!#*+[{_MARKS}]|[A-Z/0]{{3,}}[!?]?[{_MARKS}]|##++$|[A-Z/0]{{3,}}[!?]?$)"
_QUOTE, _END = '"', "\x00"


def _quotes(marks: str) -> str:
    """Return a pattern for a cell that starts with a quotation mark: a `ditto` mark, or `quoted` text.

    A mark that fills its cell is a ditto, unless the next one plainly closes it, as in ",632".
    """
    ends = rf"(?= *+(?:[{marks}]|$))"
    closed = rf'[^"]{{0,200}}[^"\s{marks}]"{ends}|,,"{ends}'
    # Before words, it is one if the next quotation mark opens a cell.
    words = rf'(?: +")*+ +[^"\s{marks}][^"\n{marks}]*+{ends}(?=[^"]*+(?:\Z|(?<=[\n{marks}])"))'
    quoted = rf'"(?:[^"]{{1,{MAX_CELL_LENGTH}}}+|""){{0,1000}}+"'
    return rf'(?:^|(?<=[{marks}])) *+(?:(?P<ditto>"(?:{ends}(?!{closed})|{words}))|(?P<quoted>{quoted}))'


def split_lines(text: str) -> list[str]:
    """Split a text into lines, except at a line break within a cell in quotes."""
    if '"' not in text:
        return text.split("\n")
    pattern = re.compile(rf"^{COMMENT}.*|{_quotes(_MARKS)}", re.MULTILINE)
    joined = pattern.sub(lambda found: found[0].replace("\n", _END), text)
    return [line.replace(_END, "\n") for line in joined.split("\n")]


def split_delimited(lines: list[str], delimiter: str) -> Iterator[NumberedRow]:
    # A spreadsheet pads every row to the last column that was ever touched.
    lines = [line.rstrip(delimiter) + delimiter if line.endswith(delimiter * 9) else line for line in lines]
    text = "\n".join(lines)
    if text.count(delimiter) + len(lines) > MAX_CELLS:
        check_cells(sum(_count_cells(line, delimiter) for line in lines))
    quotes = re.compile(_quotes(re.escape(delimiter)))
    guarded = [f"{quotes.sub(_with_ditto_quoted, line) if _QUOTE in line else line}\n" for line in lines]
    # A cell that is never closed runs into the next line, so even the last line needs one after it.
    reader = csv.reader([*guarded, _END], delimiter=delimiter, skipinitialspace=True)
    start = count = 1
    try:
        for line, cells in zip(lines, reader, strict=False):
            if _QUOTE in line:
                if reader.line_num > count:
                    raise _unclosed(start)
                if "\n" in line:
                    _refuse_swallowed_rows(cells, start, delimiter)
                cells = _rejoin_formulas(cells, delimiter) if '="' in line else cells
            yield start, cells
            start, count = start + line.count("\n") + 1, count + 1
    except csv.Error:
        raise (_unclosed(start) if reader.line_num > count else cell_too_long(Place(start))) from None


def _with_ditto_quoted(cell: re.Match[str]) -> str:
    return cell["quoted"] or '"{}"'.format(cell["ditto"].replace('"', '""'))


def _count_cells(line: str, delimiter: str) -> int:
    outside_quotes = "x".join(line.split('"')[::2]).rstrip(delimiter)
    return outside_quotes.count(delimiter) + 1 if outside_quotes else 0


def _refuse_swallowed_rows(cells: list[str], line: int, delimiter: str) -> None:
    """A quotation mark that is closed by a stray one swallows the rows between."""
    is_row = re.compile(rf" *[0-9]+ *{re.escape(delimiter)}(?! [0-9]{{4}})").match
    for cell in cells:
        _, *further = cell.split("\n")
        if any(is_row(part) and part.count(delimiter) >= len(cells) - 1 for part in further):
            raise _unclosed(line)
        line += len(further)


def _unclosed(line: int) -> DeludoError:
    return DeludoError('a quotation mark (") opens a cell here and is not closed').at(Place(line))


def _rejoin_formulas(cells: list[str], delimiter: str) -> list[str]:
    """Rejoin a cell such as ="1,854", which the delimiter inside it has split."""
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


def are_row_numbers(texts: Sequence[str]) -> bool:
    return len(texts) > 1 and any([*texts] == [str(n + first) for n in range(len(texts))] for first in (0, 1))


def with_corner(numbered: list[NumberedRow], lines: Sequence[str], delimiter: str) -> list[NumberedRow]:
    """Give the header an empty first cell if each row has one more, as R writes the rows' names.

    A decimal comma adds a cell too, so between commas the names must be in quotes.
    """
    filled = (cells for _, cells in numbered if any(cells))
    header, rows = next(filled, []), list[list[str]]()
    for row in filled:
        if len(row) != len(header) + 1 or row[-1][:1].isalpha() or not row[-1]:
            return numbered
        rows.append(row)
    if not rows:
        return numbered
    is_quoted = all(line.startswith('"') for line in lines if line.strip())
    is_grid = all(cell.strip().isdecimal() for cell in header) and len(header) > 1
    if not is_quoted and (delimiter == "," or not (is_grid or are_row_numbers([row[0] for row in rows]))):
        return numbered
    return [(line, ["", *cells] if cells is header else cells) for line, cells in numbered]
