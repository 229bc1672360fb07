"""A file as rows of text cells, before anything is known about its layout."""

from pathlib import Path

from msgspec import Struct

from deludo.core.errors import Place
from deludo.notation.marks import with_ditto

NOWHERE = Place(0)


class Cell(Struct, frozen=True, gc=False):
    """What one cell shows, stripped of surrounding space."""

    text: str
    place: Place
    damage: str = ""
    """Why the cell cannot be trusted, and what to do. A damaged cell always has some text."""
    decimal_mark: str | None = None
    """Set where the text was rendered from a stored number. It overrides the table's mark."""
    hint: str = ""
    """What to add to the cause, should the text prove to be no figure or key."""
    stands_for: str = ""
    """The text to be read in its place, as for a ditto mark."""
    span: int = 1
    """The columns that it covers in a document. The cells that it covers are empty."""
    is_machine_read: bool = False
    """Whether OCR read the text, so that a wrong figure may be a misreading."""
    drops_zeros: bool = False
    """Whether it is a number in a spreadsheet's General format, which shows no final zeros."""

    @property
    def meant(self) -> str:
        return self.stands_for or self.text

    @property
    def is_ditto(self) -> bool:
        return bool(self.stands_for) and with_ditto(self.text, "") is not None


class Context(Struct, frozen=True):
    """The words round a table of a document. The nearest of the `headings` is the last."""

    caption: str = ""
    headings: tuple[str, ...] = ()
    before: str = ""
    after: str = ""


class Sheet(Struct, frozen=True):
    """Every row of a file, in order. Rows end at their last cell with text, so they can be ragged."""

    path: Path
    rows: tuple[tuple[Cell, ...], ...]
    headless: bool = False
    """An OEIS b-file: no header, and each row is an index and a value."""
    remarks: tuple[str, ...] = ()
    """What the user should know about how the file was read."""
    name: str = ""
    """Empty where the format gives its sheets no names."""
    number: int = 0
    """Among the file's tables, from 1."""
    place: Place = NOWHERE
    """Where it starts in a document. A file that is only a table gives it none."""
    context: Context = Context()
    is_lines: bool = False
    """A run of lines, not a table with cells: each row has one cell, which is a whole line."""


class ReadOptions(Struct, frozen=True):
    sheet: str = ""
    encoding: str = ""
    readings: tuple[Path, ...] = ()
    """Files that hold what OCR has already read of its pages."""

    def wants(self, name: str) -> bool:
        """Whether a sheet of this name could be the one that is asked for."""
        return not self.sheet or name.strip().casefold() == self.sheet.strip().casefold()


def as_option(setting: str, value: str = "") -> str:
    """Spell a setting for a message, as the command line takes it."""
    quoted = f'"{value}"' if set(value) & set(" (*") else value
    return f"--{setting.replace('_', '-')} {quoted}".strip()


def as_field(setting: str, value: str = "") -> str:
    """Spell a setting for a message, as `source.yaml` takes it."""
    written = f"{{{value.replace('=', ': ')}}}" if setting == "where" and value else value
    return f"{setting}: {written}".strip()
