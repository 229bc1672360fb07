"""The entries of a critical apparatus, which its LaTeX and its TEI share."""

from collections.abc import Iterator
from typing import NamedTuple

from deludo.core.audit import Audit
from deludo.core.checks import Check, Origin, Verdict
from deludo.reports.findings import alone
from deludo.reports.loci import Attested, Locus, loci_of
from deludo.reports.report import Report


class Comment(NamedTuple):
    """`type` is ruling, editorial, origin, doubt or parallel."""

    type: str
    words: str


class ApparatusEntry(NamedTuple):
    """With no `lemma` from a witness, the locus may still have a right text that was computed."""

    locus: Locus
    lemma: Attested | None
    others: list[Attested]
    comments: list[Comment]


def entries_of(text: Audit, report: Report) -> list[ApparatusEntry]:
    return [_entry(locus, text, report) for locus in loci_of(text) if locus.is_notable]


def _entry(locus: Locus, text: Audit, report: Report) -> ApparatusEntry:
    sigla: dict[Comment, list[str]] = {}
    for check in locus.checks.values():
        for comment in _comments(check, text, report):
            sigla.setdefault(comment, []).append(check.witness)
    comments = [
        each._replace(words=f"{', '.join(whose)}: {each.words}") if any(whose) else each
        for each, whose in sigla.items()
    ]
    others = [each for each in locus.readings if each != locus.lemma]
    return ApparatusEntry(locus, locus.lemma, others, comments)


def _comments(check: Check, text: Audit, report: Report) -> Iterator[Comment]:
    if check.ruling:
        yield Comment("ruling", " ".join(check.ruling.sentences))
    elif check.verdict in (Verdict.AMBIGUOUS, Verdict.UNREADABLE):
        doubts = [alone(text, check).detail, *(reading.line for reading in check.readings)]
        yield Comment("doubt", " ".join(filter(None, doubts)))
    if check.origin is Origin.PRINT:
        yield Comment("origin", f"Probably so in {text.witness_of(check).copy_of}.")
    yield from (Comment("parallel", each.sentence) for each in report.parallels.get(check.id, ()))
    if check.note:
        yield Comment("editorial", check.note)
