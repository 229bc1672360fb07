"""One part of an infinite series: its terms as printed, and by the editor's general term."""

from typing import Any, NamedTuple

from deludo.core.errors import DeludoError
from deludo.core.exact import Exact
from deludo.formulas.arithmetic import number
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Etc, Node, Product, Sum, unparse


class Terms(NamedTuple):
    """`factor` is what is printed before them, as the -2 in "- 2 × 1/2 + ..."."""

    factor: Exact
    printed: list[Node]
    general: str
    evaluator: Evaluator

    def term(self, k: int) -> Exact:
        return value_of(self.general, self.evaluator, k)

    def with_factor(self, total: Any, covers_all: bool) -> Any:
        """The sum of some first terms, once the factor is applied to them all, or to the first alone."""
        return self.factor * total if covers_all else total + (self.factor - 1) * self.term(1)


def split_part(printed: str, general: str, evaluator: Evaluator | None = None) -> Terms:
    evaluator = evaluator or Evaluator(dots_multiply=True)
    node = evaluator.parse(printed)
    if not (isinstance(node, Sum) and len(node.terms) > 1 and isinstance(node.terms[-1][1], Etc)):
        raise DeludoError(f"the part '{printed}' must be a sum that ends in &c.")
    terms = list(node.terms[:-1])
    factor: Exact = 1
    sign, first = terms[0]
    if isinstance(first, Product) and first.factors[1][0] == "×":
        factor = value_of(Sum(((sign, first.factors[0][1]),)), evaluator)
        terms[0] = "", Product((("", first.factors[1][1]), *first.factors[2:]))
    return Terms(factor, [Sum((term,)) for term in terms], general, evaluator)


def value_of(written: str | Node, evaluator: Evaluator, k: int = 0) -> Exact:
    value, _, lack = evaluator.formula(written)({"k": k})
    if lack:
        raise DeludoError(f"'{written if isinstance(written, str) else unparse(written)}' {lack}")
    return number(value)
