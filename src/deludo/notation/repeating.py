"""Repeating decimals, which are exact: `0.6(3)`, or the period under a bar or dots."""

import re
from fractions import Fraction

from deludo.core.exact import Exact, exact_text, to_int
from deludo.notation.figure import Figure
from deludo.notation.numerals import SIGN, read_sign

_BARS, _DOT = "\u0305\u0304", "\u0307"
_REPEATING = re.compile(
    rf"""(?P<sign>{SIGN})(?P<whole>[0-9]*+)(?P<mark>[.,·])(?P<fixed>[0-9]*?)
    (?P<period> \s?\([0-9]++\) | (?:[0-9][{_BARS}])++ | [0-9]{_DOT}(?:[0-9]*+{_DOT})*+ | [‾¯][0-9]++ )
    (?P<per_cent>\s?%)?""",
    re.VERBOSE,
).fullmatch
_LONGEST_WRITTEN = 100
_HAS_SIGN = re.compile(rf"[(‾¯{_BARS}{_DOT}]").search


class _Repeating(Figure, frozen=True, kw_only=True):
    zero: str
    mark: str
    period: str
    per_cent: str
    scale: int

    def in_units(self, value: Exact) -> None:
        return None

    def _write_units(self, units: int) -> str:
        return exact_text(units)

    def _write(self, value: Fraction) -> str | None:
        """By long division. A period too long to print gives way to the fraction."""
        whole, rest = divmod(abs(value.numerator) * self.scale, value.denominator)
        digits, seen = "", {}
        while rest and rest not in seen:
            if len(digits) > _LONGEST_WRITTEN:
                return None
            seen[rest] = len(digits)
            digit, rest = divmod(10 * rest, value.denominator)
            digits += str(digit)
        decimals = digits[: seen[rest]] + self._marked(digits[seen[rest] :]) if rest else digits
        head = ("-" if value < 0 else "") + (exact_text(whole) if whole or not decimals else self.zero)
        return head + (self.mark + decimals if decimals else "") + self.per_cent

    def _marked(self, period: str) -> str:
        last = self.period[-1]
        if last in _BARS:
            return "".join(digit + last for digit in period)
        if last == _DOT:
            return period[0] + _DOT + (period[1:] + _DOT if period[1:] else "")
        return f"({period})" if last == ")" else self.period[0] + period


def read_repeating(text: str, scale: int = 1) -> Figure | None:
    """`scale` is that of a heading, for which a per cent sign stands in."""
    if not (_HAS_SIGN(text) and (match := _REPEATING(text))):
        return None
    period, per_cent = re.sub("[^0-9]", "", match["period"]), match["per_cent"] or ""
    scale = 100 if per_cent else scale
    fixed = to_int(match["whole"] + match["fixed"] or "0")
    size = (fixed + Fraction(to_int(period), 10 ** len(period) - 1)) / 10 ** len(match["fixed"])
    return _Repeating(
        text=text,
        notation="repeating",
        value=read_sign(match["sign"])[0] * size / scale,
        units=fixed,
        zero="0" if match["whole"] else "",
        mark=match["mark"],
        period=match["period"],
        per_cent=per_cent,
        scale=scale,
    )
