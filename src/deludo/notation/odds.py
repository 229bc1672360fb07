"""Odds: `19 : 11`, `1.72 to 1 against`, and two shares of a hundred."""

import re
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from msgspec.structs import replace

from deludo.core.exact import Exact, exact_text
from deludo.notation.approximations import NEAR, near_ratio, surroundings
from deludo.notation.figure import FAR, Figure, as_printed, within
from deludo.notation.glyphs import MINUSES, SLASHES
from deludo.notation.numerals import IS_NUMERAL, Grouping, grouped_integer
from deludo.notation.ratios import Wrapped, grouping_of, read_side
from deludo.notation.style import Style, Unreadable

_WHOM = r"(?:\s(?:him|her|it|them|you|me|us))?"
AGAINST = rf"against{_WHOM}|ag['’]?st|contre|gegen|tegen|contro"
IN_FAVOUR = rf"(?:on|for){_WHOM}|in\s(?:(?:his|her|its|their|your|my|our)\s)?favou?r|pour"
TO = r"\s?[:∶]\s?|\s?to\s?|-to-|\s(?:à|contre|against|zu|ad|gegen|tegen|tot|contro)\s"
_START = re.compile(r"(?:(?:odds|as)\s(?:of\s)?)?", re.I)
_END = re.compile(rf",?\s(?:(?P<against>{AGAINST})|{IN_FAVOUR})$", re.I)
_TO = re.compile(TO, re.I)
# Beside an English word, a comma groups thousands.
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}").fullmatch
_BOOKMAKERS_TO = re.compile(rf"\s?[{MINUSES}{SLASHES}]\s?")


class _Odds(Wrapped, frozen=True, kw_only=True):
    """Two sides, of which `number` is the one that is judged and `other` the round one."""

    other: Fraction
    number_is_for: bool
    against: bool

    @property
    def falls(self) -> bool:
        return self.against

    def inner(self, value: Exact) -> Fraction | None:
        wins, cases = value.as_integer_ratio()
        own, other = (wins, cases - wins) if self.number_is_for else (cases - wins, wins)
        return self.other * Fraction(own, other) if own >= 0 and other > 0 and self.other else None


class _WholeOdds(_Odds, frozen=True, kw_only=True):
    """Odds in whole or mixed numbers, which are exact, so that either side may need mending."""

    printed: tuple[Figure, Figure]
    sides: tuple[int, int]
    joint: str
    grouping: Grouping

    def loosened(self, round_numbers: bool = True) -> Figure:
        if any(side.value.denominator > 1 for side in self.printed):
            return replace(self, approximate=True)
        if sum(self.sides) in (99, 100, 999, 1000) and min(self.sides) > 1:
            return _shares(*self.printed, self.joint, self.against, surroundings(self))
        look = {"grouping": self.grouping, "side": "against" if self.against else "on"}
        return near_ratio(self, self.sides, self.joint, **look, round_numbers=round_numbers)

    def _write(self, value: Fraction) -> str | None:
        if self.approximate:
            return self._in_plainer_parts(value) or Figure._write(self, value)
        share = 1 - value if self.against else value
        if not 0 <= share <= 1:
            return None
        sides = as_printed(share / (1 - share), *self.sides) if share < 1 else (1, 0)
        sides = (1, 1) if sides[0] == sides[1] and gcd(*self.sides) == 1 else sides
        # Beside 1 or 10, a side such as 1,718 could be read as a decimal.
        grouping = Grouping() if any(_is_round(exact_text(side)) for side in sides) else self.grouping
        return self.joint.join(map(grouping.integer, sides))

    def _in_plainer_parts(self, value: Fraction) -> str | None:
        """A wrong 5⅛ becomes 5⅓ rather than 5⅜, if a half, third or quarter is nearer to the truth."""
        parts, true = self.number.value.denominator, self.inner(value)
        if parts <= 4 or true is None:
            return None
        plain = true.limit_denominator(4)
        is_nearer = abs(plain - true) < abs(Fraction(round(true * parts), parts) - true)
        return self.head + self.number.write(plain) + self.tail if is_nearer else None


class _Shares(Figure, frozen=True, kw_only=True):
    """Odds such as `63.2 : 36.7`. Each side is a share of `total` units, and the `judged` is the worse."""

    sides: tuple[Figure, Figure]
    joint: str
    against: bool
    total: int
    judged: int = 0

    @property
    def falls(self) -> bool:
        return self.against

    def in_units(self, value: Exact) -> Fraction | None:
        share = Fraction(1 - value if self.against != self.judged else value)
        return share * self.total if 0 <= share <= 1 else None

    def suited_to(self, value: Exact) -> Figure:
        """Shares of a hundred or the like, unless they are far from one, or right only in proportion."""
        total = self.sides[0].units + self.sides[1].units
        whole = 10 ** (len(exact_text(2 * total)) - 1)
        in_proportion = replace(self, total=total, judged=0, units=self.sides[0].units)
        if self.in_units(value) is None or not within(NEAR, total, whole):
            return in_proportion
        sides = (replace(self, total=whole, judged=n, units=side.units) for n, side in enumerate(self.sides))
        worse = max(sides, key=lambda side: side._error(value))
        is_other_total = abs(total - whole) > 1 and 2 * in_proportion._error(value) <= 1
        return in_proportion if is_other_total else worse

    def _error(self, value: Exact) -> Fraction:
        """One that neither rounding nor truncating explains is the greater."""
        over = self.units - (self.in_units(value) or Fraction())
        return 2 * over if 2 * over > 1 else abs(over)

    def _write_units(self, units: int) -> str:
        first = self.total - units if self.judged else units
        return self.sides[0].write_units(first) + self.joint + self.sides[1].write_units(self.total - first)


