"""Exact numbers to and from text, at any length.

Python refuses int/str conversion past 4,300 digits. Going through Decimal has no such limit, and
leaves alone the setting of the program that imports us.
"""

import sys
from decimal import Decimal
from fractions import Fraction
from typing import Any

Exact = int | Fraction
_FEW_DIGITS = sys.int_info.str_digits_check_threshold


def exact_text(value: Exact) -> str:
    """Write a value in lowest terms, as `6227020800` or `-3/19`."""
    above, below = value.as_integer_ratio()
    try:
        return str(above) if below == 1 else f"{above}/{below}"
    except ValueError:
        return str(Decimal(above)) if below == 1 else f"{Decimal(above)}/{Decimal(below)}"


def exact_value(text: str) -> Exact:
    """The inverse of `exact_text`."""
    numerator, _, denominator = text.partition("/")
    return Fraction(to_int(numerator), to_int(denominator)) if denominator else to_int(numerator)


def value_text(value: Any) -> str:
    """A list is separated by spaces, and a list of lists has each in brackets."""
    if isinstance(value, list):
        return " ".join(f"({value_text(part)})" if isinstance(part, list) else str(part) for part in value)
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else exact_text(value)


def nearest_float(value: Exact) -> float | None:
    """Give None where a float64 would be infinite, or zero for a value that is not."""
    try:
        nearest = float(value)
    except OverflowError:
        return None
    return None if value and not nearest else nearest


def to_int(digits: str) -> int:
    return int(digits) if len(digits) < _FEW_DIGITS else int(Decimal(digits))
