"""Audits a whole source folder."""

from deludo.audit.causes.contradictions import note_contradictions
from deludo.audit.context import Context
from deludo.audit.numbers.figures import audit_figure
from deludo.audit.numbers.tables import audit_table
from deludo.audit.statements.assertions import judge_assertion
from deludo.core.checks import Check, Verdict
from deludo.datasets.values import Facts
from deludo.sources.loading import Source
from deludo.tables.reader import read_sheet


def audit_source(source: Source, facts: Facts) -> list[Check]:
    """One row for each printed thing, with the editor's notes attached."""
    about = source.description
    context = Context(source.name, facts, about.outside_config == "compute", about.let, about.dots_multiply)
    checks = []
    for table in source.tables:
        checks += audit_table(context, table, read_sheet(source.folder / table.file)).checks
    checks += [audit_figure(context, figure) for figure in source.figures]
    if source.series:
        from deludo.audit.statements.series import audit_series

        checks += audit_series(context, source.series)
    checks += [judge_assertion(context, formula, "formula") for formula in source.formulas]
    checks += [judge_assertion(context, claim, "claim") for claim in source.claims]
    for strategy in source.strategies:
        from deludo.games.gale.printed import judge_strategy

        checks += judge_strategy(source.name, strategy, source.folder)
    note_contradictions(context)
    notes = {note.id: note.note for note in source.notes}
    for check in checks:
        check.note = "" if check.verdict is Verdict.AGREES else notes.get(check.id, "")
    return checks


def stale_notes(source: Source, checks: list[Check]) -> list[str]:
    """A message for each note whose finding no longer exists."""
    noted = {check.id for check in checks if check.note}
    return [
        f"{note.place}: the note on {note.id} has no finding to go with. Mend its id, or remove it"
        for note in source.notes
        if note.id not in noted
    ]
