"""The audit of one source: all that a report may know of it."""

from collections import defaultdict
from functools import cached_property

from msgspec import Struct

from deludo.core.checks import Check, Verdict

OCR_WARNING = "The witness is machine OCR, so a wrong figure may be the machine's and not the author's."


class Witness(Struct, frozen=True, omit_defaults=True):
    """One copy of a text. Those that are a `copy_of` one printing were made from it separately."""

    siglum: str
    description: str
    date: str = ""
    ocr: bool = False
    copy_of: str = ""
    is_base: bool = False

    @property
    def described(self) -> str:
        return f"{self.description} {OCR_WARNING}" if self.ocr else self.description

    @property
    def dated(self) -> str:
        return f"{self.siglum} ({self.date})" if self.date else self.siglum


class LaidTable(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A table of figures, a table of moves or a listing, in the rows of its file. Positions count from 0.

    `unit` is what one check is of: cell, entry or line. `symbol` is that of the dataset that it tabulates.
    `id_suffix` is what its witness adds to an id. One that `is_loose` is a user's file, in no folder.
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
    witness: str = ""
    id_suffix: str = ""
    is_loose: bool = False

    @property
    def where(self) -> str:
        return f"{self.locator}, in {self.witness}" if self.witness else self.locator

    @property
    def heading(self) -> str:
        heading = self.title if self.title.startswith(self.locator) else f"{self.locator}: {self.title}"
        return f"{heading} (witness {self.witness})" if self.witness else heading

    @property
    def width(self) -> int:
        return max(map(len, self.rows))


class UnrecognisedTable(Struct, frozen=True, omit_defaults=True):
    """A table of figures that a scan could not compute. `file` and `number` choose it for `deludo audit`."""

    file: str
    number: int
    locator: str
    caption: str
    first_rows: tuple[tuple[str, ...], ...]
    is_too_large: bool = False


class WrittenNote(Struct, frozen=True, omit_defaults=True):
    """An entry of the notes file. `check` is the id of the check that it is on, or empty if it is stale."""

    id: str
    note: str = ""
    page_reads: str = ""
    withdrawn: str = ""
    confirmed: str = ""
    transcribed: str = ""
    comments: tuple[str, ...] = ()
    check: str = ""


class PrintedSeries(Struct, frozen=True):
    id: str
    name: str
    locator: str
    parts: tuple[str, ...]


class Highlight(Struct, frozen=True):
    """Items that the editor puts first. Among several texts the lowest `rank` leads."""

    subject: str
    items: tuple[str, ...]
    rank: int


class Audit(Struct, frozen=True, eq=False, kw_only=True, dict=True, omit_defaults=True):
    """`name` is the source's, and `author` the short name by which it is cited.

    `remarks` are on no one table. `cuttings` are pictures of figures as printed, in base64 PNG, by check id.
    `notes_file` is the name of the file that holds the `notes`, or would. A lone table has none.
    `scanned` has the files of a scan, as a command would name them. `failure` says why one could not be read.
    """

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
    remarks: tuple[str, ...] = ()
    cuttings: dict[str, str] = {}
    witnesses: tuple[Witness, ...] = ()
    is_scan: bool = False
    scanned: tuple[str, ...] = ()
    unrecognised: tuple[UnrecognisedTable, ...] = ()
    notes: tuple[WrittenNote, ...] = ()
    notes_file: str = ""
    failure: str = ""

    @property
    def short(self) -> str:
        return f"{self.author} ({self.year})" if self.year else self.author

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, [self.short, self.title]))

    @property
    def description(self) -> list[tuple[str, str]]:
        copies = [f"{each.dated}: {each.described}" for each in self.witnesses] or [self.copies[0].described]
        witnesses = (("Witness", words) for words in copies)
        named = [("Citation", self.citation), *witnesses, ("Transcription", self.transcription)]
        return [(name, words) for name, words in named if words]

    @property
    def copies(self) -> tuple[Witness, ...]:
        """Its witnesses, oldest first. A lone one that has no siglum is called A."""
        return self.witnesses or (Witness("A", self.witness, ocr=self.ocr, is_base=True),)

    def witness_of(self, check: Check) -> Witness:
        return next(each for each in self.copies if check.witness in ("", each.siglum))

    def of_table(self, table: LaidTable) -> list[Check]:
        return [check for check in self.by_item[table.id] if check.witness == table.witness]

    @cached_property
    def flagged(self) -> list[Check]:
        """The checks that do not agree."""
        agrees = Verdict.AGREES
        return [check for check in self.checks if check.verdict is not agrees]

    @cached_property
    def by_item(self) -> dict[str, list[Check]]:
        found = defaultdict(list)
        for check in self.checks:
            found[check.item].append(check)
        return found

    def by_position(self, table: LaidTable) -> dict[tuple[int, int], list[Check]]:
        found = defaultdict(list)
        for check in self.of_table(table):
            if check.cell:
                found[check.cell[0] - 1, check.cell[1] - 1].append(check)
        return found
