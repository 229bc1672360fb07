"""Points out where a text that misprints a number has it right elsewhere."""

from deludo.audit.context import Context
from deludo.audit.numbers.compare import Entry
from deludo.core.checks import WRONG, Check, Verdict
from deludo.datasets.values import Address

MOST_CITED = 2


def note_contradictions(context: Context) -> None:
    right: dict[Address, list[Check]] = {}
    for entry in context.entries:
        if entry.check.verdict is Verdict.AGREES:
            for address in {*entry.implies, *filter(None, [entry.address])}:
                right.setdefault(address, []).append(entry.check)
    for entry in context.entries:
        if (
            entry.check.verdict in WRONG
            and not entry.diagnosed
            and (against := _witnesses(entry, right, context))
        ):
            cited = " and ".join(against[:MOST_CITED])
            entry.check.detail = f"{entry.check.detail} It contradicts the text's own {cited}.".strip()


def _witnesses(entry: Entry, right: dict[Address, list[Check]], context: Context) -> list[str]:
    false = {at: said for at, said in entry.implies.items() if said != context.facts.value(at)}
    disputed = list(false)
    if entry.address and entry.figure and entry.figure.approximate:
        # A coarser figure elsewhere may be right without telling against this one.
        disputed = [entry.address]
        figures = [c for c in right.get(entry.address, ()) if len(c.printed) >= len(entry.check.printed)]
    else:
        figures = [check for address in disputed for check in right.get(address, ())]
    statements = [check for check, allows in context.statements if false and not allows(false)]
    return [
        *(f"{check.printed} ({check.locator})" for check in figures),
        *(f"{check.kind} ({check.locator})" for check in statements[:1]),
    ]
