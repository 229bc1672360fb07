"""The report as one page that needs no network: styles, script, formulas and pictures are all within it."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from importlib.resources import files
from urllib.parse import quote

from markupsafe import Markup

from deludo.audit.causes.slips import around_difference
from deludo.core.checks import Check, Verdict
from deludo.games.treize.printed import SERIES_SOURCE
from deludo.reports.corrections import is_corrected
from deludo.reports.coverage import is_clean
from deludo.reports.findings import Reading, readings_of
from deludo.reports.mathml import to_mathml
from deludo.reports.pictures import PICTURES
from deludo.reports.report import Report
from deludo.reports.templating import fill
from deludo.reports.texts import AuditedText, PrintedTable
from deludo.reports.typesetting import is_formula

# A flagged cell shows its verdict by a sign as well as by a colour.
MARKS = {
    Verdict.ERRATUM: "×",
    Verdict.CARRIED: "→",
    Verdict.LAST_PLACE: "≈",
    Verdict.AMBIGUOUS: "?",
    Verdict.UNREADABLE: "†",
    Verdict.UNCHECKED: "°",
    Verdict.AGREES: "=",
}
_LISTS = {"figure": "Figures in the text", "formula": "Formulas", "claim": "Claims", "strategy": "Strategies"}


def render(report: Report, pictures: Mapping[str, bytes] | None = None) -> str:
    """`pictures` holds SVG files by their names in PICTURES."""
    style, script = (_asset(name) for name in ("page.css", "page.js"))
    allowed = f"img-src data:; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    return fill(
        "page.html.jinja",
        escape,
        report=report,
        pictures={name: _data_url(pictures[name]) for name in PICTURES if pictures and name in pictures},
        beside_series=bool(pictures and "series" in pictures and _finds_fault_with_series(report)),
        style=style,
        script=script,
        policy=f"default-src 'none'; {allowed}",
        MARKS=MARKS,
        PICTURES=PICTURES,
        anchor=anchor,
        around_difference=around_difference,
        is_clean=is_clean,
        is_corrected=is_corrected,
        is_formula=is_formula,
        outside_tables=_outside_tables,
        table_readings=_table_readings,
        readings_of=readings_of,
        to_mathml=to_mathml,
    )


def anchor(*steps: str) -> str:
    """A check's anchor is its id, so a link lasts as long as a citation does."""
    return quote("/".join(steps), safe="/=,~", errors="backslashreplace")


def _finds_fault_with_series(report: Report) -> bool:
    return any(text.name == SERIES_SOURCE for section in report.found for text, _ in section.series)


def _table_readings(table: PrintedTable) -> list[Reading]:
    """Those of the entries that agree, which have no finding to show them."""
    agreeing = (check for check in table.checks if check.cell and check.verdict is Verdict.AGREES)
    return list(dict.fromkeys(reading for check in agreeing for reading in readings_of(check)))


def _outside_tables(text: AuditedText) -> dict[str, list[Check]]:
    lists: dict[str, list[Check]] = {name: [] for name in _LISTS.values()}
    for check in text.checks:
        if not check.cell:
            lists[_LISTS[check.kind]].append(check)
    return {name: checks for name, checks in lists.items() if checks}


def _asset(name: str) -> Markup:
    return Markup((files("deludo.reports") / "templates" / name).read_text(encoding="utf-8"))


def _digest(asset: str) -> str:
    return f"sha256-{b64encode(sha256(asset.encode()).digest()).decode()}"


def _data_url(svg: bytes) -> Markup:
    return Markup(f"data:image/svg+xml;base64,{b64encode(svg).decode()}")
