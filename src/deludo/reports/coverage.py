"""How much of a text was checked, and which parts of it earn a clean bill."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from deludo.core.checks import FINDINGS, Check, Verdict
from deludo.core.text import counted
from deludo.datasets import catalog
from deludo.reports.texts import AuditedText, PrintedTable
from deludo.reports.wording import label

MOST_UNJUDGED = Fraction(1, 10)
VERDICTS = (Verdict.AGREES, *(verdict for verdict in Verdict if verdict is not Verdict.AGREES))
_KINDS = {
    "cell": "Table cells",
    "figure": "Figures in the text",
    "formula": "Formulas",
    "claim": "Claims",
    "strategy": "Strategy entries",
}
_PLURALS = {"entry": "entries"}
_WAYS = {
    "exact": "exact",
    "equal": "exact",
    "correctly": "rounded",
    "truncated": "truncated",
    "one": "among several right answers",
}


class Tally(NamedTuple):
    name: str
    counts: Counter[Verdict]


def tally(checks: Iterable[Check]) -> Counter[Verdict]:
    return Counter(check.verdict for check in checks)


def by_kind(text: AuditedText) -> list[Tally]:
    rows = [Tally(name, tally(c for c in text.checks if c.kind == kind)) for kind, name in _KINDS.items()]
    rows = [row for row in rows if row.counts]
    return [*rows, Tally("All", tally(text.checks))] if len(rows) > 1 else rows


def count_by_verdict(checks: list[Check]) -> str:
    """As "10 agree (8 exact, 2 rounded), 1 erratum"."""
    counts = tally(checks)
    agreeing = [check for check in checks if check.verdict is Verdict.AGREES]
    ways = Counter(_way(check) for check in agreeing if check.kind == "cell")
    how = ", ".join(f"{number:,} {way}" for way, number in sorted(ways.items()))
    words = {
        Verdict.AGREES: counted(len(agreeing), "agrees", "agree")
        + f" ({how})" * (0 < ways.total() == len(agreeing)),
        Verdict.ERRATUM: counted(counts[Verdict.ERRATUM], "erratum", "errata"),
    }
    return ", ".join(words.get(v, f"{counts[v]:,} {label(v)}") for v in VERDICTS if counts[v])


def table_count(table: PrintedTable) -> str:
    cells = [check for check in table.checks if check.cell]
    return f"{_units(len(cells), table.unit)}: {count_by_verdict(cells) or 'nothing to check'}."


def is_clean(text: AuditedText) -> bool:
    """No finding, and not for want of looking: every cell was judged, and nearly all the rest."""
    others = [check for check in text.checks if check.verdict is not Verdict.AGREES]
    if any(check.verdict in FINDINGS or check.cell for check in others):
        return False
    return bool(text.checks) and len(others) <= MOST_UNJUDGED * len(text.checks)


def clean_bills(text: AuditedText) -> Iterator[str]:
    """What follows "Clean bill": for a text with no finding, and for like tables in which all agrees."""
    if is_clean(text):
        counts = tally(text.checks)
        agreeing, left = counts[Verdict.AGREES], counts.total() - counts[Verdict.AGREES]
        but = f" {left:,} more could not be checked." if left else ""
        yield f"for the text: nothing was found wrong in the {counted(agreeing, 'item')} checked.{but}"
    alike: dict[tuple[str, str], list[PrintedTable]] = {}
    for table in text.tables:
        if set(tally(table.checks)) == {Verdict.AGREES}:
            alike.setdefault((table.unit, _subject(table)), []).append(table)
    for (unit, subject), tables in alike.items():
        number = sum(bool(check.cell) for table in tables for check in table.checks)
        things = _units(number, unit) + f" of {subject}" * bool(subject)
        places = "; ".join(table.locator for table in tables)
        outcome = f"all {things} agree" if number > 1 else f"the {things} agrees"
        yield f"for {counted(len(tables), 'listing' if unit == 'line' else 'table')}: {outcome} ({places})."


def _subject(table: PrintedTable) -> str:
    """The name of what it tabulates, where the dataset's description opens with one."""
    dataset = catalog.datasets().get(table.checks[0].dataset) if table.unit == "cell" else None
    name, colon, _ = dataset.description.partition(":") if dataset else ("", "", "")
    return name if colon and " " not in name else ""


def _units(number: int, unit: str) -> str:
    return counted(number, unit, _PLURALS.get(unit, ""))


def _way(check: Check) -> str:
    return _WAYS.get(check.detail.replace(",", " ").partition(" ")[0], "exact")
