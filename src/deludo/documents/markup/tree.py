"""The one tree into which every format of markup is translated. It keeps only what bears on the text."""

from enum import StrEnum, auto

from msgspec import Struct

from deludo.documents import inline


class Role(StrEnum):
    GROUP = auto()
    """Its children run on with the text round it. An empty one only tells the line."""
    PARAGRAPH = auto()
    """It stands between two paragraphs, and holds nothing."""
    BREAK = auto()
    """It ends a line, and the paragraph goes on."""
    PAGE = auto()
    """The page that its `label` numbers starts here."""
    VERBATIM = auto()
    HEADING = auto()
    NOTE = auto()
    TABLE = auto()
    CAPTION = auto()
    ROW_GROUP = auto()
    """It stands between two groups of rows. No cell spans rows across it."""
    ROW = auto()
    CELL = auto()
    RAISED = auto()
    LOWERED = auto()
    OVERLINED = auto()
    STRUCK = auto()
    HIDDEN = auto()
    DAMAGED = auto()
    """Its text cannot be trusted, for the cause in its `label`."""
    FRACTION = auto()
    """Its two children are the numerator and the denominator."""
    POWER = auto()
    """Its two children are the base and the exponent."""


JOINS_ABOVE = -1
"""In place of the rows that a cell spans: it goes on from the cell above."""


class Node(Struct):
    """`line` is where it starts, if that is known. After that, each line break in a text counts a line."""

    role: Role
    children: "list[Node | str]" = []
    line: int = 0
    label: str = ""
    level: int = 1
    columns: int = 1
    rows: int = 1


Contents = list[Node | str]


def damaged_node(cause: str, *contents: Node | str) -> Node:
    return Node(Role.DAMAGED, [*contents], label=cause)


def unknown(markup: str) -> str:
    """Make the sign for each end of unknown markup, so that no figure is read across it."""
    return inline.damaged("", f"{markup} is not read")


def count(text: str | None, default: int = 1) -> int:
    """Read a positive whole number from an attribute. Anything else gives the default."""
    return int(text) or default if text and text.strip().isdecimal() and len(text) < 10 else default
