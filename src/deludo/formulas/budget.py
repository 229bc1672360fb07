"""The limits of a formula, and the count of its work. A step takes about a third of a microsecond."""

from typing import Any

from deludo.core.errors import LimitError
from deludo.core.exact import Exact

MAX_BITS = 200_000
MAX_STEPS = 10_000_000
STEPS_A_CELL = 150


class Undefined(Exception):
    """A formula has no value in this case. The message completes "the formula ...".

    `within` is the name under `let` in which that happened, if any. A value that may exist, but that we
    cannot find, raises NoValue instead.
    """

    within = ""


class Budget:
    """Counts the work of one formula over all its cases. Long numbers count for more.

    Each evaluation adds `per_case` to the limit. A table is given STEPS_A_CELL, so that its length alone
    never has it refused, while a costly formula is refused as soon as ever.
    """

    def __init__(self, per_case: int = 0, limit: int | None = None) -> None:
        self.spent, self._limit, self._per_case = 0, limit or MAX_STEPS, per_case
        self.known: dict[Any, Any] = {}  # the counts of trials, which the cases pay for only once

    def start_case(self) -> None:
        self._limit += self._per_case
        self.spend(4)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise LimitError(f"a formula is limited to {MAX_STEPS:,} steps over all its cases")

    def multiply(self, one: int, other: int) -> None:
        """Pays for a product of numbers of so many bits."""
        self.spend((one * other >> 20) + (one + other >> 11))

    def reduce(self, one: int, other: int) -> None:
        """Pays for a division, or a common divisor, of numbers of so many bits."""
        self.spend(3 + (one * other >> 18) + (min(one, other) >> 8) + (one + other >> 9))


def size(value: Exact) -> int:
    above, below = value.as_integer_ratio()
    return above.bit_length() + below.bit_length()


def check_bits(bits: int) -> None:
    if bits > MAX_BITS:
        raise LimitError(f"a number in a formula is limited to about {MAX_BITS * 3 // 10:,} digits")
