"""Proves that two real numbers are equal, which no interval can.

A number's form is a quotient of polynomials in atoms: roots of primes, exponentials, logarithms, pi, and
whatever else cannot be taken apart. Equal forms mean equal numbers. Different forms mean nothing.
"""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from flint import fmpz
from msgspec import Struct

from deludo.core.exact import Exact, exact_text
from deludo.formulas.budget import Budget, size

MAX_PRODUCTS = 2_000
MAX_COEFFICIENT_BITS = 40_000
MAX_WRITTEN = 300


class Atom(Struct, frozen=True, eq=False, weakref=True):
    """There is one object for each, so that comparing two never descends into them."""

    kind: str
    of: Any


Monomial = frozenset[tuple[Atom, Exact]]
Polynomial = dict[Monomial, Exact]
_UNIT: Monomial = frozenset()
_ONE: Polynomial = {_UNIT: 1}
_atoms: WeakValueDictionary[Hashable, Atom] = WeakValueDictionary()


class Form(NamedTuple):
    above: Polynomial
    below: Polynomial = _ONE

    @property
    def key(self) -> Hashable:
        return frozenset(self.above.items()), frozenset(self.below.items())

    def rational(self) -> Fraction | None:
        if not self.above:
            return Fraction(0)
        if self.above.keys() != self.below.keys():
            return None
        ratios = (Fraction(self.above[monomial], self.below[monomial]) for monomial in self.above)
        first = next(ratios)
        return first if all(ratio == first for ratio in ratios) else None


class _TooLarge(Exception):
    pass


def constant(value: Exact) -> Form:
    return Form({_UNIT: value} if value else {})


def operate(operation: str, forms: Sequence[Form], detail: Any, budget: Budget) -> Form:
    budget.spend(20 + sum(len(form.above) + len(form.below) for form in forms))
    try:
        if forms and (form := _Algebra(budget).taken_apart(operation, forms, detail)):
            return form
    except _TooLarge:
        pass
    identity = (operation, detail, *(form.key for form in forms))
    return Form({_alone("pi" if operation == "pi" else "whole", identity): 1})


def _atom(kind: str, of: Hashable) -> Atom:
    return _atoms.setdefault((kind, of), Atom(kind, of))


def _alone(kind: str, of: Hashable) -> Monomial:
    return frozenset([(_atom(kind, of), 1)])


class _Algebra(Struct):
    budget: Budget

    def taken_apart(self, operation: str, forms: Sequence[Form], detail: Any) -> Form | None:
        (a, b), (c, d) = forms[0], forms[-1]
        match operation:
            case "+" if b == d:
                return Form(self.total([*a.items(), *c.items()]), b)
            case "+":
                above = self.total([*self.times(a, d).items(), *self.times(c, b).items()])
                return Form(above, self.times(b, d))
            case "×":
                return Form(self.times(a, c), self.times(b, d))
            case "^" if len(a) == 1 and b == _ONE and detail.denominator == 1:
                [(monomial, coefficient)] = a.items()
                _check(size(coefficient) * abs(detail) if abs(coefficient) != 1 else 0)
                powers = [(atom, exponent * detail) for atom, exponent in monomial]
                return Form(dict([self.term(powers, Fraction(coefficient) ** detail)]))
            case "^" if detail.denominator == 1:
                a, b = (a, b) if detail > 0 else (b, a)
                return Form(self.power(a, abs(int(detail))), self.power(b, abs(int(detail))))
            case "^" if (factors := self.factors(forms[0])) is not None:
                return Form(dict([self.term([(atom, exponent * detail) for atom, exponent in factors], 1)]))
            case "log" if (factors := self.factors(forms[0])) is not None:
                logs = ((atom.of if atom.kind == "exp" else _alone("log", atom), n) for atom, n in factors)
                return Form(self.total(logs))
            case "exp" if b == _ONE:
                return Form(dict([self.term([(_exponential(monomial), n) for monomial, n in a.items()], 1)]))
        return None

    def factors(self, form: Form) -> list[tuple[Atom, Exact]] | None:
        """The form as a product of powers of positive atoms, if it is one."""
        if len(form.above) != 1 or form.below != _ONE:
            return None
        [(monomial, coefficient)] = form.above.items()
        if coefficient < 0 or any(atom.kind not in ("prime", "exp", "pi") for atom, _ in monomial):
            return None
        return [*monomial, *self.primes(coefficient.numerator, 1), *self.primes(coefficient.denominator, -1)]

    def primes(self, number: int, sign: int) -> Iterator[tuple[Atom, int]]:
        """A large factor may be left whole, which can only lose a proof."""
        is_small = number.bit_length() <= 40
        self.budget.spend(20 + number.bit_length())
        for prime, times in fmpz(number).factor(trial_limit=None if is_small else 100):
            yield _atom("prime", int(prime)), sign * int(times)

    def term(self, powers: Iterable[tuple[Atom, Exact]], coefficient: Exact) -> tuple[Monomial, Exact]:
        """Whole powers of a prime go into the coefficient."""
        exponents: dict[Atom, Exact] = {}
        for atom, exponent in powers:
            self.budget.spend(10)
            self.budget.reduce(size(exponent), size(exponent))
            exponents[atom] = exponents[atom] + exponent if atom in exponents else exponent
            _check(size(exponents[atom]))
        for atom, exponent in exponents.items():
            if atom.kind == "prime" and (times := math.floor(exponent)):
                _check(bits := size(coefficient) + atom.of.bit_length() * abs(times))
                self.budget.reduce(bits, bits)
                coefficient *= Fraction(atom.of) ** times
                exponents[atom] -= times
        return frozenset(power for power in exponents.items() if power[1]), coefficient

    def total(self, terms: Iterable[tuple[Monomial, Exact]]) -> Polynomial:
        found: Polynomial = {}
        for monomial, coefficient in terms:
            _check(bits := size(coefficient) + size(found.get(monomial, 0)))
            self.budget.reduce(bits, bits)
            found[monomial] = found[monomial] + coefficient if monomial in found else coefficient
        return {monomial: coefficient for monomial, coefficient in found.items() if coefficient}

    def times(self, one: Polynomial, other: Polynomial) -> Polynomial:
        if _ONE in (one, other):
            return other if one == _ONE else one
        if len(one) * len(other) > MAX_PRODUCTS:
            raise _TooLarge
        self.budget.spend(6 * len(one) * len(other))
        return self.total(self.term([*m, *n], c * d) for m, c in one.items() for n, d in other.items())

    def power(self, base: Polynomial, times: int) -> Polynomial:
        result = _ONE
        for digit in f"{times:b}":
            result = self.times(self.times(result, result), base if digit == "1" else _ONE)
        return result


