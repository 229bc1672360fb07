"""A file as rows of text cells, before anything is known about its layout."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Cell:
    """What one cell shows, stripped of surrounding space."""

    text: str
    place: str
    """`line 3, column 2` in a text file, `B3` in a workbook."""
    damage: str = ""
    """Why the cell cannot be trusted, and what to do. A damaged cell always has some text."""
    decimal_mark: str | None = None
    """Set where the text was rendered from a stored number. It overrides the table's mark."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """Every row of a file, in order. Rows end at their last cell with text, so they can be ragged."""

    path: Path
    rows: tuple[tuple[Cell, ...], ...]
    headless: bool = False
    """An OEIS b-file: no header, and each row is an index and a value."""
    remarks: tuple[str, ...] = ()
    """What the user should know about how the file was read."""
