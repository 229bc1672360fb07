"""What the digits of a wrong figure show of how it went wrong.

A short figure is within one digit of nearly any other, so each pattern needs enough digits around it
to count as evidence.
"""

import re
from fractions import Fraction
from operator import ne
from typing import NamedTuple

from deludo.audit.numbers.compare import fits
from deludo.core.checks import Reason
from deludo.core.exact import Exact
from deludo.core.text import around_difference, counted, digits_of
from deludo.notation import Figure
from deludo.notation.figure import FAR, nearest, within

TELLING_DIGITS = 3
_TERMS = re.compile(r"[^\W\d]+|[/:+]").split


class Cause(NamedTuple):
    reason: Reason
    sentence: str


def significant(text: str) -> str:
    return digits_of(text).lstrip("0")


def is_distinctive(figure: Figure) -> bool:
    """Whether it is unlikely to fit another value by chance."""
    return len(significant(figure.text).rstrip("0")) >= TELLING_DIGITS


def scale_slip(figure: Figure, truth: Exact) -> Cause | None:
    """Find a wrong sign, or a misplaced decimal point."""
    if truth and within(FAR, figure.value, truth):
        return None  # It has the right sign and size.
    if truth and fits(figure, -truth):
        return Cause(Reason.WRONG_SIGN, "The sign is wrong.")
    if figure.approximate and is_distinctive(figure):
        for places in (1, -1, 2, -2, 3, -3):
            if fits(figure, truth * Fraction(10) ** places):
                how_far = counted(abs(places), "place")
                return Cause(Reason.POINT_MISPLACED, f"The decimal point is {how_far} out.")
    return None


def double_rounding(figure: Figure, truth: Exact) -> Cause | None:
    units = figure.in_units(truth)
    if units is not None and figure.units == nearest(Fraction(nearest(10 * units), 10)):
        return Cause(Reason.ROUNDED_TWICE, "Rounding twice, first to one more place, gives this.")
    return None


def digit_slip(printed: str, right: str) -> Cause | None:
    """Find digits that are transposed, changed, dropped or added. Both texts are in one notation."""
    terms = [_TERMS(text) for text in (printed, right)]
    if len(terms[0]) != len(terms[1]) or sum(map(ne, *terms)) > 1:
        return None  # Digits that differ in two terms are no slip of one hand.
    wrong, true = significant(printed), significant(right)
    is_as_long = len(digits_of(printed)) == len(digits_of(right))
    if is_as_long and min(len(wrong), len(true)) >= TELLING_DIGITS:
        # No digit is dropped or added, so a zero after the point counts, as in 0.0965 for 0.9065.
        width = max(len(wrong), len(true))
        wrong, true = wrong.zfill(width), true.zfill(width)
    before, has, after = around_difference(wrong, true)
    wants = true[len(before) : len(true) - len(after)]
    if len(has) == 2 and has == wants[::-1]:
        return Cause(Reason.DIGITS_TRANSPOSED, f"Two digits are transposed: {has} for {wants}.")
    if max(len(wrong), len(true)) < TELLING_DIGITS or has == wants:
        return None
    if len(has) == len(wants) == 1:
        return Cause(Reason.DIGITS_DIFFER, f"One digit differs: {has} for {wants}.")
    if (len(has), len(wants)) == (0, 1):
        return Cause(Reason.DIGIT_DROPPED, f"A digit is dropped: {wants}.")
    if (len(has), len(wants)) == (1, 0):
        how = "doubled" if before.endswith(has) else "added"
        return Cause(Reason.DIGIT_ADDED, f"A digit is {how}: {has}.")
    if len(has) == len(wants) <= 4 and min(len(before), len(after)) >= TELLING_DIGITS:
        return Cause(Reason.DIGITS_DIFFER, f"Only {len(has)} digits in the middle differ: {has} for {wants}.")
    return None
