"""What the digits of a wrong figure show of how it went wrong.

A short figure is within one digit of nearly any other, so each pattern needs enough digits around it
to count as evidence.
"""

from fractions import Fraction

from deludo.audit.numbers.compare import fits, roundings
from deludo.core.exact import Exact
from deludo.notation import Figure

TELLING_DIGITS = 3


def significant(text: str) -> str:
    return "".join(filter(str.isdecimal, text)).lstrip("0")


def is_distinctive(figure: Figure) -> bool:
    """Whether it is unlikely to fit another value by chance."""
    return len(significant(figure.text).rstrip("0")) >= TELLING_DIGITS


def scale_slip(figure: Figure, truth: Exact) -> str:
    if truth and fits(figure, -truth):
        return "The sign is wrong."
    if figure.approximate and is_distinctive(figure):
        for places in (1, -1, 2, -2, 3, -3):
            if fits(figure, truth * Fraction(10) ** places):
                return f"The decimal point is {abs(places)} place{'s' * (abs(places) > 1)} out."
    return ""


def double_rounding(figure: Figure, truth: Exact) -> str:
    units = figure.in_units(truth)
    if units is not None and any(
        figure.units in roundings(Fraction(finer, 10)) for finer in roundings(10 * units)
    ):
        return "Rounding twice, first to one more place, gives this."
    return ""


def digit_slip(printed: str, right: str) -> str:
    """How the digits of the print differ from those of the right value in the same notation."""
    wrong, true = significant(printed), significant(right)
    before, has, after = around_difference(wrong, true)
    wants = around_difference(true, wrong)[1]
    if len(has) == 2 and has == wants[::-1]:
        return f"Two digits are transposed: {has} for {wants}."
    if max(len(wrong), len(true)) < TELLING_DIGITS or has == wants:
        return ""
    if len(has) == len(wants) == 1:
        return f"One digit differs: {has} for {wants}."
    if (len(has), len(wants)) == (0, 1):
        return f"A digit is dropped: {wants}."
    if (len(has), len(wants)) == (1, 0):
        return f"A digit is doubled: {has}." if before.endswith(has) else f"A digit is added: {has}."
    if len(has) == len(wants) <= 4 and min(len(before), len(after)) >= TELLING_DIGITS:
        return f"Only {len(has)} digits in the middle differ: {has} for {wants}."
    return ""


def around_difference(text: str, other: str) -> tuple[str, str, str]:
    """The text before, within and after the part in which it differs from the other."""
    start = _shared(text, other)
    end = len(text) - _shared(text[start:][::-1], other[start:][::-1])
    return text[:start], text[start:end], text[end:]


def _shared(text: str, other: str) -> int:
    """How many characters the two have in common at the start."""
    pairs = enumerate(zip(text, other, strict=False))
    return next((n for n, (mine, theirs) in pairs if mine != theirs), min(len(text), len(other)))
