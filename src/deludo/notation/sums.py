"""Fractions, and sums of them: `-3/19`, `½ + 111/840`, `a + 16/57 a`."""

import re
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from deludo.core.exact import Exact
from deludo.notation.approximations import near_ratio
from deludo.notation.figure import Figure, nearest
from deludo.notation.glyphs import MINUSES, SLASHES, shorten
from deludo.notation.numerals import IS_NUMERAL, Sign, grouped_integer, read_numeral, read_sign
from deludo.notation.quotients import Quotient, read_quotient
from deludo.notation.style import Style, Unreadable

_SPLIT = re.compile(rf"(\s?[{MINUSES}+]\s?)").split
_ZERO = Fraction()


class _Term(NamedTuple):
    quotient: Quotient
    unit: str
    """The stake letter, with the space before it."""
    bare: bool = False
    """The letter stands alone, for 1."""


class _Sum(Figure, frozen=True, kw_only=True):
    """Leading terms, if any, which are kept as printed, and a last term, which is mended."""

    leading: str
    leading_value: Fraction
    sign: Sign
    last: _Term
    base: Fraction
    """The value without the last fraction."""

    def in_units(self, value: Exact) -> Fraction:
        return (value - self.base) * self.last.quotient.denominator

    def loosened(self, round_numbers: bool = True) -> Figure:
        last = self.last.quotient
        if self.leading or last.whole or last.denominator == 1 or self.value < 0:
            return Figure.loosened(self)
        terms = last.numerator, last.denominator
        look = {"grouping": last.grouping, "after": self.last.unit + self.after}
        return near_ratio(self, terms, last.slash, **look, round_numbers=round_numbers)

    def _write_units(self, units: int) -> str:
        return self._write(self.base + Fraction(units, self.last.quotient.denominator))

    def _write(self, value: Fraction) -> str:
        if self.approximate:
            value = self.base + Fraction(nearest(self.in_units(value)), self.last.quotient.denominator)
        rest = value - self.leading_value
        term = self.last.quotient.write(abs(rest))
        if rest < 0:
            term = term.replace(" + ", " - ")
        term = self.last.unit.strip() if self.last.bare and term == "1" else term + self.last.unit
        return self.leading + self.sign.of(rest < 0) + term


def read_sum(text: str, style: Style) -> Figure | None:
    """A fraction or a sum of exact terms, or None if the text has another form."""
    parts = _SPLIT(text)
    parts = parts[1:] if len(parts) > 1 and not parts[0] else ["", *parts]
    operators = parts[::2]
    terms = []
    for part in parts[1::2]:
        term = _read_term(part, style)
        if not term:
            return None
        terms.append(term)
    _refuse_hyphenated(text, operators, terms)
    directions = [read_sign(operator.strip())[0] for operator in operators]
    values = [
        term.quotient.value if direction > 0 else -term.quotient.value
        for direction, term in zip(directions, terms, strict=True)
    ]
    leading_value = sum(values[:-1], _ZERO)
    last = terms[-1].quotient
    return _Sum(
        text=text,
        notation="sum" if len(terms) > 1 else "fraction" if last.denominator > 1 else "integer",
        value=leading_value + values[-1] if leading_value else values[-1],
        units=directions[-1] * last.numerator,
        reduced=all(gcd(term.quotient.numerator, term.quotient.denominator) == 1 for term in terms),
        leading="".join(parts[:-2]),
        leading_value=leading_value,
        sign=_operator(operators[-1]) if len(terms) > 1 else read_sign(operators[0])[1],
        last=terms[-1],
        base=leading_value + directions[-1] * last.whole if last.whole else leading_value,
    )


def _operator(printed: str) -> Sign:
    sign = printed.strip()
    # A new minus gets spaces, lest it be taken for a hyphen.
    return Sign(
        f" {'-' if sign == '+' else sign} " if sign == printed else printed.replace("+", "-"),
        printed.replace(sign, "+"),
    )


def _read_term(text: str, style: Style) -> _Term | None:
    letter, unit = style.unit, ""
    if letter and letter == text:
        return _Term(Quotient(0, 1, 1), f" {letter}", bare=True)
    if letter and letter in text:
        head, _, tail = text.partition(letter)
        if tail and tail.lstrip()[:1] not in tuple(SLASHES):
            return None
        number = head.rstrip()
        unit = head[len(number) :] + letter if number and not tail else f" {letter}"
        text = (number or "1") + tail
    if IS_NUMERAL(text):
        integer = grouped_integer(text)
        if not integer or read_numeral(text, style).places:
            return None
        return _Term(Quotient(0, integer.units, 1, integer.grouping), unit)
    quotient = read_quotient(text)
    return _Term(quotient, unit) if quotient else None


def _refuse_hyphenated(text: str, operators: list[str], terms: list[_Term]) -> None:
    if len(terms) != 2 or operators[1] not in tuple("-‐‑–") or terms[0].unit:
        return
    first, second = terms[0].quotient, terms[1].quotient
    if first.denominator == 1:
        other = "a mixed number" if second.denominator > 1 else "a range or odds"
        advice = "a space alone for a mixed number" if second.denominator > 1 else "'to' for odds"
        raise Unreadable(
            f"{shorten(text)} is ambiguous: a difference, or {other}. "
            f"Type spaces round the minus for a difference, or {advice}"
        )
