"""A strategy's file, as the rows of the page."""

import csv
import io
from pathlib import Path

from deludo.core.errors import DeludoError, Place
from deludo.tables.reader import read_text

MAX_BYTES = 200_000


def printed_rows(path: Path, is_table: bool) -> list[list[str]]:
    """The printed layout: a table with its header first, or a listing with one cell to a line.

    Blank lines are left out, and every row of a table is as wide as its header.
    """
    text = read_text(path, MAX_BYTES)
    rows = _table(text) if is_table else [[line.strip()] for line in text.splitlines() if line.strip()]
    if len(rows) <= is_table:
        raise DeludoError("there are no moves in it")
    return rows


def _table(text: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), strict=True)
    rows: list[list[str]] = []
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            if not any(cells):
                continue
            width = len(rows[0] if rows else cells)
            if any(cells[width:]):
                raise DeludoError(f"more cells than the header's {width}").at(Place(reader.line_num))
            if not rows and cells != [f"P{index % 2 + 1}" for index in range(width)]:
                raise DeludoError("the header must read P1,P2,P1,...").at(Place(reader.line_num))
            rows.append((cells + [""] * width)[:width])
    except csv.Error as error:
        raise DeludoError(f"not valid CSV: {error}").at(Place(reader.line_num)) from None
    return rows
