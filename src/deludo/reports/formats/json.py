"""Every audit row, as a list of objects."""

import json

from deludo.reports.report import Report


def render(report: Report) -> str:
    return "[\n" + ",\n".join(json.dumps(check.as_row()) for check in report.checks) + "\n]\n"
