"""Tries one formula or claim, under one interpretation, at every point of its range."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from typing import Any

from deludo.core.dataset import Address, NoValue
from deludo.core.errors import LimitError
from deludo.core.exact import exact_text
from deludo.core.text import counted
from deludo.formulas.arithmetic import Budget, Undefined, number, truth, whole
from deludo.formulas.evaluator import Evaluation, Evaluator, Formula
from deludo.formulas.expression import Call, Comparison, Node
from deludo.sources.records import Interpretation

MAX_CASES = 100_000
MAX_RUNS = 8
Point = dict[str, Any]  # a value for each variable of the range
_SPAN = re.compile(r"(.+?)\.\.(.+?)(?: by (.+))?")


@dataclass(frozen=True)
class Trial:
    """`readers` holds, for each value that was read, the variables with which it was."""

    formula: Formula
    holding: list[Point]
    failing: list[Point]
    missing: list[NoValue]
    readers: dict[Address, list[Point]]
    counterexample: str = ""
    right_value: str = ""

    def would_hold(self, values: Mapping[Address, Any]) -> bool:
        """If the datasets had these values. It is given the benefit of any doubt."""
        budget = Budget()
        with suppress(Undefined, NoValue, LimitError):
            points = (point for address in values for point in self.readers.get(address, ()))
            return all(self.formula(point, budget, values).result() for point in points)
        return True

    @property
    def tried(self) -> bool:
        return bool(self.holding or self.failing)

    def summary(self) -> str:
        if not self.tried:
            return f"Not checked: {self.missing[0] if self.missing else 'its range is empty'}."
        missing = self.missing
        untried = f" {len(missing):,} more could not be tried: {missing[0]}." if missing else ""
        if not self.failing:
            return f"Holds{_extent(self.holding)}.{untried}"
        where = f" at {_named(self.failing[0])}" if self.failing[0] else ""
        total = len(self.holding) + len(self.failing)
        if total == 1:
            return f"Fails{where}{self.counterexample}.{untried}"
        count = f"It fails in {len(self.failing):,} of {total:,} cases"
        return f"Fails first{where}{self.counterexample}. {count}{self._where_it_holds()}.{untried}"

    def _where_it_holds(self) -> str:
        if not self.holding:
            return ""
        spoilt = {name: {point[name] for point in self.failing} for name in self.holding[0]}
        safe = {
            name: [point[name] for point in self.holding if point[name] not in bad]
            for name, bad in spoilt.items()
        }
        name = max(safe, key=lambda name: len(safe[name]))
        if safe[name]:
            rest = len(self.holding) - len(safe[name])
            others = f" and in {counted(rest, 'other case')}" if rest else ""
            return f", and holds for {name} = {_runs(set(safe[name]), spoilt[name])}{others}"
        shown = "; ".join(map(_named, self.holding[:3]))
        return f", and holds at {shown}{' and others' if len(self.holding) > 3 else ''}"


@dataclass(frozen=True)
class Condition:
    """What is asserted, ready to be tried. `fixed` are the variables that the print itself sets."""

    test: Node
    meaning: Interpretation
    fixed: Point
    evaluator: Evaluator

    def run(self, given: Sequence[Point], enough: int = MAX_CASES) -> Trial:
        """Try each of `given` with each combination of the ranges, until `enough` have an outcome."""
        formula, budget = self.evaluator.formula(self.test), Budget()
        try:
            every = self._points([*self.meaning.ranges.items()], given, budget)
            points = list(islice(every, MAX_CASES + 1))
        except (NoValue, Undefined) as why:
            return Trial(formula, [], [], [why if isinstance(why, NoValue) else NoValue(str(why))], {})
        if len(points) > MAX_CASES:
            raise LimitError(f"a range is limited to {MAX_CASES:,} cases")
        holding: list[Point] = []
        failing: list[Point] = []
        readers: dict[Address, list[Point]] = {}
        missing, counterexample, right_value = [], "", ""
        when, against = self.meaning.when, self.meaning.against
        for point in points:
            variables = self.fixed | point
            try:
                if when and not truth(self._editors(when, variables, budget).value):
                    continue
                value, read, lack = formula(variables, budget)
                if isinstance(lack, NoValue):
                    raise lack
                holds = not lack and truth(value)
                right = self._editors(against, variables, budget) if against and not holds else None
            except NoValue as reason:
                missing.append(reason.with_traceback(None))
                continue
            if not holds and not failing:
                counterexample = f", where it {lack}" if lack else self._sides(self.test, variables)
                right_value = _shown(right.value) if right else ""
            (holding if holds else failing).append(point)
            for address in dict.fromkeys([*read, *(right.read if right else ())]):
                readers.setdefault(address, []).append(variables)
            if len(holding) + len(failing) == enough:
                break
        return Trial(formula, holding, failing, missing, readers, counterexample, right_value)

    def _editors(self, text: str, variables: Point, budget: Budget) -> Evaluation:
        """A formula of the editor's. That it has no value is no fault of the print."""
        evaluation = self.evaluator.formula(text)(variables, budget)
        if isinstance(evaluation.lack, Undefined):
            raise NoValue(f"the editor's {text} {evaluation.lack}")
        evaluation.result()
        return evaluation

    def _points(self, ranges: list[Any], given: Iterable[Point], budget: Budget) -> Iterator[Point]:
        if not ranges:
            return iter(given)
        (name, spans), *others = ranges
        values = ((p, v) for p in given for span in spans for v in self._values(span, self.fixed | p, budget))
        return self._points(others, (point | {name: value} for point, value in values), budget)

    def _values(self, span: str, variables: Point, budget: Budget) -> Sequence[Any]:
        def value(text: str) -> Any:
            return self.evaluator.formula(text)(variables, budget).result()

        if not (bounds := _SPAN.fullmatch(span)):
            return [number(value(span))]
        first, last, step = (whole(value(bound or "1")) for bound in bounds.groups())
        if step < 1 or (last - first) // step >= MAX_CASES:
            raise LimitError(f"the range {span} must step upwards, through at most {MAX_CASES:,} values")
        budget.spend((last - first) // step)
        return range(first, last + 1, step)

    def _sides(self, test: Node, variables: Point) -> str:
        """The two sides of the first comparison that fails."""

        def evaluated(node: Node) -> Evaluation:
            return self.evaluator.formula(node)(variables)

        if isinstance(test, Call) and test.function in ("implies", "and", "("):
            parts = test.arguments[1:] if test.function == "implies" else test.arguments
            return self._sides(next(part for part in parts if not evaluated(part).value), variables)
        for (_, left), (relation, right) in pairwise(test.sides if isinstance(test, Comparison) else ()):
            if not evaluated(Comparison((("", left), (relation, right)))).value:
                first, second = evaluated(left), evaluated(right)
                one, other = _shown(first.value), _shown(second.value)
                if relation != "=":
                    return f", where it would need {one} {relation} {other}"
                # Of two printed sides, neither is known to be the right one.
                if self.meaning.against and right == self.evaluator.parse(self.meaning.against):
                    return f", where it has {one} and the right value is {other}"
                if self.meaning.means and bool(first.read) != bool(second.read):
                    said, found = (other, one) if first.read else (one, other)
                    return f", where it has {said} and the rules of play give {found}"
                return f", where its sides are {one} and {other}"
        return ""


def _shown(value: Any) -> str:
    return f"{{{', '.join(map(str, value))}}}" if isinstance(value, list) else exact_text(value)


def _named(point: Point) -> str:
    return ", ".join(f"{name} = {value}" for name, value in point.items())


def _extent(points: list[Point]) -> str:
    if len(points) == 1:
        return f" for {_named(points[0])}" if points[0] else ""
    bounds = {name: sorted({point[name] for point in points}) for name in points[0]}
    spans = (
        f"{_parity(values)}{name} from {values[0]} up to {values[-1]}"
        if len(values) > 2
        else f"{name} = {_runs(set(values), set())}"
        for name, values in bounds.items()
    )
    return f" for {', '.join(spans)} ({len(points):,} cases)"


def _parity(values: list[Any]) -> str:
    remainders = {value % 2 for value in values}
    return "even " if remainders == {0} else "odd " if remainders == {1} else ""


def _runs(good: set[Any], bad: set[Any]) -> str:
    """The good values, with each run that no bad one interrupts given by its ends."""
    runs = [list(run) for is_good, run in groupby(sorted(good | bad), good.__contains__) if is_good]
    texts = [", ".join(map(str, run)) if len(run) < 3 else f"{run[0]} up to {run[-1]}" for run in runs]
    return ", ".join(texts if len(texts) <= MAX_RUNS else [*texts[:MAX_RUNS], "..."])
