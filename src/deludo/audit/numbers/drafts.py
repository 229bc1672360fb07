"""A table's numbers while they are being read. Each step of `reading.py` may revise these drafts."""

from msgspec import Struct

from deludo.audit.numbers.compare import Judgement, fits
from deludo.core.checks import Reason
from deludo.core.errors import LimitError
from deludo.core.exact import Exact
from deludo.notation import Figure, Style, Unreadable, read
from deludo.notation.figure import FAR
from deludo.notation.style import NO_HEADING, Heading
from deludo.sources.records import Numbers
from deludo.tables.slots import Slot


class TableStyle:
    """What a table's numbers share: a decimal mark, and the meaning of each heading's text."""

    def __init__(self, item: Numbers) -> None:
        self.mark: str | None = None
        self.headings: dict[str, Heading] = {}
        self.unit, self.odds = item.unit, item.odds


class NumberDraft(Struct, eq=False, gc=False):
    """A number has a `figure`, or a `refusal` that says why not. A flag or a list has neither."""

    slot: Slot
    text: str
    truth: Exact | None
    is_count: bool
    table_style: TableStyle
    figure: Figure | None = None
    refusal: Judgement | None = None
    settled: Judgement | None = None
    """How it agrees, if it is a bare number that is right as it stands. Most steps can pass it by."""
    is_joined: bool = False
    """Its figure runs on into the cells below, each of which `is_absorbed`."""
    is_absorbed: bool = False
    may_be_approximate: bool = False

    @property
    def style(self) -> Style:
        slot, shared = self.slot, self.table_style
        heading = shared.headings.get(slot.heading, NO_HEADING)
        return Style(slot.cell.decimal_mark or shared.mark, self.is_count, shared.unit, shared.odds, heading)

    def read(self, text: str) -> Figure | None:
        """Read any text as if it stood in this cell."""
        try:
            return read(text, self.style)
        except (Unreadable, LimitError):
            return None

    def fits(self, figure: Figure | None) -> bool:
        return figure is not None and self.truth is not None and fits(figure, self.truth)

    def is_near(self, figure: Figure | None) -> bool:
        """Whether the figure is of about the right size, so that it may be what the author meant."""
        return figure is not None and self.truth is not None and figure.is_within(FAR, self.truth)

    @property
    def is_misfit(self) -> bool:
        return self.figure is not None and self.truth is not None and not fits(self.figure, self.truth)

    def accept(self, figure: Figure) -> None:
        self.figure, self.refusal, self.settled = figure, None, None

    def refuse(self, reason: Reason, why: str, computed: str = "") -> None:
        self.figure, self.refusal, self.settled = None, Judgement(reason, why, computed), None
