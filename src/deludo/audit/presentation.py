"""Sets a judged table out for the reports, in the words of its book."""

import re

from deludo.audit.judged import Judged
from deludo.core.audit import LaidTable
from deludo.core.checks import Passage
from deludo.sources.source import SourceTable, is_one_column


def laid_out(table: SourceTable, cells: list[Judged], remarks: list[str]) -> LaidTable:
    layout, rows = table.layout, [[cell.text for cell in row] for row in table.sheet.rows]
    body = {slot.row for slot in layout.slots}
    # A wide grid may go on under a further header.
    heads = [n for n in range(layout.header + 1, len(rows)) if n not in body and sum(map(bool, rows[n])) > 1]
    # A figure that runs on is shown whole, in its first cell.
    if rests := [(slot, slot.runs_on) for slot in layout.slots if slot.runs_on]:
        printed = {each.check.cell: each.check.printed for each in cells}
        for slot, (row, column) in rests:
            if slot.position not in printed:
                rows[slot.row][slot.column], rows[row - 1][column - 1] = "", printed[row, column]
    if table.is_excerpt and len(table.keys) == 1:
        for slot in layout.slots:
            rows[slot.row][0] = slot.printed_label
    # A data frame writes NaN where it has lost a figure.
    if lost := next((slot.cell for slot in layout.slots if slot.cell.text.isalpha() and slot.blank), None):
        remarks = [*remarks, f"'{lost.text}' ({lost.place}) was taken for an empty cell."]
    if table.is_own_file and not is_one_column(table.record.against):
        remarks = [*remarks, f"The figures were compared with the formula {table.record.against}."]
    return LaidTable(
        **table.record.only("id", "title", "locator", "file"),
        unit="cell",
        is_loose=table.is_own_file,
        rows=rows,
        header_rows=(layout.header, *heads),
        key_columns=tuple(sorted(layout.key_columns)),
        symbol=cells[0].address.dataset.symbol if cells and cells[0].address else "",
        remarks=(*remarks, *table.record.remarks, *table.sheet.remarks, *layout.remarks),
    )


def in_the_books_words(cell: Judged, table: SourceTable) -> Judged:
    """Add the row in which a scanned figure stands, and what it was taken for."""
    if not (cell.printed and (in_book := cell.printed.slot.in_book)):
        return cell
    slot = cell.printed.slot
    labels = {key.name: each.text for key, each in zip(table.keys, table.sheet.rows[slot.row], strict=False)}
    statement = re.sub(r"\{(\w+)\}", lambda key: labels.get(key[1], key[0]), table.record.statement)
    statement = str(slot.variables.get("statement", statement))
    before, after = (f"{in_book.before} ".lstrip(), f" {in_book.after}".rstrip())
    passage = Passage(before, cell.check.printed, after)
    return cell.amended(statement="" if slot.fault else statement.replace("_", " "), passage=passage)
