"""The audit of one source: all that a report may know of it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from deludo.core.checks import Check

OCR_WARNING = "The witness is machine OCR, so a wrong figure may be the machine's and not the author's."


@dataclass(frozen=True, kw_only=True)
class LaidTable:
    """A table of figures, a table of moves or a listing, in the rows of its file. Positions count from 0.

    `unit` is what one check is of: cell, entry or line. `symbol` is that of the dataset that it tabulates.
    """

    id: str
    title: str
    locator: str
    file: str
    unit: str
    rows: list[list[str]]
    header_rows: tuple[int, ...] = ()
    key_columns: tuple[int, ...] = ()
    symbol: str = ""
    remarks: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        return self.title if self.title.startswith(self.locator) else f"{self.locator}: {self.title}"

    @property
    def width(self) -> int:
        return max(map(len, self.rows))


@dataclass(frozen=True)
class PrintedSeries:
    id: str
    name: str
    locator: str
    parts: tuple[str, ...]


@dataclass(frozen=True)
class Highlight:
    """Items that the editor puts first. Among several texts the lowest `rank` leads."""

    subject: str
    items: tuple[str, ...]
    rank: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Audit:
    """`name` is the source's, and `author` the short name by which it is cited."""

    name: str
    author: str
    title: str = ""
    year: int | None = None
    citation: str = ""
    witness: str = ""
    ocr: bool = False
    transcription: str = ""
    highlights: tuple[Highlight, ...] = ()
    checks: tuple[Check, ...] = ()
    tables: tuple[LaidTable, ...] = ()
    series: tuple[PrintedSeries, ...] = ()

    @property
    def short(self) -> str:
        return f"{self.author} ({self.year})" if self.year else self.author

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, [self.short, self.title]))

    @property
    def description(self) -> list[tuple[str, str]]:
        witness = f"{self.witness} {OCR_WARNING}" if self.ocr else self.witness
        named = {"Citation": self.citation, "Witness": witness, "Transcription": self.transcription}
        return [(name, words) for name, words in named.items() if words]

    @cached_property
    def by_item(self) -> dict[str, list[Check]]:
        found = defaultdict(list)
        for check in self.checks:
            found[check.item].append(check)
        return found

    def by_position(self, table: LaidTable) -> dict[tuple[int, int], list[Check]]:
        found = defaultdict(list)
        for check in self.by_item[table.id]:
            if check.cell:
                found[check.cell[0] - 1, check.cell[1] - 1].append(check)
        return found
