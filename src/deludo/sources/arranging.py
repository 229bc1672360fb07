"""Brings a table as it is printed into a form that has a header, so that it can be laid out."""

from collections.abc import Callable

from msgspec.structs import replace

from deludo.core.dataset import Key
from deludo.core.errors import DeludoError
from deludo.core.text import listed
from deludo.documents.sheet import Sheet
from deludo.sources.records import Table
from deludo.tables.joining import with_figures_joined
from deludo.tables.labels import Axis
from deludo.tables.rows import names_key, top_rows


def arranged(
    table: Table, sheet: Sheet, key: Callable[[str], Key], spell: Callable[..., str]
) -> tuple[Table, Sheet]:
    """Return a record that describes the new sheet, and that sheet."""
    names = [*(table.keys or filter(None, [table.rows]))]
    is_grid = bool(table.columns or table.column_labels)
    if not (sheet.is_lines or table.column_labels):
        sheet = with_figures_joined(sheet)
    if table.pattern:
        from deludo.tables.patterns import by_pattern, pattern_keys

        fields = pattern_keys(table.pattern)
        if is_grid or table.figures:
            raise DeludoError(f"with a pattern, leave out {spell('columns')} and {spell('figures')}")
        if names and set(names) != set(fields):
            raise DeludoError(
                f"the pattern must have a field for {listed(names)}, and no other but {{figure}} and {{}}. "
                f"A key that the rows do not show is fixed with {spell('where')}"
            )
        if fixed := set(fields) & set(table.where):
            raise DeludoError(f"{min(fixed)} is in the pattern, so {spell('where')} cannot fix it too")
        names = fields
        sheet = by_pattern(sheet, table.pattern, [Axis(key(name), table.row_labels) for name in names])
    elif not sheet.place:
        return table, sheet
    else:
        from deludo.tables.choosing import by_contents
        from deludo.tables.tokens import lines_as_cells

        is_headed = is_grid or not names or _has_header(sheet, names) or bool(table.row_labels)
        cells = lines_as_cells(sheet, is_headed) if sheet.is_lines else sheet
        if is_headed or _has_header(cells, names):
            return table, cells
        axes = [Axis(key(name)) for name in names]
        sheet = by_contents(sheet, axes, table.figures, bool(table.rows), spell)
    return replace(table, keys=tuple(names), rows="", figures="", pattern=""), sheet


def _has_header(sheet: Sheet, names: list[str]) -> bool:
    rows = (row for row in top_rows(sheet) if len(row) > 1)
    return any(all(any(names_key(cell, name) for cell in row) for name in names) for row in rows)