def _check(bits: Exact) -> None:
    if bits > MAX_COEFFICIENT_BITS:
        raise _TooLarge


def _exponential(monomial: Monomial) -> Atom:
    match list(monomial):
        case [(Atom("log", inner), 1)]:
            return inner
    return _atom("exp", monomial)


def written(form: Form) -> str:
    """Write a form as `3e/2 + 1/(2e) - 7/2`, positive terms first. A long one gives an empty text."""
    names = {atom: _name(atom) for monomial in form.above for atom, _ in monomial}
    if form.below != _ONE or not all(names.values()) or sum(map(size, form.above.values())) > MAX_WRITTEN:
        return ""
    terms = []
    for monomial, coefficient in form.above.items():
        radicands: dict[Exact, int] = {}
        for atom, exponent in monomial:
            if atom.kind == "prime":
                radicands[exponent] = radicands.get(exponent, 1) * atom.of
        powers = [(names[atom], exponent) for atom, exponent in monomial if atom.kind != "prime"]
        powers += [(exact_text(number), exponent) for exponent, number in radicands.items()]
        powers.sort()
        above = _side(abs(coefficient.numerator), [(name, n) for name, n in powers if n > 0])
        under = [(name, -n) for name, n in powers if n < 0]
        below = _side(coefficient.denominator, under)
        below = f"({below})" if len(under) + (coefficient.denominator > 1) > 1 else below
        text = above if below == "1" else f"{above}/{below}"
        terms.append((coefficient < 0, -sum(n for _, n in powers), text))
    text = " ".join(f"{'-' if negative else '+'} {text}" for negative, _, text in sorted(terms))
    text = text[2:] if text.startswith("+") else f"-{text[2:]}"
    return text if len(text) <= MAX_WRITTEN else ""


def _name(atom: Atom) -> str:
    match atom:
        case Atom("prime", prime):
            return exact_text(prime)
        case Atom("log", Atom("prime", prime)):
            return f"log({exact_text(prime)})"
        case Atom("exp", monomial) if not monomial:
            return "e"
    return "pi" if atom.kind == "pi" else ""


def _side(number: int, powers: list[tuple[str, Exact]]) -> str:
    def raised(name: str, exponent: Exact) -> str:
        if exponent.denominator == 1:
            return name if exponent == 1 else f"{name}^{exact_text(exponent)}"
        return f"sqrt({name})" if 2 * exponent == 1 else f"{name}^({exact_text(exponent)})"

    factors = " × ".join(raised(*power) for power in powers)
    joint = "" if factors[:1] in ("", "e", "p") else " × "
    return factors if number == 1 and factors else f"{number}{joint}{factors}"
