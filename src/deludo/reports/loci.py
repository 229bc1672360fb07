"""The witnesses' readings of one thing, side by side."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from deludo.core.audit import Audit
from deludo.core.checks import WRONG, Check, Verdict
from deludo.reports.corrections import is_corrected

LONGEST_EXACT = 30


class Agreement(StrEnum):
    SAME = "all agree"
    VARIANT = "variant"
    SHARED = "shared slip"
    SOLE = "sole slip"
    DIFFERENT = "different slips"
    UNCOMPARED = "slip, not compared"
    QUERIED = "query"
    UNSETTLED = "not settled"
    ALONE = "one witness"


class Attested(NamedTuple):
    """One printed form with one verdict, and the checks of the witnesses that have it."""

    printed: str
    verdict: Verdict
    checks: list[Check]


class Locus(Struct, frozen=True):
    """`checks` are by siglum, oldest first. A witness that lacks the place has none."""

    label: str
    checks: dict[str, Check]

    @property
    def first(self) -> Check:
        return next(iter(self.checks.values()))

    @property
    def judged(self) -> dict[str, Check]:
        return {name: each for name, each in self.checks.items() if each.verdict in (Verdict.AGREES, *WRONG)}

    @property
    def slips(self) -> list[Check]:
        return [each for each in self.checks.values() if each.verdict in WRONG]

    @property
    def queries(self) -> list[Check]:
        return [each for each in self.checks.values() if each.verdict is Verdict.QUERY]

    @property
    def readings(self) -> list[Attested]:
        alike: dict[tuple[str, Verdict, str], list[Check]] = {}
        for each in self.checks.values():
            alike.setdefault((each.printed or each.statement, each.verdict, each.value), []).append(each)
        return [Attested(printed, verdict, checks) for (printed, verdict, _), checks in alike.items()]

    @property
    def lemma(self) -> Attested | None:
        """The oldest reading that is right."""
        return next((each for each in self.readings if each.verdict is Verdict.AGREES), None)

    @property
    def right(self) -> str:
        """As a witness has it, or else as computed; empty where the audit knows no right text."""
        mended = (each.computed for each in self.slips if is_corrected(each))
        return self.lemma.printed if self.lemma else next(mended, "")

    @property
    def exact(self) -> str:
        """Empty where it is too long to be read at a glance."""
        texts = (each.computed_exact for each in self.judged.values())
        return next((text for text in texts if 0 < len(text) <= LONGEST_EXACT), "")

    @property
    def agreement(self) -> Agreement:
        if any(each.shared_with for each in self.slips):
            return Agreement.SHARED
        if len(self.slips) > 1:
            return Agreement.DIFFERENT
        if self.slips:
            return Agreement.SOLE if len(self.judged) > 1 else Agreement.UNCOMPARED
        if self.queries:
            return Agreement.QUERIED
        if len(self.judged) < len(self.checks):
            return Agreement.UNSETTLED
        if len(self.checks) == 1:
            return Agreement.ALONE
        return Agreement.VARIANT if len(self.readings) > 1 else Agreement.SAME

    @property
    def is_notable(self) -> bool:
        """Whether an apparatus has an entry for it."""
        is_quiet = all(
            each.verdict in (Verdict.AGREES, Verdict.UNCHECKED) and not (each.ruling or each.note)
            for each in self.checks.values()
        )
        return not is_quiet or len(self.readings) > 1


def loci_of(text: Audit) -> list[Locus]:
    """Item by item, in the order of the oldest witness that has each."""
    items: dict[str, dict[str, Locus]] = {}
    # A line's number is no name for a place that several files have.
    is_loose = any(table.is_loose for table in text.tables)
    item_of: dict[str, str] = {}  # Scans give one thing different items.
    for check in text.checks:
        name = check.locus or check.id
        loci = items.setdefault(item_of.setdefault(name, check.item), {})
        if name not in loci:
            loci[name] = Locus((short_key(check) or check.where) if is_loose else check.locator, {})
        loci[name].checks[text.witness_of(check).siglum] = check
    return [locus for loci in items.values() for locus in loci.values()]


def short_key(check: Check) -> str:
    """What sets a cell apart in its table, or anything else in its text."""
    id = check.id.removesuffix(f"@{check.witness}").partition("/")[2]
    own = id.removeprefix(f"{check.item}/") if check.formula else check.key
    return own if check.kind == "cell" else id
