"""The one comparison: a printed number against its exact value."""

import math
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from deludo.core.checks import Reason
from deludo.core.exact import Exact
from deludo.notation import Figure, lost_digits


class Habit(Enum):
    ROUNDS = "rounds"
    TRUNCATES = "truncates"
    UNKNOWN = "unknown"


class Judgement(NamedTuple):
    """`computed` is the right value in the printed notation."""

    reason: Reason
    detail: str = ""
    computed: str = ""


def find_habit(pairs: Iterable[tuple[Figure, Exact]]) -> Habit:
    """The strict majority among the cells where rounding and truncating differ."""
    telling = rounded = truncated = 0
    for figure, truth in pairs:
        units = figure.in_units(truth) if figure.approximate and not figure.continues else None
        if units is not None and math.trunc(units) not in roundings(units):
            telling += 1
            rounded += figure.units in roundings(units)
            truncated += figure.units == math.trunc(units)
    if 2 * rounded > telling:
        return Habit.ROUNDS
    return Habit.TRUNCATES if 2 * truncated > telling else Habit.UNKNOWN


def compare(figure: Figure, truth: Exact, habit: Habit) -> Judgement:
    if figure.value == truth:
        if figure.reduced:
            return Judgement(Reason.EXACT, "exact", figure.text)
        return Judgement(Reason.UNREDUCED, "equal, but not in lowest terms", figure.text)
    units = figure.in_units(truth) if figure.approximate else None
    nearest, cut = (set(), None) if units is None else (roundings(units), math.trunc(units))
    if figure.units in nearest:
        how = "correctly rounded, on an exact tie" if len(nearest) > 1 else "correctly rounded"
        return Judgement(Reason.ROUNDED, how, figure.text)
    if figure.units == cut and (figure.continues or habit is not Habit.ROUNDS):
        how = "truncated, as is the table's habit" if habit is Habit.TRUNCATES else "truncated"
        return Judgement(Reason.TRUNCATED, how, figure.text)
    if damage := lost_digits(figure, truth):
        return Judgement(Reason.DAMAGED, damage, figure.write(truth))
    truncating = figure.continues or habit is Habit.TRUNCATES
    right = figure.write_units(cut) if truncating and cut else figure.write(truth)
    if figure.units == cut:
        return Judgement(Reason.AGAINST_HABIT, "Truncated, in a table that rounds.", right)
    if cut is None or all(abs(figure.units - rounded) > 1 for rounded in nearest):
        return Judgement(Reason.WRONG_VALUE, "", right)
    how = "One unit off in the last place."
    if truncating and abs(figure.units - cut) > 1:
        how = "One unit from the rounded value, and two from the truncated."
    return Judgement(Reason.ONE_UNIT_OFF, how, right)


def fits(figure: Figure, value: Exact) -> bool:
    """Whether the figure could stand for this value, rounded or truncated."""
    units = figure.in_units(value) if figure.approximate else None
    if units is None:
        return figure.value == value
    return figure.units in (*roundings(units), math.trunc(units))


def roundings(units: Fraction) -> set[int]:
    """The nearest integer, or both on an exact tie."""
    nearest, past_half = divmod(2 * units.numerator + units.denominator, 2 * units.denominator)
    return {nearest} if past_half else {nearest, nearest - 1}
