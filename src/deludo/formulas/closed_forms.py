"""Sums of series in closed form, as rational functions of e.

Since e is transcendental, two of these are equal only if they are the same function, which is decided
exactly. Trees are turned into sympy objects node by node, because sympy's own parsers call `eval`.
"""

from collections.abc import Mapping

import sympy

from deludo.core.errors import DeludoError, LimitError
from deludo.formulas.arithmetic import check_bits
from deludo.formulas.expression import Call, Name, Node, Number, Product, Sum, unparse

E = sympy.Symbol("e", positive=True)
K = sympy.Symbol("k", integer=True, positive=True)
MAX_POWER = 12
SHOWN_PLACES = 5


def infinite_sum(term: Node) -> sympy.Expr | None:
    """The sum over k from 1, or None if it is no rational function of e."""
    total = sympy.summation(_symbolic(term, {"k": K}), (K, 1, sympy.oo))
    return _in_e(total.rewrite(sympy.exp).expand())


def closed_form(node: Node, names: Mapping[str, sympy.Expr]) -> sympy.Expr | None:
    return _in_e(_symbolic(node, {**names, "e": E}))


def same(one: sympy.Expr, other: sympy.Expr) -> bool:
    return sympy.cancel(one - other) == 0


def written(value: sympy.Expr) -> str:
    """In plain text, the positive terms first: `1 - 1/e`."""
    terms = sorted(sympy.expand(value).as_ordered_terms(), key=lambda term: term.could_extract_minus_sign())
    return " + ".join(map(str, terms)).replace("+ -", "- ").replace("**", "^").replace("*", "")


def digits(value: sympy.Expr) -> str:
    """For the reader only; no verdict rests on it."""
    scaled = int(sympy.floor(abs(value.subs(E, sympy.E)) * 10**SHOWN_PLACES))
    sign = "-" if value.subs(E, sympy.E).is_negative else ""
    return f"{sign}{scaled // 10**SHOWN_PLACES}.{scaled % 10**SHOWN_PLACES:0{SHOWN_PLACES}}..."


def _in_e(value: sympy.Expr) -> sympy.Expr | None:
    plain = value.replace(sympy.exp, lambda power: E**power).subs(sympy.E, E)
    atoms_allowed = all(atom == E or atom.is_Rational for atom in plain.atoms())
    whole_powers = all(power.exp.is_Integer for power in plain.atoms(sympy.Pow))
    return plain if atoms_allowed and whole_powers and not plain.atoms(sympy.Function, sympy.Sum) else None


def _symbolic(node: Node, names: Mapping[str, sympy.Expr]) -> sympy.Expr:
    match node:
        case Number(value):
            return sympy.Rational(value.numerator, value.denominator)
        case Name(text) if text in names:
            return names[text]
        case Sum(terms) if all(sign in ("", "+", "-") for sign, _ in terms):
            return sympy.Add(*((-1 if sign == "-" else 1) * _symbolic(term, names) for sign, term in terms))
        case Product(factors):
            return sympy.Mul(*(_symbolic(each, names) ** (-1 if op == "/" else 1) for op, each in factors))
        case Call("(" | "[", (inner,)):
            return _symbolic(inner, names)
        case Call("!" | "factorial", (inner,)):
            return sympy.factorial(_small(_symbolic(inner, names)))
        case Call("^", (base, exponent)):
            power = _symbolic(base, names) ** _small(_symbolic(exponent, names))
            for number in power.atoms(sympy.Rational):
                check_bits(abs(number.p).bit_length() + number.q.bit_length())
            if any(inner.exp.is_Integer and abs(inner.exp) > MAX_POWER for inner in power.atoms(sympy.Pow)):
                raise LimitError(f"a power in a series is limited to {MAX_POWER}")
            return power
    raise DeludoError(f"'{unparse(node)}' has no place in a general term or a closed form")


def _small(value: sympy.Expr) -> sympy.Expr:
    if any(abs(number) > MAX_POWER for number in value.atoms(sympy.Rational)):
        raise LimitError(f"the numbers in a series' exponents and factorials are limited to {MAX_POWER}")
    return value
