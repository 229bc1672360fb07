"""The audit of figures that stand on pages which can be looked at: those of a PDF or of page images.

A machine's reading that does not fit is read again from a few crops. If one of them gives the right value,
the first was a misreading. Whatever is still disputed gets a cutting from its page.
"""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace

from deludo.audit.run import audit_source
from deludo.core.audit import Audit
from deludo.core.checks import Check, Reason, Verdict
from deludo.core.errors import Place, within
from deludo.core.text import digits_of
from deludo.datasets.values import Values
from deludo.documents.layout.mending import WORN_FOURS
from deludo.sources.source import Source, SourceTable

MAX_CUTTINGS = 200
_HAS_FRACTION = re.compile(r"[/⁄¼-¾⅐-⅞]").search
_ODDS = re.compile(r"(?<![0-9,./])([0-9]+(?:\.[0-9]+)?) to ([1-9][0-9]*)").search

Position = tuple[str, tuple[int, int] | None]
"""A check's item and cell."""


def audit_pages(source: Source, values: Values, with_cuttings: bool = True) -> tuple[Source, Audit]:
    """The source with its misreadings put right, and its audit. Any other source is audited as it is."""
    audit = audit_source(source, values)
    if not (disputed := [*_disputed(audit, source)]):
        return source, audit
    from deludo.documents.pages.crops import Crops

    items = (*(table.record for table in source.tables), *source.figures)
    machine_read = {item.id for item in items if item.machine_read}
    worn = (
        table.sheet for table in source.tables if WORN_FOURS in (*table.sheet.remarks, *table.record.remarks)
    )
    worn_pages = {cell.place.page for sheet in worn for row in sheet.rows for cell in row}
    crops, readings, remarks = cache(Crops), {}, {}
    for check, path, place in disputed:
        if check.item in machine_read and not check.ruling:
            with within(path):
                others = crops(path).readings(place, check.printed)
            readings[check.item, check.cell] = (check.printed, others)
            remarks[check.item, check.cell] = (check.printed, _doubt(check, others, place.page in worn_pages))
    if right := _right_readings(source, values, readings):
        source = _with_readings(source, right)
        audit = audit_source(source, values)
    checks = (_remarked(check, *remarks.get((check.item, check.cell), ("", ""))) for check in audit.checks)
    audit = replace(audit, checks=tuple(checks))
    cuttings = dict(audit.cuttings)
    for check, path, place in [*_disputed(audit, source)][: MAX_CUTTINGS if with_cuttings else 0]:
        with within(path):
            cuttings[check.id] = b64encode(crops(path).cutting(place, check.printed)).decode()
    return source, replace(audit, cuttings=cuttings)


def _disputed(audit: Audit, source: Source) -> Iterator[tuple[Check, Path, Place]]:
    """The findings and unreadable figures that have a box on a page. A pipe cannot be opened again."""
    sheets = {table.record.id: table.sheet for table in source.tables}
    for check in audit.flagged:
        if check.verdict is Verdict.UNCHECKED:
            continue
        places = [source.places[check.item]] if check.item in source.places else []
        if check.cell and (sheet := sheets.get(check.item)):
            row, column = check.cell
            places = [(sheet.path, cell.place) for cell in sheet.rows[row - 1][column - 1 : column]]
        yield from ((check, path, place) for path, place in places if place.box and path.is_file())


def _right_readings(
    source: Source, values: Values, readings: Mapping[Position, tuple[str, list[str]]]
) -> dict[Position, str]:
    """Audit the first further reading of every figure, then the second, and keep those that agree."""
    right: dict[Position, str] = {}
    for texts in zip_longest(*(others for _, others in readings.values())):
        tried = {at: text for at, text in zip(readings, texts, strict=True) if text and at not in right}
        items = {item for item, _ in tried}
        tables = tuple(table for table in source.tables if table.record.id in items)
        figures = source.figures if len(tables) < len(items) else ()
        trial = Source(source.name, source.description, tables, figures)
        for check in audit_source(_with_readings(trial, right | tried), values).checks:
            if (at := (check.item, check.cell)) in tried and check.verdict is Verdict.AGREES:
                # A reading that has lost digits might agree only because it is coarser.
                printed, read = (sum(map(str.isdigit, text)) for text in (readings[at][0], tried[at]))
                if read >= printed or check.reason is Reason.EXACT:
                    right[at] = tried[at]
    return right


def _with_readings(source: Source, readings: Mapping[Position, str]) -> Source:
    def reread(table: SourceTable) -> SourceTable:
        own = {at: text for (item, at), text in readings.items() if at and item == table.record.id}
        rows = table.sheet.rows
        cells = {at: replace(rows[at[0] - 1][at[1] - 1], text=text, damage="") for at, text in own.items()}
        return table.with_cells(cells)

    figures = (
        replace(figure, printed=readings.get((figure.id, None), figure.printed)) for figure in source.figures
    )
    return replace(source, tables=tuple(map(reread, source.tables)), figures=tuple(figures))


def _remarked(check: Check, first: str, doubt: str) -> Check:
    """Say that a figure was misread, or leave a query unjudged for a doubt. `first` is its first reading."""
    if first and first != check.printed:
        misread = f"The machine first read {first}, and then {check.printed} from a closer crop."
        return replace(check, sentences=(*check.sentences, misread))
    if doubt and check.verdict is Verdict.QUERY:
        sentences = (doubt, f"The page should have {check.computed}.")
        return replace(check, verdict=Verdict.UNREADABLE, reason=Reason.DAMAGED, sentences=sentences)
    return check


def _doubt(check: Check, readings: list[str], has_worn_fours: bool) -> str:
    """Why the machine cannot be trusted with this figure however often it reads it, if there is a reason."""
    printed, right = (digits_of(text) for text in (check.printed, check.computed))
    if has_worn_fours and re.fullmatch(right.replace("4", "[14]"), printed):
        return WORN_FOURS
    odds, right_odds = _ODDS(check.printed), _ODDS(check.computed)
    whole = right_odds and Fraction(right_odds[1]) // Fraction(right_odds[2])
    # A small fraction may be lost, or read as digits: `13½ to 1` as `131 to 1`.
    may_be_mixed = odds and re.fullmatch(f"{whole}[0-9]{{0,2}} to 1", odds[0])
    if may_be_mixed or any(map(_HAS_FRACTION, [check.printed, *readings])):
        return "The machine does not read fractions reliably."
    return ""
