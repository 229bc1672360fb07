"""Tries one formula or claim, in one sense, on every case of its range."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from deludo.core.errors import LimitError
from deludo.core.exact import exact_text
from deludo.datasets.values import Address, NoValue
from deludo.formulas.arithmetic import Undefined, number, truth, whole
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Call, Comparison, Node
from deludo.sources.records import Sense

MAX_CASES = 100_000
MAX_RUNS = 8
Case = dict[str, Any]
_SPAN = re.compile(r"(.+?)\.\.(.+?)(?: by (.+))?")


@dataclass
class Trial:
    """`witnesses` holds, for each value that was read, the cases that read it."""

    holding: list[Case] = field(default_factory=list)
    failing: list[Case] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    counterexample: str = ""
    right_value: str = ""
    witnesses: dict[Address, list[Case]] = field(default_factory=dict)

    @property
    def tried(self) -> bool:
        return bool(self.holding or self.failing)

    def summary(self) -> str:
        if not self.tried:
            return f"Not checked: {self.missing[0] if self.missing else 'its range is empty'}."
        untried = (
            f" {len(self.missing):,} more could not be tried: {self.missing[0]}." if self.missing else ""
        )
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
        spoilt = {name: {case[name] for case in self.failing} for name in self.holding[0]}
        safe = {
            name: [case[name] for case in self.holding if case[name] not in bad]
            for name, bad in spoilt.items()
        }
        name = max(safe, key=lambda name: len(safe[name]))
        if safe[name]:
            rest = len(self.holding) - len(safe[name])
            others = f" and in {rest:,} other case{'s' * (rest > 1)}" if rest else ""
            return f", and holds for {name} = {_runs(set(safe[name]), spoilt[name])}{others}"
        shown = "; ".join(map(_named, self.holding[:3]))
        return f", and holds at {shown}{' and others' * (len(self.holding) > 3)}"


def try_cases(test: Node, sense: Sense, evaluator: Evaluator, given: Sequence[Case], fixed: Case) -> Trial:
    """Evaluate the condition `test` for each of `given` with each combination of the ranges."""
    trial = Trial()
    try:
        every = (
            case for start in given for case in _cases(list(sense.ranges.items()), start, fixed, evaluator)
        )
        cases = list(itertools.islice(every, MAX_CASES + 1))
    except (NoValue, Undefined) as reason:
        return Trial(missing=[str(reason)])
    if len(cases) > MAX_CASES:
        raise LimitError(f"a range is limited to {MAX_CASES:,} cases")
    rule = evaluator.rule(test)
    for case in cases:
        variables = fixed | case
        evaluator.looked_up.clear()
        try:
            if sense.when and not truth(_editors(sense.when, variables, evaluator)):
                continue
            evaluator.looked_up.clear()
            try:
                holds, lack = truth(rule(variables)), ""
            except Undefined as reason:
                holds, lack = False, f", where it {reason}"
            if not holds:
                right = _editors(sense.against, variables, evaluator) if sense.against else None
                if not trial.failing:
                    trial.counterexample = lack or _sides(test, sense, variables, evaluator)
                    trial.right_value = "" if right is None else _shown(right)
        except NoValue as reason:
            trial.missing.append(str(reason))
            continue
        (trial.holding if holds else trial.failing).append(case)
        for address in dict.fromkeys(evaluator.looked_up):
            trial.witnesses.setdefault(address, []).append(variables)
    return trial


def _editors(formula: str, variables: Case, evaluator: Evaluator) -> Any:
    """The value of a formula of the editor's. That it has none is no fault of the print."""
    try:
        return evaluator.evaluate(formula, variables)
    except Undefined as reason:
        raise NoValue(f"the editor's {formula} {reason}") from None


def _cases(
    ranges: list[tuple[str, tuple[str, ...]]], case: Case, fixed: Case, evaluator: Evaluator
) -> Iterator[Case]:
    if not ranges:
        yield case
        return
    name, spans = ranges[0]
    for span in spans:
        for value in _values(span, fixed | case, evaluator):
            yield from _cases(ranges[1:], case | {name: value}, fixed, evaluator)


def _values(span: str, variables: Mapping[str, Any], evaluator: Evaluator) -> Sequence[Any]:
    if not (bounds := _SPAN.fullmatch(span)):
        return [number(evaluator.evaluate(span, variables))]
    first, last, step = (whole(evaluator.evaluate(bound or "1", variables)) for bound in bounds.groups())
    if step < 1 or (last - first) // step >= MAX_CASES:
        raise LimitError(f"the range {span} must step upwards, through at most {MAX_CASES:,} values")
    evaluator.budget.spend((last - first) // step)
    return range(first, last + 1, step)


def _sides(test: Node, sense: Sense, variables: Case, evaluator: Evaluator) -> str:
    """The two sides of the first comparison that fails."""
    if isinstance(test, Call) and test.function in ("implies", "and", "("):
        parts = test.arguments[1:] if test.function == "implies" else test.arguments
        failing = next(part for part in parts if not evaluator.evaluate(part, variables))
        return _sides(failing, sense, variables, evaluator)
    for (_, left), (relation, right) in itertools.pairwise(
        test.sides if isinstance(test, Comparison) else ()
    ):
        if not evaluator.evaluate(Comparison((("", left), (relation, right))), variables):
            one, other = (_shown(evaluator.evaluate(side, variables)) for side in (left, right))
            if relation != "=":
                return f", where it would need {one} {relation} {other}"
            # Of two printed sides, neither is known to be the right one.
            if sense.against and right == evaluator.parse(sense.against):
                return f", where it has {one} and the right value is {other}"
            computed = [_reads_data(side, variables, evaluator) for side in (left, right)]
            if sense.means and computed[0] != computed[1]:
                said, found = (other, one) if computed[0] else (one, other)
                return f", where it has {said} and the rules of play give {found}"
            return f", where its sides are {one} and {other}"
    return ""


def _reads_data(side: Node, variables: Case, evaluator: Evaluator) -> bool:
    before = len(evaluator.looked_up)
    evaluator.evaluate(side, variables)
    return len(evaluator.looked_up) > before


def _shown(value: Any) -> str:
    return f"{{{', '.join(map(str, value))}}}" if isinstance(value, list) else exact_text(value)


def _named(case: Case) -> str:
    return ", ".join(f"{name} = {value}" for name, value in case.items())


def _extent(cases: list[Case]) -> str:
    if len(cases) == 1:
        return f" for {_named(cases[0])}" if cases[0] else ""
    bounds = {name: sorted({case[name] for case in cases}) for name in cases[0]}
    spans = (
        f"{_parity(values)}{name} from {values[0]} up to {values[-1]}"
        if len(values) > 2
        else f"{name} = {_runs(set(values), set())}"
        for name, values in bounds.items()
    )
    return f" for {', '.join(spans)} ({len(cases):,} cases)"


def _parity(values: list[Any]) -> str:
    remainders = {value % 2 for value in values}
    return "even " if remainders == {0} else "odd " if remainders == {1} else ""


def _runs(good: set[Any], bad: set[Any]) -> str:
    """The good values, with each run that no bad one interrupts given by its ends."""
    runs = [list(run) for is_good, run in itertools.groupby(sorted(good | bad), good.__contains__) if is_good]
    texts = [", ".join(map(str, run)) if len(run) < 3 else f"{run[0]} up to {run[-1]}" for run in runs]
    return ", ".join(texts[:MAX_RUNS]) + ", ..." * (len(texts) > MAX_RUNS)
