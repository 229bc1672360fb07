"""Infinite sums: whether one converges, and its value in closed form or else between rigorous bounds."""

import math
from collections.abc import Callable
from typing import Any

from flint import acb, acb_poly, arb, arb_poly, fmpq_poly
from msgspec import Struct

from deludo.core.checks import Reason
from deludo.core.dataset import NoValue
from deludo.formulas.budget import Budget
from deludo.formulas.reals import ENOUGH_BITS, Real, Value, arithmetic, ball_of, balls, settled
from deludo.formulas.reals.closed_forms import closed_sum, partial_fractions
from deludo.formulas.reals.tails import tail
from deludo.formulas.reals.terms import Analysis, OtherKind, Summand, linear

MAX_TERMS = 16_384
MAX_POLES_BITS = 2_400
MAX_OTHER_TERMS = 2_048
# Some sums cost much more for each further digit, so they get no more than these.
COSTLY_BITS = 512
_NO_BOUND = "the general term is of no kind whose sum can be bounded"


def infinite_sum(budget: Budget, term: Callable[[Value], Value], first: int) -> Value:
    """Raises NoValue if it diverges, or if its tail cannot be bounded."""
    unknown = Real("unknown", (), budget, first)
    shape = term(unknown)
    # With a min, a max or an if in it, the term may have this shape only from some later one on.
    if (settles := unknown.detail) > first:
        budget.spend(settles - first)
        head = arithmetic.total(budget, map(term, range(first, settles)))
        return settled(arithmetic.add(budget, head, infinite_sum(budget, term, settles)))
    try:
        analysis = Analysis(budget, shape, unknown)
    except OtherKind:
        return _other_sum(budget, term, shape, unknown, first)
    start = max(first, analysis.start)
    if start - first > MAX_TERMS or start > 10**9:
        raise NoValue(f"a series must take its regular course within {MAX_TERMS:,} terms", Reason.PAST_LIMIT)
    terms = [term(k) for k in range(first, start)]
    divergent = [summand for summand in analysis.summands if not _converges(budget, summand)]
    if any(arithmetic.sign(summand.factor) == 0 for summand in divergent) or len(divergent) > 1:
        raise NoValue("parts of the series diverge, and it is not known whether they cancel")
    if divergent:
        raise NoValue("the series diverges")
    for summand in analysis.summands:
        terms.append(arithmetic.multiply(budget, summand.factor, _sum(budget, summand, start)))
    return settled(arithmetic.total(budget, terms))


