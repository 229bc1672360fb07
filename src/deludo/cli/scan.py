"""`deludo scan`: a book in, its errata out."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deludo.cli.add_source import new_folder
from deludo.cli.options import encoding_option, format_option
from deludo.cli.printing import print_audits
from deludo.core.text import counted, one_line, slug
from deludo.datasets.values import Values
from deludo.pipeline.bundle import source_folders
from deludo.reports.formats import FORMATS

if TYPE_CHECKING:
    from deludo.documents.sheet import Sheet


@click.command()
@click.argument(
    "paths",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(path_type=Path, readable=False, allow_dash=True),
)
@click.option("--save", "name", metavar="NAME", help="Also write what was found to ./sources/NAME.")
@click.option(
    "--all", "shows_all", is_flag=True, help="As text, list all that agrees or was left, with reasons."
)
@encoding_option
@format_option(*FORMATS)
def scan(paths: tuple[Path, ...], name: str | None, shows_all: bool, encoding: str, form: str) -> None:
    """Find the tables and the stated chances of a book, and audit those that can be recomputed.

    FILE is HTML, TEI, LaTeX, Markdown, plain text, docx, odt, PDF, CSV, a workbook, or page images as PNG,
    JPEG or TIFF. The scan says what it took each table for, and lists those that it did not recognise.

    Exits 0 when all that it found agrees, 1 when it has an erratum or a query, and 2 when something could
    not be read, or when it has no finding and has left something unchecked.
    """
    from deludo.audit.notes import stale_notes
    from deludo.documents.reader import STANDARD_INPUT
    from deludo.pipeline.shelf import notes_of
    from deludo.recognise.books import audit_books, named_apart, scan_book
    from deludo.recognise.recognition import Recogniser

    folder = None if name is None else new_folder(name, "--save")
    files = [STANDARD_INPUT if path == Path("-") else path for path in dict.fromkeys(paths)]
    values = Values(source_folders())
    recogniser = Recogniser(values)
    books = [scan_book(path, recogniser, encoding, partial(_with_progress, path)) for path in files]
    books = named_apart(books, in_one_source=bool(folder))
    groups = (
        {folder.name: books} if folder else {n: [book] for n, book in zip(_names(files), books, strict=True)}
    )
    audits = []
    for source_name, group in groups.items():
        notes = None if group[1:] or group[0].path is STANDARD_INPUT else notes_of(group[0].path)
        source, audited = audit_books(source_name, group, values, notes, form == "html" or bool(folder))
        for message in stale_notes(source, audited, "warn"):
            click.echo(f"Warning: {one_line(message)}", err=True)
        audits.append(audited)
    if folder and audits[0].checks:
        from deludo.recognise.saving import save

        save(folder, source, books, audits[0].cuttings)
        tables = counted(len(audits[0].tables), "table")
        tables += f" and {counted(len(source.figures), 'figure')} of the text"
        click.echo(f"Wrote {folder}, with {tables}. Give its citation in {folder / 'source.yaml'}.", err=True)
    elif folder:
        click.echo(f"{folder} was not written, since nothing was found.", err=True)
    print_audits(audits, form, f"Errata in {' and '.join(each.author for each in audits)}", shows_all)


def _with_progress(path: Path, sheets: Sequence["Sheet"]) -> Iterable["Sheet"]:
    with click.progressbar(sheets, label=path.name, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar


def _names(files: Sequence[Path]) -> list[str]:
    """Ids start with them, so files of one stem are numbered."""
    names: list[str] = []
    for stem in (slug(file.stem) for file in files):
        numbered = (f"{stem}_{number}" for number in range(2, len(files) + 2))
        names.append(next(name for name in (stem, *numbered) if name not in names))
    return names
