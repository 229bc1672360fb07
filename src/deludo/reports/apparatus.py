"""The entries of a critical apparatus, which its LaTeX and its TEI share."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from deludo.core.audit import Audit
from deludo.core.checks import WRONG, Check, Origin, Reason, Verdict
from deludo.core.text import counted
from deludo.reports.coverage import tally
from deludo.reports.findings import alone
from deludo.reports.loci import Locus, loci_of
from deludo.reports.report import Report
from deludo.reports.wording import sentences

# The details of these name options and tell how to retype, which is nothing to the reader of an edition.
_WITHOUT_ADVICE = {
    Reason.ILLEGIBLE: "It cannot be read with certainty as a number.",
    Reason.IF_APPROXIMATE: "It is right only as an approximation.",
}


class Comment(NamedTuple):
    """`type` is ruling, editorial, origin, doubt or parallel."""

    type: str
    words: str


def entries_of(text: Audit, report: Report) -> list[tuple[Locus, list[Comment]]]:
    settled = replace(text, checks=tuple(check for check in text.checks if not _is_unconfirmed(check)))
    return [_entry(locus, text, report) for locus in loci_of(settled) if locus.is_notable]


def preface_of(text: Audit, report: Report) -> list[str]:
    """The sentences that stand before the entries."""
    preface = [*report.remarks_on(text), *report.collation(text).summary]
    if queries := tally(text.checks)[Verdict.QUERY]:
        preface.append(f"Left out until the editor confirms them: {counted(queries, 'query', 'queries')}.")
    return preface


def _is_unconfirmed(check: Check) -> bool:
    """Whether it is a query, or was one that the editor's ruling has shown to be no slip."""
    first_verdict = check.ruling.verdict if check.ruling else check.verdict
    return Verdict.QUERY in (first_verdict, check.verdict) and check.verdict not in WRONG


def _entry(locus: Locus, text: Audit, report: Report) -> tuple[Locus, list[Comment]]:
    """A comment that holds for several witnesses is given once, with their sigla."""
    sigla = defaultdict(list)
    for check in locus.checks.values():
        for comment in _comments(check, text, report):
            sigla[comment].append(check.witness)
    return locus, [
        each._replace(words=f"{', '.join(whose)}: {each.words}") if any(whose) else each
        for each, whose in sigla.items()
    ]


def _comments(check: Check, text: Audit, report: Report) -> Iterator[Comment]:
    if check.ruling:
        yield Comment("ruling", " ".join(check.ruling.sentences))
    elif check.verdict in (Verdict.AMBIGUOUS, Verdict.UNREADABLE):
        detail = _WITHOUT_ADVICE.get(check.reason) or alone(text, check).detail
        yield Comment("doubt", sentences(detail, *(each.line for each in check.readings)))
    if check.origin is Origin.PRINT:
        yield Comment("origin", f"Probably so in {text.witness_of(check).copy_of}.")
    yield from (Comment("parallel", each.sentence) for each in report.parallels.get(check.id, ()))
    if check.note:
        yield Comment("editorial", check.note)
