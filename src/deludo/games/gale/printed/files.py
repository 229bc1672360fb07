"""A strategy's file, as the rows of the page."""

import csv
import io
from pathlib import Path

from deludo.core.errors import DeludoError, LimitError
from deludo.games.gale.printed.record import Strategy

MAX_BYTES = 200_000


def printed_rows(strategy: Strategy, folder: Path) -> list[list[str]]:
    """The printed layout: a table with its header first, or a listing with one cell to a line.

    Blank lines are left out, and every row of a table is as wide as its header.
    """
    path = folder / strategy.file
    text = _read(path)
    if strategy.is_table:
        rows = _table(path, text)
    else:
        rows = [[line.strip()] for line in text.splitlines() if line.strip()]
    if len(rows) <= strategy.is_table:
        raise DeludoError(f"{path}: there are no moves in it")
    return rows


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LimitError(f"{path}: a strategy's file may have at most {MAX_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DeludoError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise DeludoError(f"{path}: byte {error.start + 1} is not UTF-8") from None


def _table(path: Path, text: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), strict=True)
    rows: list[list[str]] = []
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            if not any(cells):
                continue
            width = len(rows[0] if rows else cells)
            if any(cells[width:]):
                raise DeludoError(f"{path}, line {reader.line_num}: more cells than the header's {width}")
            if not rows and cells != [f"P{index % 2 + 1}" for index in range(width)]:
                raise DeludoError(f"{path}, line {reader.line_num}: the header must read P1,P2,P1,...")
            rows.append((cells + [""] * width)[:width])
    except csv.Error as error:
        raise DeludoError(f"{path}, line {reader.line_num}: not valid CSV: {error}") from None
    return rows
