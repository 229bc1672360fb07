"""The entries of a critical apparatus, which its LaTeX and its TEI share."""

from typing import NamedTuple

from deludo.core.audit import Audit
from deludo.core.checks import Check, Origin, Verdict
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
    comments = [each for check in locus.checks.values() for each in _comments(check, text, report)]
    others = [each for each in locus.readings if each != locus.lemma]
    return ApparatusEntry(locus, locus.lemma, others, list(dict.fromkeys(comments)))


def _comments(check: Check, text: Audit, report: Report) -> list[Comment]:
    whose = f"{check.witness}: " if check.witness else ""
    comments = [Comment("parallel", each.sentence) for each in report.parallels.get(check.id, ())]
    if check.origin is Origin.PRINT:
        comments.append(Comment("origin", f"Probably so in {text.witness_of(check).copy_of}."))
    if check.ruling:
        comments.append(Comment("ruling", whose + " ".join(check.ruling.sentences)))
    elif check.verdict in (Verdict.AMBIGUOUS, Verdict.UNREADABLE) and check.detail:
        comments.append(Comment("doubt", whose + check.detail))
    return [*comments, Comment("editorial", whose + check.note)] if check.note else comments
