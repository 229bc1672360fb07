"""The report as one page that needs no network: styles, script, formulas and pictures are all within it."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from urllib.parse import quote

from markupsafe import Markup

from deludo.core.audit import Audit, LaidTable
from deludo.core.checks import Check, Reading, Verdict
from deludo.core.text import around_difference
from deludo.reports.corrections import is_corrected
from deludo.reports.coverage import is_clean
from deludo.reports.mathml import to_mathml
from deludo.reports.report import Report
from deludo.reports.templating import fill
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


def render(report: Report) -> str:
    faulted = {text.name for section in report.found for text, _ in section.series}
    style, script = (_asset(name) for name in ("page.css", "page.js"))
    allowed = f"img-src data:; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    return fill(
        "page.html.jinja",
        escape,
        *(anchor, around_difference, data_url, is_clean, is_corrected, is_formula),
        *(outside_tables, table_readings, to_mathml),
        report=report,
        beside_series=[drawn for drawn in report.pictures if drawn[0].series_of in faulted],
        other_pictures=[drawn for drawn in report.pictures if drawn[0].series_of not in faulted],
        style=style,
        script=script,
        policy=f"default-src 'none'; {allowed}",
        MARKS=MARKS,
    )


def anchor(*steps: str) -> str:
    """A check's anchor is its id, so a link lasts as long as a citation does."""
    return quote("/".join(steps), safe="/=,~@", errors="backslashreplace")


def table_readings(text: Audit, table: LaidTable) -> list[Reading]:
    """Those of the entries that agree, which have no finding to show them."""
    agreeing = (check for check in text.of_table(table) if check.cell and check.verdict is Verdict.AGREES)
    return list(dict.fromkeys(reading for check in agreeing for reading in check.readings))


def outside_tables(text: Audit) -> dict[str, list[Check]]:
    lists: dict[str, list[Check]] = {name: [] for name in _LISTS.values()}
    for check in text.checks:
        if not check.cell:
            lists[_LISTS[check.kind]].append(check)
    return {name: checks for name, checks in lists.items() if checks}


def _asset(name: str) -> Markup:
    return Markup((files("deludo.reports") / "templates" / name).read_text(encoding="utf-8"))


def _digest(asset: str) -> str:
    return f"sha256-{b64encode(sha256(asset.encode()).digest()).decode()}"


def data_url(svg: bytes) -> Markup:
    return Markup(f"data:image/svg+xml;base64,{b64encode(svg).decode()}")
