"""Runs of digits with their group marks and decimal mark, and the sign before them."""

import re
from typing import NamedTuple

from msgspec import Struct

from deludo.core.exact import exact_text, to_int
from deludo.notation.glyphs import APOSTROPHES, MINUSES, RAISED_POINTS, shorten
from deludo.notation.style import Style, Unreadable

_MARKS = ".," + RAISED_POINTS
_SEPARATOR = rf"(?:\s?[{_MARKS}{APOSTROPHES}_]\s?|\s)"
NUMERAL = rf"(?:[{_MARKS}]\s?)?+[0-9]++(?:{_SEPARATOR}[0-9]++)*+"
SIGN = rf"(?:[{MINUSES}+]\s?)?+"
_IN_A_SOURCE = " (in a source, decimal_mark:)"
IS_NUMERAL = re.compile(NUMERAL).fullmatch
_SPLIT = re.compile(r"([^0-9]+)").split


class Sign(NamedTuple):
    """How a figure marks a negative and a positive number."""

    minus: str = "-"
    plus: str = ""

    def of(self, negative: bool) -> str:
        return self.minus if negative else self.plus


def read_sign(text: str) -> tuple[int, Sign]:
    """Give 1 or -1 for a match of SIGN, and its form."""
    if not text:
        return 1, _NO_SIGN
    return (1, Sign("-" + text[1:], text)) if text[0] == "+" else (-1, Sign(text))


class Grouping(NamedTuple):
    """How digits are grouped. Size 2 stands for lakhs and crores: twos, then a last three."""

    separator: str = ""
    size: int = 3

    def integer(self, number: int) -> str:
        digits = exact_text(number)
        # Two groups of four would be read as a decimal or as two numbers.
        if not self.separator or (self.size == 4 and len(digits) <= 8):
            return digits
        last = max(self.size, 3)
        head = digits[:-last]
        groups = [head[max(end - self.size, 0) : end] for end in range(len(head), 0, -self.size)]
        return self.separator.join([*reversed(groups), digits[-last:]])

    def decimals(self, digits: str) -> str:
        return self.separator.join(digits[at : at + self.size] for at in range(0, len(digits), self.size))


_NO_SIGN = Sign()
UNGROUPED = Grouping()


class Numeral(Struct, frozen=True, gc=False):
    """An unsigned number, `units` / 10^`places`, and its look."""

    units: int
    places: int = 0
    grouping: Grouping = UNGROUPED
    mark: str = ""
    decimal_grouping: Grouping = UNGROUPED
    leading_zero: bool = True

    def write(self, units: int) -> str:
        if not self.places:
            return self.grouping.integer(units)
        whole, rest = divmod(units, 10**self.places)
        head = self.grouping.integer(whole) if whole or self.leading_zero else ""
        return head + self.mark + self.decimal_grouping.decimals(exact_text(rest).zfill(self.places))

    @property
    def implied_mark(self) -> str | None:
        """The decimal mark that this reading takes for granted, with a raised point counted as a dot."""
        if self.mark:
            return "," if "," in self.mark else "."
        return {",": ".", ".": ","}.get(self.grouping.separator.strip())


def grouped_integer(text: str) -> Numeral | None:
    """Read a match of NUMERAL as an integer, if every mark in it can be a group mark."""
    if text.isdigit():
        return Numeral(to_int(text))
    parts = _SPLIT(text)
    grouping = _integer_grouping(parts[::2], parts[1::2])
    return None if grouping is None else Numeral(to_int("".join(parts[::2])), 0, grouping)


def numerals_in(text: str, mark: str | None = None) -> list[Numeral]:
    """Every way to read a match of NUMERAL: none, one or two, the integer first."""
    parts = _SPLIT(text)
    groups, separators = parts[::2], parts[1::2]
    kinds = [separator.strip() for separator in separators]
    found = []
    grouping = _integer_grouping(groups, separators)
    if grouping is not None:
        found.append(Numeral(to_int("".join(groups)), 0, grouping))
    for kind in dict.fromkeys(kinds):
        if kind and kind in _MARKS and kinds.count(kind) == 1:
            decimal = _as_decimal(groups, separators, kinds.index(kind))
            if decimal:
                found.append(decimal)
    # 1.234,56 is the continental form, not decimals grouped by a comma; only 2.718,281 could be either.
    if len(found) == 2 and found[0].places and len(groups[-1]) != 3 and mark != ".":
        return found[1:]
    return found


