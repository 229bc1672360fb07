"""Every audit row, as JSON or as CSV that a spreadsheet opens as text and numbers."""

import json
from collections.abc import Iterable

from deludo.core.checks import COLUMNS, Check
from deludo.reports.report import Report
from deludo.tables.writing import as_csv


def render_json(report: Report) -> str:
    return "[\n" + ",\n".join(json.dumps(check.as_row()) for check in report.checks) + "\n]\n"


def render_csv(report: Report) -> str:
    return render_checks(report.checks)


def render_checks(checks: Iterable[Check]) -> str:
    return as_csv([list(COLUMNS), *(check.as_row().values() for check in checks)])
