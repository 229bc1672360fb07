"""Pictures of disputed figures as the page has them, in base64 PNG, by the id of each check."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, json

from deludo.core.errors import DeludoError, within
from deludo.documents.reader import read_text

CUTTINGS_FILE = "cuttings.json"
_MAX_BYTES = 50_000_000


class _Stored(Struct):
    format: Literal[1]
    cuttings: dict[str, Annotated[str, Meta(pattern=r"^[A-Za-z0-9+/]+=*\Z")]]


def as_stored(cuttings: Mapping[str, str]) -> str:
    """Write the file's text. Its ids leave out the source's name, so that the folder may be renamed."""
    own = {check.partition("/")[2]: picture for check, picture in cuttings.items()}
    return json.format(json.encode(_Stored(format=1, cuttings=own)), indent=1).decode() + "\n"


def read_cuttings(path: Path) -> dict[str, str]:
    with within(path):
        try:
            return json.decode(read_text(path, _MAX_BYTES), type=_Stored).cuttings if path.exists() else {}
        except (DecodeError, RecursionError):
            raise DeludoError("damaged, or from a newer deludo. The source can do without it") from None
