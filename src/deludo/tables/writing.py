"""CSV that a spreadsheet opens as text and numbers, never as formulas."""

import csv
import io
import re
from collections.abc import Collection, Iterable

from deludo.core.text import visible

_OPENING = r"\s*[-+=@＝＋－＠]"
_STARTS_A_FORMULA = re.compile(rf"{_OPENING}|\t").match
_MAY_HAVE_FORMULA = re.compile(rf"\|{_OPENING}").search
_SIGNED_NUMBER = re.compile(r"[-+] ?[.,·]?[0-9][0-9.,·/ ]*(?:[eE][-+]?[0-9]+)?%?").fullmatch


def is_spreadsheet_formula(cell: str) -> bool:
    return bool(_STARTS_A_FORMULA(cell)) and not _SIGNED_NUMBER(cell) and cell.strip("-") != ""


def as_csv(rows: Iterable[Collection[str]], delimiter: str = ",") -> str:
    """An apostrophe guards each cell that a spreadsheet would run. The reader takes it off again."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(map(_guarded, rows))
    return buffer.getvalue()


def _guarded(row: Collection[str]) -> Collection[str]:
    # One look at the whole row clears most, and is far quicker than one at each cell.
    if (joined := "|".join(["", *row])).isprintable() and not _MAY_HAVE_FORMULA(joined):
        return row
    return [visible(f"'{cell}" if is_spreadsheet_formula(cell) else cell) for cell in row]
