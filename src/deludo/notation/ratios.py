"""Chances given in parts: per cents, `1 in 45.6` and `19 out of 30`."""

import re
from abc import abstractmethod
from fractions import Fraction
from math import gcd

from msgspec.structs import replace

from deludo.core.exact import Exact
from deludo.notation.approximations import CLOSE, NEAR, near_ratio, round_number
from deludo.notation.decimals import read_positional
from deludo.notation.figure import FAR, Figure, as_printed
from deludo.notation.glyphs import MINUSES, shorten
from deludo.notation.numerals import IS_NUMERAL, Grouping, grouped_integer
from deludo.notation.style import Style, Unreadable
from deludo.notation.sums import read_sum

PER_MILLE = r"‰|per\s?mille?|pour\smille|promille"
PER_CENT = r"%|per\s?cent(?:um|o)?|pour\s?cent|pro[cz]ent|p\.\s?(?:c|ct|100)|pct"
_PER = re.compile(rf"\s?(?:(?P<mille>{PER_MILLE})|{PER_CENT})$", re.I)
_IN = re.compile(r"\s(?:(?:chances?|times?|fois)\s)?(?:in|out\sof|sur)\s", re.I)
_ONE_OVER_DECIMAL = re.compile(r"(1\s?/\s?)([0-9]+[.,·](?![0-9]{3}$)[0-9]+)").fullmatch
_HAS_SIGN = re.compile(rf"[{MINUSES}+]").search


class Wrapped(Figure, frozen=True, kw_only=True):
    """A figure that is judged on one number inside it."""

    number: Figure
    head: str = ""
    tail: str = ""

    @abstractmethod
    def inner(self, value: Exact) -> Exact | None:
        """What the number would be for this value."""

    def in_units(self, value: Exact) -> Fraction | None:
        inner = self.inner(value)
        return None if inner is None else self.number.in_units(inner)

    def units_ratio(self, value: Exact) -> tuple[int, int] | None:
        inner = self.inner(value)
        return None if inner is None else self.number.units_ratio(inner)

    def is_within(self, factor: Fraction, value: Exact) -> bool:
        return self.number.is_within(factor, self.inner(value) or 0)

    def loosened(self, round_numbers: bool = True) -> Figure:
        is_round = round_numbers and self.number.notation == "integer" and not self.number.approximate
        number = round_number(self.number, self._tolerance()) if is_round else self.number
        return replace(self, number=number, approximate=True)

    def _tolerance(self) -> Fraction:
        """How far rounding to tens or hundreds may move the number."""
        return CLOSE

    def suited_to(self, value: Exact) -> Figure:
        number = self.number.suited_to(self.inner(value) or 0)
        if number is self.number:
            return self
        return replace(self, number=number, units=number.units, reach=self.reach and number.reach)

    def _write_units(self, units: int) -> str:
        return self.head + self.number.write_units(units) + self.tail


class _Parts(Wrapped, frozen=True, kw_only=True):
    scale: int

    def inner(self, value: Exact) -> Exact:
        return value * self.scale

    def _tolerance(self) -> Fraction:
        return CLOSE if self.scale > 100 else NEAR


class _OneIn(Wrapped, frozen=True, kw_only=True):
    @property
    def falls(self) -> bool:
        return not self.head

    def inner(self, value: Exact) -> Fraction | None:
        wins, cases = value.as_integer_ratio()
        return Fraction(cases, wins) if 0 < wins <= cases else None


class _OutOf(Figure, frozen=True, kw_only=True):
    cases: int
    joint: str
    grouping: Grouping

    def in_units(self, value: Exact) -> Fraction:
        return Fraction(value) * self.cases

    def loosened(self, round_numbers: bool = True) -> Figure:
        terms = self.units, self.cases
        return near_ratio(self, terms, self.joint, grouping=self.grouping, round_numbers=round_numbers)

    def _write_units(self, units: int) -> str:
        return self._join(units, self.cases)

    def _write(self, value: Fraction) -> str | None:
        return self._join(*as_printed(value, self.units, self.cases)) if value >= 0 else None

    def _join(self, *terms: int) -> str:
        return self.joint.join(map((Grouping() if terms[0] == 1 else self.grouping).integer, terms))


def read_per_cent(text: str, style: Style) -> Figure | None:
    """`63.2%`, `33⅓ per cent` or `632‰`, or None if the text has another form."""
    match = _PER.search(text)
    return match and read_parts(text[: match.start()], style, 1000 if match["mille"] else 100, match[0])


def read_parts(printed: str, style: Style, scale: int, tail: str = "") -> Figure | None:
    """A number of parts in `scale`, which the `tail` or a heading states."""
    style = Style(style.decimal_mark)
    number = read_positional(printed, style, prefer_decimal=scale <= 1000) or read_sum(printed, style)
    return number and _Parts(
        text=printed + tail,
        notation="per cent" if scale == 100 else "per mille" if scale == 1000 else "parts",
        value=number.value / scale,
        units=number.units,
        approximate=True,
        number=number,
        tail=tail,
        scale=scale,
    )


def read_one_in(text: str, style: Style) -> Figure | None:
    """`1 in 45.6`, which is approximate, or `19 out of 30`, which is exact; None for another form."""
    if over := _ONE_OVER_DECIMAL(text):
        return read_cases(over[2], style, over[1])
    match = _IN.search(text)
    if not match:
        return None
    left, right = text[: match.start()], text[match.end() :]
    if left.lower() not in ("1", "one", "une", "un"):
        return _read_out_of(text, left, match[0], right)
    return read_cases(right, style, text[: match.end()])


def read_cases(printed: str, style: Style, head: str = "") -> Figure | None:
    """The N of `1 in N`, where the `head` or a heading has the rest."""
    number = read_side(printed, Style(style.decimal_mark))
    if number and not number.value:
        raise Unreadable(f"{shorten(head + printed)} divides by zero")
    return number and _OneIn(
        text=head + printed,
        notation="one in",
        value=1 / number.value,
        units=number.units,
        approximate=True,
        reach=FAR,
        number=number,
        head=head,
    )


def _read_out_of(text: str, left: str, joint: str, right: str) -> Figure | None:
    chances, cases = (grouped_integer(side) if IS_NUMERAL(side) else None for side in (left, right))
    if not chances or not cases:
        return None
    if not cases.units:
        raise Unreadable(f"{shorten(text)} divides by zero")
    return _OutOf(
        text=text,
        notation="fraction",
        value=Fraction(chances.units, cases.units),
        units=chances.units,
        reduced=gcd(chances.units, cases.units) == 1,
        cases=cases.units,
        joint=joint,
        grouping=grouping_of(left, right),
    )


def read_side(text: str, style: Style) -> Figure | None:
    """An integer, decimal or mixed number without a sign."""
    if _HAS_SIGN(text):
        return None
    return read_positional(text, style) or read_sum(text, style)


def grouping_of(*sides: str) -> Grouping:
    integers = [grouped_integer(side) for side in sides if IS_NUMERAL(side)]
    return next((one.grouping for one in integers if one and one.grouping.separator), Grouping())
