"""The one root of an equation within an interval.

The interval is cut until each piece either cannot hold a root, or has a derivative that is finite and
nowhere zero. On such a piece the function is continuous and monotonic, so the signs at its ends tell all.
"""

from collections.abc import Callable
from fractions import Fraction

from flint import arb
from msgspec import Struct

from deludo.core.dataset import NoValue
from deludo.formulas import reals
from deludo.formulas.budget import Budget, Undefined
from deludo.formulas.reals import PRECISIONS, Real, Value, arithmetic, balls

MAX_PIECES = 1_000
MAX_HALVINGS = 100
GUESSED_DENOMINATOR = 10**12
Function = Callable[[Value], Value]
_UNCERTAIN = "it cannot be shown that the equation has exactly one root in the interval"


def solve(budget: Budget, function: Function, low: Value, high: Value) -> Value:
    unknown = Real("unknown", (), budget)
    curve = _Curve(function(unknown), unknown, function)
    if not reals.is_open(curve.shape):
        raise NoValue("the equation does not depend on its unknown")
    if arithmetic.order(budget, low, high) > 0:
        raise NoValue("the interval of the equation is empty")
    found: list[Value] = []
    pieces = [(low, high, 0)]
    for _ in range(MAX_PIECES):
        start, end, depth = pieces.pop()
        with balls.precision(PRECISIONS[0]):
            value, slope = curve.over(_span(start, end, PRECISIONS[0]), PRECISIONS[0])
        if balls.sign(value):
            pass
        elif value.is_finite() and slope.is_finite() and balls.sign(slope):
            first, last = (arithmetic.sign(function(point)) for point in (start, end))
            found += [at for at, side in ((start, first), (end, last)) if not side and at not in found]
            if first * last < 0:
                found.append(_Root(curve, start, end, budget).value())
        elif depth == MAX_HALVINGS:
            break
        else:
            middle = arithmetic.divide(budget, arithmetic.add(budget, start, end), 2)
            pieces += [(start, middle, depth + 1), (middle, end, depth + 1)]
        if len(found) > 1:
            raise NoValue("the equation has more than one root in the interval")
        if not pieces:
            if not found:
                raise NoValue("the equation has no root in the interval")
            return found[0]
    raise NoValue(_UNCERTAIN)


def _span(start: Value, end: Value, bits: int) -> arb:
    return reals.ball_of(start, bits).union(reals.ball_of(end, bits))


class _Curve(Struct, frozen=True):
    """`shape` is how the function is made from its `unknown`. `at` gives its exact value at a point."""

    shape: Real
    unknown: Real
    at: Function

    def over(self, x: arb, bits: int) -> tuple[arb, arb]:
        """Balls that hold its values and its derivative, for all of x."""
        found = {self.unknown: (x, arb(1))}
        for part in self.shape.parts(lambda part: part.is_open and part is not self.unknown):
            for _ in range(3):
                part.pay(bits)
            pairs = [found.get(each) or (reals.ball_of(each, bits), arb(0)) for each in part.operands]
            value = balls.operate(part.operation, [ball for ball, _ in pairs], part.detail)
            match part.operation, *pairs:
                case "+", (_, du), (_, dv):
                    slope = du + dv
                case "×", (u, du), (v, dv):
                    slope = du * v + u * dv
                case "^", (u, du) if part.detail.denominator == 1 or u > 0:
                    slope = balls.ball(part.detail) * balls.power(u, part.detail - 1) * du
                case "^", _:
                    slope = arb.nan()
                case "power", (u, du), (v, dv):
                    value = (v * u.log()).exp()
                    slope = value * (dv * u.log() + v * du / u)
                case "exp", (_, du):
                    slope = value * du
                case "log", (u, du):
                    slope = du / u
                case _:
                    raise NoValue(_UNCERTAIN)
            found[part] = value, slope
        return found[self.shape]


class _Root(Struct, frozen=True, eq=False):
    """The root that is known to be alone between `start` and `end`."""

    curve: _Curve
    start: Value
    end: Value
    budget: Budget

    def value(self) -> Value:
        root = Real("enclosed", (), self.budget, self)
        low, high = root.bounds(PRECISIONS[0])
        self.budget.spend(100)
        guess = Fraction(low).limit_denominator(GUESSED_DENOMINATOR)
        guess = guess if low <= guess else Fraction(high).limit_denominator(GUESSED_DENOMINATOR)
        return guess if low <= guess <= high and self.is_at(guess) else root

    def is_at(self, guess: Value) -> bool:
        gaps = (arithmetic.subtract(self.budget, *pair) for pair in ((guess, self.start), (self.end, guess)))
        try:
            return all(reals.sign(gap) == 1 for gap in gaps) and reals.sign(self.curve.at(guess)) == 0
        except (Undefined, NoValue):
            return False

    def __call__(self, bits: int) -> arb:
        """Newton's method on intervals, which never loses the root."""
        x = _span(self.start, self.end, bits)
        while True:
            value, _ = self.curve.over(x.mid(), bits)
            _, slope = self.curve.over(x, bits)
            step = x.mid() - value / slope
            narrower = x.intersection(step) if step.is_finite() else x
            # Around a root at 0 the interval would shrink for ever.
            if not narrower.rad() < x.rad() * 0.75 or balls.is_below(narrower, -2 * bits):
                return narrower
            x = narrower
