"""The records of a source folder, as docs/sources.md describes them."""

import re
from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, Any, Literal, Self

from msgspec import field

from deludo.core.audit import PrintedSeries
from deludo.core.errors import within
from deludo.sources.validation import Record, Validator, matching, such_that

# Format 2 only adds witnesses, so a text that has one is still written in format 1.
FORMAT_VERSION = 1
WITNESSES_FORMAT = 2

_NOT_EMPTY = such_that(bool, "this is empty")
Text = Annotated[str, _NOT_EMPTY]
Positive = Annotated[int, such_that(lambda number: number > 0, "expected a whole number from 1, not {!r}")]
Identifier = Annotated[str, matching("[a-z0-9_]+", "only lower-case letters, digits and _")]
OneOrMore = Annotated[tuple[Text, ...], Validator(before=lambda one: [one] if isinstance(one, str) else one)]
Definitions = dict[Text, Text]
Ranges = dict[Text, OneOrMore]
# Every scalar is read as text, so without this `quoted: false` would be a reason like any other.
_DENIALS = ("false", "no", "n", "off", "0", "none", "null", "~")
Excuse = Annotated[str, Validator(lambda why: "" if why.strip().casefold() in _DENIALS else why)]


class RuleOfThumb(Record, frozen=True, kw_only=True):
    """A rule that the text states, and by which it worked a number. `gives` is a formula."""

    statement: Text
    gives: Text


class Numbers(Record, frozen=True, kw_only=True):
    """Printed numbers, with what is known of how they are written.

    What they stand for is `guessed` if a scan chose it. They are `machine_read` if they come from a picture.
    """

    id: Identifier
    locator: Text
    place: str = ""
    unit: str = ""
    decimal_mark: Literal[".", ",", "·"] | None = None
    odds: Literal["on", "against"] | None = None
    approximate: bool = False
    guessed: bool = False
    machine_read: bool = False
    rule_of_thumb: RuleOfThumb | None = None


class Blanks(Record, frozen=True, kw_only=True):
    """What a caption says that the empty cells of a table mean."""

    printed: str = ""
    statement: Text
    means: Text


class Table(Numbers, frozen=True, kw_only=True):
    title: Text
    file: Text
    sheet: str = ""
    encoding: str = ""
    table: Positive | None = None
    lines: str = ""
    pages: str = ""
    pattern: str = ""
    against: str = ""
    keys: OneOrMore = ()
    rows: str = ""
    columns: str = ""
    figures: str = ""
    skip: OneOrMore = ()
    row_labels: dict[Text, Definitions] = {}
    column_labels: dict[Text, Definitions] = {}
    where: Definitions = {}
    let: Definitions = {}
    cells: Literal["numbers", "formulas"] = "numbers"
    symbols: dict[Text, dict[Text, int]] = {}
    listed: dict[Text, int] = {}
    blanks: Blanks | None = None
    excerpted: bool = False
    part_of: str = ""
    statement: str = ""
    remarks: OneOrMore = ()

    @classmethod
    def of(cls, given: dict[str, Any]) -> Self:
        """Only a scan writes an excerpt, so its reading is a guess until an editor says otherwise."""
        return super().of({"guessed": given.get("excerpted", False), **given})

    def check(self) -> None:
        if self.keys and self.rows:
            raise ValueError("give keys for a long table or rows for a grid, not both")
        if self.columns and not self.rows:
            raise ValueError("a grid needs rows as well as columns")
        names = [*self.keys, *filter(None, [self.rows, self.columns]), *self.where]
        if twice := next((name for name, times in Counter(names).items() if times > 1), None):
            raise ValueError(f"{twice} is given more than once among keys, rows, columns and where")
        labels = [*self.row_labels.values(), *self.column_labels.values()]
        is_unrecognised = self.excerpted and not self.keys
        if not (self.against or is_unrecognised or any("against" in label for label in labels)):
            raise ValueError("against is missing: say what the table tabulates")


class RivalValue(Record, frozen=True, kw_only=True):
    """What a figure stands for under another rule of play, where the text does not say which it follows."""

    name: Text
    reason: Text
    against: Text


