"""Audits a formula or a claim, under each of its readings."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from deludo.audit.context import Allows, Context
from deludo.audit.statements.trials import Case, Trial, try_cases
from deludo.core.checks import Check, Verdict
from deludo.core.errors import DeludoError, LimitError
from deludo.core.exact import exact_text
from deludo.datasets.values import Address, NoValue
from deludo.formulas.arithmetic import Undefined, number
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Comparison, Node
from deludo.sources.loading import located
from deludo.sources.readings import apply_reading, describe_reading
from deludo.sources.records import Assertion, Sense
from deludo.tables.labels import match_pattern


def judge_assertion(
    context: Context, item: Assertion, kind: str, key: str = "", cases: Sequence[Case] = ({},)
) -> Check:
    """`cases` are the variables that a table gives it, if it belongs to one."""
    check = Check(
        id=context.identify(item.id, key),
        source=context.source,
        locator=item.locator,
        kind=kind,
        printed=item.printed,
        statement=item.statement,
        verdict=Verdict.UNCHECKED,
        detail=item.unchecked,
        item=item.id,
    )
    if item.damaged:
        check.verdict, check.detail = Verdict.UNREADABLE, item.damaged
    if item.unchecked or (item.damaged and not item.readings):
        return check
    with located(item):
        senses = [item.under(reading) for reading in item.readings] or [item]
        trials, allows = zip(
            *(_try(context, item, item.printed, sense, cases) for sense in senses), strict=True
        )
        lines = _readings(item, trials)
        if addresses := [address for trial in trials for address in trial.witnesses]:
            check.dataset, check.column = addresses[0][:2]
            check.key = addresses[0].key_text if len(set(addresses)) == 1 else ""
        if not item.damaged:
            _decide(check, item, trials)
            check.detail += _shown(context, item)
        if check.verdict is Verdict.ERRATUM and item.repair:
            lines.append(_repair(context, item, item.repair, senses[0], cases, check))
    check.readings = "\n".join(filter(None, lines))
    # Without a printed fragment, a statement is too much our own to be held against the text.
    if check.verdict is Verdict.AGREES and item.printed:
        context.statements.append((check, allows[0]))
    return check


def verdict_under_readings(holds: Sequence[bool]) -> Verdict:
    return Verdict.AGREES if all(holds) else Verdict.AMBIGUOUS if any(holds) else Verdict.ERRATUM


def _decide(check: Check, item: Assertion, trials: Sequence[Trial]) -> None:
    if untried := next((trial for trial in trials if not trial.tried), None):
        check.detail = untried.summary()
        return
    check.verdict = verdict_under_readings([not trial.failing for trial in trials])
    if len(trials) == 1:
        check.detail = trials[0].summary()
    else:
        outcomes = zip(item.readings, trials, strict=True)
        check.detail = " ".join(
            f"Read {reading.name}: {_lowered(trial.summary())}" for reading, trial in outcomes
        )
    first = trials[0]
    if (
        check.verdict is Verdict.ERRATUM
        and len(first.failing) == 1
        and not first.holding
        and not item.pattern
    ):
        check.computed_exact = first.right_value
    if item.quoted and check.verdict is not Verdict.AGREES:
        check.verdict = Verdict.UNCHECKED
        check.detail = f"Quoted, so no new erratum. {item.quoted} {check.detail}"


def _try(
    context: Context, item: Assertion, printed: str, sense: Sense, cases: Sequence[Case]
) -> tuple[Trial, Allows]:
    text = apply_reading(printed, sense.read)
    fixed = match_pattern(item.pattern, text) if item.pattern else {}
    if fixed is None:
        raise DeludoError(f"'{text}' does not fit the pattern '{item.pattern}'")
    if twice := sorted(fixed.keys() & sense.ranges.keys()):
        raise DeludoError(f"{twice[0]} is taken from the print by pattern, so it cannot have a range too")
    evaluator = context.evaluator(sense.let | {"printed": text}, sense.continues)
    test = evaluator.parse(sense.means or text)
    if sense.against:
        sides = test.sides if isinstance(test, Comparison) else (("", test),)
        test = Comparison((*sides, ("=", evaluator.parse(sense.against))))
    trial = try_cases(test, sense, evaluator, cases, fixed)
    return trial, partial(_allows, test, trial, evaluator)


def _allows(test: Node, trial: Trial, evaluator: Evaluator, values: Mapping[Address, Any]) -> bool:
    evaluator.fresh().instead = values
    with suppress(Undefined, NoValue, LimitError):
        return all(evaluator.evaluate(test, case) for at in values for case in trial.witnesses.get(at, ()))
    return True


def _readings(item: Assertion, trials: Sequence[Trial]) -> list[str]:
    """One line for what holds under every reading, then one for each reading with its outcome."""
    lines = [_described(item.printed, item) or item.reason]
    for reading, trial in zip(item.readings, trials, strict=False):
        described = _described(item.printed, reading) or reading.reason
        lines.append(f"Read {reading.name}. {described} {trial.summary()}")
    return lines


def _described(printed: str, sense: Sense) -> str:
    parts = [describe_reading(printed, sense.read, sense.reason) or ("" if sense.read else sense.reason)]
    if sense.continues and sense.continues.term:
        parts.append(
            f"Term j is taken to be {sense.continues.term}, for {sense.continues.count} terms in all."
        )
    return " ".join(filter(None, parts))


def _repair(
    context: Context, item: Assertion, repair: Sense, sense: Sense, cases: Sequence[Case], check: Check
) -> str:
    """A repair is only offered as the right text once it has held like any other formula."""
    mended = apply_reading(item.printed, repair.read)
    trial, _ = _try(context, item, mended, sense.under(repair.model_copy(update={"read": {}})), cases)
    if trial.tried and not trial.failing and mended != item.printed:
        check.computed = mended
    return f"Proposed repair. {_described(item.printed, repair) or repair.reason} {trial.summary()}"


def _shown(context: Context, item: Assertion) -> str:
    shown = ""
    for label, formula in item.shows.items():
        with suppress(NoValue, Undefined):
            shown += f" {label} {exact_text(number(context.evaluator(item.let).evaluate(formula, {})))}."
    return shown


def _lowered(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
