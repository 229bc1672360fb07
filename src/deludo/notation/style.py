"""What is known about a figure before it is read, and the ways in which reading can fail."""

from typing import Literal, NamedTuple

from msgspec import Struct

from deludo.core.errors import DeludoError

MAX_DIGITS = 20_000
MAX_EXPONENT = 20_000


class Unreadable(DeludoError):
    """A figure that is illegible, damaged or ambiguous. The message is the reason, without a place."""


class Heading(NamedTuple):
    """What a heading says of the bare numbers under it: parts in `scale`, the N of 1 in N, or odds."""

    scale: int = 0
    one_in: bool = False
    odds: Literal["", "on", "against"] = ""


NO_HEADING = Heading()


class Style(Struct, frozen=True, gc=False):
    """What the table, the quantity or the user says about how figures are written."""

    decimal_mark: str | None = None
    """Settles `1,234` and `1.234`. A cell that can be read in only one way is read that way."""
    whole: bool = False
    """The quantity is a count, so `1.854` and `1,854` are grouped integers."""
    unit: str = ""
    """A stake letter, as in `1/2 A`. Alone it means 1."""
    odds: Literal["on", "against"] | None = None
    """The side of bare odds such as `19 : 11`; failing that the heading's, or on."""
    heading: Heading = NO_HEADING

    @property
    def is_against(self) -> bool:
        return (self.odds or self.heading.odds) == "against"
