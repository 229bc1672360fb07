"""The audit's row: one printed thing and its verdict."""

from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct


class Verdict(StrEnum):
    ERRATUM = "erratum"
    CARRIED = "carried"
    LAST_PLACE = "last_place"
    QUERY = "query"
    AMBIGUOUS = "ambiguous"
    UNREADABLE = "unreadable"
    UNCHECKED = "unchecked"
    AGREES = "agrees"


WRONG = (Verdict.ERRATUM, Verdict.CARRIED, Verdict.LAST_PLACE)
MISFITS = (*WRONG, Verdict.QUERY)
FINDINGS = (*MISFITS, Verdict.AMBIGUOUS)
NOT_JUDGED = (Verdict.UNREADABLE, Verdict.UNCHECKED)


class Reason(StrEnum):
    """How a thing agrees, what went wrong, or why it was not judged. docs/verdicts.md explains each.

    Each carries the verdict that it gives, by default erratum. A cause found later changes no verdict.
    """

    verdict: Verdict

    def __new__(cls, code: str, verdict: Verdict = Verdict.ERRATUM) -> "Reason":
        reason = str.__new__(cls, code)
        reason._value_, reason.verdict = code, verdict
        return reason

    EXACT = "exact", Verdict.AGREES
    UNREDUCED = "unreduced", Verdict.AGREES
    ROUNDED = "rounded", Verdict.AGREES
    TRUNCATED = "truncated", Verdict.AGREES
    ONE_OF_SEVERAL = "one_of_several", Verdict.AGREES
    HOLDS = "holds", Verdict.AGREES
    RULE_OF_THUMB = "rule_of_thumb", Verdict.AGREES
    ONE_UNIT_OFF = "one_unit_off", Verdict.LAST_PLACE
    AGAINST_HABIT = "against_habit", Verdict.LAST_PLACE
    ROUNDED_TWICE = "rounded_twice", Verdict.LAST_PLACE
    WRONG_VALUE = "wrong_value"
    ROUNDED_WORKING = "rounded_working"
    DIGITS_DIFFER = "digits_differ"
    DIGITS_TRANSPOSED = "digits_transposed"
    DIGIT_DROPPED = "digit_dropped"
    DIGIT_ADDED = "digit_added"
    WRONG_SIGN = "wrong_sign"
    POINT_MISPLACED = "point_misplaced"
    NEIGHBOUR = "neighbour"
    EXCHANGED = "exchanged"
    CONFIRMED = "confirmed"
    FAILS = "fails"
    ILLEGAL_MOVE = "illegal_move"
    LOSING_MOVE = "losing_move"
    INCOMPLETE = "incomplete"
    CARRIED = "carried", Verdict.CARRIED
    NO_GROUNDS = "no_grounds", Verdict.QUERY
    MACHINE_READ = "machine_read", Verdict.QUERY
    INCONSISTENT = "inconsistent", Verdict.QUERY
    QUALIFIED_LABEL = "qualified_label", Verdict.QUERY
    UNKNOWN_ROW = "unknown_row", Verdict.QUERY
    UNDER_CONVENTION = "under_convention", Verdict.QUERY
    CONVENTION = "convention", Verdict.AMBIGUOUS
    READINGS_DIFFER = "readings_differ", Verdict.AMBIGUOUS
    WHOLE_TABLE = "whole_table", Verdict.AMBIGUOUS
    IF_APPROXIMATE = "if_approximate", Verdict.AMBIGUOUS
    ILLEGIBLE = "illegible", Verdict.UNREADABLE
    DAMAGED = "damaged", Verdict.UNREADABLE
    UNPLACED = "unplaced", Verdict.UNREADABLE
    OUTSIDE_CONFIG = "outside_config", Verdict.UNCHECKED
    PAST_LIMIT = "past_limit", Verdict.UNCHECKED
    NO_VALUE = "no_value", Verdict.UNCHECKED
    NOT_UNDERSTOOD = "not_understood", Verdict.UNCHECKED
    AFTER_FAULT = "after_fault", Verdict.UNCHECKED
    QUOTED = "quoted", Verdict.UNCHECKED
    SET_ASIDE = "set_aside", Verdict.UNCHECKED
    WITHDRAWN = "withdrawn", Verdict.UNCHECKED


class Origin(StrEnum):
    """Where a slip probably arose, as several transcriptions of one printing show."""

    PRINT = "print"
    TRANSCRIPTION = "transcription"


class Ruling(NamedTuple):
    """The editor's last word, and what it replaced: the verdict on what is `transcribed`.

    `made_on` is what the transcription had at the time, if the editor recorded that.
    """

    page_reads: str
    withdrawn: str
    made_on: str
    transcribed: str
    verdict: Verdict
    computed: str
    confirmed: str = ""

    @property
    def is_outdated(self) -> bool:
        return bool(self.made_on) and self.made_on.split() != self.transcribed.split()

    @property
    def sentences(self) -> tuple[str, ...]:
        has_correction = self.computed and self.verdict in WRONG
        mending = f", for {self.transcribed} read {self.computed}" if has_correction else ""
        replaced = f"Without the ruling: {self.verdict.replace('_', ' ')}{mending}."
        said = []
        if self.page_reads:
            seen = f"The editor has seen the page, which reads {self.page_reads}"
            slip = f"; {self.transcribed} is the transcription's slip."
            said.append(seen + (" as transcribed." if self.page_reads == self.transcribed else slip))
        for word, why in (("Withdrawn", self.withdrawn), ("Confirmed", self.confirmed)):
            if why:
                said.append(f"{word} by the editor: {why}{'' if why.endswith(('.', '!', '?')) else '.'}")
        if self.page_reads != self.transcribed or self.verdict is Verdict.QUERY:
            said.append(replaced)
        changed = [f"The ruling was made when the transcription had {self.made_on}."]
        return tuple(said + changed if self.is_outdated else said)


