"""Open a file and tell its format by its content."""

from pathlib import Path

from deludo.core.errors import DeludoError
from deludo.tables.decoding import decode
from deludo.tables.formats.text import read_text
from deludo.tables.limits import MAX_BYTES, check_size
from deludo.tables.sheet import Sheet

_SAVE_AS = "save the table as xlsx or CSV"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": f"this is an old .xls workbook, or one with a password: {_SAVE_AS}, without one",
    b"%PDF-": f"this is a PDF: type or copy its figures into a spreadsheet, and {_SAVE_AS}",
    b"{\\rtf": f"this is a word processor's document: {_SAVE_AS}",
    b"PAR1": f"this is a Parquet file, which keeps no printed form: {_SAVE_AS}",
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff"), f"this is a picture: type its figures, and {_SAVE_AS}"),
    **dict.fromkeys((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf"), "this file is compressed: unpack it first"),
}
_MARKUP = ("<?xml", "<!doctype", "<html", "<table")


def read_sheet(path: Path | str, sheet: str | None = None) -> Sheet:
    """The cells of a CSV, TSV, xlsx or b-file. `sheet` names one sheet of a workbook."""
    path = Path(path)
    try:
        found = _read(path, sheet)
        if not any(found.rows):
            raise DeludoError("the file holds no table")
    except DeludoError as error:
        joint = ", " if str(error).startswith(("line ", "cell ")) else ": "
        raise type(error)(f"{path}{joint}{error}") from None
    return found


def _read(path: Path, sheet: str | None) -> Sheet:
    data = _load(path)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from deludo.tables.formats.xlsx import read_workbook

        return read_workbook(path, data, sheet)
    for signature, message in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise DeludoError(message)
    text, remarks = decode(data)
    if text[:1000].lstrip().lower().startswith(_MARKUP):
        raise DeludoError(f"this is a web page or XML: open it in a spreadsheet, and {_SAVE_AS}")
    if sheet is not None:
        raise DeludoError(f"this is a text file, so it has no sheet '{sheet}': leave out --sheet")
    return read_text(path, text, remarks)


def _load(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise DeludoError("this is a folder: name the file that holds the table")
        check_size(path.stat().st_size, "the file is")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)  # A pipe has no size until it is read.
    except FileNotFoundError:
        raise DeludoError("there is no such file") from None
    except OSError as error:
        raise DeludoError(f"the file cannot be read: {error.strerror}") from None
    check_size(len(data), "the file is at least")
    return data
