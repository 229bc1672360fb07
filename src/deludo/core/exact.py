"""Exact numbers to and from text, at any length.

Python refuses int/str conversion past 4,300 digits. Going through Decimal has no such limit, and
leaves alone the setting of the program that imports us.
"""

import sys
from decimal import Decimal
from fractions import Fraction

Exact = int | Fraction


def exact_text(value: Exact) -> str:
    """`6227020800` or `-3/19`, in lowest terms."""
    numerator = str(Decimal(value.numerator))
    return numerator if value.denominator == 1 else f"{numerator}/{Decimal(value.denominator)}"


def exact_value(text: str) -> Exact:
    """The inverse of `exact_text`."""
    numerator, _, denominator = text.partition("/")
    return Fraction(_integer(numerator), _integer(denominator)) if denominator else _integer(numerator)


def _integer(digits: str) -> int:
    return int(digits) if len(digits) < sys.int_info.str_digits_check_threshold else int(Decimal(digits))
