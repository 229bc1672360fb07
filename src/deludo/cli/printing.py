"""How a command that audits ends: with the report on standard output, and the verdicts in its status."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from deludo.core.audit import Audit
from deludo.core.checks import NOT_JUDGED, Reason
from deludo.core.text import one_line
from deludo.reports.formats import render

ROW_FORMATS = ("json", "csv")


def print_audits(audits: Sequence[Audit], form: str, title: str, shows_all: bool = False) -> NoReturn:
    from deludo.reports.report import Report
    from deludo.reports.scans import summary_of

    report = Report(audits, title, shows_all=shows_all)
    if form in ROW_FORMATS:
        summaries = [" ".join([f"{each.short}:", *summary_of(each)]) for each in audits if each.is_scan]
        for remark in (*summaries, *report.remarks):
            click.echo(one_line(remark), err=True)
    # A document declares itself UTF-8, whatever the terminal's encoding.
    click.echo(render(form, report) if form == "text" else render(form, report).encode(), nl=False)
    sys.exit(_exit_status(audits))


def _exit_status(audits: Sequence[Audit]) -> int:
    # A finding that the editor has withdrawn is settled.
    unsettled = [x for each in audits for x in each.flagged if x.reason is not Reason.WITHDRAWN]
    # Most books have figures that no scan understands, which must not hide that there are findings.
    verdicts = {check.verdict for check in unsettled if check.reason is not Reason.NOT_UNDERSTOOD}
    if verdicts:
        return 2 if verdicts & {*NOT_JUDGED} else 1
    is_all_checked = any(each.checks for each in audits) and not any(each.unrecognised for each in audits)
    return 0 if is_all_checked and not unsettled else 2
