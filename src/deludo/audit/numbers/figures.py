"""Audits a number in the running text, as a table of one cell."""

from deludo.audit.causes.explain import explain
from deludo.audit.context import Context
from deludo.audit.numbers.compare import Entry, judge
from deludo.audit.numbers.tables import aim, find_truth, is_count
from deludo.core.checks import WRONG, Check, Verdict
from deludo.core.errors import DeludoError
from deludo.notation import Style
from deludo.sources.loading import located
from deludo.sources.readings import apply_reading, describe_reading
from deludo.sources.records import TextFigure


def audit_figure(context: Context, item: TextFigure) -> Check:
    check = Check(
        id="",
        source=context.source,
        locator=item.locator,
        kind="figure",
        printed=item.printed,
        verdict=Verdict.UNCHECKED,
        item=item.id,
        readings=describe_reading(item.printed, item.read, item.reason),
    )
    entry = Entry(check, worked_from=(item.worked_from,) if item.worked_from else ())
    evaluator = context.evaluator()
    with located(item):
        aim(entry, item.against, evaluator)
        if context.computes and entry.address:
            context.facts.prepare(entry.address.dataset, [entry.address.key])
        find_truth(entry, item.against, evaluator)
        if isinstance(entry.truth, list | bool):
            raise DeludoError(f"{item.against} holds no number; write a claim about it")
        check.id = context.identify(item.id, check.key)
        style = Style(item.decimal_mark, is_count(entry), item.unit, item.odds)
        entry.read(apply_reading(item.printed, item.read), style, item.approximate)
        judge([entry])
        if item.quoted and check.verdict in WRONG:
            check.verdict, check.detail = Verdict.UNCHECKED, f"Quoted, so no new erratum. {item.quoted}"
        else:
            explain([entry], context.facts, context.printed, evaluator)
            context.entries.append(entry)
    return check
