"""Gathers a text's checks into findings: one fault each, with its places and what was carried from it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from deludo.core.audit import Audit
from deludo.core.checks import FINDINGS, NOT_JUDGED, WRONG, Check, Origin, Reading, Reason, Verdict
from deludo.reports.wording import paraphrase

PLACES_OF_A_SLIP = 3


class Occurrence(NamedTuple):
    """One of several places of a finding: what is particular to it, and the numbers of its readings."""

    check: Check
    detail: str
    readings: list[int]


class Finding(Struct):
    """One fault. If it has several `places`, they share `detail`, and `check` is the first of them.

    `shared` has the same slip as other witnesses print it.
    """

    text: Audit
    check: Check
    detail: str
    readings: tuple[Reading, ...]
    places: list[Occurrence] = []
    carried: list["Finding"] = []
    shared: list[Check] = []

    @property
    def checks(self) -> list[Check]:
        own = [place.check for place in self.places] or [self.check]
        return [*own, *self.shared, *(check for finding in self.carried for check in finding.checks)]


def findings_of(text: Audit) -> list[Finding]:
    """Every check that does not agree, once, in the text's order."""
    flagged = {check.id: check for check in text.flagged}
    # What was carried from a withdrawn finding is still wrong, and must not be filed with it as unchecked.
    origins = {id: check for id, check in flagged.items() if check.reason is not Reason.WITHDRAWN}
    alike: dict[Hashable, list[Check]] = {}
    for check in flagged.values():
        if check.follows_from not in origins:
            alike.setdefault(_cause(check), []).append(check)
    findings = [finding for checks in alike.values() for finding in _gathered(text, checks)]
    holder = {check.id: finding for finding in findings for check in finding.checks}
    for check in flagged.values():
        if check.id not in holder:
            holder[_first_slip(check, origins).id].carried.append(alone(text, check))
    order = {name: position for position, name in enumerate(flagged)}
    return _merge_shared(sorted(findings, key=lambda finding: order[finding.check.id]))


def _merge_shared(findings: list[Finding]) -> list[Finding]:
    """A slip that several witnesses share is one finding, unless the editor has treated them differently."""
    merged: dict[Hashable, Finding] = {}
    for finding in findings:
        check = finding.check
        is_shared = check.shared_with and check.value and not finding.places
        slip = (check.locus, check.value, check.verdict, check.ruling) if is_shared else check.id
        first = merged.get(slip)
        if first and check.note in ("", first.check.note):
            first.shared.append(check)
            first.carried += finding.carried
        else:
            merged[check.id if first else slip] = finding
    for finding in merged.values():
        finding.carried = _merge_shared(finding.carried)
    return list(merged.values())


def alone(text: Audit, check: Check) -> Finding:
    """Its detail leaves the outcome of each reading to the readings."""
    outcomes = {reading.in_detail for reading in check.readings}
    sentences = [each for each in with_formula(check) if each not in outcomes]
    if check.verdict in WRONG and text.witness_of(check).ocr and not check.ruling:
        sentences.append("The witness is machine OCR.")
    return Finding(text, check, " ".join(sentences), check.readings)


def origin_of(text: Audit, check: Check) -> str:
    """Where a slip probably arose, if the witnesses show that."""
    if not check.origin:
        return ""
    printing = text.witness_of(check).copy_of
    if check.origin is Origin.PRINT:
        return f"probably so in {printing}"
    return f"probably the slip of transcription {check.witness}, and not in {printing}"


def with_formula(check: Check) -> tuple[str, ...]:
    is_shown = check.formula and check.verdict in FINDINGS
    return (*check.sentences, f"It was compared with {check.formula}.") if is_shown else check.sentences


def _first_slip(check: Check, flagged: dict[str, Check]) -> Check:
    while check.follows_from in flagged:
        check = flagged[check.follows_from]
    return check


def _cause(check: Check) -> Hashable:
    """The same for things left unjudged for one reason, and for moves whose detail opens with one charge."""
    if check.reason is Reason.NOT_UNDERSTOOD:
        return (check.reason, check.item) if check.cell else check.id
    if check.verdict in NOT_JUDGED and check.kind in ("cell", "strategy"):
        return check.verdict, check.detail
    if check.verdict is Verdict.ERRATUM and check.kind == "strategy" and check.detail:
        return check.verdict, check.sentences[0]
    return check.id


def _gathered(text: Audit, checks: list[Check]) -> Iterator[Finding]:
    if len(checks) < (2 if checks[0].verdict in NOT_JUDGED else PLACES_OF_A_SLIP):
        yield from (alone(text, check) for check in checks)
        return
    details = [check.sentences for check in checks]
    shared = [sentence for sentence in details[0] if all(sentence in detail for detail in details)]
    numbers: dict[Reading, int] = {}
    places = [
        Occurrence(
            check,
            " ".join(each for each in [paraphrase(check), *detail] if each and each not in shared),
            [numbers.setdefault(reading, len(numbers) + 1) for reading in check.readings],
        )
        for check, detail in zip(checks, details, strict=True)
    ]
    yield Finding(text, checks[0], " ".join(shared), tuple(numbers), places)


class Parallel(NamedTuple):
    """The same wrong value for the same thing, in another text."""

    text: Audit
    check: Check

    @property
    def sentence(self) -> str:
        return f"{self.text.short} prints the same wrong value ({self.check.where})."


def parallels_among(texts: Sequence[Audit]) -> dict[str, list[Parallel]]:
    """For a wrong number's id, its first parallel in each other text."""
    alike: dict[Hashable, dict[Audit, Parallel]] = defaultdict(dict)
    slips = []
    for text in texts:
        for check in text.flagged:
            if check.kind in ("cell", "figure") and check.value and check.computed_exact:
                # Two formulas are one thing if they start from one value of a dataset, and agree.
                thing = (
                    (check.dataset, check.column, check.key)
                    if check.dataset
                    else "".join(check.formula.split())
                )
                by_text = alike[thing, check.computed_exact, check.value]
                by_text.setdefault(text, Parallel(text, check))
                slips.append((text, check, by_text))
    return {check.id: [x for x in by_text.values() if x.text is not text] for text, check, by_text in slips}
