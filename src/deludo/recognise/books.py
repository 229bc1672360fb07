"""Scans a document, and audits what one or more of them print."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from deludo.audit.relations import has_relations
from deludo.audit.second_look import audit_pages
from deludo.core.audit import Audit, UnrecognisedTable
from deludo.core.errors import Place, within
from deludo.datasets.values import Values
from deludo.documents.reader import STANDARD_INPUT, read_document
from deludo.documents.sheet import Sheet
from deludo.recognise.excerpting import excerpt, excerpt_of_match, locator_of
from deludo.recognise.printed_table import PrintedTable
from deludo.recognise.prose.choosing import Chooser
from deludo.recognise.prose.reader import as_records, read_paragraphs
from deludo.recognise.prose.rows import labelled_columns
from deludo.recognise.recognition import Recogniser
from deludo.recognise.surroundings import Surroundings
from deludo.sources.records import Description, TextFigure
from deludo.sources.source import Source, SourceTable
from deludo.tables.tokens import Frame, frame_of

MAX_ROWS = 20_000
MAX_COLUMNS = 120

# A table that no game explains is checked against itself only if it has at most this many cells.
_MOST_SELF_CHECKED = 20_000
_FEWEST_ROWS = 3
_FEW_WORDS = 3


class Book(Struct):
    """`unrecognised` are its tables of figures that no game explains."""

    path: Path
    remarks: Sequence[str]
    tables: list[SourceTable] = []
    unrecognised: list[UnrecognisedTable] = []
    figures: list[tuple[TextFigure, Place]] = []


def scan_book(
    path: Path,
    recogniser: Recogniser,
    encoding: str = "",
    watched: Callable[[list[Sheet]], Iterable[Sheet]] = iter,
    readings: Sequence[Path] = (),
) -> Book:
    """The tables pass through `watched`, which may show the progress."""
    document = read_document(path, encoding, readings)
    book = Book(path, document.remarks)
    chooser, audited = Chooser(recogniser.values), set()
    with within(path):
        for sheet in watched(document.tables):
            if excerpts := _scan_table(sheet, recogniser, chooser, book.unrecognised):
                book.tables += excerpts
                audited.add(sheet.number)
        book.figures = as_records(read_paragraphs(document.paragraphs, chooser, audited))
    return book


def _scan_table(
    sheet: Sheet, recogniser: Recogniser, chooser: Chooser, unrecognised: list[UnrecognisedTable]
) -> list[SourceTable]:
    """Try the datasets on the table, then the words of its labels, and last the table against itself."""
    fits_limits = len(sheet.rows) <= MAX_ROWS and max(map(len, sheet.rows), default=0) <= MAX_COLUMNS
    frame = frame_of(sheet, recogniser.labeller.names_with_digits) if fits_limits else []
    if not fits_limits or max(map(len, frame), default=0) > MAX_COLUMNS:
        unrecognised.append(_unrecognised(sheet, is_too_large=True))
        return []
    table, words, candidates = (
        PrintedTable(sheet, frame),
        Surroundings(sheet, frame),
        recogniser.candidates(frame),
    )
    matches = recogniser.recognise(candidates, words) if candidates else []
    found = [
        excerpt_of_match(table, f"_{n}" if matches[1:] else "", x, words) for n, x in enumerate(matches, 1)
    ]
    is_small = sum(map(len, frame)) <= _MOST_SELF_CHECKED
    rest = [*table.figures_left([match.candidate for match in matches])] if matches or is_small else []
    if not (matches or sheet.is_lines) and words.speak_of_chance:
        for number, (figures, fields) in enumerate(labelled_columns(sheet, rest, chooser), 1):
            found.append(
                excerpt(sheet, f"_{number}", figures, title="What the label of each row says", **fields)
            )
        taken = {slot.in_book for each in found for slot in each.layout.slots}
        rest = [each for each in rest if each.in_book not in taken]
    if found:
        return [*found, excerpt(sheet, "_rest", rest, title="Other figures of the table")] if rest else found
    if not (candidates or _has_figures(frame, sheet.is_lines)):
        return []
    unrecognised.append(_unrecognised(sheet, is_too_large=False))
    if has_relations([each[:2] for each in rest]):
        return [excerpt(sheet, "_rest", rest, title="A table that can be checked only against itself")]
    return []


def _has_figures(frame: Frame, is_lines: bool) -> bool:
    """Whether several rows have a number that stands by itself, or in a line with few words."""
    most_words = _FEW_WORDS if is_lines else 0
    rows = (any(x and x.is_number and len(x.words.split()) <= most_words for x in row) for row in frame)
    return sum(rows) >= _FEWEST_ROWS


def _unrecognised(sheet: Sheet, is_too_large: bool) -> UnrecognisedTable:
    context = sheet.context
    caption = context.caption or context.before or "".join(context.headings[-1:]) or sheet.name
    filled = (row for row in sheet.rows[:20] if row)
    rows = tuple(tuple(cell.text[:200] for cell in row[:12]) for row in filled)[:_FEWEST_ROWS]
    return UnrecognisedTable(
        _as_argument(sheet.path), sheet.number, locator_of(sheet), caption, rows, is_too_large
    )


def _as_argument(path: Path) -> str:
    return "-" if path is STANDARD_INPUT else str(path)


def named_apart(books: Sequence[Book], in_one_source: bool) -> list[Book]:
    """Among several books, a place names its file. In one source, an id numbers the file too."""

    def named(table: SourceTable, file: str, number: int) -> SourceTable:
        if in_one_source:
            record = table.record
            changed = {name: f"file_{number}_{getattr(record, name)}" for name in ("id", "file", "part_of")}
            table = replace(table, record=replace(record, **changed, locator=f"{file}, {record.locator}"))
        cells = {}
        for slot in table.layout.slots:
            place = slot.cell.place
            cells[slot.position] = replace(slot.cell, place=replace(place, name=f"{file}, {place}"))
        return table.with_cells(cells)

    def named_figure(figure: TextFigure, file: str, number: int) -> TextFigure:
        prefix = f"file_{number}_" * in_one_source
        ids = {"id": prefix + figure.id, "concerns": tuple(prefix + each for each in figure.concerns)}
        return replace(figure, **ids, locator=f"{file}, {figure.locator}")

    if not books[1:]:
        return [*books]
    return [
        replace(
            book,
            tables=[named(each, book.path.name, number) for each in book.tables],
            figures=[(named_figure(each, book.path.name, number), place) for each, place in book.figures],
        )
        for number, book in enumerate(books, 1)
    ]


def source_of(name: str, books: Sequence[Book]) -> Source:
    about = Description.of_files(" and ".join(book.path.name for book in books))
    tables = tuple(table for book in books for table in book.tables)
    figures = tuple(figure for book in books for figure, _ in book.figures)
    places = {figure.id: (book.path, place) for book in books for figure, place in book.figures}
    return Source(name, about, tables, figures, places=places)


def audit_books(
    name: str, books: Sequence[Book], values: Values, notes: Path | None, has_cuttings: bool
) -> tuple[Source, Audit]:
    """Audit them as one source, under the editor's `notes` if that file exists."""
    source = source_of(name, books)
    source = replace(source, notes_file=notes.name if notes else "")
    if notes and os.path.exists(notes):  # noqa: PTH110  Path.exists raises on a name that is too long.
        from deludo.sources.loading import load_notes

        source = replace(source, notes=load_notes(notes))
    source, audit = audit_pages(source, values, has_cuttings)
    remarks = tuple(remark for book in books for remark in book.remarks)
    files = tuple(_as_argument(book.path) for book in books)
    unrecognised = tuple(table for book in books for table in book.unrecognised)
    return source, replace(audit, is_scan=True, scanned=files, remarks=remarks, unrecognised=unrecognised)
