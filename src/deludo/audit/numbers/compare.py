"""The one comparison: a printed number against its exact value."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from typing import Any

from deludo.core.checks import Check, Verdict
from deludo.core.exact import Exact, exact_text
from deludo.datasets.values import Address
from deludo.notation import Figure, Style, Unreadable, lost_digits, read


class Habit(Enum):
    ROUNDS = "rounds"
    TRUNCATES = "truncates"
    UNKNOWN = "unknown"


@dataclass(slots=True)
class Entry:
    """A printed number on its way to a verdict.

    `address` is set where the number stands for one value of a dataset, and not for something worked
    from it. `implies` is what the print says of the datasets, right or wrong. `worked_from` are formulas
    by which its author may have reached it, in terms of `variables`. It is `diagnosed` when a reason
    that holds for its whole table explains it.
    """

    check: Check
    address: Address | None = None
    figure: Figure | None = None
    truth: Any = None
    implies: dict[Address, Any] = field(default_factory=dict)
    worked_from: tuple[str, ...] = ()
    variables: Mapping[str, Any] = field(default_factory=dict)
    heading: str = ""
    diagnosed: bool = False

    @property
    def comparable(self) -> bool:
        return self.figure is not None and self.truth is not None

    def read(self, text: str, style: Style, approximate: bool) -> None:
        try:
            figure = read(text, style)
        except Unreadable as reason:
            self.check.verdict, self.check.detail = Verdict.UNREADABLE, str(reason)
            return
        self.figure = replace(figure, approximate=True) if approximate else figure
        if self.address and not self.figure.approximate:
            self.implies[self.address] = figure.value


def judge(entries: Sequence[Entry]) -> None:
    """Give each readable entry of one table its verdict, by the table's own habit."""
    pairs = [
        (entry.check, entry.figure, entry.truth) for entry in entries if entry.figure and entry.comparable
    ]
    habit = find_habit((figure, truth) for _, figure, truth in pairs)
    for check, figure, truth in pairs:
        check.computed_exact = exact_text(truth)
        check.verdict, check.detail, check.computed = compare(figure, truth, habit)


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


def compare(figure: Figure, truth: Exact, habit: Habit) -> tuple[Verdict, str, str]:
    """The verdict, its detail, and the right value in the printed notation."""
    if figure.value == truth:
        return Verdict.AGREES, "exact" if figure.reduced else "equal, but not in lowest terms", figure.text
    units = figure.in_units(truth) if figure.approximate else None
    if units is None:
        if damage := lost_digits(figure, truth):
            return Verdict.UNREADABLE, damage, figure.write(truth)
        return Verdict.ERRATUM, "", figure.write(truth)
    nearest, cut = roundings(units), math.trunc(units)
    if figure.units in nearest:
        return Verdict.AGREES, "correctly rounded" + ", on an exact tie" * (len(nearest) > 1), figure.text
    if figure.units == cut and (figure.continues or habit is not Habit.ROUNDS):
        return (
            Verdict.AGREES,
            "truncated" + ", as is the table's habit" * (habit is Habit.TRUNCATES),
            figure.text,
        )
    if damage := lost_digits(figure, truth):
        return Verdict.UNREADABLE, damage, figure.write(truth)
    truncating = figure.continues or habit is Habit.TRUNCATES
    right = figure.write_units(cut) if truncating and cut else figure.write(truth)
    if figure.units == cut:
        return Verdict.LAST_PLACE, "Truncated, in a table that rounds.", right
    if any(abs(figure.units - rounded) == 1 for rounded in nearest):
        if truncating and abs(figure.units - cut) > 1:
            return Verdict.LAST_PLACE, "One unit from the rounded value, and two from the truncated.", right
        return Verdict.LAST_PLACE, "One unit off in the last place.", right
    return Verdict.ERRATUM, "", right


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
