"""Whole numbers and ratios that are meant as approximations, judged as their author rounded them."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from deludo.core.exact import Exact, exact_text
from deludo.notation.figure import FAR, Figure, nearest, within
from deludo.notation.numerals import UNGROUPED, Grouping

CLOSE = Fraction(21, 20)
NEAR = Fraction(11, 10)
ROUGH = Fraction(6, 5)


def surroundings(figure: Figure) -> dict[str, Any]:
    """What a figure keeps when it is judged in another way."""
    return {name: getattr(figure, name) for name in ("text", "notation", "value", "before", "after")}


class RoundNumber(Figure, frozen=True, kw_only=True):
    """`about 1,335,000`, in units of `step`. Rounding to a step may not move the truth by `tolerance`."""

    whole: Figure
    tolerance: Fraction
    step: int = 1

    def in_units(self, value: Exact) -> Fraction:
        return Fraction(value) / self.step

    def suited_to(self, value: Exact) -> Figure:
        step = coarsest_step(self.whole.units, Fraction(value), self.tolerance)
        return replace(self, step=step, units=self.whole.units // step, reach=NEAR if step > 1 else FAR)

    def _write_units(self, units: int) -> str:
        return self.whole.write_units(units * self.step)

    def _write(self, value: Fraction) -> str | None:
        rounded = nearest(value / self.step) * self.step
        return self.whole.write_units(rounded) if within(FAR, rounded, value) else None


def round_number(whole: Figure, tolerance: Fraction) -> Figure:
    fields: dict[str, Any] = surroundings(whole) | {"units": whole.units}
    bare = replace(whole, before="", after="")
    return RoundNumber(**fields, whole=bare, tolerance=tolerance, approximate=True, reach=FAR)


def coarsest_step(printed: int, true: Fraction, tolerance: Fraction) -> int:
    digits = exact_text(printed)
    zeros = len(digits) - len(digits.rstrip("0")) if printed else 0
    most = min(zeros, len(exact_text(abs(nearest(true)))))
    steps = (10**places for places in range(most, 0, -1))
    return next((step for step in steps if within(tolerance, nearest(true / step) * step, true)), 1)


class NearRatio(Figure, frozen=True, kw_only=True):
    """`about 9 to 4` or `about 1/50`. One term was chosen, and the other, the `judged`, rounded to suit it.

    That is the larger, which is the finer test, unless the larger is plainly chosen, as in 63/100.
    """

    terms: tuple[int, int]
    joint: str
    grouping: Grouping = UNGROUPED
    side: str = ""
    """Of odds, `on` or `against`. A fraction has none."""
    round_numbers: bool
    judged: int = 0
    step: int = 1

    @property
    def falls(self) -> bool:
        return self.side == "against"

    def in_units(self, value: Exact) -> Fraction | None:
        ratio = self._ratio(value)
        if ratio is None:
            return None
        return (self.terms[0] / ratio if self.judged else self.terms[1] * ratio) / self.step

    def is_within(self, factor: Fraction, value: Exact) -> bool:
        # Every ratio up to 3 to 2 would round to even odds.
        factor = min(factor, ROUGH) if self.terms == (1, 1) else factor
        return within(factor, Fraction(*self.terms), self._ratio(value) or 0)

    def suited_to(self, value: Exact) -> Figure:
        larger = int(self.terms[1] > self.terms[0])
        by_larger, by_smaller = self._judging(larger), self._judging(1 - larger)
        if (true := by_larger.in_units(value)) is None:
            return by_larger
        if min(self.terms) == 1:
            step = coarsest_step(by_larger.units, true, CLOSE) if self.round_numbers else 1
            reach = CLOSE if step > 1 else FAR
            return replace(by_larger, step=step, units=by_larger.units // step, reach=reach)
        if exact_text(by_larger.units).rstrip("0") == "1":
            return replace(by_smaller, reach=FAR)
        is_fairer = nearest(by_smaller.in_units(value) or Fraction()) == by_smaller.units
        return by_smaller if is_fairer and self.is_within(CLOSE, value) else by_larger

    def _judging(self, term: int) -> "NearRatio":
        return replace(self, judged=term, step=1, units=self.terms[term], reach=NEAR)

    def _ratio(self, value: Exact) -> Fraction | None:
        """What the first term over the second should be."""
        wins, cases = value.as_integer_ratio()
        others = cases - wins if self.side else cases
        if wins <= 0 or others <= 0:
            return None
        return Fraction(others, wins) if self.falls else Fraction(wins, others)

    def _with(self, units: int) -> tuple[int, int]:
        return (self.terms[0], units * self.step) if self.judged else (units * self.step, self.terms[1])

    def _write_units(self, units: int) -> str:
        return self.joint.join(map(self.grouping.integer, self._with(units)))

    def _write(self, value: Fraction) -> str | None:
        """Keep the chosen term as it is. Where that will not do, find other terms of like size."""
        ratio, true = self._ratio(value), self.in_units(value)
        if ratio is None or true is None:
            return None
        terms, longest = self._with(nearest(true)), 10 ** len(exact_text(max(self.terms))) - 1
        is_like = min(terms) and max(terms) <= longest and within(CLOSE, Fraction(*terms), ratio)
        if is_like or (min(self.terms) == 1 and true * self.step >= 2):
            return self._write_units(nearest(true))
        small = min(ratio, 1 / ratio)
        best = small.limit_denominator(longest) if small * longest > 1 else Fraction(1, nearest(1 / small))
        terms = (best if ratio < 1 else 1 / best).as_integer_ratio()
        return self.joint.join(map(self.grouping.integer, terms))


def near_ratio(exact: Figure, terms: tuple[int, int], joint: str, **fields: Any) -> Figure:
    if min(terms) < 1:
        return replace(exact, approximate=True, reach=FAR)
    fields = surroundings(exact) | fields
    return NearRatio(**fields, approximate=True, units=terms[0], reach=NEAR, terms=terms, joint=joint)
