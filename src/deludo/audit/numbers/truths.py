"""The true value of each printed number. An irrational one is enclosed, more narrowly until that decides."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import ROUND_DOWN, Context, Decimal
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deludo.audit.numbers.compare import Judgement
from deludo.audit.printed import Printed
from deludo.core.checks import Reason
from deludo.core.dataset import Address, NoValue
from deludo.core.exact import value_text
from deludo.datasets.values import Values
from deludo.formulas.budget import Budget, Undefined
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.reals import PRECISIONS, Real
from deludo.formulas.reals.arithmetic import number

_SHOWN = Context(prec=20, rounding=ROUND_DOWN)
_BITS_A_CHARACTER = 4


class Truth(Struct, frozen=True, gc=False):
    """A true value and the addresses that were `read` for it, or the `lack` that explains why there is none.

    For a `real`, the `value` is a fraction far nearer than the print is precise. It decides no verdict.
    """

    value: Any
    read: Sequence[Address]
    lack: NoValue | None = None
    real: Real | None = None

    @property
    def text(self) -> str:
        """A fraction in lowest terms, or those digits of a real that are certain."""
        if not self.real:
            return value_text(self.value)
        for ends in enclosures(self.real, 0):
            low, high = (_SHOWN.divide(*map(Decimal, end.as_integer_ratio())) for end in ends)
            if low == high:
                return re.sub("(E.*)?$", r"...\1", str(low), count=1)
        return f"about {_SHOWN.divide(*map(Decimal, self.value.as_integer_ratio())):.10}"


def truth_of(printed: Printed, evaluator: Evaluator, values: Values, budget: Budget) -> Truth:
    read = (printed.address,) if printed.address else ()
    if printed.slot.is_unusable:
        return Truth(None, read)
    if printed.address:
        try:
            return Truth(values.value(printed.address), read)
        except NoValue as lack:
            return Truth(None, read, lack.with_traceback(None))
    return evaluated(evaluator, printed.against, printed.variables, budget, len(printed.slot.cell.meant))


def evaluated(evaluator: Evaluator, formula: str, variables: Any, budget: Budget, length: int) -> Truth:
    """Evaluate a formula closely enough to judge a figure of `length` characters."""
    value, read, lack = evaluator.formula(formula)(variables, budget)
    if lack:
        why = lack if isinstance(lack, NoValue) else NoValue(f"the formula for its value {lack}")
        return Truth(None, read, why)
    if not isinstance(value := number(value), Real):
        return Truth(value, read)
    for low, high in enclosures(value, length):
        if (high - low) * 2 ** (_BITS_A_CHARACTER * length + 40) < max(abs(high), Fraction(1, 10**length)):
            return Truth((low + high) / 2, read, real=value)
    return Truth(None, read, NoValue("its value could not be enclosed closely enough"))


def with_certainty(judge: Callable[[Fraction], Judgement], said: Fraction, real: Real) -> Judgement:
    """Narrow the enclosure until both ends give one judgement. `said` is the value that is printed."""
    for ends in enclosures(real, 0):
        low, high = map(judge, ends)
        if low.agrees and high.agrees:
            return low if low.reason is not Reason.EXACT else high
        if low.reason is high.reason and not ends[0] <= said <= ends[1]:
            return low if low == high else replace(low, computed=Truth(ends[0], [], real=real).text)
    return Judgement(Reason.NO_VALUE, "its value is too near the edge between right and wrong to tell")


def enclosures(real: Real, length: int) -> Iterator[tuple[Fraction, Fraction]]:
    """Yield ever narrower bounds, starting with those fine enough for `length` characters."""
    for bits in PRECISIONS:
        if bits >= _BITS_A_CHARACTER * length:
            with suppress(NoValue, Undefined):
                yield real.enclosure(bits)
