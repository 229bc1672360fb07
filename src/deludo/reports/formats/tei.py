"""The errata as TEI P5, with `sic` and `corr` in the list of findings and in each table."""

from html import escape

from deludo.core.checks import WRONG
from deludo.reports.corrections import is_corrected, stretches
from deludo.reports.findings import alone
from deludo.reports.report import Report
from deludo.reports.templating import fill


def render(report: Report) -> str:
    return fill("errata.tei.xml.jinja", _escape, alone, is_corrected, stretches, report=report, WRONG=WRONG)


def _escape(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")
