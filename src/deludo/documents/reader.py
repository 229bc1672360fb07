"""Opens a file, and gives all of it or the table that is asked for."""

import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from deludo.core.errors import DeludoError, unknown, within
from deludo.documents.assembly import assemble
from deludo.documents.decoding import decode
from deludo.documents.document import Document
from deludo.documents.formats import MARKDOWN, PLAIN, TABLE, format_of
from deludo.documents.limits import MAX_BYTES, check_size
from deludo.documents.parts import WHOLE, Selection, excerpt, numbered
from deludo.documents.sheet import ReadOptions, Sheet, as_option
from deludo.documents.text import plain

STANDARD_INPUT = Path("standard input")
_HAS_MARKUP = re.compile(rb"<[!/a-z]|[$\\~]|&\w+;|\][(\[{]|\[\^|\+[-=]{3}|Unnamed: ").search


def read_document(path: Path | str, encoding: str = "", readings: Sequence[Path] = ()) -> Document:
    """Read all that a file prints. Pictures of pages go through OCR, unless `readings` hold them."""
    path = Path(path) if isinstance(path, str) else path
    with within(path):
        data = read_bytes(path)
        return _document(path, data, format_of(path, data), ReadOptions("", encoding, tuple(readings)))


def read_tables(path: Path | str, encoding: str = "") -> list[Sheet]:
    """List a file's tables and runs of like lines, each with its number, place and context."""
    return read_document(path, encoding).tables


def read_sheet(
    path: Path | str,
    sheet: str = "",
    encoding: str = "",
    spell: Callable[[str], str] = as_option,
    part: Selection = WHOLE,
) -> Sheet:
    """Read the named sheet or part, or else the only table. `spell` spells a setting in errors."""
    path, options = Path(path) if isinstance(path, str) else path, ReadOptions(sheet, encoding)
    with within(path):
        data = read_bytes(path)
        name = format_of(path, data)
        # Text with little prose and no markup is one table, and is read like CSV.
        is_bare_text = name == PLAIN or (name == MARKDOWN and not _HAS_MARKUP(data))
        module = import_module(TABLE if is_bare_text and not any(part) and plain.is_one_table(data) else name)
        is_document = hasattr(module, "blocks")
        if not (any(part) or is_document):
            return _choose(module.read(path, data, options), options, spell)
        if sheet:
            raise DeludoError(f"choose a table with {spell('table')}, and leave out {spell('sheet')}")
        if not (part.lines or part.pages):
            return numbered(_document(path, data, name, options).tables, part.table, spell)
        if name != TABLE and not is_document:
            raise DeludoError(f"a workbook has no lines or pages: choose a sheet with {spell('sheet')}")
        return excerpt(path, (module if is_document else plain).blocks(data, options), part, spell)


def read_text(path: Path, limit: int) -> str:
    """Reads a file that is no table, such as YAML. `limit` is in bytes."""
    return decode(read_bytes(path, limit))[0]


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path is STANDARD_INPUT:
            check_size(len(data := sys.stdin.buffer.read(limit + 1)), "it holds at least", limit)
            return data
        if path.is_dir():
            raise DeludoError("this is a folder: name the file that holds the table")
        check_size(path.stat().st_size, "the file is", limit)
        with path.open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size until it is read.
    except FileNotFoundError:
        raise DeludoError("there is no such file") from None
    except OSError as error:
        raise DeludoError(f"the file cannot be read: {error.strerror}") from None
    check_size(len(data), "the file is at least", limit)
    return data


def _document(path: Path, data: bytes, name: str, options: ReadOptions) -> Document:
    module = import_module(TABLE if name == PLAIN and not plain.is_document(data) else name)
    if hasattr(module, "blocks"):
        return assemble(path, module.blocks(data, options))
    filled = (sheet for sheet in module.read(path, data, options) if any(sheet.rows))
    return Document(path, [], [replace(sheet, number=number) for number, sheet in enumerate(filled, 1)])


def _choose(sheets: list[Sheet], options: ReadOptions, spell: Callable[[str], str]) -> Sheet:
    wanted = [sheet for sheet in sheets if options.wants(sheet.name)]
    if options.sheet and not wanted:
        if names := [sheet.name for sheet in sheets if sheet.name]:
            raise unknown("sheet", options.sheet, names)
        raise DeludoError(f"this file has no sheets, so no '{options.sheet}': leave out {spell('sheet')}")
    filled = [sheet for sheet in wanted if any(sheet.rows)]
    if not filled:
        raise DeludoError("the file holds no table")
    if len(filled) > 1 and not options.sheet:
        listing = ", ".join(f"'{sheet.name}'" for sheet in filled)
        raise DeludoError(f"several sheets hold data ({listing}): choose one with {spell('sheet')}")
    return filled[0]
