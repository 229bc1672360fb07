"""Makes a source folder of a user's table."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import yaml
from msgspec import to_builtins
from msgspec.structs import replace

from deludo.core.atomic import write_file
from deludo.core.audit import Audit
from deludo.core.checks import Reason
from deludo.core.errors import DeludoError
from deludo.documents.sheet import Cell
from deludo.sources.records import FORMAT_VERSION
from deludo.sources.source import SourceTable
from deludo.tables.writing import as_csv

TABLE_FILE = "table.csv"


def write_source(folder: Path, table: SourceTable, audit: Audit, citation: str, witness: str) -> None:
    sheet = table.sheet
    # A book cannot be mended, so its rows that have no key are skipped, and the reports say so.
    unknown = [slot.row_label for slot in table.layout.slots if slot.fault and sheet.place]
    if not unknown or not all(unknown) or len(table.record.keys) > 1:
        table.refuse_faults()
    changed: dict[str, object] = {"file": TABLE_FILE, "sheet": "", "encoding": "", "table": None}
    changed |= {"lines": "", "pages": "", "locator": str(sheet.place or "The table")}
    changed["remarks"] = sheet.remarks  # What was remarked on the original file cannot be seen in its copy.
    if any(cell.decimal_mark and "." in cell.text for row in sheet.rows for cell in row):
        changed["decimal_mark"] = table.record.decimal_mark or "."
    record = replace(table.record, **changed, skip=(*table.layout.skipped, *unknown))
    description = {
        "format": FORMAT_VERSION,
        "name": folder.name.replace("_", " ").title(),
        "title": sheet.path.stem,
        "citation": citation,
        "witness": witness,
        "outside_config": "compute",
        "tables": [to_builtins(record)],
    }
    # A copy in plain text no longer shows what a spreadsheet did.
    damaged = {check.cell for check in audit.checks if check.reason is Reason.DAMAGED}
    rows = (
        [as_typed(cell, (down, across) in damaged) for across, cell in enumerate(row, 1)]
        for down, row in enumerate(sheet.rows, 1)
    )
    write_folder(folder, description, {TABLE_FILE: as_csv(rows)})


def write_folder(folder: Path, description: Mapping[str, object], files: Mapping[str, str]) -> None:
    """Write a folder whole or not at all, and never in the place of another."""
    if folder.exists():
        raise DeludoError(f"{folder}: it exists already, and was left as it is")
    draft = folder.with_name(f".{folder.name}.part")
    try:
        for name, text in files.items():
            write_file(draft / name, text)
        write_file(draft / "source.yaml", yaml.safe_dump(description, sort_keys=False, allow_unicode=True))
        draft.rename(folder)
    except OSError as error:
        raise DeludoError(f"{folder}: cannot be written: {error.strerror}") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def as_typed(cell: Cell, is_damaged: bool = False) -> str:
    """Write a cell as a transcriber would type it."""
    return f"[illegible: {cell.text}]" if cell.damage or (is_damaged and cell.decimal_mark) else cell.meant