class TextFigure(Numbers, frozen=True, kw_only=True):
    """A number in the running text, between the words `before` and `after` it.

    An empty `against` leaves it unchecked, and `remark` may say why. One with a `result` is a claim: it
    prints some working, which `against` repeats, and which should give that result. It `concerns` the
    figures that stand in it.
    """

    printed: Text
    against: str
    statement: str = ""
    before: str = ""
    after: str = ""
    remark: str = ""
    result: str = ""
    concerns: OneOrMore = ()
    read: dict[Text, str] = {}
    reason: str = ""
    worked_from: str = ""
    readings: tuple[RivalValue, ...] = ()
    quoted: Excuse = ""

    def check(self) -> None:
        if self.read and not self.reason:
            raise ValueError("a reading needs its reason")


class Continuation(Record, frozen=True, kw_only=True):
    """How a sum that ends in "&c." goes on: its term number j, and how many terms it has in all."""

    term: str = ""
    count: Text


class Interpretation(Record, frozen=True, kw_only=True):
    """How print is to be understood. A reading's fields take the place of its item's, or add to them."""

    reason: str = ""
    read: dict[Text, str] = {}
    means: str = ""
    against: str = ""
    let: Definitions = {}
    ranges: Ranges = field(default={}, name="for")
    when: str = ""
    continues: Continuation | None = None

    def under(self, other: "Interpretation") -> "Interpretation":
        """Apply another reading: its mappings add to these, and its other fields replace these."""
        fields: dict[str, Any] = {}
        for name in Interpretation.__struct_fields__:
            mine, theirs = getattr(self, name), getattr(other, name)
            fields[name] = mine | theirs if isinstance(mine, dict) else theirs or mine
        return Interpretation(**fields)


class RivalReading(Interpretation, frozen=True, kw_only=True):
    name: Text
    reason: Text


class Assertion(Interpretation, frozen=True, kw_only=True):
    """A formula or a claim. The loader fills in `meant_of`, the words for which `means` was written."""

    id: Identifier
    locator: Text
    place: str = ""
    printed: str = ""
    meant_of: str = ""
    statement: Text
    pattern: str = ""
    readings: tuple[RivalReading, ...] = ()
    repair: Interpretation | None = None
    shows: Definitions = {}
    damaged: Excuse = ""
    quoted: Excuse = ""
    unchecked: Excuse = ""

    def check(self) -> None:
        if not (self.printed or self.means or self.readings or self.unchecked or self.damaged):
            raise ValueError("give printed or means, or say in unchecked why it cannot be checked")
        if self.read and not self.reason:
            raise ValueError("a reading needs its reason")

    @property
    def why_unchecked(self) -> str:
        """Why it is not tried: the editor says so, or its `means` was written for other words."""
        words, original = ("".join(each.casefold().split()) for each in (self.printed, self.meant_of))
        if self.unchecked or self.pattern or original in ("", words):
            return self.unchecked
        for each in [self.under(reading) for reading in self.readings] or [self]:
            formulas = " ".join([each.means, each.against, each.when, *each.let.values()])
            if each.means and not re.search(r"\bprinted\b", formulas):
                return (
                    f"What it means was declared for other words, '{self.meant_of}'. "
                    "Declare means for these, or take their figures with pattern."
                )
        return ""


class SeriesPart(Record, frozen=True, kw_only=True):
    """One run of terms of an infinite series, and the editor's general term number k, from 1."""

    printed: Text
    term: Text


class SeriesReading(Record, frozen=True, kw_only=True):
    name: Identifier
    reason: Text
    factor_covers: Literal["first term", "whole part"]
    phrase: str = ""


class Parameters(Record, frozen=True, kw_only=True):
    """Definitions and ranges. Those of a stated sum are added to its series's, or take their place."""

    let: Definitions = {}
    ranges: Ranges = field(default={}, name="for")


