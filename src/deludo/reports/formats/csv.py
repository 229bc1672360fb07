"""Audit rows as CSV that a spreadsheet opens as text and numbers."""

from collections.abc import Iterable

from deludo.core.checks import COLUMNS, Check
from deludo.reports.report import Report
from deludo.tables.writing import as_csv


def render(report: Report) -> str:
    return render_checks(report.checks)


def render_checks(checks: Iterable[Check]) -> str:
    return as_csv([list(COLUMNS), *(list(check.as_row().values()) for check in checks)])
