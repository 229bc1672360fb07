"""Sets a book's table as tables of a source: one for each recognised column, and one for the rest."""

from collections.abc import Sequence
from typing import Any

from deludo.audit.hypotheses import heading_words
from deludo.datasets import catalog
from deludo.documents.sheet import Cell, Sheet
from deludo.notation.headings import says_about
from deludo.recognise.matching import Compared, Match
from deludo.recognise.printed_table import PrintedFigure, PrintedTable
from deludo.recognise.surroundings import Surroundings
from deludo.recognise.wording import described, evidence_of, formula_of, statement_of, title_of
from deludo.sources.excerpts import MARGIN, margin_of
from deludo.sources.records import Table
from deludo.sources.source import SourceTable, lay_out_table
from deludo.tables.choosing import figure_cell


def locator_of(sheet: Sheet) -> str:
    place = f"sheet {sheet.name}" if sheet.name else str(sheet.place.whole_line) if sheet.place else ""
    return f"table {sheet.number}" + (f" ({place})" if place else "")


def excerpt(
    sheet: Sheet, part: str, figures: Sequence[PrintedFigure], heading: str = "", **fields: Any
) -> SourceTable:
    """`part` ends its id, and `fields` are the others of its record."""
    whole = f"table_{sheet.number}"
    fields |= {
        "id": whole + part,
        "file": f"{whole}{part}.csv",
        "part_of": whole,
        "locator": locator_of(sheet),
    }
    fields |= {"excerpted": True, "machine_read": any(each.cell.is_machine_read for each in figures)}
    record = Table.of(fields)
    header = tuple(Cell(text, sheet.place) for text in (*MARGIN, *record.keys, heading or "figure"))
    body = (
        (*margin_of(cell, in_book), *(Cell(x, cell.place) for x in keys), cell)
        for cell, in_book, keys in figures
    )
    return lay_out_table(
        record, Sheet(sheet.path, (header, *body)), {}, catalog.datasets(), is_own_file=False
    )


def excerpt_of_match(table: PrintedTable, part: str, match: Match, words: Surroundings) -> SourceTable:
    proposal, heading = match.proposal, match.candidate.heading
    figures = [
        PrintedFigure(
            figure_cell(x.entry),
            table.in_book(x.entry.position, x.entry.label_text, heading),
            _keys(x, match),
        )
        for x in match.cells
    ]
    remarks = table.sheet.remarks if part in ("", "_1") else ()
    return excerpt(
        table.sheet,
        part,
        figures,
        heading_words(match.style.heading),
        title=title_of(match),
        statement=statement_of(match),
        against=formula_of(match),
        keys=tuple(proposal.dataset.keys[at].name for at in proposal.shown),
        where={key: str(value) for key, value in proposal.fixed.items()},
        decimal_mark=None if match.style.is_count else match.style.mark,
        approximate=says_about(heading),
        remarks=(f"Taken for {described(match)}. {evidence_of(match, words)}", *remarks),
    )


def _keys(cell: Compared, match: Match) -> list[str]:
    """Spell the keys as a label that the audit reads. They are empty where there is no true value."""
    if not cell.keys or not cell.entry.label or (cell.is_excusable and not (cell.fits or any(cell.truths))):
        return [""] * len(match.proposal.shown)
    keys = [" or ".join(dict.fromkeys(str(each[at]) for each in cell.keys)) for at in match.proposal.shown]
    last, bound = match.order.index(len(keys) - 1), cell.entry.label.bound
    # A lone bound gathers the rest. In a cumulative column it only says what the column does.
    if (
        bound
        and keys[last].isdecimal()
        and not (match.candidate.are_bounds or match.proposal.measure.column.accumulates)
    ):
        keys[last] += f" {bound}"
    return keys
