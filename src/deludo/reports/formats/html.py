"""The report as one page that needs no network: styles, script, formulas and pictures are all within it."""

from deludo.reports.page.rendering import render_whole
from deludo.reports.report import Report


def render(report: Report) -> str:
    return render_whole(report)
