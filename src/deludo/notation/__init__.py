"""One printed number to an exact value, and any value back into that notation."""

from deludo.notation.figure import Figure
from deludo.notation.reader import infer_decimal_mark, is_blank, is_readable, read
from deludo.notation.reasons import lost_digits
from deludo.notation.style import Style, Unreadable

__all__ = [
    "Figure",
    "Style",
    "Unreadable",
    "infer_decimal_mark",
    "is_blank",
    "is_readable",
    "lost_digits",
    "read",
]
