"""The one comparison: a printed number against its exact value."""

from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from operator import ge, gt, le, lt

from msgspec import Struct

from deludo.core.checks import Reason, Verdict
from deludo.core.exact import Exact
from deludo.notation import Figure, lost_digits
from deludo.notation.figure import FAR

_RELATIONS = {"<": lt, "≤": le, ">": gt, "≥": ge}
# In a figure as short as "3 to 1", one unit may be most of the value, so the ratio to the truth is limited.
_MOST_FOR_A_LAST_PLACE = Fraction(4, 3)


class Habit(Enum):
    ROUNDS = "rounds"
    TRUNCATES = "truncates"
    UNKNOWN = "unknown"


class Judgement(Struct, frozen=True, gc=False):
    """`computed` is the right value in the printed notation."""

    reason: Reason
    detail: str = ""
    computed: str = ""

    @property
    def agrees(self) -> bool:
        return self.reason.verdict is Verdict.AGREES


def find_habit(pairs: Iterable[tuple[Figure, Exact]]) -> Habit:
    """Tell whether a table rounds or truncates, by a majority of the cells where the two differ."""
    telling = rounded = truncated = 0
    for figure, truth in pairs:
        if figure.approximate and not figure.continues and not figure.relation:
            figure, nearest, cut = _allowed(figure, truth)
            if nearest and cut not in nearest:
                telling += 1
                rounded += figure.units in nearest
                truncated += figure.units == cut
    if 2 * rounded > telling:
        return Habit.ROUNDS
    return Habit.TRUNCATES if 2 * truncated > telling else Habit.UNKNOWN


def agreement(figure: Figure, truth: Exact) -> Judgement | None:
    """The short path: how the figure agrees, if it is exact or correctly rounded. No habit can alter that."""
    if _equals(figure, truth):
        if figure.reduced:
            return Judgement(Reason.EXACT, "exact", figure.text)
        return Judgement(Reason.UNREDUCED, "equal, but not in lowest terms", figure.text)
    figure, nearest, _ = _allowed(figure, truth)
    if figure.units in nearest and _is_near(figure, truth, FAR):
        how = "correctly rounded, on an exact tie" if len(nearest) > 1 else "correctly rounded"
        return Judgement(Reason.ROUNDED, how, figure.text)
    return None


def compare(figure: Figure, truth: Exact, habit: Habit) -> Judgement:
    """Judge a figure, and write the right value in its notation and precision."""
    if figure.relation:
        return _bound(figure, truth)
    if agreeing := agreement(figure, truth):
        return agreeing
    figure, nearest, cut = _allowed(figure, truth)
    is_cut = figure.units == cut and _is_near(figure, truth, figure.reach)
    if is_cut and (figure.continues or habit is not Habit.ROUNDS):
        how = "truncated, as is the table's habit" if habit is Habit.TRUNCATES else "truncated"
        return Judgement(Reason.TRUNCATED, how, figure.text)
    if damage := lost_digits(figure, truth):
        return Judgement(Reason.DAMAGED, damage, figure.write(truth))
    truncating = figure.continues or habit is Habit.TRUNCATES
    reach = min(figure.reach, _MOST_FOR_A_LAST_PLACE) if figure.reach else FAR
    is_close = any(abs(figure.units - rounded) == 1 for rounded in nearest) and figure.is_within(reach, truth)
    if truncating and cut and (is_close or not figure.reach):
        right = figure.write_units(cut)
    else:
        right = figure.correction(truth)
    if is_cut:
        return Judgement(Reason.AGAINST_HABIT, "Truncated, in a table that rounds.", right)
    if cut is None or not is_close:
        return Judgement(Reason.WRONG_VALUE, "", right)
    how = "One unit off in the last place."
    if truncating and abs(figure.units - cut) > 1:
        how = "One unit from the rounded value, and two from the truncated."
    return Judgement(Reason.ONE_UNIT_OFF, how, right)


def fits(figure: Figure, value: Exact) -> bool:
    """Whether the figure could stand for this value, rounded or truncated."""
    if figure.relation:
        return _RELATIONS[figure.relation](value, figure.value)
    figure, nearest, cut = _allowed(figure, value)
    if figure.units in nearest:
        return _is_near(figure, value, FAR)
    return _is_near(figure, value, figure.reach) if figure.units == cut else _equals(figure, value)


def _allowed(figure: Figure, truth: Exact) -> tuple[Figure, tuple[int, ...], int | None]:
    """Return the figure as it is to be judged, with the right units when rounded and when truncated.

    An exact tie may be rounded either way.
    """
    if not figure.approximate:
        return figure, (), None
    figure = figure.suited_to(truth)
    if not (ratio := figure.units_ratio(truth)):
        return figure, (), None
    above, below = ratio
    floor, rest = divmod(above, below)
    nearest = (floor,) if 2 * rest < below else (floor + 1,) if 2 * rest > below else (floor, floor + 1)
    return figure, nearest, floor + 1 if rest and above < 0 else floor


def _equals(figure: Figure, truth: Exact) -> bool:
    return figure.value.as_integer_ratio() == truth.as_integer_ratio()  # Fraction's own test is slow.


def _is_near(figure: Figure, truth: Exact, factor: Fraction | None) -> bool:
    """A plain decimal says how precise it is. Any other approximation must also be near the truth."""
    return not (figure.reach and factor) or figure.is_within(factor, truth)


def _bound(figure: Figure, truth: Exact) -> Judgement:
    if fits(figure, truth):
        return Judgement(Reason.HOLDS, "a bound that holds", figure.text)
    side = "equal to" if truth == figure.value else "above" if truth > figure.value else "below"
    return Judgement(Reason.FAILS, f"The true value is {side} this bound.", figure.write(truth))
