"""CSV that a spreadsheet opens as text and numbers, never as formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from deludo.core.text import visible

_STARTS_A_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]|\t").match
_SIGNED_NUMBER = re.compile(r"[-+] ?[.,·]?[0-9][0-9.,·/ ]*(?:[eE][-+]?[0-9]+)?%?").fullmatch


def is_spreadsheet_formula(cell: str) -> bool:
    return bool(_STARTS_A_FORMULA(cell)) and not _SIGNED_NUMBER(cell) and cell.strip("-") != ""


def as_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    """An apostrophe guards each cell that a spreadsheet would run. The reader takes it off again."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(
        [visible(f"'{cell}" if is_spreadsheet_formula(cell) else cell) for cell in row] for row in rows
    )
    return buffer.getvalue()
