"""CSV that a spreadsheet opens as text and numbers: audit rows, and tables with their errata mended."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from deludo.core.checks import COLUMNS, Check
from deludo.core.text import visible
from deludo.reports.corrections import is_corrected
from deludo.reports.texts import AuditedText, PrintedTable

_STARTS_A_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]|\t")
_SIGNED_NUMBER = re.compile(r"[-+] ?[.,·]?[0-9][0-9.,·/ ]*(?:[eE][-+]?[0-9]+)?%?")
_DELIMITERS = {"csv": ",", "tsv": "\t"}


def render_checks(checks: Iterable[Check]) -> str:
    return _written([list(COLUMNS), *(list(check.as_dict().values()) for check in checks)])


def corrected_files(text: AuditedText) -> dict[str, str]:
    """Each table's file by its name, with the right value in every wrong cell that has one."""
    by_file: dict[str, list[PrintedTable]] = {}
    for table in text.tables:
        by_file.setdefault(table.file, []).append(table)
    files = {}
    for name, tables in by_file.items():
        rows, suffix = _mended(tables), name.rpartition(".")[2].lower()
        if tables[0].unit == "line":
            files[name] = "".join(f"{visible(line)}\n" for (line,) in rows)
        else:
            known = suffix in _DELIMITERS
            files[name if known else f"{name}.csv"] = _written(rows, _DELIMITERS.get(suffix, ","))
    return files


def _mended(tables: list[PrintedTable]) -> list[list[str]]:
    """Several tables may read different columns of one file."""
    width = tables[0].width
    rows = [row + [""] * (width - len(row)) for row in tables[0].rows]
    for table in tables:
        for (row, column), checks in table.at.items():
            if len(checks) == 1 and is_corrected(checks[0]):
                rows[row][column] = checks[0].computed
    return [[_with_true_minus(cell) for cell in row] for row in rows]


def _with_true_minus(cell: str) -> str:
    """Unlike the guarding apostrophe, a minus sign leaves "-a" fit to be printed and audited again."""
    return f"−{cell[1:]}" if cell.startswith("-") and _is_formula(cell) else cell


def _is_formula(cell: str) -> bool:
    return (
        bool(_STARTS_A_FORMULA.match(cell)) and not _SIGNED_NUMBER.fullmatch(cell) and cell.strip("-") != ""
    )


def _written(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=delimiter, lineterminator="\n")
    writer.writerows([visible("'" * _is_formula(cell) + cell) for cell in row] for row in rows)
    return buffer.getvalue()