def _shares(first: Figure, second: Figure, joint: str, against: bool, shared: dict[str, Any]) -> Figure:
    shared |= {"units": first.units, "approximate": True, "total": first.units + second.units}
    return _Shares(**shared, sides=(first, second), joint=joint, against=against)


def read_odds(text: str, style: Style) -> Figure | None:
    """`19 : 11`, `19 to 11 against` or `1.72 to 1 on`, or None if the text has another form."""
    start, end = _START.match(text), _END.search(text)
    before, after = start[0] if start else "", end[0] if end else ""
    body = text[len(before) : len(text) - len(after)]
    joint = _TO.search(body) or (
        _BOOKMAKERS_TO.search(body) if end or style.heading.odds or style.odds else None
    )
    if not joint:
        return None
    left, right = body[: joint.start()], body[joint.end() :]
    if joint[0].strip(" -").lower() in ("to", "against") and not style.decimal_mark and _IN_THOUSANDS(left):
        style = replace(style, decimal_mark=".")
    first, second = _side(left, right, style), _side(right, left, style)
    if not first or not second:
        return None
    if not first.value and not second.value:
        raise Unreadable("odds of 0 to 0 give no chance")
    against = bool(end["against"]) if end else style.is_against
    return _odds(first, joint[0], second, against, text=text, before=before, after=after)


def read_odds_to_one(text: str, style: Style) -> Figure | None:
    """A lone number under a heading that says it is odds."""
    number = read_side(text, Style(style.decimal_mark))
    if not number:
        return None
    share = number.value / (number.value + 1)
    return _Odds(
        text=text,
        notation="odds",
        value=1 - share if style.is_against else share,
        units=number.units,
        approximate=True,
        reach=_reach(number),
        number=number,
        other=Fraction(1),
        number_is_for=not style.is_against,
        against=style.is_against,
    )


def _odds(first: Figure, joint: str, second: Figure, against: bool, **printed: str) -> Figure:
    share = first.value / (first.value + second.value)
    shared: dict[str, Any] = {**printed, "notation": "odds", "value": 1 - share if against else share}
    # The side that was chosen, such as the 1 of 1.72 to 1, is exact; the other is judged.
    if first.approximate != second.approximate:
        judge_second = second.approximate
    elif not first.approximate:
        judge_second = second.value.denominator > first.value.denominator or 1 == first.value < second.value
    elif 1 in (first.value, second.value) and first.value + second.value not in (10, 100, 1000):
        judge_second = second.value != 1
    elif first.in_units(1) != second.in_units(1):
        judge_second = second.units < first.units
    else:
        return _shares(first, second, joint, against, shared)
    number, other = (second, first) if judge_second else (first, second)
    shared |= {
        "units": number.units,
        "reach": _reach(number),
        "number": number,
        "head": first.text + joint if judge_second else "",
        "tail": "" if judge_second else joint + second.text,
        "other": other.value,
        "number_is_for": judge_second == against,
        "against": against,
    }
    if number.approximate:
        return _Odds(**shared, approximate=True)
    scale = lcm(first.value.denominator, second.value.denominator)
    sides = int(first.value * scale), int(second.value * scale)
    shared |= {"grouping": grouping_of(first.text, second.text), "reduced": gcd(*sides) == 1}
    return _WholeOdds(**shared, printed=(first, second), sides=sides, joint=joint)


def _reach(number: Figure) -> Fraction | None:
    """A decimal below 1 says how precise it is: 0.01 to 1 is right for 0.0065."""
    return None if number.notation == "decimal" and number.value < 1 else FAR


def _side(side: str, other: str, style: Style) -> Figure | None:
    """`28,319 to 16,481` is in whole numbers, but `1,718 to 1` may be a decimal."""
    if side.endswith("%") and other.endswith("%"):
        share = read_side(side[:-1].rstrip(), Style(style.decimal_mark))
        return share and replace(share, approximate=True, after="%")
    unsettled = style.decimal_mark is None and not _is_round(other)
    is_whole = unsettled and all(IS_NUMERAL(one) and grouped_integer(one) for one in (side, other))
    return read_side(side, Style(whole=True) if is_whole else Style(style.decimal_mark))


def _is_round(side: str) -> bool:
    return side.rstrip("0") == "1"
