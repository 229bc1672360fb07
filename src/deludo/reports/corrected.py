"""A text's tables in their own layout, with the errata mended."""

from deludo.core.audit import Audit, LaidTable
from deludo.core.text import visible
from deludo.reports.corrections import is_corrected
from deludo.tables.writing import as_csv, is_spreadsheet_formula

_DELIMITERS = {"csv": ",", "tsv": "\t"}


def corrected_files(text: Audit) -> dict[str, str]:
    """Each table's file by its name, with the right value in every wrong cell that has one."""
    by_file: dict[str, list[LaidTable]] = {}
    for table in text.tables:
        is_apart = table.file in by_file and not _have_one_sheet(text, by_file[table.file][0], table)
        name = f"{table.file}.{table.id}{table.id_suffix}.csv" if is_apart else table.file
        by_file.setdefault(name, []).append(table)
    files = {}
    for name, tables in by_file.items():
        rows, suffix = _mended(text, tables), name.rpartition(".")[2].lower()
        if tables[0].unit == "line":
            files[name] = "".join(f"{visible(line)}\n" for (line,) in rows)
        else:
            known = suffix in _DELIMITERS
            files[name if known else f"{name}.csv"] = as_csv(rows, _DELIMITERS.get(suffix, ","))
    return files


def _have_one_sheet(text: Audit, *tables: LaidTable) -> bool:
    """A document holds several sheets. In one sheet, only a ruling makes two tables' cells differ."""
    ruled = {check.cell for table in tables for check in text.of_table(table) if check.ruling}
    first, second = (
        [
            [cell for x, cell in enumerate(row, 1) if (y, x) not in ruled]
            for y, row in enumerate(table.rows, 1)
        ]
        for table in tables
    )
    return first == second


def _mended(text: Audit, tables: list[LaidTable]) -> list[list[str]]:
    """Several tables may read different columns of one file."""
    width = tables[0].width
    rows = [row + [""] * (width - len(row)) for row in tables[0].rows]
    for table in tables:
        for (row, column), checks in text.by_position(table).items():
            if len(checks) == 1 and is_corrected(checks[0]):
                rows[row][column] = checks[0].computed
            elif checks[0].ruling:
                rows[row][column] = checks[0].printed
    return [[_with_true_minus(cell) for cell in row] for row in rows]


def _with_true_minus(cell: str) -> str:
    """Unlike the guarding apostrophe, a minus sign leaves "-a" fit to be printed and audited again."""
    return f"−{cell[1:]}" if cell.startswith("-") and is_spreadsheet_formula(cell) else cell
