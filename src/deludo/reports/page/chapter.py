"""One text as a page sets it out. What would make the page too heavy is folded, or left to the tables."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from deludo.core.audit import LaidTable
from deludo.core.checks import FINDINGS, Reading, Reason, Verdict
from deludo.reports.findings import Finding
from deludo.reports.page.links import anchor
from deludo.reports.report import Report, Section
from deludo.reports.scans import kind_of
from deludo.reports.wording import WORDS

MOST_SET_OUT = 500
CELLS_IN_A_PART = 2_500
MOST_UNFOLDED = 6_000


class Listed(NamedTuple):
    """The `findings` of a section that are set out, and how many `more` cells are only marked."""

    section: Section
    findings: list[Finding]
    more: int


class Chapter:
    """`report` is of this text alone. Where a page has several texts, a section's id starts with a name."""

    def __init__(self, report: Report, is_alone: bool) -> None:
        self.report, [self.text] = report, report.texts
        self.prefix = "" if is_alone else f"{anchor(self.text.name)}:"
        self.found, self.unjudged = list(map(_listed, report.found)), list(map(_listed, report.unjudged))
        findings = (finding for each in self.found + self.unjudged for finding in each.findings)
        checks = (check for finding in findings for check in finding.checks)
        self.set_out = {check.id for check in checks if check.reason is not Reason.NOT_UNDERSTOOD}
        self.in_tables = sum(bool(check.cell) for check in self.text.checks)
        outside = [check for check in self.text.checks if not check.cell]
        if self.text.is_scan:
            # The rest are many, and each stands in its sentence among the findings or what was left.
            outside = [check for check in outside if check.verdict is Verdict.AGREES]
        by_kind = {kind: [check for check in outside if check.kind == kind] for kind in WORDS["kinds"]}
        self.lists = {kind: checks for kind, checks in by_kind.items() if checks}
        self.collation = report.collation(self.text)

    def is_unfolded(self, table: LaidTable) -> bool:
        is_light = self.in_tables <= MOST_UNFOLDED or len(self.text.tables) == 1
        is_quiet = self.text.is_scan and not any(c.verdict in FINDINGS for c in self.text.of_table(table))
        return table.unit == "cell" and is_light and not is_quiet

    def section_of(self, key: str) -> str:
        """The id of the first section that lists what a scan counts under this key."""
        for listed in self.found + self.unjudged:
            if any(kind_of(check) == key for check in listed.section.checks):
                return f"{listed.section.key}-list"
        if key == Verdict.AGREES:
            return "tables" if self.text.tables else f"all:{next(iter(self.lists))}"
        return key

    def parts(self, table: LaidTable) -> Iterator[tuple[list[int], range]]:
        """The rows of each part's heading and body. A browser lays out only the parts that are unfolded."""
        heading = [0] if 0 in table.header_rows else []
        step = max(CELLS_IN_A_PART // table.width, 1)
        for start in range(len(heading), len(table.rows), step):
            if start > len(heading):
                heading = [row for row in table.header_rows if row < start][-1:]
            yield heading, range(start, min(start + step, len(table.rows)))

    def readings(self, table: LaidTable) -> list[Reading]:
        """Those of the entries that agree, which have no finding to show them."""
        agreeing = (c for c in self.text.of_table(table) if c.cell and c.verdict is Verdict.AGREES)
        return list(dict.fromkeys(reading for check in agreeing for reading in check.readings))


def _listed(section: Section) -> Listed:
    kept, room = [], MOST_SET_OUT
    for finding in section.findings:
        if section.key == Reason.NOT_UNDERSTOOD or not all(check.cell for check in finding.checks):
            kept.append(finding)
        elif room > 0:
            kept.append(replace(finding, places=finding.places[:room], carried=finding.carried[:room]))
            room -= len(kept[-1].checks)
    return Listed(section, kept, len(section.checks) - sum(len(finding.checks) for finding in kept))