class StatedSum(Parameters, frozen=True, kw_only=True):
    """What someone says that a series comes to: a formula, a decimal, or the letter of another series."""

    id: Identifier
    locator: Text
    place: str = ""
    printed: Text
    statement: Text
    by: str = ""


class Series(Parameters, frozen=True, kw_only=True):
    id: Identifier
    locator: Text
    place: str = ""
    name: Annotated[str, matching("[A-Z]", "one capital letter")]
    parts: Annotated[tuple[SeriesPart, ...], _NOT_EMPTY]
    readings: tuple[SeriesReading, ...] = ()
    sums: tuple[StatedSum, ...] = ()

    def as_printed(self) -> PrintedSeries:
        return PrintedSeries(self.id, self.name, self.locator, tuple(part.printed for part in self.parts))

    @property
    def factor_covers_all(self) -> dict[str, bool]:
        """For each reading, whether a part's factor applies to all of its terms."""
        named = {reading.name: reading.factor_covers == "whole part" for reading in self.readings}
        return named or {"as_transcribed": False}


class Correction(Record, frozen=True, kw_only=True):
    """An entry in the text's own list of errata. `corrects` is the id of a number, less the source's name."""

    id: Identifier
    locator: Text
    place: str = ""
    corrects: Text
    reads: Text


Item = Numbers | Assertion | StatedSum | Series | Correction
"""A printed thing. `place` is its file and line, which the loader fills in for messages."""


class Note(Record, frozen=True, kw_only=True):
    """The editor's remark on one finding, or a ruling. `transcribed` is the reading that was ruled on."""

    id: Text
    note: str = ""
    page_reads: Annotated[str, Validator(str.strip)] = ""
    withdrawn: Annotated[Excuse, Validator(str.strip)] = ""
    confirmed: Annotated[Excuse, Validator(str.strip)] = ""
    transcribed: str = ""
    comments: tuple[str, ...] = ()
    place: str = ""

    @property
    def is_ruling(self) -> bool:
        return bool(self.page_reads or self.withdrawn or self.confirmed)

    def check(self) -> None:
        if self.withdrawn and (self.page_reads or self.confirmed):
            other = "page_reads" if self.page_reads else "confirmed"
            raise ValueError(f"give {other} or withdrawn, not both")
        if not (self.note or self.is_ruling):
            raise ValueError("give a note, or a ruling: page_reads, confirmed or withdrawn")
        if self.transcribed and not self.is_ruling:
            raise ValueError("transcribed goes with a ruling: page_reads, confirmed or withdrawn")


class ListedWitness(Record, frozen=True, kw_only=True):
    siglum: Annotated[str, matching(r"[\w.-]+", "a siglum of letters and digits, as A or B2")]
    description: Text
    date: str = ""
    ocr: bool = False
    copy_of: str = ""


class WitnessList(Record, frozen=True, kw_only=True):
    """What format 2 adds to `source.yaml`."""

    witnesses: Annotated[tuple[ListedWitness, ...], _NOT_EMPTY]
    base: str = ""


class HighlightEntry(Record, frozen=True, kw_only=True):
    """Items that the editor puts first, under a name. What is said of them follows from their verdicts."""

    subject: Text
    items: OneOrMore
    rank: int = 1


class Description(Record, frozen=True, kw_only=True):
    """`source.yaml`."""

    format: int
    name: Text
    title: Text
    year: int | None = None
    citation: Text
    witness: Text
    ocr: bool = False
    transcription: str = ""
    highlights: tuple[HighlightEntry, ...] = ()
    dots_multiply: bool = False
    outside_config: Literal["quick", "compute", "unchecked"] = "quick"
    let: Definitions = {}
    tables: tuple[Table, ...] = ()

    @classmethod
    def of_files(cls, name: str) -> Self:
        """For files that stand in no source folder, and of which only the name is known."""
        return cls(
            format=FORMAT_VERSION, name=name, title="", citation="", witness="", outside_config="compute"
        )


def located(item: Item) -> AbstractContextManager[None]:
    """An error in an item's formulas names the item's file and line."""
    return within(f"{item.place}: {item.id}") if item.place else nullcontext()
