"""Find what parts the columns of a text file.

`csv.Sniffer` wants the same count on every line, which titles, triangles and decimal commas all defeat.
"""

import re

_QUOTED = re.compile(r'"[^"]*+"')
_NUMBER = re.compile(r"\s*+['=]?[-−–+]?[0-9.,·/\s]*+%?\s*+").fullmatch
_DIGIT = re.compile(r"[0-9]").search
_COMMA_OUTSIDE_NUMBER = re.compile(r"(?<![0-9]),(?![0-9])|(?<=[^0-9\s]),|^\s*,|,(?![0-9])").search


def find_delimiter(lines: list[str]) -> str | None:
    """The delimiter of a sample of lines; None for one column, or columns set apart by spaces."""
    lines = [_QUOTED.sub(_unquoted, line) for line in lines]
    rows = {mark: [line for line in lines if _is_row(line, mark)] for mark in "\t;|,"}
    numeric = [line for line in lines if _is_numeric(line)]
    for mark in rows:
        if len(rows[mark]) <= len(numeric) and not any(mark in line for line in numeric):
            rows[mark] = []  # It stands only in titles and notes.
    best = max("\t;|", key=lambda mark: len(rows[mark]))
    # Commas also stand inside numbers and titles, so they must be far the commoner to win.
    if rows[best] and 2 * len(rows[best]) >= len(rows[","]):
        return best
    if rows[","]:
        return "," if _commas_part_columns(lines, rows[","]) else None
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] > len(lines) else None


def _unquoted(match: re.Match[str]) -> str:
    return "0 " if _NUMBER(match[0][1:-1]) else "x"


def _is_numeric(line: str) -> bool:
    return bool(_DIGIT(line)) and not any(map(str.isalpha, line))


def _is_row(line: str, mark: str) -> bool:
    """Whether the mark parts the line into several cells, one of them a number."""
    cells = [cell for cell in line.split(mark, 50) if cell.strip()]
    return len(cells) > 1 and any(_NUMBER(cell) and _DIGIT(cell) for cell in cells)


def _commas_part_columns(lines: list[str], rows: list[str]) -> bool:
    """False where every comma is inside a number, under a header that has none."""
    numeric = [at for at, line in enumerate(lines) if _is_numeric(line)]
    if (
        not numeric
        or numeric[0] == 0
        or 2 * sum(bool(_COMMA_OUTSIDE_NUMBER(row)) for row in rows) > len(rows)
    ):
        return True
    above = lines[numeric[0] - 1 : numeric[0] + 1]
    if any(_COMMA_OUTSIDE_NUMBER(line) for line in above):
        return True
    # A remark may stand between the header and the figures.
    spaced = 2 * sum(len(row.split()) > 1 for row in rows) > len(rows)
    return not spaced and any("," in line for line in lines[: numeric[0]])
