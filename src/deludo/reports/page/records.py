"""Every check as data within the page, which its script searches and shows. A file:// page cannot fetch."""

import json
import re
from collections.abc import Callable, Hashable, Iterator

from markupsafe import Markup
from msgspec.structs import asdict

from deludo.core.audit import Audit, LaidTable
from deludo.core.checks import FINDINGS, Check, Verdict
from deludo.core.text import one_line
from deludo.reports.corrections import corrections
from deludo.reports.findings import origin_of, with_formula
from deludo.reports.page.links import anchor
from deludo.reports.report import Report
from deludo.reports.scans import TABLE_ID
from deludo.reports.wording import badge_of, note_of, paraphrase, request, sentences


def records(report: Report, page_of: Callable[[str], str]) -> Markup:
    """Each value is given once in `values`. A check is a list of positions in that, one for each field."""
    values: dict[Hashable, int] = {}
    fields, texts = [], []
    for text in report.texts:
        checks, page = [], page_of(text.name)
        for record in _records_of(text, report):
            fields = list(record)
            checks.append([values.setdefault(value, len(values)) for value in record.values()])
        about = {"name": anchor(text.name), "short": one_line(text.short), "title": one_line(text.title)}
        texts.append(
            {**about, "page": page, "notes": None if page else notes_to_settle(text), "checks": checks}
        )
    shown = [one_line(value) if isinstance(value, str) else value for value in values]
    data = json.dumps({"fields": fields, "values": shown, "texts": texts}, separators=(",", ":"))
    # With no "<" in it, no text can close the script element.
    return Markup(data.replace("<", "\\u003c"))


def notes_to_settle(text: Audit) -> dict[str, object] | None:
    """What the page needs to write the notes file again with new rulings, if anything is open to one.

    Every finding of a scan is open, since the errata too rest on the scan's own reading.
    """
    # A table's sum is no one figure, so it cannot be reread.
    can_reread = {
        anchor(check.id): not (check.kind == "claim" and TABLE_ID.match(check.item))
        for check in text.checks
        if check.verdict is Verdict.QUERY or (text.is_scan and check.verdict in FINDINGS and not check.ruling)
    }
    if not (can_reread and text.notes_file):
        return None
    return {"file": text.notes_file, "canReread": can_reread, "written": list(map(asdict, text.notes))}


def _records_of(text: Audit, report: Report) -> Iterator[dict[str, Hashable]]:
    tables, collation = {(table.id, table.witness): table for table in text.tables}, report.collation(text)
    agreements = {locus.first.locus: locus.agreement for locus in collation.loci}
    for check in text.checks:
        table, proof = tables.get((check.item, check.witness)), report.proof(check)
        label, heading, symbol = _names_of_cell(table, check) if table and check.cell else ("", "", "")
        keywords = [
            label,
            symbol,
            agreements.get(check.locus),
            check.passage,
            proof and f"Certificate. {proof.claim}",
        ]
        keywords += [each.sentence for each in report.parallels.get(check.id, ())]
        detail = sentences(*with_formula(check))
        detail = detail[:1].upper() + detail[1:] if check.verdict is Verdict.AGREES else detail
        yield {
            "anchor": anchor(check.id),
            **{name: getattr(check, name) for name in ("verdict", "where", "printed", "computed")},
            "badge": badge_of(check),
            "exact": check.computed_exact,
            "changes": tuple(tuple(map(one_line, run)) for run in corrections(check)),
            "detail": sentences(request(check), paraphrase(check), detail),
            "remarks": sentences(*(reading.line for reading in check.readings), note_of(check)),
            "origin": origin_of(text, check),
            "table": table.title if table else "",
            "heading": heading,
            "dataset": f"{check.dataset}.{check.column}" if check.dataset and not check.formula else "",
            "keywords": " | ".join(str(each) for each in keywords if each),  # searched, and never shown
        }


def _names_of_cell(table: LaidTable, check: Check) -> tuple[str, str, str]:
    """The label of its row, the heading of its column, and its symbol: T(35,1,12) in a table of T(n,k,l)."""
    row, column = (number - 1 for number in check.cell or ())
    label = " ".join(cell for n, cell in enumerate(table.rows[row]) if n in table.key_columns)
    above = next((table.rows[n] for n in reversed(table.header_rows) if n < row), [])
    keys = dict(pair.split("=", 1) for pair in check.key.split(",") if "=" in pair)
    symbol = re.sub(r"\w+(?=[,)])", lambda name: keys.get(name[0], name[0]), table.symbol)
    return label, "".join(above[column : column + 1]), symbol
