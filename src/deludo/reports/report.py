"""What every document says, in the order of what matters to an editor."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from deludo.core.checks import NOT_JUDGED, Check, Verdict
from deludo.core.text import counted, listed
from deludo.reports.findings import Finding, findings_of
from deludo.reports.texts import AuditedText, text_of_source
from deludo.sources.loading import load_source
from deludo.sources.records import Series

TITLE = "Errata in texts on games of chance"
_SECTIONS = {
    "series": (
        "Series",
        "The sum of each series is derived in closed form, under each reading of the print.",
    ),
    "numbers": ("Wrong numbers", "Each was compared with the exact value, computed from the rules of play."),
    "formulas": (
        "Wrong formulas and claims",
        "A repair is given as the right text only where it holds in every case tried.",
    ),
    "strategies": (
        "Faulty strategies",
        "Each printed line of play was replayed under the rules of the game.",
    ),
    "ambiguous": (
        "Ambiguous",
        "These are true under one reading and false under another. None is an erratum.",
    ),
    "unreadable": (
        "Unreadable",
        "The witness is illegible or damaged here. These are neither right nor wrong.",
    ),
    "unchecked": ("Unchecked", "These are legible, but were not judged."),
}
_BY_KIND = {"formula": "formulas", "claim": "formulas", "strategy": "strategies"}


@dataclass(eq=False)
class Section:
    key: str
    title: str
    about: str
    findings: list[Finding]

    @property
    def checks(self) -> list[Check]:
        return [check for finding in self.findings for check in finding.checks]

    @property
    def series(self) -> list[tuple[AuditedText, Series]]:
        """The printed series that its findings are about."""
        found = {
            (finding.text.name, series.id): (finding.text, series)
            for finding in self.findings
            for series in finding.text.series
            if series.id == finding.check.item
        }
        return list(found.values())


class Report:
    """`found` holds what is wrong or ambiguous, `unjudged` the rest. `remarks` come before either."""

    def __init__(self, texts: Sequence[AuditedText], title: str = TITLE, remarks: Sequence[str] = ()) -> None:
        self.texts, self.title, self.remarks = texts, title, remarks
        self.checks = [check for text in texts for check in text.checks]
        sections = {key: Section(key, *words, []) for key, words in _SECTIONS.items()}
        for text in texts:
            for finding in findings_of(text):
                sections[_section_of(finding)].findings.append(finding)
        names = [series.name for _, series in sections["series"].series]
        sections["series"].title += f" {listed(names)}"
        self.found = [each for each in sections.values() if each.findings and each.key not in NOT_JUDGED]
        self.unjudged = [each for each in sections.values() if each.findings and each.key in NOT_JUDGED]

    @property
    def scope(self) -> str:
        if not self.texts:
            return "No text was audited."
        where = counted(len(self.texts), "text") if len(self.texts) > 1 else self.texts[0].short
        return f"The audit covers {counted(len(self.checks), 'printed item')} in {where}."


def report_of_sources(folders: Iterable[Path], checks: Iterable[Check]) -> Report:
    """The oldest text comes first."""
    by_source: dict[str, list[Check]] = {}
    for check in checks:
        by_source.setdefault(check.source, []).append(check)
    texts = [text_of_source(load_source(folder), by_source.get(folder.name, [])) for folder in folders]
    return Report(sorted(texts, key=lambda text: (text.year is None, text.year, text.name)))


def _section_of(finding: Finding) -> str:
    check = finding.check
    if check.verdict in NOT_JUDGED:
        return check.verdict
    if any(series.id == check.item for series in finding.text.series):
        return "series"
    return "ambiguous" if check.verdict is Verdict.AMBIGUOUS else _BY_KIND.get(check.kind, "numbers")
