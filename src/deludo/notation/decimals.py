"""Integers, decimals and scientific notation."""

import re
from fractions import Fraction

from deludo.core.errors import LimitError
from deludo.core.exact import Exact, exact_text
from deludo.notation.approximations import ROUGH, round_number
from deludo.notation.figure import Figure, nearest
from deludo.notation.glyphs import FROM_SCRIPTS, MINUSES, SUPERSCRIPTS, TO_SUPERSCRIPT
from deludo.notation.numerals import NUMERAL, SIGN, Numeral, Sign, read_numeral, read_sign
from deludo.notation.quotients import Quotient
from deludo.notation.reasons import SPREADSHEET_DIGITS
from deludo.notation.style import MAX_EXPONENT, Style, Unreadable

_PLAIN = re.compile(rf"({SIGN})({NUMERAL})")
_TIMES = r"\s?[×xX*✕·⋅∙]\s?10"
_SCIENTIFIC = re.compile(
    rf"""(?P<sign>{SIGN})(?P<mantissa>[0-9.,·\s']+?)
    (?: (?P<letter>\s?[eE]\s?|[dD]|{_TIMES}\s?(?:\^|\*\*)\s?(?P<bracket>[({{])?)
        (?P<exponent>[{MINUSES}+]?[0-9]++)(?P<close>(?(bracket)[)}}]))
      | (?P<times>{_TIMES})(?P<raised>[{MINUSES}⁺⁻]?[{SUPERSCRIPTS}]++) )""",
    re.VERBOSE,
)


class _Positional(Figure, frozen=True, kw_only=True):
    numeral: Numeral
    sign: Sign

    def in_units(self, value: Exact) -> Fraction:
        return Fraction(*self.units_ratio(value))

    def units_ratio(self, value: Exact) -> tuple[int, int]:
        above, below = value.as_integer_ratio()
        return above * 10**self.numeral.places, below

    def loosened(self, round_numbers: bool = True) -> Figure:
        return self if self.approximate else round_number(self, ROUGH if round_numbers else Fraction(1))

    def _write_units(self, units: int) -> str:
        return self.sign.of(units < 0) + self.numeral.write(abs(units))

    def _write(self, value: Fraction) -> str:
        if self.approximate or value.denominator == 1:
            return self._write_units(nearest(self.in_units(value)))
        return self.sign.of(value < 0) + Quotient(0, 0, 1, self.numeral.grouping).write(abs(value))


class _Scientific(Figure, frozen=True, kw_only=True):
    mantissa: _Positional
    exponent: int
    printed_exponent: str
    joint: str
    close: str

    def in_units(self, value: Exact) -> Fraction:
        return self.mantissa.in_units(value) / Fraction(10) ** self.exponent

    def _write_units(self, units: int) -> str:
        return self.mantissa.write_units(units) + self.joint + self.printed_exponent + self.close

    def _write(self, value: Fraction) -> str:
        """Keep the number of significant digits, and move the exponent to suit."""
        scaled = self.in_units(value)
        if not value:
            return self._write_units(0)
        digits = len(exact_text(abs(self.units))) if self.units else self.mantissa.numeral.places + 1
        shift = _magnitude(abs(scaled)) + 1 - digits
        if abs(nearest(scaled / Fraction(10) ** shift)) == 10**digits:
            shift += 1
        mantissa = self.mantissa.write_units(nearest(scaled / Fraction(10) ** shift))
        return mantissa + self.joint + self._write_exponent(self.exponent + shift) + self.close

    def _write_exponent(self, exponent: int) -> str:
        printed = self.printed_exponent.translate(FROM_SCRIPTS)
        digits = printed.lstrip(MINUSES + "+")
        _, sign = read_sign(printed.removesuffix(digits))
        width = len(digits) if digits[0] == "0" else 1
        text = sign.of(exponent < 0) + str(abs(exponent)).zfill(width)
        return text.translate(TO_SUPERSCRIPT) if self.printed_exponent[-1] in SUPERSCRIPTS else text


def read_positional(text: str, style: Style, *, prefer_decimal: bool = False) -> _Positional | None:
    """An integer or a decimal, or None if the text has another form."""
    match = _PLAIN.fullmatch(text)
    return positional(match, style, prefer_decimal) if match else None


def positional(match: re.Match[str], style: Style, prefer_decimal: bool = False) -> _Positional:
    """The figure of a match whose first two groups are its sign and its numeral."""
    direction, sign = read_sign(match[1])
    numeral = read_numeral(match[2], style, prefer_decimal=prefer_decimal)
    units = direction * numeral.units
    return _Positional(
        text=match[0],
        notation="decimal" if numeral.places else "integer",
        value=Fraction(units, 10**numeral.places) if numeral.places else Fraction(units),
        units=units,
        approximate=numeral.places > 0,
        numeral=numeral,
        sign=sign,
    )


def read_scientific(text: str, style: Style) -> Figure | None:
    """`1.2e-5`, `1.2D-05`, `1.2 × 10^-5` or `1.2 × 10⁻⁵`, or None if the text has another form."""
    match = _SCIENTIFIC.fullmatch(text)
    if not match:
        return None
    signed = match["sign"] + match["mantissa"]
    mantissa = read_positional(signed, Style(style.decimal_mark), prefer_decimal=True)
    if not mantissa:
        return None
    printed = match["exponent"] or match["raised"]
    exponent = _read_exponent(printed)
    joint = match["letter"] or match["times"]
    if style.whole and printed[0] == "+" and exponent > mantissa.numeral.places:
        from_float = joint == "e" and mantissa.numeral.places + 1 >= SPREADSHEET_DIGITS
        if from_float or (joint == "E" and len(printed) > 2):
            raise Unreadable(
                f"a spreadsheet or program has shortened this whole number to {text}, and digits are lost: "
                "retype it in a cell formatted as text. If the page has it so, type × 10^ for the E"
            )
    return _Scientific(
        text=text,
        notation="scientific",
        value=mantissa.value * Fraction(10) ** exponent,
        units=mantissa.units,
        approximate=True,
        reach=Fraction(2),
        mantissa=mantissa,
        exponent=exponent,
        printed_exponent=printed,
        joint=joint,
        close=match["close"] or "",
    )


def _read_exponent(printed: str) -> int:
    plain = printed.translate(FROM_SCRIPTS)
    digits = plain.lstrip(MINUSES + "+").lstrip("0") or "0"
    if len(digits) > len(str(MAX_EXPONENT)) or int(digits) > MAX_EXPONENT:
        raise LimitError(f"the exponent is past the limit of {MAX_EXPONENT:,}")
    return -int(digits) if plain[0] in MINUSES else int(digits)


def _magnitude(value: Fraction) -> int:
    """The floor of the common logarithm."""
    guess = len(exact_text(value.numerator)) - len(exact_text(value.denominator))
    return guess if value >= Fraction(10) ** guess else guess - 1
