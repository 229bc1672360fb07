"""The audit of one source: its passes, in order. Each takes checks and returns new ones."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from deludo.audit.causes.contradictions import note_contradictions
from deludo.audit.causes.diagnose import diagnose, warn_of_failure
from deludo.audit.causes.explain import explain, may_be_worked_from
from deludo.audit.judged import Judged
from deludo.audit.numbers.judge import cells_of, judge_figure, judge_numbers
from deludo.audit.statements.assertions import judge_statement, statements_of_table, statements_of_text
from deludo.audit.statements.series import judge_sums, judge_terms
from deludo.core.audit import Audit, LaidTable
from deludo.core.checks import Check, Verdict
from deludo.core.dataset import Address
from deludo.core.errors import DeludoError, within
from deludo.datasets.values import Values
from deludo.formulas.evaluator import Evaluator
from deludo.sources.loading import located
from deludo.sources.source import Source, SourceTable


def audit_source(source: Source, values: Values) -> Audit:
    name, about = source.name, source.description
    evaluator = Evaluator(values, about.let, about.dots_multiply)
    judged: list[Judged] = []
    earlier: dict[Address, Judged] = {}
    tables = []

    def explained(numbers: list[Judged], evaluator: Evaluator, working: str | None = None) -> list[Judged]:
        numbers = list(explain(numbers, earlier, evaluator, values, working))
        earlier.update((each.address, each) for each in numbers if each.address and may_be_worked_from(each))
        return numbers

    for table in source.tables:
        record = table.record
        with located(record):
            own = evaluator.given(record.let)
            printed = list(cells_of(table, own))
            with within(table.sheet.path):
                cells = list(judge_numbers(name, record, printed, own, values))
            cells, diagnosis = diagnose(cells, values, {record.rows: "rows", record.columns: "columns"})
            cells = explained(cells, own)
        judged += cells
        judged += [judge_statement(name, each, evaluator) for each in statements_of_table(name, table)]
        tables.append(_laid(table, cells, diagnosis or warn_of_failure(cells)))
    for item in source.figures:
        with located(item):
            judged += explained([judge_figure(name, item, evaluator, values)], evaluator, item.worked_from)
    for judge in (judge_terms, judge_sums):
        judged += map(Judged, judge(name, source.series, Evaluator(values, about.let, dots_multiply=True)))
    judged += [judge_statement(name, each, evaluator) for each in statements_of_text(source)]
    for notation, printed in source.notated:
        checks, laid = notation.judge(name, printed)
        judged += map(Judged, checks)
        tables.append(laid)
    return Audit(
        name=name,
        author=about.name,
        **about.only("title", "year", "citation", "witness", "transcription"),
        checks=tuple(_with_notes(note_contradictions(judged, values), source)),
        tables=tuple(tables),
        series=tuple(each.as_printed() for each in source.series),
    )


def stale_notes(source: Source, audit: Audit, policy: str) -> list[str]:
    """A message for each note whose finding no longer exists. The policy `fail` raises the first."""
    noted = {check.id for check in audit.checks if check.note}
    messages = [
        f"{note.place}: the note on {note.id} has no finding to go with. Mend its id, or remove it"
        for note in source.notes
        if note.id not in noted
    ]
    if messages and policy == "fail":
        raise DeludoError(messages[0])
    return messages


def _with_notes(judged: Iterable[Judged], source: Source) -> Iterator[Check]:
    notes = {note.id: note.note for note in source.notes}
    for check in (each.check for each in judged):
        is_noted = check.id in notes and check.verdict is not Verdict.AGREES
        yield replace(check, note=notes[check.id]) if is_noted else check


def _laid(table: SourceTable, cells: list[Judged], remark: str) -> LaidTable:
    layout, rows = table.layout, [[cell.text for cell in row] for row in table.sheet.rows]
    body = {slot.row for slot in layout.slots}
    # A wide grid may go on under a further header.
    heads = (n for n in range(layout.header + 1, len(rows)) if n not in body and sum(map(bool, rows[n])) > 1)
    return LaidTable(
        **table.record.only("id", "title", "locator", "file"),
        unit="cell",
        rows=rows,
        header_rows=(layout.header, *heads),
        key_columns=tuple(sorted(layout.key_columns)),
        symbol=cells[0].address.dataset.symbol if cells and cells[0].address else "",
        remarks=(*filter(None, [remark]), *table.sheet.remarks, *layout.remarks),
    )
