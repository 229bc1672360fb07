"""The terms of a transcribed infinite series: as printed, and by the editor's general term."""

from collections.abc import Iterator
from dataclasses import dataclass

from deludo.core.errors import DeludoError
from deludo.core.exact import Exact
from deludo.datasets.values import NoValue
from deludo.formulas.arithmetic import Undefined, number
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Etc, Node, Product, Sum, unparse
from deludo.sources.records import Part, Series, SeriesReading

PLAIN = SeriesReading(name="as_transcribed", reason="As it stands.", factor_covers="first term")


@dataclass(frozen=True)
class Run:
    """One part of a series. `factor` is what is printed before it, as the -2 in "- 2 × 1/2 + ..."."""

    factor: Exact
    printed: list[Node]
    general: str

    def weights(self, reading: SeriesReading) -> tuple[Exact, Exact]:
        """What the first term is multiplied by under this reading, and what the others are."""
        return self.factor, self.factor if reading.factor_covers == "whole part" else 1


def readings_of(series: Series) -> tuple[SeriesReading, ...]:
    return series.readings or (PLAIN,)


def split_part(part: Part, evaluator: Evaluator) -> Run:
    node = evaluator.parse(part.printed)
    if not (isinstance(node, Sum) and len(node.terms) > 1 and isinstance(node.terms[-1][1], Etc)):
        raise DeludoError(f"the part '{part.printed}' must be a sum that ends in &c.")
    terms = list(node.terms[:-1])
    factor: Exact = 1
    sign, first = terms[0]
    if isinstance(first, Product) and first.factors[1][0] == "×":
        factor = value_of(Sum(((sign, first.factors[0][1]),)), evaluator)
        terms[0] = "", Product((("", first.factors[1][1]), *first.factors[2:]))
    return Run(factor, [Sum((term,)) for term in terms], part.term)


def value_of(formula: str | Node, evaluator: Evaluator, k: int = 0) -> Exact:
    try:
        return number(evaluator.evaluate(formula, {"k": k}))
    except (Undefined, NoValue) as reason:
        raise DeludoError(f"'{formula if isinstance(formula, str) else unparse(formula)}' {reason}") from None


def terms_under(reading: SeriesReading, run: Run, evaluator: Evaluator, count: int) -> Iterator[Exact]:
    first, others = run.weights(reading)
    for k in range(1, count + 1):
        yield (first if k == 1 else others) * value_of(run.general, evaluator, k)
