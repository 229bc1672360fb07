"""What every document says, in the order of what matters to an editor."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct

from deludo.core.audit import Audit, PrintedSeries
from deludo.core.checks import NOT_JUDGED, Check, Proof, Reason, Verdict
from deludo.core.pictures import Picture
from deludo.core.text import counted, listed
from deludo.reports.collation import Collation
from deludo.reports.findings import Finding, findings_of, parallels_among
from deludo.reports.scans import in_book_order
from deludo.reports.wording import WORDS

Drawn = tuple[Picture, bytes]  # with its SVG file
TITLE = "Errata in texts on games of chance"
_UNJUDGED = (Reason.NOT_UNDERSTOOD, *NOT_JUDGED)
_BY_KIND = {"formula": "formulas", "claim": "formulas", "strategy": "strategies"}


class Section(Struct, eq=False):
    key: str
    title: str
    about: str
    findings: list[Finding]

    @property
    def checks(self) -> list[Check]:
        return [check for finding in self.findings for check in finding.checks]

    @property
    def series(self) -> list[tuple[Audit, PrintedSeries]]:
        """The printed series that its findings are about."""
        items = {(finding.text, finding.check.item): None for finding in self.findings}
        return [(text, series) for text, item in items for series in text.series if series.id == item]


class Report:
    """The oldest text comes first, and scans last. `found` holds the sections of findings,
    and `unjudged` the rest.

    `proved` has what each certificate proves, for those that were written beside the report and checked.
    With `shows_all`, the text of a scan cuts no list short, and has the figures that agree.
    """

    def __init__(
        self,
        texts: Iterable[Audit],
        title: str = TITLE,
        pictures: Iterable[Drawn] = (),
        proved: Mapping[str, Proof] | None = None,
        shows_all: bool = False,
    ) -> None:
        self.proved, self.shows_all = proved or {}, shows_all
        texts = sorted(texts, key=lambda text: (text.is_scan, text.year is None, text.year, text.name))
        self.title, self.pictures = title, list(pictures)
        self.checks = [check for text in texts for check in text.checks]
        self.texts = texts = list(map(in_book_order, texts))
        self.rulings = [(text, check) for text in texts for check in text.checks if check.ruling]
        self.parallels = parallels_among(texts)
        self.collation = cache(Collation)
        sections = {key: Section(key, title, about, []) for key, (title, about) in WORDS["sections"].items()}
        for text in texts:
            for finding in findings_of(text):
                sections[_section_of(finding)].findings.append(finding)
        if any(by_formula := [check.formula for check in sections["numbers"].checks]):
            sections["numbers"].about = WORDS["by_formula"]["all" if all(by_formula) else "some"]
        sections["series"].title += f" {listed([series.name for _, series in sections['series'].series])}"
        self.found = [each for each in sections.values() if each.findings and each.key not in _UNJUDGED]
        self.unjudged = [each for each in sections.values() if each.findings and each.key in _UNJUDGED]

    def proof(self, check: Check) -> Proof | None:
        """What the check's certificate proves, if there is a file to link to."""
        return self.proved.get(check.certificate.file) if check.certificate else None

    def of(self, text: Audit) -> "Report":
        """The report of one of its texts, which still knows the parallels in the others."""
        own = Report([text], proved=self.proved)
        own.parallels = self.parallels
        return own

    @property
    def scope(self) -> str:
        if not self.texts:
            return "No text was audited."
        where = counted(len(self.texts), "text") if len(self.texts) > 1 else self.texts[0].short
        return f"The audit covers {counted(len(self.checks), 'printed item')} in {where}."

    @property
    def without_findings(self) -> str:
        """What stands in the place of the findings, where there are none."""
        if all(check.verdict in NOT_JUDGED for check in self.checks):
            return "Nothing could be checked, so nothing is known to be right or wrong."
        left = sum(check.verdict in NOT_JUDGED for check in self.checks)
        but = f" {counted(left, 'item')} of {len(self.checks):,} could not be checked." if left else ""
        return f"Nothing that was checked is wrong or ambiguous.{but}"

    @property
    def remarks(self) -> list[str]:
        """What should be known of the tables before any finding is read."""
        return [remark for text in self.texts for remark in self.remarks_on(text)]

    def remarks_on(self, text: Audit) -> list[str]:
        if text.is_scan:
            # The remarks on its tables are evidence, which stands with each table.
            return [*text.remarks]
        is_lone = sum(len(each.tables) for each in self.texts) == 1
        on_tables = [
            remark if is_lone else f"{text.author}, {table.where}: {remark}"
            for table in text.tables
            for remark in table.remarks
        ]
        return [*on_tables, *text.remarks]


def _section_of(finding: Finding) -> str:
    check = finding.check
    if check.verdict in NOT_JUDGED:
        return check.reason if check.reason is Reason.NOT_UNDERSTOOD else check.verdict
    if check.verdict is Verdict.QUERY:
        return "queries"
    if any(series.id == check.item for series in finding.text.series):
        return "series"
    if check.verdict is Verdict.AMBIGUOUS:
        return "ambiguous"
    return "numbers" if finding.text.is_scan else _BY_KIND.get(check.kind, "numbers")
