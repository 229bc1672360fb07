"""Aligns the audits of a text's witnesses by what is tabulated, and tells a sole slip from a shared one."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from deludo.core.audit import Audit, Witness
from deludo.core.checks import WRONG, Check, Origin, Reason, Verdict
from deludo.core.text import listed
from deludo.sources.source import Source, SourceTable
from deludo.tables.slots import Slot

# Of the other witnesses' readings, in the detail of one slip. The collation has them all.
MOST_CITED = 8


def with_siglum(audit: Audit, source: Source) -> Audit:
    """The base's ids are those of a text with one witness, so adding another moves none."""
    if not source.siglum:
        return audit
    suffix = "" if source.witness and source.witness.is_base else f"@{source.siglum}"
    checks = (
        replace(
            check,
            id=check.id + suffix,
            follows_from=check.follows_from and check.follows_from + suffix,
            witness=source.siglum,
        )
        for check in audit.checks
    )
    tables = (replace(table, witness=source.siglum, id_suffix=suffix) for table in audit.tables)
    return replace(audit, checks=tuple(checks), tables=tuple(tables))


def collate(sources: Sequence[Source], audits: Sequence[Audit], are_scans: bool = False) -> Audit:
    """One audit of the text, from one of each witness. The ids of scans tell only where a thing stands."""
    witnesses = {source.witness.siglum: source.witness for source in sources if source.witness}
    if len(audits) == 1:
        return replace(audits[0], witnesses=tuple(witnesses.values()))
    aligned: dict[Hashable, list[Check]] = defaultdict(list)
    for source, audit in zip(sources, audits, strict=True):
        loci = _loci_by_content(audit.checks, aligned) if are_scans else _loci(source, audit.checks)
        for locus, check in zip(loci, audit.checks, strict=True):
            aligned[locus].append(check)
    compared = {each.id: _compared(each, row, witnesses) for row in aligned.values() for each in row}
    return replace(
        audits[0],
        witness="",
        ocr=False,
        witnesses=tuple(witnesses.values()),
        checks=tuple(compared[check.id] for audit in audits for check in audit.checks),
        tables=tuple(table for audit in audits for table in audit.tables),
        series=tuple(series for audit in audits for series in audit.series),
    )


def _loci(source: Source, checks: Sequence[Check]) -> Iterator[Hashable]:
    """What each stands for. Where a table has one thing twice, the second goes with the second."""
    slots = {(t.record.id, slot.position): (t, slot) for t in source.tables for slot in t.layout.slots}
    seen: Counter[Hashable] = Counter()
    for check in checks:
        if check.cell and (found := slots.get((check.item, check.cell))):
            locus = _tabulated(check, *found)
        else:
            locus = check.id.removesuffix(f"@{check.witness}")
        seen[locus] += 1
        yield locus, seen[locus]


def _loci_by_content(checks: Sequence[Check], known: Mapping[Hashable, list[Check]]) -> list[Hashable]:
    """Align in order by digits and true value, and what is left by either, or by the words round it."""
    loci: dict[int, Hashable] = {}
    for likeness in (lambda check: f"{_digits(check)}={_value(check)}", _value, _digits, _words_round):
        taken = set(loci.values())
        theirs = [
            (locus, key) for locus, row in known.items() if locus not in taken and (key := likeness(row[0]))
        ]
        ours = [(n, key) for n, check in enumerate(checks) if n not in loci and (key := likeness(check))]
        matcher = SequenceMatcher(None, [key for _, key in theirs], [key for _, key in ours], autojunk=False)
        for at, own, size in matcher.get_matching_blocks():
            loci |= {ours[own + n][0]: theirs[at + n][0] for n in range(size)}
    return [loci.get(n, check.id) for n, check in enumerate(checks)]


def _value(check: Check) -> str:
    return check.computed_exact and f"{check.kind} {check.computed_exact}"


def _digits(check: Check) -> str:
    return " ".join(re.findall("[0-9]+", check.printed.replace(",", ""))) or check.printed.lower()


def _words_round(check: Check) -> str:
    before, _, after = (re.findall("[a-z]+", part.lower()) for part in check.passage or ("", "", ""))
    words = [*before[-3:], *after[:3]]
    return " ".join(words) if words[2:] else ""


def _tabulated(check: Check, table: SourceTable, slot: Slot) -> Hashable:
    if slot.fault or check.is_supposed:
        return check.witness, check.id
    # The key has the defaults too, which one witness may print and another leave out.
    is_addressed = check.kind == "cell" and check.key and not check.formula
    key = dict(pair.split("=", 1) for pair in check.key.split(",")) if is_addressed else {}
    variables = {**table.record.let, **key, **table.variables(slot), **slot.variables}
    variables["against"] = table.against(slot)
    return check.item, frozenset((name, str(value)) for name, value in variables.items())


def _compared(check: Check, row: Sequence[Check], witnesses: Mapping[str, Witness]) -> Check:
    if check.verdict not in WRONG:
        is_open = check.verdict is Verdict.QUERY or check.reason is Reason.NOT_UNDERSTOOD
        variants = [f"{x.witness} has {x.printed}." for x in row if is_open and _digits(x) != _digits(check)]
        return replace(check, locus=row[0].id, sentences=(*check.sentences, *variants[:MOST_CITED]))
    others = [each for each in row if each is not check and each.verdict in (Verdict.AGREES, *WRONG)]
    sharing = [each for each in others if check.has_slip_of(each)]
    differing = [each for each in others if not check.has_slip_of(each)]
    sentences = []
    if sharing:
        sentences.append(f"The same wrong value stands in {listed([each.witness for each in sharing])}.")
    if differing:
        readings = [
            f"{each.witness} has {each.printed} ({'wrong too' if each.verdict in WRONG else 'right'})"
            for each in differing[:MOST_CITED]
        ]
        if more := differing[MOST_CITED:]:
            readings.append(f"{len(more):,} more without this slip")
        is_sole = all(each.verdict is Verdict.AGREES for each in others)
        lead = "But" if sharing else "A sole slip:" if is_sole else "No other witness has this slip:"
        sentences.append(f"{lead} {listed(readings)}.")
    printing = witnesses[check.witness].copy_of
    origin = _origin(
        check, [each for each in others if printing and witnesses[each.witness].copy_of == printing]
    )
    if origin is Origin.PRINT:
        sentences.append(f"It probably stands in {printing}.")
    elif origin is Origin.TRANSCRIPTION:
        sentences.append(f"It is probably this transcription's, and not in {printing}.")
    return replace(
        check,
        locus=row[0].id,
        shared_with=" ".join(each.witness for each in sharing),
        origin=origin,
        sentences=(*check.sentences, *sentences),
    )


def _origin(slip: Check, copies: Sequence[Check]) -> Origin | None:
    """By the other transcriptions of its printing, if they speak with one voice and the page is unseen."""
    if not copies or slip.ruling:
        return None
    if all(map(slip.has_slip_of, copies)):
        return Origin.PRINT
    return Origin.TRANSCRIPTION if all(each.verdict is Verdict.AGREES for each in copies) else None
