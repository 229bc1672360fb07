"""One table's audit in any format, through the renderers that the workflow uses."""

import json
from importlib import import_module

from deludo.audit.numbers.tables import AuditedTable
from deludo.core.errors import unknown
from deludo.reports import FORMATS
from deludo.reports.formats.csv import render_checks
from deludo.reports.formats.text import render_audit
from deludo.reports.report import Report
from deludo.reports.texts import text_of_table
from deludo.sources.records import Table
from deludo.tables.sheet import Sheet


def render_table(format: str, table: Table, sheet: Sheet, audited: AuditedTable) -> str:
    """Ends in a newline. json and csv hold every audit row; the others open with the remarks."""
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    if format == "text":
        return render_audit(audited)
    if format == "json":
        return "[\n" + ",\n".join(json.dumps(check.as_dict()) for check in audited.checks) + "\n]\n"
    if format == "csv":
        return render_checks(audited.checks)
    text = text_of_table(table, sheet, audited.checks)
    # A document's module loads the template engine, which the formats above do without.
    renderer = import_module(f"deludo.reports.formats.{format}")
    return renderer.render(Report([text], f"Errata in {text.author}", audited.remarks))