def _other_sum(
    budget: Budget, term: Callable[[Value], Value], shape: Real, unknown: Real, first: int
) -> Real:
    """Enclose the sum of terms that cannot be taken apart. `shape` is the term in the `unknown`."""
    terms: list[Value] = []

    def enclosed(bits: int) -> arb:
        bits, count = min(bits, COSTLY_BITS), 16 + max(-first, 0)
        with balls.precision(bits):
            while count <= MAX_OTHER_TERMS:
                terms.extend(map(term, range(first + len(terms), first + count)))
                budget.spend(count * (10 + bits // 64))
                found = sum((ball_of(each, bits) for each in terms[:count]), start=arb(0))
                rest = tail(shape, unknown, first + count, bits)
                count *= 2
                if rest.is_finite() and (rest.rad() <= found.rad() or count > MAX_OTHER_TERMS):
                    return found + rest
        raise NoValue(_NO_BOUND)

    with balls.precision(COSTLY_BITS):
        if not tail(shape, unknown, max(first, 0) + MAX_OTHER_TERMS, COSTLY_BITS).is_finite():
            raise NoValue(_NO_BOUND)
    return Real("enclosed", (), budget, enclosed)


def _converges(budget: Budget, summand: Summand) -> bool:
    if growth := sum(power for _, power in summand.risings):
        return growth < 0
    if summand.z not in (1, -1):
        beyond = arithmetic.order(budget, arithmetic.power(budget, summand.z, 2), 1)
        if not beyond:
            raise NoValue("it is not known whether the series converges")
        return beyond < 0
    # The terms go as this power of k.
    degree = summand.above.degree() - summand.below.degree() + sum(b * power for b, power in summand.risings)
    return degree < (-1 if summand.z == 1 else 0)


def _sum(budget: Budget, summand: Summand, start: int) -> Value:
    if summand.z == -1 and not summand.risings:
        even, odd = (linear(2, start + step) for step in (0, 1))
        above = summand.above(even) * summand.below(odd) - summand.above(odd) * summand.below(even)
        paired = Summand(-above if start % 2 else above, summand.below(even) * summand.below(odd))
        return _sum(budget, paired.reduced(budget), 0)
    if (closed := closed_sum(budget, summand, start)) is not None:
        return closed
    is_quotient = summand.z == 1 and not summand.risings
    bounded = (_QuotientSum if is_quotient else _TermByTerm)(summand._replace(factor=1), start, budget)
    return Real("enclosed", (), budget, bounded)


class _Sum(Struct, frozen=True, eq=False):
    """Called with a precision, it gives a ball. Two sums of the same terms are equal."""

    summand: Summand
    start: int
    budget: Budget

    @property
    def _key(self) -> tuple[object, ...]:
        summand = self.summand
        return str(summand.above), str(summand.below), summand.z, summand.risings, self.start

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Sum) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


class _QuotientSum(_Sum, frozen=True):
    def __call__(self, bits: int) -> arb:
        """Each partial fraction sums to a value of the digamma function, or of Hurwitz's zeta."""
        above, below = self.summand.above, self.summand.below
        if below.degree() * below.numer().height_bits() > MAX_POLES_BITS:
            raise NoValue("the general term's denominator is past the limit on its size", Reason.PAST_LIMIT)
        bits = min(bits, COSTLY_BITS)
        self.budget.spend(below.degree() * (20 + below.degree()) * (bits + below.numer().height_bits()) // 4)
        found = acb(0)
        with balls.precision(bits):
            poles: Any = below.complex_roots()
            for pole, order in poles:
                parts = partial_fractions(acb_poly(above), acb_poly(below), pole, order)
                found -= parts[0] * (self.start - pole).digamma()
                for n, part in enumerate(parts[1:], start=2):
                    found += part * acb(n).zeta(self.start - pole)
        return found.real


class _TermByTerm(_Sum, frozen=True):
    def __call__(self, bits: int) -> arb:
        """Adds terms until the tail is too small to matter, or until there are too many."""
        summand, bits = self.summand, min(bits, ENOUGH_BITS)
        up, down = summand.ratio()
        following = linear(1, 1)
        ratio = summand.above(following) * summand.below * up, summand.below(following) * summand.above * down
        steps = 10 + max(ratio[1].degree(), ratio[0].degree()) + bits // 256
        z = ball_of(summand.z, bits)
        with balls.precision(bits):
            rest = math.prod(
                (balls.ball(b).rising(self.start) ** n for b, n in summand.risings), start=z**self.start
            )
            found, next_look = arb(0), 16
            for count, k in enumerate(range(self.start, self.start + MAX_TERMS + 1)):
                self.budget.spend(steps)
                term = rest * (summand.above(k) / summand.below(k))
                if count == next_look:
                    self.budget.spend(20 * steps)
                    beyond, next_look = term * self._tail(z, *ratio, k), 2 * count
                    if beyond.rad() <= found.rad() or count == MAX_TERMS:
                        break
                found += term
                rest *= z * (up(k) / down(k))
            return found + beyond

    def _tail(self, z: arb, above: fmpq_poly, below: fmpq_poly, k: int) -> arb:
        """The sum from term k on, as a multiple of that term. Each is z above/below times the one before."""
        ratio = _beyond(above, below, k)
        if self.summand.z == 1 and ratio > 0 and above.degree() == below.degree():
            # Raabe: k t(k) - (k + 1) t(k + 1) is t(k) times this, and telescopes.
            excess = _beyond(linear(1, 0) * below - linear(1, 1) * above, below, k)
            return k / excess if excess > 0 else arb.nan()
        if self.summand.z == -1 and ratio > 0 and above.degree() == below.degree():
            # Leibniz: the terms alternate and shrink.
            shrinks = _beyond(linear(1, 0) * (below - above), below, k) > 0
            return arb(0).union(1) if shrinks else arb.nan()
        most = (z * ratio).abs_upper()
        return arb(0, (1 / (1 - most)).abs_upper()) if most < 1 else arb.nan()


def _beyond(above: fmpq_poly, below: fmpq_poly, k: int) -> arb:
    """A ball that holds their quotient at k and at every later point. The degree below is no less."""
    inverse = arb(0).union(1 / arb(k))
    top, bottom = (arb_poly([each[n] for n in range(below.degree(), -1, -1)]) for each in (above, below))
    return top(inverse) / bottom(inverse)
