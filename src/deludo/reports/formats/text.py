"""Plain text for a terminal: one source's audit, and the summary that ends a run."""

from deludo.core.checks import WRONG, Check, Verdict
from deludo.core.text import aligned, counted, one_line
from deludo.reports.corrections import corrections
from deludo.reports.coverage import count_by_verdict, is_clean
from deludo.reports.findings import with_formula
from deludo.reports.report import Report
from deludo.reports.wording import label

SMALL_TABLE = 20
WIDEST_PADDING = 32
MOST_QUOTED = 5


def render(report: Report) -> str:
    checks = report.checks
    shown = [check for check in checks if check.verdict is not Verdict.AGREES or len(checks) <= SMALL_TABLE]
    things = counted(len(checks), "cell" if all(check.kind == "cell" for check in checks) else "printed item")
    count = f"{things}: {count_by_verdict(checks) or 'nothing to check'}."
    blocks = [report.remarks, aligned([_row(check) for check in shown], WIDEST_PADDING), [count]]
    return "\n\n".join("\n".join(map(one_line, block)) for block in blocks if block) + "\n"


def render_summary(report: Report) -> str:
    lines = [report.scope]
    for text in report.texts:
        bill = " A clean bill." if is_clean(text) else ""
        lines.append(f"  {text.short}: {count_by_verdict(text.checks) or 'nothing transcribed'}.{bill}")
    lines += report.remarks[:MOST_QUOTED]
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
        values = check.printed or check.statement
    note = f"Editor's note: {check.note}" if check.note else ""
    own = check.id.removeprefix(f"{check.source}/{check.item}/") if check.formula else check.key
    key = own if check.kind == "cell" else check.id.removeprefix(f"{check.source}/")
    words = " ".join(filter(None, [*with_formula(check), note]))
    return [one_line(each) for each in (check.locator, key, label(check.verdict), values, words)]
