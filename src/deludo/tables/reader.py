"""Open a file, tell its format by its content, and choose one of its sheets."""

import pkgutil
import re
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from deludo.core.errors import DeludoError, unknown, within
from deludo.tables import formats
from deludo.tables.decoding import decode
from deludo.tables.formats import text
from deludo.tables.limits import MAX_BYTES, check_size
from deludo.tables.sheet import ReadOptions, Sheet, as_option

STANDARD_INPUT = Path("standard input")
_SAVE_AS = "save the table as xlsx or CSV"
_UNREAD = {
    rb"\xd0\xcf\x11\xe0": f"this is an old .xls workbook, or one with a password: {_SAVE_AS}, without one",
    rb"PK\x03\x04.*content\.xml": f"this is an OpenDocument (.ods) file: {_SAVE_AS}",
    rb"PK\x03\x04|PK\x05\x06": f"this is an archive or a document, but no xlsx workbook: {_SAVE_AS}",
    rb"%PDF-": f"this is a PDF: type or copy its figures into a spreadsheet, and {_SAVE_AS}",
    rb"\{\\rtf": f"this is a word processor's document: {_SAVE_AS}",
    rb"PAR1": f"this is a Parquet file, which keeps no printed form: {_SAVE_AS}",
    rb"\x89PNG|\xff\xd8\xff": f"this is a picture: type its figures, and {_SAVE_AS}",
    rb"\x1f\x8b|\xfd7zXZ|7z\xbc\xaf": "this file is compressed: unpack it first",
}


def read_sheet(
    path: Path | str, sheet: str = "", encoding: str = "", named: Callable[[str], str] = as_option
) -> Sheet:
    """The named sheet, or else the only one that holds anything. `named` spells a setting in errors."""
    path, options = Path(path) if isinstance(path, str) else path, ReadOptions(sheet, encoding)
    with within(path):
        data = _load(path)
        return _choose(_format_of(data).read(path, data, options), options, named)


def read_text(path: Path, limit: int) -> str:
    """Of a file that is no table, and has a limit of its own in bytes."""
    return decode(_load(path, limit))[0]


def _load(path: Path, limit: int = MAX_BYTES) -> bytes:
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


def _format_of(data: bytes) -> ModuleType:
    for found in pkgutil.iter_modules(formats.__path__, f"{formats.__name__}."):
        module = import_module(found.name)
        if module is not text and module.recognises(data):
            return module
    for signature, advice in _UNREAD.items():
        if re.match(signature, data, re.DOTALL):
            raise DeludoError(advice)
    return text


def _choose(sheets: list[Sheet], options: ReadOptions, named: Callable[[str], str]) -> Sheet:
    wanted = [sheet for sheet in sheets if options.wants(sheet.name)]
    if options.sheet and not wanted:
        if names := [sheet.name for sheet in sheets if sheet.name]:
            raise unknown("sheet", options.sheet, names)
        raise DeludoError(f"this file has no sheets, so no '{options.sheet}': leave out {named('sheet')}")
    filled = [sheet for sheet in wanted if any(sheet.rows)]
    if not filled:
        raise DeludoError("the file holds no table")
    if len(filled) > 1 and not options.sheet:
        listing = ", ".join(f"'{sheet.name}'" for sheet in filled)
        raise DeludoError(f"several sheets hold data ({listing}): choose one with {named('sheet')}")
    return filled[0]
