"""The functions of the formula language: exact, and bounded in size."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from deludo.core.errors import DeludoError, LimitError
from deludo.core.exact import Exact, exact_text

MAX_BITS = 200_000
MAX_STEPS = 10_000_000
_CHEAP_BITS = 2_000


class Undefined(Exception):
    """A formula has no value in this case. The message completes "the formula ..."."""


class Budget:
    """Counts the work of one formula over all its cases. Long numbers count for more."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int) -> None:
        if steps > 0:
            self.spent += steps
        if self.spent > MAX_STEPS:
            raise LimitError(f"a formula is limited to {MAX_STEPS:,} steps over all its cases")

    def weighed(self, value: Exact) -> Exact:
        self._weigh(value.numerator.bit_length() + value.denominator.bit_length())
        return value

    def total(self, terms: Iterable[Any]) -> Exact:
        integers, fractions = 0, None
        for term in terms:
            if type(term) is int:
                integers += term
            else:
                fractions = number(term) if fractions is None else self.weighed(fractions + number(term))
        return integers if fractions is None else fractions + integers

    def product(self, factors: Iterable[tuple[bool, Any]]) -> Exact:
        """Each factor comes with whether it divides. Reducing only once is much the quicker way."""
        above = below = 1
        for divides, factor in factors:
            top, bottom = (factor, 1) if type(factor) is int else number(factor).as_integer_ratio()
            above, below = (above * bottom, below * top) if divides else (above * top, below * bottom)
            if (size := above.bit_length() + below.bit_length()) > _CHEAP_BITS:
                self._weigh(size)
        return above if below == 1 else divide(above, below)

    def _weigh(self, size: int) -> None:
        if size > _CHEAP_BITS:
            check_bits(size)
            self.spend((size >> 9) ** 2)


def number(value: Any) -> Exact:
    if type(value) is int or type(value) is Fraction:
        return value
    raise DeludoError(f"a number is needed where the formula has {value!r}")


def truth(value: Any) -> bool:
    if type(value) is bool:
        return value
    raise DeludoError("a condition is needed, such as an equation, where the formula has only a value")


def whole(value: Any) -> int:
    if type(value) is not int and number(value).denominator != 1:
        raise Undefined(f"needs a whole number where it has {exact_text(value)}")
    return value.numerator


def check_bits(size: int) -> None:
    if size > MAX_BITS:
        raise LimitError(f"a number in a formula is limited to about {MAX_BITS * 3 // 10:,} digits")


def divide(dividend: Exact, divisor: Exact) -> Exact:
    if not divisor:
        raise Undefined("divides by zero")
    return Fraction(dividend, divisor)


def power(base: Exact, exponent: Exact) -> Exact:
    times = whole(exponent)
    if base in (1, -1):
        return base if times % 2 else 1
    check_bits((base.numerator.bit_length() + base.denominator.bit_length() - 1) * abs(times))
    return base**times if times >= 0 else divide(1, base**-times)


def falling(top: Exact, factors: Exact) -> int:
    """top (top - 1) ... to so many factors."""
    first, count = whole(top), whole(factors)
    if count < 0:
        raise Undefined("takes a product of fewer than no factors")
    check_bits(count * (abs(first) + count).bit_length())
    return math.perm(first, count) if first >= 0 else math.prod(range(first - count + 1, first + 1))


def factorial(value: Exact) -> int:
    return falling(value, value)


def binomial(total: Exact, chosen: Exact) -> int:
    """The ways of choosing; none where the choice is impossible."""
    if not 0 <= whole(chosen) <= whole(total):
        return 0
    return falling(total, chosen) // factorial(chosen)


def remainder(value: Exact, modulus: Exact) -> Exact:
    return value - modulus * math.floor(divide(value, modulus))


_OF_ONE = {"!": factorial, "factorial": factorial, "floor": math.floor, "ceil": math.ceil, "abs": abs}
_OF_TWO = {"^": power, "binomial": binomial, "falling": falling, "mod": remainder, "min": min, "max": max}
# Each with the number of its arguments.
FUNCTIONS: dict[str, tuple[int, Any]] = {name: (1, function) for name, function in _OF_ONE.items()}
FUNCTIONS |= {name: (2, function) for name, function in _OF_TWO.items()}
