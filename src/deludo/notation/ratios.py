"""Chances given as a ratio: per cents, `1 in 45.6`, `19 out of 30`, and odds."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from deludo.core.exact import Exact, exact_text
from deludo.notation.decimals import read_positional
from deludo.notation.figure import Figure, as_printed
from deludo.notation.glyphs import MINUSES, SLASHES, shorten
from deludo.notation.numerals import NUMERAL, Grouping, grouped_integer
from deludo.notation.style import Style, Unreadable
from deludo.notation.sums import read_sum

_PER = re.compile(
    r"\s?(?:(?P<mille>‰|per\s?mille?|pour\smille)|%|per\s?cent(?:um)?|pour\s?cent|p\.\s?(?:c|ct|100)|pct)$",
    re.I,
)
_IN = re.compile(r"\s(?:(?:chances?|times?|fois)\s)?(?:in|out\sof|sur)\s", re.I)
_ODDS_START = re.compile(r"(?:(?:odds|as)\s(?:of\s)?)?", re.I)
_ODDS_END = re.compile(r",?\s(?:(?P<against>against|agst|contre)|on|for|in\sfavou?r|pour)$", re.I)
_TO = re.compile(r"\s?[:∶]\s?|\s?to\s?|-to-|\s(?:à|contre|against|zu|ad)\s", re.I)
_BOOKMAKERS_TO = re.compile(rf"\s?[{MINUSES}{SLASHES}]\s?")
_HAS_SIGN = re.compile(rf"[{MINUSES}+]").search
_IS_NUMERAL = re.compile(NUMERAL).fullmatch


@dataclass(frozen=True, slots=True, kw_only=True)
class _Wrapped(Figure):
    """A figure that is judged on one number inside it."""

    number: Figure
    head: str = ""
    tail: str = ""

    def _write_units(self, units: int) -> str:
        return self.head + self.number.write_units(units) + self.tail


@dataclass(frozen=True, slots=True, kw_only=True)
class _PerCent(_Wrapped):
    scale: int

    def in_units(self, value: Exact) -> Fraction | None:
        return self.number.in_units(value * self.scale)


@dataclass(frozen=True, slots=True, kw_only=True)
class _OneIn(_Wrapped):
    def in_units(self, value: Exact) -> Fraction | None:
        return self.number.in_units(1 / Fraction(value)) if 0 < value <= 1 else None


@dataclass(frozen=True, slots=True, kw_only=True)
class _Odds(_Wrapped):
    """Two sides, of which `number` is the one that is judged and `other` the round one."""

    other: Fraction
    number_is_for: bool

    def in_units(self, value: Exact) -> Fraction | None:
        share = Fraction(value if self.number_is_for else 1 - value)
        has_odds = 0 <= share < 1 and self.other
        return self.number.in_units(self.other * share / (1 - share)) if has_odds else None


@dataclass(frozen=True, slots=True, kw_only=True)
class _WholeOdds(_Odds):
    """Odds in whole numbers, which are exact, so that either side may need mending."""

    sides: tuple[int, int]
    joint: str
    against: bool
    grouping: Grouping

    def _write(self, value: Fraction) -> str | None:
        share = 1 - value if self.against else value
        if not 0 <= share <= 1:
            return None
        sides = as_printed(share / (1 - share), *self.sides) if share < 1 else (1, 0)
        # Beside 1 or 10, a side such as 1,718 could be read as a decimal.
        grouping = Grouping() if any(_is_round(exact_text(side)) for side in sides) else self.grouping
        return self.joint.join(map(grouping.integer, sides))


@dataclass(frozen=True, slots=True, kw_only=True)
class _Shares(Figure):
    """Odds such as `63.2 : 36.8`, where both sides are rounded shares of one total."""

    first: Figure
    second: Figure
    joint: str
    against: bool

    def in_units(self, value: Exact) -> Fraction | None:
        share = Fraction(1 - value if self.against else value)
        return share * (self.first.units + self.second.units) if 0 <= share <= 1 else None

    def _write_units(self, units: int) -> str:
        rest = self.first.units + self.second.units - units
        return self.first.write_units(units) + self.joint + self.second.write_units(rest)


@dataclass(frozen=True, slots=True, kw_only=True)
class _OutOf(Figure):
    cases: int
    joint: str
    grouping: Grouping

    def in_units(self, value: Exact) -> Fraction:
        return Fraction(value) * self.cases

    def _write_units(self, units: int) -> str:
        return self._join(units, self.cases)

    def _write(self, value: Fraction) -> str | None:
        return self._join(*as_printed(value, self.units, self.cases)) if value >= 0 else None

    def _join(self, *terms: int) -> str:
        return self.joint.join(map((Grouping() if terms[0] == 1 else self.grouping).integer, terms))


def read_per_cent(text: str, style: Style) -> Figure | None:
    """`63.2%`, `33⅓ per cent` or `632‰`, or None if the text has another form."""
    match = _PER.search(text)
    if not match:
        return None
    printed, style = text[: match.start()], Style(style.decimal_mark)
    number = read_positional(printed, style, prefer_decimal=True) or read_sum(printed, style)
    if not number:
        return None
    scale = 1000 if match["mille"] else 100
    return _PerCent(
        text=text,
        notation="per mille" if match["mille"] else "per cent",
        value=number.value / scale,
        units=number.units,
        approximate=True,
        number=number,
        tail=match[0],
        scale=scale,
    )


def read_one_in(text: str, style: Style) -> Figure | None:
    """`1 in 45.6`, which is approximate, or `19 out of 30`, which is exact; None for another form."""
    match = _IN.search(text)
    if not match:
        return None
    left, right = text[: match.start()], text[match.end() :]
    if left.lower() not in ("1", "one", "une", "un"):
        return _read_out_of(text, left, match[0], right)
    number = _read_side(right, Style(style.decimal_mark))
    if not number:
        return None
    if not number.value:
        raise Unreadable(f"{shorten(text)} divides by zero")
    return _OneIn(
        text=text,
        notation="one in",
        value=1 / number.value,
        units=number.units,
        approximate=True,
        number=number,
        head=text[: match.end()],
    )


def read_odds(text: str, style: Style) -> Figure | None:
    """`19 : 11`, `19 to 11 against` or `1.72 to 1 on`, or None if the text has another form."""
    start, end = _ODDS_START.match(text), _ODDS_END.search(text)
    before, after = start[0] if start else "", end[0] if end else ""
    body = text[len(before) : len(text) - len(after)]
    joint = _TO.search(body) or (_BOOKMAKERS_TO.search(body) if end else None)
    if not joint:
        return None
    left, right = body[: joint.start()], body[joint.end() :]
    first = _read_side(left, _side_style(left, right, style))
    second = _read_side(right, _side_style(right, left, style))
    if not first or not second:
        return None
    if not first.value and not second.value:
        raise Unreadable("odds of 0 to 0 give no chance")
    against = bool(end["against"]) if end else style.odds == "against"
    return _odds(first, joint[0], second, against, text=text, before=before, after=after)


def _odds(first: Figure, joint: str, second: Figure, against: bool, **printed: str) -> Figure:
    share = first.value / (first.value + second.value)
    shared: dict[str, Any] = {**printed, "notation": "odds", "value": 1 - share if against else share}
    # The side that was chosen, such as the 1 of 1.72 to 1, is exact; the other is judged.
    if first.approximate != second.approximate:
        judge_second = second.approximate
    elif not first.approximate:
        judge_second = first.value == 1 and second.value > 1
    elif 1 in (first.value, second.value) and first.value + second.value not in (10, 100, 1000):
        judge_second = second.value != 1
    elif first.in_units(1) != second.in_units(1):
        judge_second = second.units < first.units
    else:
        shared |= {"units": first.units, "approximate": True}
        return _Shares(**shared, first=first, second=second, joint=joint, against=against)
    number, other = (second, first) if judge_second else (first, second)
    shared |= {
        "units": number.units,
        "number": number,
        "head": first.text + joint if judge_second else "",
        "tail": "" if judge_second else joint + second.text,
        "other": other.value,
        "number_is_for": judge_second == against,
    }
    if number.approximate:
        return _Odds(**shared, approximate=True)
    scale = lcm(first.value.denominator, second.value.denominator)
    sides = int(first.value * scale), int(second.value * scale)
    shared |= {"grouping": _grouping(first.text, second.text), "reduced": gcd(*sides) == 1}
    return _WholeOdds(**shared, sides=sides, joint=joint, against=against)


def _read_out_of(text: str, left: str, joint: str, right: str) -> Figure | None:
    chances, cases = (grouped_integer(side) if _IS_NUMERAL(side) else None for side in (left, right))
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
        grouping=_grouping(left, right),
    )


def _read_side(text: str, style: Style) -> Figure | None:
    """An integer, decimal or mixed number without a sign."""
    if _HAS_SIGN(text):
        return None
    return read_positional(text, style) or read_sum(text, style)


def _is_round(side: str) -> bool:
    return side.rstrip("0") == "1"


def _side_style(side: str, other: str, style: Style) -> Style:
    """`28,319 to 16,481` is in whole numbers, but `1,718 to 1` may be a decimal."""
    unsettled = style.decimal_mark is None and not _is_round(other)
    if unsettled and all(_IS_NUMERAL(one) and grouped_integer(one) for one in (side, other)):
        return Style(whole=True)
    return Style(style.decimal_mark)


def _grouping(*sides: str) -> Grouping:
    integers = [grouped_integer(side) for side in sides if _IS_NUMERAL(side)]
    return next((one.grouping for one in integers if one and one.grouping.separator), Grouping())
