"""Makes a source folder of a user's table."""

import csv
import io
import shutil
from pathlib import Path

import yaml

from deludo.core.atomic import write_file
from deludo.core.errors import DeludoError
from deludo.sources.records import FORMAT_VERSION, Table
from deludo.tables.sheet import Cell, Sheet

TABLE_FILE = "table.csv"


def write_source(folder: Path, table: Table, sheet: Sheet, citation: str, witness: str) -> None:
    """The folder appears whole or not at all, and never in the place of another."""
    if folder.exists():
        raise DeludoError(f"{folder}: it exists already, and was left as it is. Choose another --name")
    stored = {cell.decimal_mark for row in sheet.rows for cell in row if "." in cell.text} - {None}
    mark = {"decimal_mark": "."} if stored and not table.decimal_mark else {}
    record = table.model_copy(update={"file": TABLE_FILE, "locator": "The table", **mark})
    description = {
        "format": FORMAT_VERSION,
        "name": folder.name.replace("_", " ").title(),
        "title": sheet.path.stem,
        "citation": citation,
        "witness": witness,
        "outside_config": "compute",
        "tables": [record.model_dump(mode="json", exclude_defaults=True)],
    }
    cells = io.StringIO()
    csv.writer(cells, lineterminator="\n").writerows([_text(cell) for cell in row] for row in sheet.rows)
    draft = folder.with_name(f".{folder.name}.part")
    try:
        write_file(draft / TABLE_FILE, cells.getvalue())
        write_file(draft / "source.yaml", yaml.safe_dump(description, sort_keys=False, allow_unicode=True))
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _text(cell: Cell) -> str:
    """A damaged cell stays unreadable, and text that a spreadsheet would run is kept from running."""
    if cell.damage:
        return f"[illegible: {cell.text}]"
    runs = cell.text[:1] in ("=", "@") or (
        cell.text[:1] in ("+", "-") and any(sign in cell.text for sign in "(|!")
    )
    return f"'{cell.text}" if runs else cell.text
