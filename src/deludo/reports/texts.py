"""An audited text as a report sees it: its description, its checks and its printed tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deludo.audit.numbers.tables import table_layout
from deludo.core.checks import Check
from deludo.games.gale.printed.files import printed_rows
from deludo.games.gale.printed.record import Strategy
from deludo.sources.loading import Source
from deludo.sources.records import Series, Table
from deludo.tables.reader import read_sheet
from deludo.tables.sheet import Sheet


@dataclass
class PrintedTable:
    """A table of figures, a table of moves or a listing, in the rows of its file. Positions count from 0."""

    id: str
    title: str
    locator: str
    file: str
    unit: str
    """What one check is of: cell, entry or line."""
    rows: list[list[str]]
    checks: list[Check]
    header_rows: set[int] = field(default_factory=set)
    key_columns: set[int] = field(default_factory=set)
    at: dict[tuple[int, int], list[Check]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for check in self.checks:
            if check.cell:
                row, column = map(int, check.cell.split(","))
                self.at.setdefault((row - 1, column - 1), []).append(check)

    @property
    def heading(self) -> str:
        return self.title if self.title.startswith(self.locator) else f"{self.locator}: {self.title}"

    @property
    def width(self) -> int:
        return max(map(len, self.rows))


@dataclass(eq=False)
class AuditedText:
    """`author` is the short name by which it is cited."""

    name: str
    author: str
    checks: list[Check]
    tables: list[PrintedTable]
    title: str = ""
    year: int | None = None
    citation: str = ""
    witness: str = ""
    transcription: str = ""
    series: Sequence[Series] = ()

    @property
    def short(self) -> str:
        return f"{self.author} ({self.year})" if self.year else self.author

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, [self.short, self.title]))

    @property
    def description(self) -> list[tuple[str, str]]:
        named = {"Citation": self.citation, "Witness": self.witness, "Transcription": self.transcription}
        return [(name, words) for name, words in named.items() if words]


def text_of_source(source: Source, checks: list[Check]) -> AuditedText:
    by_item: dict[str, list[Check]] = {}
    for check in checks:
        by_item.setdefault(check.item, []).append(check)
    tables = [
        _of_figures(table, read_sheet(source.folder / table.file), by_item.get(table.id, []))
        for table in source.tables
    ]
    tables += [_of_moves(each, source.folder, by_item.get(each.id, [])) for each in source.strategies]
    for table in tables:
        table.file = (source.folder / table.file).resolve().relative_to(source.folder.resolve()).as_posix()
    about = source.description
    described = about.model_dump(include={"title", "year", "citation", "witness", "transcription"})
    return AuditedText(source.name, about.name, checks, tables, series=source.series, **described)


def text_of_table(table: Table, sheet: Sheet, checks: list[Check]) -> AuditedText:
    """A user's own file."""
    name = checks[0].source if checks else sheet.path.name
    return AuditedText(name, sheet.path.name, checks, [_of_figures(table, sheet, checks)])


def _of_figures(table: Table, sheet: Sheet, checks: list[Check]) -> PrintedTable:
    layout = table_layout(sheet, table)
    rows = [[cell.text for cell in row] for row in sheet.rows]
    body = {slot.row for slot in layout.slots}
    # A wide grid may go on under a further header.
    headers = {n for n in range(layout.header, len(rows)) if n not in body and sum(map(bool, rows[n])) > 1}
    return PrintedTable(
        table.id,
        table.title,
        table.locator,
        table.file,
        "cell",
        rows,
        checks,
        headers | {layout.header},
        layout.key_columns,
    )


def _of_moves(strategy: Strategy, folder: Path, checks: list[Check]) -> PrintedTable:
    unit, headers = ("entry", {0}) if strategy.is_table else ("line", set())
    rows = printed_rows(strategy, folder)
    return PrintedTable(
        strategy.id, strategy.title, strategy.locator, strategy.file, unit, rows, checks, headers
    )
