"""`deludo tables`: the tables of a document."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import asdict

from deludo.cli.options import encoding_option, file_argument, format_option
from deludo.core.text import counted, one_line

if TYPE_CHECKING:
    from deludo.documents.sheet import Sheet

_ROWS_SHOWN = 3
_WIDTH = 106


@click.command()
@file_argument
@encoding_option
@format_option("text", "json")
def tables(path: Path, encoding: str, form: str) -> None:
    """List the tables of a document, with their numbers.

    FILE is HTML, TEI, LaTeX, Markdown, plain text, docx, odt, PDF, a page image or a workbook. A run of
    like lines counts as a table. `deludo audit FILE --table N` audits one.
    """
    from deludo.documents.reader import STANDARD_INPUT, read_tables

    found = [
        _summary(sheet) for sheet in read_tables(STANDARD_INPUT if path == Path("-") else path, encoding)
    ]
    if form == "json":
        click.echo(json.dumps(found, indent=2))
    else:
        click.echo("\n\n".join(map(_as_text, found)) or "No table was found.")


def _summary(sheet: "Sheet") -> dict[str, Any]:
    from deludo.tables.joining import with_figures_joined

    rows = [row for row in (sheet if sheet.is_lines else with_figures_joined(sheet)).rows if row]
    place = sheet.place or rows[0][0].place
    return {
        "number": sheet.number,
        "kind": "lines" if sheet.is_lines else "cells",
        "place": f"sheet {sheet.name}" if sheet.name else str(place.whole_line),
        "page": place.page,
        "first_line": place.line,
        "last_line": max(cell.place.line for cell in rows[-1]),
        "rows": len(rows),
        "columns": max(map(len, rows)),
        "first_rows": [[cell.text for cell in row] for row in rows[:_ROWS_SHOWN]],
        **asdict(sheet.context),
    }


def _as_text(table: dict[str, Any]) -> str:
    size = f"{counted(table['rows'], 'row')}, {counted(table['columns'], 'column')}"
    size = counted(table["rows"], "line") if table["kind"] == "lines" else size
    title = table["caption"] or "".join(table["headings"][-1:])
    rows = (f"    {' | '.join(row)}" for row in table["first_rows"])
    lines = [f"Table {table['number']}  {table['place']}  {size}  {title}".rstrip(), *rows]
    return "\n".join(one_line(line if len(line) <= _WIDTH else f"{line[:_WIDTH]}…") for line in lines)
