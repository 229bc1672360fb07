"""Tries one formula or claim, under one interpretation, at every point of its range."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import groupby, pairwise
from typing import Any

from msgspec import Struct, field

from deludo.audit.statements.cases import MAX_CASES, Point, cases, named, shown, written
from deludo.audit.statements.decimals import at_last_place
from deludo.core.checks import Reason
from deludo.core.dataset import Address, NoValue
from deludo.core.errors import LimitError
from deludo.core.text import counted
from deludo.formulas.budget import STEPS_A_CELL, Budget, Undefined
from deludo.formulas.evaluator import Evaluation, Evaluator, Formula
from deludo.formulas.expression import Call, Comparison, Node
from deludo.formulas.reals.arithmetic import Unproved, truth
from deludo.sources.records import Interpretation

MAX_RUNS = 8
CASES_COMPARED = 6


class Tally(Struct, frozen=True):
    """How the cases came out. It `is_close` if every failure is by one unit in a decimal's last place.

    `trusted` has the digits of agreement of each equation that was taken to hold without a proof.
    """

    holding: list[Point]
    failing: list[Point]
    missing: list[NoValue]
    counterexample: str = ""
    is_close: bool = False
    trusted: Sequence[int] = ()
    is_rounded: bool = False

    @property
    def caveats(self) -> list[str]:
        found = ["A decimal is judged at its last place."] if self.is_rounded else []
        if self.trusted:
            found.append(f"Its sides agree to {min(self.trusted):,} digits, but are not proved equal.")
        return found

    @property
    def tried(self) -> bool:
        return bool(self.holding or self.failing)

    def summary(self) -> str:
        if not self.tried:
            return f"Not checked: {self.missing[0] if self.missing else 'its range is empty'}."
        missing = self.missing
        untried = f" {len(missing):,} more could not be tried: {missing[0]}." if missing else ""
        if not self.failing:
            return " ".join([f"Holds{_extent(self.holding)}.{untried}", *self.caveats])
        where = f" at {named(self.failing[0])}" if self.failing[0] else ""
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
        shown = "; ".join(map(named, self.holding[:3]))
        return f", and holds at {shown}{' and others' if len(self.holding) > 3 else ''}"


class Testing(Tally, frozen=True, kw_only=True):
    """The tally of one formula. `readers` has, for each dataset value, the cases in which it was read."""

    formula: Formula
    readers: dict[Address, list[Point]]
    right_value: str = ""
    spare: Budget = field(default_factory=Budget)

    def would_hold(self, values: Mapping[Address, Any]) -> bool:
        """Tell whether the formula would hold if the datasets had these values. In doubt, it would."""
        with suppress(Undefined, NoValue, LimitError):
            points = (point for address in values for point in self.readers.get(address, ()))
            return all(self.formula(point, self.spare, values).result() for point in points)
        return True


class Condition(Struct, frozen=True):
    """What is asserted, ready to be tried. `fixed` are the variables that the print itself sets."""

    test: Node
    meaning: Interpretation
    fixed: Point
    evaluator: Evaluator

    def run(self, given: Sequence[Point], budget: Budget, enough: int = MAX_CASES) -> Testing:
        """Try each of `given` with each combination of the ranges, until `enough` have an outcome."""
        formula = self.evaluator.formula(self.test)
        try:
            points = cases(self.meaning.ranges, given, self.fixed, self.evaluator, budget)
        except NoValue as why:
            return Testing([], [], [why], formula=formula, readers={})
        holding: list[Point] = []
        failing: list[Point] = []
        readers: dict[Address, list[Point]] = {}
        trusted: list[int] = []
        missing, counterexample, right_value, is_close, is_rounded = [], "", "", True, False
        when, against = self.meaning.when, self.meaning.against
        rounded = at_last_place(self.test, self.evaluator)
        for point in points:
            variables, before = self.fixed | point, len(trusted)
            try:
                if when and not truth(self._evaluate_editors(when, variables, budget).value):
                    continue
                value, read, lack = formula(variables, budget, trusted=trusted)
                self._excuse(lack)
                holds = not lack and truth(value)
                if not holds and len(trusted) > before:
                    # What is only trusted must never lead to an erratum.
                    raise Unproved(trusted[-1])
                right = self._evaluate_editors(against, variables, budget) if against and not holds else None
                reason = Reason.HOLDS if holds else Reason.FAILS if lack else rounded(variables, budget)
            except NoValue as why:
                missing.append(why.with_traceback(None))
                continue
            if reason is not Reason.HOLDS and not failing:
                counterexample = f", where it {lack}" if lack else ""
                with suppress(LimitError, NoValue):
                    counterexample = counterexample or self._sides(self.test, variables, budget)
                    right_value = written(right.value) if right else ""
            is_close &= reason is not Reason.FAILS
            is_rounded |= reason is Reason.HOLDS and not holds
            (holding if reason is Reason.HOLDS else failing).append(point)
            for address in dict.fromkeys([*read, *(right.read if right else ())]):
                # A case that holds only as rounded says nothing of other values.
                readers.setdefault(address, []).extend([variables] if holds else [])
            if len(holding) + len(failing) == enough:
                break
        counts = holding, failing, missing, counterexample, is_close and bool(failing), trusted, is_rounded
        return Testing(*counts, formula=formula, readers=readers, right_value=right_value)

    def manner_of_failing(self, tally: Testing) -> str:
        """Digest how often a formula fails, and some of its values. Two spellings of it get one digest."""
        sample, budget = tally.failing[:: len(tally.failing) // CASES_COMPARED + 1], Budget(STEPS_A_CELL)
        with suppress(LimitError, NoValue, Undefined):
            points = (self.fixed | point for point in sample)
            sides = [
                str(tally.formula(at, budget).lack or self._sides(self.test, at, budget)) for at in points
            ]
            if all(sides):
                return sha256(repr((len(tally.failing), sample, sides)).encode()).hexdigest()[:16]
        return ""

    def _excuse(self, lack: Undefined | NoValue | None) -> None:
        """Raises NoValue for any lack of a value that is not the print's own fault."""
        if isinstance(lack, NoValue):
            raise lack
        if lack and (within := lack.within or ("means" if self.meaning.means else "printed")) != "printed":
            raise NoValue(f"the editor's {within} {lack}")

    def _evaluate_editors(self, text: str, variables: Point, budget: Budget) -> Evaluation:
        """Evaluate a formula of the editor's. If it has no value, that is no fault of the print."""
        evaluation = self.evaluator.formula(text)(variables, budget)
        if isinstance(evaluation.lack, Undefined):
            raise NoValue(f"the editor's {text} {evaluation.lack}")
        evaluation.result()
        return evaluation

    def _sides(self, test: Node, variables: Point, budget: Budget) -> str:
        """Describe the two sides of the first comparison that fails."""

        def evaluated(node: Node) -> Evaluation:
            return self.evaluator.formula(node)(variables, budget)

        def fails(node: Node) -> bool:
            rounded = at_last_place(node, self.evaluator)
            return not evaluated(node).value and rounded(variables, budget) is not Reason.HOLDS

        if isinstance(test, Call) and test.function in ("implies", "and", "("):
            parts = test.arguments[1:] if test.function == "implies" else test.arguments
            return self._sides(next(filter(fails, parts)), variables, budget)
        for (_, left), (relation, right) in pairwise(test.sides if isinstance(test, Comparison) else ()):
            if fails(Comparison((("", left), (relation, right)))):
                first, second = evaluated(left), evaluated(right)
                one, other = shown(first.value, second.value), shown(second.value, first.value)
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


def _extent(points: list[Point]) -> str:
    if len(points) == 1:
        return f" for {named(points[0])}" if points[0] else ""
    bounds = {name: {point[name] for point in points} for name in points[0]}
    spans = (
        f"{_parity(values)}{name} from {min(values)} up to {max(values)}"
        if len(values) > 2
        else f"{name} = {_runs(values, set())}"
        for name, values in bounds.items()
    )
    return f" for {', '.join(spans)} ({len(points):,} cases)"


def _parity(values: set[Any]) -> str:
    remainders = {value % 2 for value in values}
    return "even " if remainders == {0} else "odd " if remainders == {1} else ""


def _runs(good: set[Any], bad: set[Any]) -> str:
    """List the good values. A run that no bad value interrupts is given by its ends."""
    runs = [list(run) for is_good, run in groupby(sorted(good | bad), good.__contains__) if is_good]
    texts = [", ".join(map(str, run)) if len(run) < 3 else f"{run[0]} up to {run[-1]}" for run in runs]
    return ", ".join(texts if len(texts) <= MAX_RUNS else [*texts[:MAX_RUNS], "..."])
