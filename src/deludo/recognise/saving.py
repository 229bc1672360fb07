"""Writes what a scan has found as a source folder. It holds the print and its reading, and no verdict."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml
from msgspec import to_builtins

from deludo.core.text import listed
from deludo.documents.reader import read_text
from deludo.recognise.books import Book
from deludo.sources.cuttings import CUTTINGS_FILE, as_stored
from deludo.sources.excerpts import with_margin
from deludo.sources.records import FORMAT_VERSION
from deludo.sources.source import Source
from deludo.sources.writing import as_typed, write_folder
from deludo.sources.yaml_file import MAX_BYTES
from deludo.tables.writing import as_csv

_WORKSHEET = "# Where against is empty, fill in the formula. For odds, add `odds: against` or `odds: on`.\n"


def save(folder: Path, source: Source, books: Sequence[Book], cuttings: Mapping[str, str]) -> None:
    left = [f"{each.locator} of {book.path.name}" for book in books for each in book.unrecognised]
    remarks = [remark for book in books for remark in book.remarks]
    description = {
        "format": FORMAT_VERSION,
        "name": folder.name.replace("_", " ").title(),
        "title": listed([*dict.fromkeys(book.path.stem for book in books)]),
        "citation": "No citation was given.",
        "witness": f"What deludo scan found in {listed([book.path.name for book in books])}.",
        "transcription": " ".join([*remarks, f"Not recognised: {'; '.join(left)}."] if left else remarks),
        "tables": [to_builtins(each.record) for each in source.tables],
    }
    files = {
        table.record.file: as_csv([*map(as_typed, row)] for row in with_margin(table.sheet, table.layout))
        for table in source.tables
    }
    if source.notes:
        files["notes.yaml"] = read_text(books[0].path.with_name(source.notes_file), MAX_BYTES)
    if figures := [to_builtins(each) for each in source.figures]:
        files["figures.yaml"] = _WORKSHEET + yaml.safe_dump(figures, sort_keys=False, allow_unicode=True)
    write_folder(folder, description, files | ({CUTTINGS_FILE: as_stored(cuttings)} if cuttings else {}))