class Reading(NamedTuple):
    """One way in which the editor understands the print. `lead` names it, and `outcome` is how it fared."""

    text: str
    lead: str = ""
    outcome: str = ""

    @classmethod
    def rival(cls, name: str, text: str, outcome: str) -> "Reading":
        return cls(text, f"Read {name}.", outcome)

    @property
    def words(self) -> str:
        return " ".join(filter(None, [self.text, self.outcome]))

    @property
    def line(self) -> str:
        return " ".join(filter(None, [self.lead, self.words]))

    @property
    def in_detail(self) -> str:
        """The outcome as a check's detail gives it."""
        return f"{self.lead[:-1]}: {self.outcome[:1].lower()}{self.outcome[1:]}"


class Certificate(NamedTuple):
    """A proof that a game's `Certifier` can write for this `case`, and the name of its file."""

    file: str
    case: tuple[int, ...]


class Proof(NamedTuple):
    """The `claim` that a certificate proves, and the `checker`, a script beside it, that said so."""

    claim: str
    checker: str


class Refutation(NamedTuple):
    """Why a printed value is wrong, in terms of the game."""

    words: str
    certificate: Certificate | None = None


class Passage(NamedTuple):
    """A book's own sentence or row, split round one of its figures."""

    before: str
    figure: str
    after: str

    def __str__(self) -> str:
        return "".join(self)


class SeriesSum(NamedTuple):
    """What a series comes to, and whether a stated sum `fits` that. `phrase` names the reading, if any."""

    value: str
    phrase: str
    fits: bool


class Check(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """COLUMNS says what each field holds. `sentences` make up the detail.

    A number has a `formula` where it is judged by more than one value of a dataset. A wrong number has the
    `value` that it denotes, and a wrong formula a digest of its values. A slip `is_supposed` to stand for
    something else than its key says, where the whole table fits only so.

    The witnesses' checks of one thing have the same `locus`, the id of the first of them.
    """

    id: str
    source: str
    locator: str
    kind: str
    item: str
    cell: tuple[int, int] | None = None
    dataset: str = ""
    column: str = ""
    key: str = ""
    printed: str = ""
    statement: str = ""
    computed: str = ""
    computed_exact: str = ""
    verdict: Verdict
    reason: Reason
    sentences: tuple[str, ...] = ()
    follows_from: str = ""
    readings: tuple[Reading, ...] = ()
    sums: tuple[SeriesSum, ...] = ()  # for the stated sum of a series without parameters
    by: str = ""  # who states it, if not the author
    note: str = ""
    witness: str = ""
    shared_with: str = ""
    formula: str = ""
    certificate: Certificate | None = None
    value: str = ""
    is_supposed: bool = False
    locus: str = ""
    origin: Origin | None = None
    ruling: Ruling | None = None
    passage: Passage | None = None

    @property
    def where(self) -> str:
        return f"{self.locator}, in {self.witness}" if self.witness else self.locator

    def has_slip_of(self, other: "Check") -> bool:
        """Whether both are wrong in the same way. What has no value is compared sign by sign."""
        if self.verdict not in WRONG or other.verdict not in WRONG:
            return False
        mine, theirs = (each.value or "".join(each.printed.split()) for each in (self, other))
        return mine == theirs

    @property
    def detail(self) -> str:
        return " ".join(self.sentences)

    def as_row(self) -> dict[str, str]:
        row = dict(zip(COLUMNS, _column_values(self), strict=True))
        row["cell"] = f"{self.cell[0]},{self.cell[1]}" if self.cell else ""
        row["readings"] = "\n".join([reading.line for reading in self.readings])
        row["verdict"], row["reason"] = str(self.verdict), str(self.reason)
        return row


COLUMNS = {
    "id": "source/item/key, with ~2, ~3, ... for a repeat and @siglum for a further witness; it can be cited",
    "source": "The source folder's name, or that of a user's file",
    "locator": "Where a reader finds it: section, table, row and column; in a user's file, the line or cell",
    "kind": "cell, figure (a number in the text), formula, claim or strategy",
    "dataset": "The dataset that it was compared with; the first, if there are several",
    "column": "The column of that dataset",
    "key": "The row of that dataset, as n=15,m=9",
    "printed": "As printed; for a claim, the shortest disputed fragment",
    "statement": "What a formula, claim or strategy asserts, in our words",
    "computed": "The right value in the printed notation and precision, or a repair that holds",
    "computed_exact": "The right value in lowest terms or closed form",
    "verdict": ", ".join(Verdict),
    "detail": "How it agrees, what probably went wrong, a counterexample, or why it was not judged",
    "follows_from": "For a carried error, the id of its origin",
    "item": "The id of the table, figure, series, formula, claim or strategy in the source folder",
    "cell": "For a table or a listing, row,column in its file, both from 1",
    "readings": "The editor's readings and repair, with their outcomes, one a line",
    "note": "The editor's note",
    "reason": "A code for how it agrees, what went wrong, or why it was not judged",
    "witness": "The siglum, where a text has several witnesses",
    "shared_with": "For a wrong figure, the other witnesses that print the same wrong value",
}
_column_values = attrgetter(*COLUMNS)