def read_numeral(text: str, style: Style, *, prefer_decimal: bool = False) -> Numeral:
    """The one reading of a match of NUMERAL that the style allows."""
    if text.isdigit():
        if text[0] == "0" and not style.whole and text.strip("0"):
            raise Unreadable(f"{shorten(text)} begins with a zero: a decimal mark may be missing")
        return Numeral(to_int(text))
    mark = "." if style.decimal_mark == "·" else style.decimal_mark
    head, _, tail = text.partition("." if "." in text else ",")
    if tail.isdigit() and (head == "0" or (head.isdigit() and len(tail) != 3 and not style.whole)):
        return Numeral(to_int(head + tail), len(tail), mark=text[len(head)])  # The commonest form, quickly.
    found = numerals_in(text, mark)
    if not found:
        raise irregular(text)
    first, last = found[0], found[-1]
    if prefer_decimal and not first.places:
        return last
    if style.whole:
        return _as_count(text, first, last, mark)
    if first is last or (not first.places and last.mark.strip() in RAISED_POINTS):
        return last
    if mark:
        return first if first.implied_mark == mark else last
    values = [shorten(Numeral(0, one.places, mark=".").write(one.units)) for one in found]
    raise Unreadable(
        f"{shorten(text)} is ambiguous: {values[0]} with --decimal-mark '{first.implied_mark}', "
        f"or the decimal {values[1]} with --decimal-mark '{last.implied_mark}'{_IN_A_SOURCE}"
    )


def irregular(text: str) -> Unreadable:
    """The error for digits that no grouping explains."""
    return Unreadable(
        f"the digits of {shorten(text)} are grouped irregularly: "
        "look for a stray space or mark, a lost digit, or two numbers in one cell"
    )


def _as_count(text: str, first: Numeral, last: Numeral, mark: str | None) -> Numeral:
    ends_in_zeros = last.units % 10**last.places == 0
    marked = last.implied_mark == mark
    if not first.places:
        return last if last.places and ends_in_zeros and marked else first
    if first is not last:
        return first if first.implied_mark == mark else last
    whole_part = last.units // 10**last.places
    if not ends_in_zeros and not marked and 0 < whole_part < 1000:
        raise Unreadable(
            f"{shorten(text)} should be a whole number, but its digits are not grouped in threes: a digit "
            f"may be lost. If it is a decimal, say so with --decimal-mark '{last.implied_mark}'{_IN_A_SOURCE}"
        )
    return last


def _one_kind(separators: list[str]) -> bool:
    return len({"'" if mark in APOSTROPHES else mark.strip() for mark in separators}) == 1


def _integer_grouping(groups: list[str], separators: list[str]) -> Grouping | None:
    if not separators:
        return UNGROUPED
    first, separator = groups[0], separators[0]
    if not first or first[0] == "0" or not _one_kind(separators):
        return None
    sizes = {len(group) for group in groups[1:]}
    size = len(groups[1])
    if len(first) > size:
        return None
    is_usual = size == 3 or (size == 4 and len(groups) > 2) or (size == 5 and separator.isspace())
    if len(sizes) == 1 and is_usual:
        return Grouping(separator, size)
    if separator == "," and len(groups[-1]) == 3 and {len(group) for group in groups[1:-1]} == {2}:
        return Grouping(separator, 2)
    return None


def _as_decimal(groups: list[str], separators: list[str], at: int) -> Numeral | None:
    head, mark, tail = groups[: at + 1], separators[at], groups[at + 1 :]
    if len(mark) > 1 and mark.strip() not in RAISED_POINTS:
        if head not in ([""], ["0"]):
            return None  # "1, 2" is a list.
        mark = mark.strip()
    grouping = _integer_grouping(head, separators[:at])
    decimal_grouping = UNGROUPED
    if len(tail) > 1:
        size, between = len(tail[0]), separators[at + 1 :]
        regular = size in (3, 4, 5) and all(len(group) == size for group in tail[:-1])
        if not regular or len(tail[-1]) > size or not _one_kind(between):
            return None
        if between[0].strip() in tuple("." + RAISED_POINTS):
            return None
        decimal_grouping = Grouping(between[0], size)
    if grouping is None:
        return None
    places = sum(map(len, tail))
    return Numeral(to_int("".join(groups)), places, grouping, mark, decimal_grouping, head != [""])
