"""The errors that a user can cause. Commands show them as one message, without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace


class Box(NamedTuple):
    """A part of a page, once the page is turned anticlockwise by `turn` degrees to stand upright.

    Lengths run right and down from the page's centre, in thousandths of its longer side.
    `numbers` are the words of a whole line that hold a digit, each with its own box.
    """

    left: float
    top: float
    right: float
    bottom: float
    turn: float = 0
    em: float = 0
    measure: tuple[float, float] = (0, 0)
    """The left and right of the table or column of print that it stands in."""
    numbers: tuple[tuple[str, "Box"], ...] = ()


class Place(Struct, frozen=True, order=True, gc=False):
    """A line of a file, or a cell in it. Both count from 1. `name` is a workbook's own, as B3.

    `page` is the printed number of a document's page. In a PDF it counts from the first, and `line` on it.
    """

    line: int
    column: int = 0
    name: str = ""
    page: str = ""
    box: Box | None = None

    def __str__(self) -> str:
        return self.name or (
            f"line {self.line}, column {self.column}" if self.column else f"line {self.line}"
        )

    def __bool__(self) -> bool:
        return self.line > 0

    @property
    def whole_line(self) -> "Place":
        return replace(self, column=0)


class DeludoError(ValueError):
    """Bad input. The message names the file, the place and the cause, as far as there are any."""

    _place: object = None

    def at(self, place: object) -> Self:
        """Give the error a place, which `within` writes after the file's name."""
        self._place = place
        return self


class LimitError(DeludoError):
    """A request past a stated limit, refused before the work starts."""


@contextmanager
def within(where: object) -> Iterator[None]:
    """Start the message of any error with the file, or the part of one, in which it arose."""
    try:
        yield
    except DeludoError as error:
        place = f", {error._place}" if error._place else ""
        raise type(error)(f"{where}{place}: {error}") from None


def unknown(what: str, name: str, known: Iterable[str]) -> DeludoError:
    """Make the error for a wrong name, with the nearest right one."""
    names = list(known)
    nearest = get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    advice = f"Did you mean '{nearest[0]}'? " if nearest else ""
    return DeludoError(f"there is no {what} '{name}'. {advice}The choices are: {', '.join(names) or 'none'}")
