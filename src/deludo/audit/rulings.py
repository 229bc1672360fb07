"""The editor's last word on a check: what the page reads, and whether the finding stands."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from deludo.audit.grounds import ANOTHER_RULE, READ_BY_MACHINE
from deludo.core.checks import MISFITS, Check, Reason, Ruling, Verdict
from deludo.core.errors import DeludoError, within
from deludo.documents.sheet import Cell
from deludo.sources.records import Assertion, Item, Note, TextFigure
from deludo.sources.source import Source, SourceTable

_OTHER_WORKING = "The page has other working than the formula repeats."
Rulings = Sequence[tuple[Check, Note]]
"""Each with the check of the transcription, as it was before any ruling."""


def as_on_the_page(source: Source, rulings: Rulings) -> Source:
    """The source with the page's readings, so that what was worked from them is judged anew too."""
    seen = [(check, note) for check, note in rulings if note.page_reads]
    if not seen:
        return source
    tables = {table.record.id for table in source.tables}
    written: tuple[Item, ...] = (*source.figures, *source.formulas, *source.claims, *source.corrections)
    items = {each.id for each in written}
    for check, note in seen:
        if check.item not in (tables if check.cell else items):
            raise DeludoError(
                f"{note.place}: page_reads is for a cell, a figure, a formula or a claim. "
                f"Mend the transcription of {check.id}, or withdraw the finding"
            )
    notes = {check.item: note for check, note in seen}

    def reread(items: Sequence[Any], field: str = "printed") -> tuple[Any, ...]:
        return tuple(_reread(item, field, notes[item.id]) if item.id in notes else item for item in items)

    return replace(
        source,
        seen=frozenset((check.item, check.cell) for check, _ in seen),
        tables=tuple(_reread_table(table, seen) for table in source.tables),
        figures=reread(source.figures),
        formulas=reread(source.formulas),
        claims=reread(source.claims),
        corrections=reread(source.corrections, "reads"),
    )


def _reread(item: Item, field: str, note: Note) -> Item:
    update = {field: note.page_reads, "place": note.place}
    if isinstance(item, Assertion):
        update |= {"damaged": "", "meant_of": item.meant_of or item.printed}
    elif isinstance(item, TextFigure) and item.result:
        # Its formula repeats the working, so it holds only while the words round the result are the same.
        before, _, after = item.printed.rpartition(item.result)
        same = re.fullmatch(f"{re.escape(before)}(.+){re.escape(after)}", note.page_reads)
        update |= {"result": same[1]} if same else {"result": "", "against": "", "remark": _OTHER_WORKING}
    return replace(item, **update)


def _reread_table(table: SourceTable, seen: Rulings) -> SourceTable:
    own = {check.cell: (check, note) for check, note in seen if check.item == table.record.id}
    if not own:
        return table
    cells = {}
    for slot in table.layout.slots:
        if slot.position in own:
            cells[slot.position] = Cell(own[slot.position][1].page_reads, slot.cell.place)
        elif slot.runs_on in own and own[slot.runs_on][0].printed.endswith(slot.cell.text):
            cells[slot.position] = Cell("", slot.cell.place)
    with within(next(iter(own.values()))[1].place):
        return table.with_cells(cells)


def with_rulings(checks: Sequence[Check], rulings: Rulings) -> Iterator[Check]:
    """`checks` are those of the page. A ruled one keeps the id that its note names."""
    by_id, by_cell = {each.id: each for each in checks}, {(each.item, each.cell): each for each in checks}
    ruled = {}
    for before, note in rulings:
        if not (check := by_cell.get((before.item, before.cell)) if before.cell else by_id.get(before.id)):
            raise DeludoError(
                f"{note.place}: page_reads: '{note.page_reads}' is no figure. "
                "If the page has none, empty the cell or withdraw the finding"
            )
        ruled[check.id] = _ruled(check, before, note)
    for check in checks:
        origin, check = ruled.get(check.follows_from), ruled.get(check.id, check)
        if origin and check.follows_from:
            is_withdrawn = origin.reason is Reason.WITHDRAWN
            more = ["The finding on that figure is withdrawn."] if is_withdrawn else []
            check = replace(check, follows_from=origin.id, sentences=(*check.sentences, *more))
        yield check


def _ruled(check: Check, before: Check, note: Note) -> Check:
    ruling = Ruling(
        **note.only("page_reads", "withdrawn", "confirmed"),
        made_on=note.transcribed,
        transcribed=before.printed,
        verdict=before.verdict,
        computed=before.computed,
    )
    check = replace(check, id=before.id, ruling=ruling)
    if note.confirmed and check.verdict in MISFITS and Verdict.QUERY in (before.verdict, check.verdict):
        settled = tuple(each for each in check.sentences if each not in (ANOTHER_RULE, READ_BY_MACHINE))
        check = replace(check, verdict=Verdict.ERRATUM, reason=Reason.CONFIRMED, sentences=settled)
    if not note.withdrawn:
        return replace(check, sentences=(*ruling.sentences, *check.sentences))
    cleared: dict[str, Any] = dict.fromkeys(["computed", "computed_exact", "follows_from", "value"], "")
    return replace(
        check, **cleared, verdict=Verdict.UNCHECKED, reason=Reason.WITHDRAWN, sentences=ruling.sentences
    )
