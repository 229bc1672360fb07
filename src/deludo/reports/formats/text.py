"""Plain text for a terminal: one source's audit, and the summary that ends a run."""

from operator import itemgetter

from deludo.core.checks import WRONG, Check, Verdict
from deludo.core.text import aligned, counted, one_line
from deludo.reports.coverage import count_by_verdict, is_clean, tally
from deludo.reports.findings import with_formula
from deludo.reports.lead import answers
from deludo.reports.report import Report
from deludo.reports.wording import label

SMALL_TABLE = 20
WIDEST_PADDING = 32
MOST_REMARKS = 2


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
    lines += _chief_remarks(report)
    for answer in answers(report.texts)[:1]:
        lines += filter(None, [answer.sums, answer.blame])
    return "".join(f"{one_line(line)}\n" for line in lines)


def _chief_remarks(report: Report) -> list[str]:
    """Those on the tables of which least agrees, since such a table was most likely misread."""
    remarked = [
        (tally(checks)[Verdict.AGREES] / max(len(checks), 1), f"{text.author}, {table.locator}: {remark}")
        for text in report.texts
        for table in text.tables
        for checks in [text.by_item[table.id]]
        for remark in table.remarks
    ]
    lines = [line for _, line in sorted(remarked, key=itemgetter(0))[:MOST_REMARKS]]
    if more := len(remarked) - len(lines):
        lines[-1] += f" The report has {counted(more, 'more remark')}."
    return lines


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
