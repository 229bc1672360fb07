"""The stored reading of some pages: the words that OCR found, before any layout or judgement."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec import Struct, json

from deludo.core.errors import DeludoError
from deludo.documents.layout.words import Text, Word


class _Page(Struct):
    number: int
    turn: float
    words: list[Word]


class _Readings(Struct):
    format: Literal[1]
    sha256: str
    """Of the file whose pages these are."""
    pages: list[_Page]


def as_stored(readings: Mapping[int, Text], data: bytes) -> str:
    pages = [_Page(number=number, turn=text.turn, words=text.words) for number, text in readings.items()]
    return json.encode(_Readings(format=1, sha256=sha256(data).hexdigest(), pages=pages)).decode() + "\n"


def load_readings(paths: Sequence[Path], data: bytes) -> dict[int, Text]:
    """The text of each page that was read from this file, by its number."""
    digest = sha256(data).hexdigest() if paths else ""
    readings: dict[int, Text] = {}
    for path in paths:
        try:
            stored = json.decode(path.read_bytes(), type=_Readings)
        except (OSError, ValueError, RecursionError):
            raise DeludoError(
                f"{path} is damaged, or from a newer deludo: delete it, and run again"
            ) from None
        if stored.sha256 != digest:
            raise DeludoError(f"{path} was read from another file: delete it, and run again")
        readings |= {page.number: Text(page.words, page.turn, is_machine_read=True) for page in stored.pages}
    return readings
