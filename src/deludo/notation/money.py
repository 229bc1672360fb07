"""Livres, sols and deniers, or pounds, shillings and pence: 20 to the first, 12 to the second."""

import re
from fractions import Fraction
from typing import NamedTuple

from deludo.core.exact import Exact, to_int
from deludo.notation.decimals import read_positional
from deludo.notation.figure import Figure, nearest
from deludo.notation.glyphs import MINUSES, shorten
from deludo.notation.numerals import SIGN, Sign, read_sign
from deludo.notation.quotients import Quotient, read_quotient
from deludo.notation.style import Style, Unreadable

_PER_POUND = {"pound": 1, "shilling": 20, "penny": 240, "farthing": 960}
_COIN = re.compile(
    r"""(\s?(?: (?P<pound>livres?|pounds?|liv|lib|li|lb|lt|l|₶|\#|£)
              | (?P<shilling>shillings?|shill|sh|[sſ]ols?|[sſ]ous?|[sſ])
              | (?P<penny>deniers?|den|pence|penny|d)
              | (?P<farthing>farthings?|qrs?|q) )(?![a-zſ])\.?)
        (,?\s?(?:(?:&|and|et|\+)\s?)?)""",
    re.VERBOSE | re.IGNORECASE,
)
_START = re.compile(rf"({SIGN})(£\s?|L\.?\s?(?=[0-9]))?")
_POUNDS = re.compile(r"([0-9][0-9,]*?)([.,]?\s|\.(?=[0-9]{1,2}\s?s))(?=[0-9]++\s?[sſd])")
_BARE = re.compile(r"([0-9][0-9,]*+)(\s?[.:/-]\s?|\s)([0-9]{1,2})(\2)([0-9]{1,2})")


class _Coin(NamedTuple):
    per_pound: int
    amount: Figure | Quotient
    name: str
    gap: str
    """What follows the name, before the next amount."""


class _Money(Figure, frozen=True, kw_only=True):
    sign: Sign
    symbol: str
    coins: tuple[_Coin, ...]
    fraction: Quotient | None
    """A fraction of the last coin that follows its name, as in `5 d. 6439/720720`."""
    step: Fraction
    """The worth of one unit, in pounds."""

    def in_units(self, value: Exact) -> Fraction:
        return (value - self.value) / self.step + self.units

    def _write_units(self, units: int) -> str:
        return self._write(self.value + (units - self.units) * self.step)

    def _write(self, value: Fraction) -> str:
        if self.approximate:
            value = nearest(value / self.step) * self.step
        rest, text = abs(value), ""
        for coin, following in zip(self.coins, self.coins[1:], strict=False):
            count, rest = divmod(rest * coin.per_pound, 1)
            rest /= coin.per_pound
            text += coin.amount.write(Fraction(count)) + coin.name + coin.gap
            if (coin.per_pound, following.per_pound) == (1, 240) and rest * 20 >= 1:
                count, rest = divmod(rest, Fraction(1, 20))
                text += f"{count}{' ' if following.name[0].isspace() else ''}s. "
        return self.sign.of(value < 0) + self.symbol + text + self._write_last(rest)

    def _write_last(self, pounds: Fraction) -> str:
        last = self.coins[-1]
        amount = pounds * last.per_pound
        if not self.fraction:
            return last.amount.write(amount) + last.name
        count, rest = divmod(amount, 1)
        text = last.amount.write(Fraction(count)) + last.name
        return text + last.gap + self.fraction.write(rest) if rest else text


def read_money(text: str, style: Style) -> Figure | None:
    """`6 l. 6 s. 5 d. 6439/720720` or `£6 6s. 5½d.`, or None if the text has another form."""
    start = _START.match(text)
    if style.whole or not start:
        return None
    symbol = start[2] or ""
    parts, rest = _split(text[start.end() :], bool(symbol))
    if not parts or (len(parts) == 1 and parts[0][2] == "l"):
        return None  # 185l is as likely to be 1851.
    coins: list[_Coin] = []
    for per_pound, printed, name, gap in parts:
        amount = _read_amount(printed, style, leading=len(coins) < len(parts) - 1 or bool(rest))
        if amount is None:
            return None
        coins.append(_Coin(per_pound, amount, name, gap))
    fraction = read_quotient(rest) if rest else None
    if rest and (fraction is None or fraction.gap is not None):
        return None
    if [coin.per_pound for coin in coins] != sorted({coin.per_pound for coin in coins}):
        raise Unreadable(f"the coins of {shorten(text)} are repeated or out of order")
    return _assemble(text, start[1], symbol, tuple(coins), fraction)


def _assemble(
    text: str, signed: str, symbol: str, coins: tuple[_Coin, ...], fraction: Quotient | None
) -> _Money:
    direction, sign = read_sign(signed)
    last = coins[-1]
    value = sum((coin.amount.value / coin.per_pound for coin in coins), Fraction())
    if fraction:
        value += fraction.value / last.per_pound
    ending = fraction or last.amount
    if isinstance(ending, Quotient):
        step, units = Fraction(1, last.per_pound * ending.denominator), ending.numerator
        reduced = Fraction(ending.numerator, ending.denominator).denominator == ending.denominator
    else:
        step = 1 / (last.per_pound * Fraction(ending.in_units(1) or 1))
        units, reduced = int(value / step), True
    return _Money(
        text=text,
        notation="money",
        value=direction * value,
        units=direction * units,
        approximate=not isinstance(ending, Quotient),
        reduced=reduced,
        sign=sign,
        symbol=symbol,
        coins=coins,
        fraction=fraction,
        step=step,
    )


def _split(text: str, has_symbol: bool) -> tuple[list[tuple[int, str, str, str]], str]:
    """Each coin's worth, amount, name and gap, and the text after the last."""
    parts, at = [], 0
    if has_symbol:
        if bare := _BARE.fullmatch(text):
            return [(1, bare[1], "", bare[2]), (20, bare[3], "", bare[4]), (240, bare[5], "", "")], ""
        pounds = _POUNDS.match(text)
        if not pounds:
            return [(1, text, "", "")], ""
        parts, at = [(1, pounds[1], "", pounds[2])], pounds.end()
    for match in _COIN.finditer(text, at):
        per_pound = next(count for coin, count in _PER_POUND.items() if match[coin])
        parts.append((per_pound, text[at : match.start()], match[1], match[6]))
        at = match.end()
    return parts, text[at:]


def _read_amount(text: str, style: Style, *, leading: bool) -> Figure | Quotient | None:
    """Only the last amount can be other than a whole number."""
    if not text or text[0] in MINUSES + "+":
        return None
    if leading or text.isdecimal():
        count = read_positional(text, Style(whole=True))
        return count if count and not count.approximate else None
    whole, plus, fraction = text.partition(" + ")
    if not plus:
        return read_positional(text, Style(style.decimal_mark)) or read_quotient(text)
    quotient = read_quotient(fraction) if whole.isascii() and whole.isdigit() else None
    return quotient._replace(whole=to_int(whole), gap=" ") if quotient and not quotient.whole else None
