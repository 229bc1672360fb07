"""Audits infinite series: each printed term against the general term, and each stated sum against theirs."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from deludo.audit.statements.assertions import under_readings
from deludo.audit.statements.cases import MAX_CASES, SHOWN_PLACES, Point, cases, shown, written
from deludo.audit.statements.decimals import printed_decimal
from deludo.audit.statements.testing import Tally
from deludo.core.checks import Check, Reading, Reason, SeriesSum
from deludo.core.dataset import NoValue
from deludo.core.errors import DeludoError
from deludo.formulas import expression
from deludo.formulas.budget import Budget, Undefined
from deludo.formulas.evaluator import Evaluator, relates
from deludo.formulas.expression import Comparison, Name, Node, unparse, walk
from deludo.formulas.reals import Real, Value, arithmetic, closed_text, decimal_text, settled
from deludo.formulas.series import Part, split_part
from deludo.sources.records import Parameters, Series, StatedSum, located

_DECIMAL = r"([-+−–]? ?[0-9]+\.[0-9]+) *(?:\.\.\.|…|&c\.)?"


class _Setting(NamedTuple):
    """A series under the parameters of one of its stated sums, or under its own alone."""

    series: Series
    evaluator: Evaluator
    points: list[Point]
    parts: list[Part]
    budget: Budget

    @classmethod
    def of(
        cls, series: Series, own: Parameters, evaluator: Evaluator, budget: Budget, enough: int
    ) -> "_Setting":
        """Raises NoValue if a range has no value."""
        evaluator = evaluator.given(series.let | own.let)
        if "k" in (ranges := series.ranges | own.ranges):
            raise DeludoError("k counts the terms of a series, so it cannot have a range")
        points = cases(ranges, [{}], {}, evaluator, budget)[:enough]
        return cls(series, evaluator, points, [], budget).with_series(series)

    def with_series(self, series: Series) -> "_Setting":
        setting = self.evaluator, bool(series.readings), self.points, self.budget
        parts = [split_part(part.printed, part.term, *setting) for part in series.parts]
        return self._replace(series=series, parts=parts)

    def total(self, covers_all: bool, point: Point) -> Value:
        totals = [part.total(None, covers_all, point, self.budget) for part in self.parts]
        return settled(arithmetic.total(self.budget, totals))


def judge_terms(
    source: str, every: Sequence[Series], evaluator: Evaluator, enough: int = MAX_CASES
) -> list[Check]:
    checks: list[Check] = []
    for number, series in enumerate(every):
        with located(series):
            if any(other.name == series.name for other in every[:number]):
                raise DeludoError(f"another series is already named {series.name}")
            # A series may leave its parameters to its sums.
            first = next((stated for stated in series.sums if stated.ranges or stated.let), series)
            own = Parameters(let=first.let | series.let, ranges=first.ranges | series.ranges)
            try:
                setting = _Setting.of(series, own, evaluator, Budget(), enough)
            except NoValue as why:
                raise DeludoError(f"its range has no value: {why}") from None
            checks += _check_terms(source, setting)
    return checks


def judge_sums(
    source: str, every: Sequence[Series], evaluator: Evaluator, enough: int = MAX_CASES
) -> list[Check]:
    checks = []
    for series in every:
        for stated in series.sums:
            with located(stated):
                try:
                    setting = _Setting.of(series, stated, evaluator, Budget(), enough)
                    reason, fields = _judge_sum(setting, stated, every)
                except NoValue as why:
                    reason, fields = why.reason, {"sentences": (f"Not checked: {why}.",)}
            fields |= stated.only("locator", "printed", "statement", "by")
            fields |= {"id": f"{source}/{stated.id}", "source": source, "kind": "formula", "item": series.id}
            checks.append(Check(verdict=reason.verdict, reason=reason, **fields))
    return checks


def _tally(points: list[Point], judge: Callable[[Point, list[int]], Reason]) -> Tally:
    trusted: list[int] = []
    tally, is_close = Tally([], [], [], trusted=trusted), True
    for point in points:
        try:
            reason = judge(point, trusted)
        except NoValue as why:
            tally.missing.append(why.with_traceback(None))
            continue
        is_close &= reason is not Reason.FAILS
        (tally.holding if reason is Reason.HOLDS else tally.failing).append(point)
    return replace(tally, is_close=is_close and bool(tally.failing))


def _check_terms(source: str, setting: _Setting) -> Iterator[Check]:
    series, budget = setting.series, setting.budget

    def judge(part: Part, term: Node, k: int, point: Point, _: list[int]) -> Reason:
        return Reason.HOLDS if part.fits(term, k, point, budget) else Reason.FAILS

    for number, part in enumerate(setting.parts, start=1):
        tallies = [
            _tally(setting.points, partial(judge, part, term, k)) for k, term in enumerate(part.printed, 1)
        ]
        if 2 * sum(bool(tally.failing) for tally in tallies) > sum(tally.tried for tally in tallies):
            raise DeludoError(f"the general term {part.general} fits fewer than half of the printed terms")
        locator = f"{series.locator}, part {number}" if len(series.parts) > 1 else series.locator
        for k, (term, tally) in enumerate(zip(part.printed, tallies, strict=True), start=1):
            reason, sentences, right = under_readings([tally]), [tally.summary()], ""
            if tally.tried:
                reason = Reason.WRONG_VALUE if tally.failing else Reason.EXACT
                how = "It breaks the law of the terms, as the editor reads it." if tally.failing else "exact"
                if setting.points == [{}]:
                    sentences, right = [how], written(part.term(k, {}, budget))
                elif tally.failing:
                    sentences.insert(0, how)
            yield Check(
                id=f"{source}/{series.id}/part={number},term={k}",
                source=source,
                locator=f"{locator}, term {k}",
                kind="figure",
                item=series.id,
                printed=unparse(term).removeprefix("+ "),
                computed=right,
                computed_exact=right,
                verdict=reason.verdict,
                reason=reason,
                sentences=tuple(sentences),
                readings=(Reading(f"Term k is taken to be {part.general}."),),
            )


def _stated_value(series: Series, stated: StatedSum, evaluator: Evaluator) -> Node:
    """Find what is said to equal the series, on whichever side of an equation it stands."""
    name = series.name
    if found := re.fullmatch(rf"(?:{name} *= *)?{_DECIMAL}(?: *= *{name})?", stated.printed):
        return expression.parse(found[1])
    if re.search(r"[0-9]\.[0-9]", stated.printed):
        raise DeludoError("a decimal must be the whole of a stated sum: write a fraction, and × in a product")
    node, letter = evaluator.parse(stated.printed), Name(name)
    match node:
        case Comparison(((_, left), ("=", right))) if letter in (left, right):
            node = right if left == letter else left
    if isinstance(node, Comparison) or letter in walk(node):
        raise DeludoError(f"write the sum alone, or as {name} = the sum")
    return node


def _judge_sum(
    setting: _Setting, stated: StatedSum, every: Sequence[Series]
) -> tuple[Reason, dict[str, Any]]:
    series, evaluator, points, _, budget = setting
    node = _stated_value(series, stated, evaluator)
    names, decimal = set(walk(node)), printed_decimal(node)
    own = series.let | series.ranges | stated.let | stated.ranges
    cited = [other for other in every if Name(other.name) in names and other.name not in own]
    if vague := next((other for other in cited if len(other.factor_covers_all) > 1), None):
        why = f"Series {vague.name} has several readings, so it stands for no one value."
        return Reason.NO_VALUE, {"sentences": (why,)}
    others = [
        setting._replace(evaluator=evaluator.given(o.let | series.let | stated.let)).with_series(o)
        for o in cited
    ]
    formula = evaluator.formula(node)
    # The source's own e, if it has one, belongs to its formulas.
    constants = {"e": arithmetic.constant(budget, "e")} if Name("e") in names and "e" not in own else {}

    def said(point: Point) -> Value | None:
        """Evaluate the stated sum. Give None if the print itself has no value."""
        sums = {o.series.name: o.total(all(o.series.factor_covers_all.values()), point) for o in others}
        try:
            return arithmetic.number(formula(constants | sums | point, budget).result())
        except Undefined as lack:
            if lack.within:
                raise NoValue(f"the editor's {lack.within} {lack}") from None
            return None

    def judge(covers_all: bool, point: Point, trusted: list[int]) -> Reason:
        value, total = said(point), setting.total(covers_all, point)
        if decimal:
            return decimal.judged(total, budget)
        holds = value is not None and relates(budget, value, "=", total, trusted)
        return Reason.HOLDS if holds else Reason.FAILS

    covers = {name.replace("_", " "): covers_all for name, covers_all in series.factor_covers_all.items()}
    tallies = {name: _tally(points, partial(judge, covers_all)) for name, covers_all in covers.items()}
    reason = under_readings(list(tallies.values()))
    terms, are = " and ".join(part.term for part in series.parts), "s are" if series.parts[1:] else " is"
    readings = [Reading(f"The general term{are} taken to be {terms}, from k = 1.")]
    if untried := next((tally for tally in tallies.values() if not tally.tried), None):
        return reason, {"sentences": (untried.summary(),), "readings": tuple(readings)}
    if points == [{}]:
        sums = {name: setting.total(covers_all, {}) for name, covers_all in covers.items()}
        fitting = [name for name, tally in tallies.items() if not tally.failing]
        outcomes, fields = _of_one_value(series, sums, said({}), fitting)
        fields["sentences"] += tuple(caveat for tally in tallies.values() for caveat in tally.caveats)
    else:
        outcomes, fields = {}, {}
        for name, tally in tallies.items():
            if point := next(iter(tally.failing), None):
                value, total = said(point), setting.total(covers[name], point)
                has = "no value" if value is None else shown(value, total)
                where = f", where it has {has} and the sum is {shown(total, value)}"
                tally = replace(tally, counterexample=where)
            outcomes[name] = tally.summary()
        rivals = (Reading.rival(name, "", outcome).in_detail for name, outcome in outcomes.items())
        fields["sentences"] = tuple(rivals if len(outcomes) > 1 else outcomes.values())
    if len(covers) > 1:
        reasons = {reading.name.replace("_", " "): reading.reason for reading in series.readings}
        readings += [Reading.rival(name, reasons[name], outcome) for name, outcome in outcomes.items()]
    return reason, fields | {"readings": tuple(readings)}


def _of_one_value(
    series: Series, sums: dict[str, Value], said: Value | None, fitting: list[str]
) -> tuple[dict[str, str], dict[str, Any]]:
    """For a series without parameters, give the outcome of each reading, and the fields of the check."""
    digits = partial(decimal_text, places=SHOWN_PLACES[0])
    values = {}
    for name, total in sums.items():
        near = shown(total, None if name in fitting else said) if isinstance(total, Real) else digits(total)
        values[name] = " = ".join(filter(None, [closed_text(total), near]))
    rights = [written(total, said) for total in sums.values()]
    sentences = [f"{series.name} sums to {total}" for total in values.values()]
    if len(sums) > 1:
        rights = [f"{right} ({name})" for name, right in zip(sums, rights, strict=True)]
        sentences = [f"Read {name}, {sentence}" for name, sentence in zip(sums, sentences, strict=True)]
        stands = f"holds only when it is read {' or '.join(fitting)}" if fitting else "fits no reading"
        stands = "fits every reading" if fitting == list(sums) else stands
        amount = "which has no value" if said is None else digits(said)
        sentences.append(f"The stated sum, {amount}, {stands}.")
    phrases = {each.name.replace("_", " "): each.phrase for each in series.readings if len(sums) > 1}
    phrases = {name: phrase or f"when it is read {name}" for name, phrase in phrases.items()}
    fields = {
        "sums": tuple(SeriesSum(values[name], phrases.get(name, ""), name in fitting) for name in sums),
        "computed": " or ".join(rights),
        "computed_exact": "; ".join(rights),
        "sentences": tuple(sentences),
    }
    return {name: f"The sum is {value}" for name, value in values.items()}, fields
