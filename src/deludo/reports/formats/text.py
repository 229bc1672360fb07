"""Plain text for a terminal: one table's audit, and the summary that ends a run."""

from collections.abc import Iterator

from deludo.audit.numbers.tables import AuditedTable
from deludo.core.checks import WRONG, Check, Verdict
from deludo.core.text import counted, one_line
from deludo.reports.corrections import corrections
from deludo.reports.coverage import count_by_verdict, is_clean
from deludo.reports.report import Report
from deludo.reports.wording import label

SMALL_TABLE = 20
WIDEST_PADDING = 32
MOST_QUOTED = 5


def render_audit(audited: AuditedTable) -> str:
    checks = audited.checks
    shown = [check for check in checks if check.verdict is not Verdict.AGREES or len(checks) <= SMALL_TABLE]
    count = f"{counted(len(checks), 'cell')}: {count_by_verdict(checks)}."
    blocks = [audited.remarks, list(_aligned([_row(check) for check in shown])), [count]]
    return "\n\n".join("\n".join(map(one_line, block)) for block in blocks if block) + "\n"


def render_summary(report: Report) -> str:
    lines = [report.scope]
    for text in report.texts:
        bill = " A clean bill." * is_clean(text)
        lines.append(f"  {text.short}: {count_by_verdict(text.checks) or 'nothing transcribed'}.{bill}")
    for section in report.found:
        if section.key == "series":
            lines += [f"{section.title}:", *(f"  {_brief(check)}" for check in section.checks[:MOST_QUOTED])]
    return "".join(f"{one_line(line)}\n" for line in lines)


def _brief(check: Check) -> str:
    changes = "; ".join(f"for {run.printed} read {run.right}" for run in corrections(check))
    return f"{check.locator} ({label(check.verdict)}): {changes or f'the sum is {check.computed}'}"


def _row(check: Check) -> list[str]:
    if check.verdict in WRONG and check.computed:
        values = f"for {check.printed} read {check.computed}"
    elif check.computed not in ("", check.printed):
        values = f"{check.printed} (computed: {check.computed})"
    else:
        values = check.printed
    return [one_line(each) for each in (check.locator, check.key, label(check.verdict), values, check.detail)]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    """Columns line up, but nothing is cut, and one long value does not widen the rest."""
    widths = [
        max((len(text) for text in column if len(text) <= WIDEST_PADDING), default=0)
        for column in zip(*rows, strict=True)
    ]
    for row in rows:
        padded = (text.ljust(width) for text, width in zip(row, widths, strict=True))
        yield "  ".join(filter(None, padded)).rstrip()
