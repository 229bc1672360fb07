"""Audits infinite series: each printed term against the general term, and each stated sum in closed form."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from deludo.audit.context import Context
from deludo.audit.statements.assertions import verdict_under_readings
from deludo.core.checks import Check, Verdict
from deludo.core.errors import DeludoError
from deludo.core.exact import exact_text
from deludo.formulas import closed_forms
from deludo.formulas.expression import Comparison, Name, Node, unparse, walk
from deludo.formulas.series import Run, readings_of, split_part, value_of
from deludo.sources.loading import located
from deludo.sources.records import Series, StatedSum

Sums = dict[str, Any]  # by reading; None where no closed form was found


def audit_series(context: Context, transcribed: Sequence[Series]) -> list[Check]:
    checks: list[Check] = []
    sums: dict[str, Sums] = {}
    context = replace(context, dots_multiply=True)
    for series in transcribed:
        with located(series):
            if series.name in sums:
                raise DeludoError(f"another series is already named {series.name}")
            runs = [split_part(part, context.evaluator()) for part in series.parts]
            checks += _check_terms(context, series, runs)
            sums[series.name] = _sums(context, series, runs)
    for series in transcribed:
        for stated in series.sums:
            with located(stated):
                checks.append(_check_sum(context, series, stated, sums))
    return checks


def _check_terms(context: Context, series: Series, runs: list[Run]) -> Iterator[Check]:
    evaluator = context.evaluator()
    for part, run in enumerate(runs, start=1):
        law = [value_of(run.general, evaluator, k + 1) for k in range(len(run.printed))]
        fits = [value_of(term, evaluator) == right for term, right in zip(run.printed, law, strict=True)]
        if 2 * sum(fits) < len(fits):
            raise DeludoError(f"the general term {run.general} fits fewer than half of the printed terms")
        for k, (term, right, agrees) in enumerate(zip(run.printed, law, fits, strict=True), start=1):
            yield Check(
                id=context.identify(series.id, f"part={part},term={k}"),
                source=context.source,
                locator=f"{series.locator}{f', part {part}' * (len(runs) > 1)}, term {k}",
                kind="figure",
                printed=unparse(term).removeprefix("+ "),
                computed=exact_text(right),
                computed_exact=exact_text(right),
                verdict=Verdict.AGREES if agrees else Verdict.ERRATUM,
                detail="exact" if agrees else "It breaks the law of the terms, as the editor reads it.",
                item=series.id,
                readings=f"Term k is taken to be {run.general}.",
            )


def _sums(context: Context, series: Series, runs: list[Run]) -> Sums:
    evaluator = context.evaluator()
    totals: list[Any] = [closed_forms.infinite_sum(evaluator.parse(run.general)) for run in runs]
    if None in totals:
        return dict.fromkeys(reading.name for reading in readings_of(series))
    sums: Sums = {}
    for reading in readings_of(series):
        sums[reading.name] = 0
        for run, total in zip(runs, totals, strict=True):
            first, others = run.weights(reading)
            sums[reading.name] += others * total + (first - others) * value_of(run.general, evaluator, 1)
    return sums


def _stated_value(context: Context, series: Series, stated: StatedSum) -> Node:
    """What is said to equal the series, on whichever side of an equation it stands."""
    if re.search(r"[0-9]\.[0-9]", stated.printed):
        raise DeludoError("a stated sum must be exact: write a fraction for a decimal, and × in a product")
    node, letter = context.evaluator().parse(stated.printed), Name(series.name)
    match node:
        case Comparison(((_, left), ("=", right))) if letter in (left, right):
            node = right if left == letter else left
    if isinstance(node, Comparison) or letter in walk(node):
        raise DeludoError(f"write the sum alone, or as {series.name} = the sum")
    return node


def _check_sum(context: Context, series: Series, stated: StatedSum, every: dict[str, Sums]) -> Check:
    check = Check(
        id=context.identify(stated.id),
        source=context.source,
        locator=stated.locator,
        kind="formula",
        printed=stated.printed,
        statement=stated.statement,
        verdict=Verdict.UNCHECKED,
        detail="No closed form in e was found for it.",
        item=series.id,
    )
    sums, value = every[series.name], _stated_value(context, series, stated)
    cited = {name: found for name, found in every.items() if Name(name) in walk(value)}
    if any(None in found.values() for found in (sums, *cited.values())):
        return check
    if several := [name for name, found in cited.items() if len(found) > 1]:
        check.detail = f"Series {several[0]} has several readings, so it stands for no one value."
        return check
    said = closed_forms.closed_form(value, {name: next(iter(cited[name].values())) for name in cited})
    if said is None:
        return check
    check.verdict = verdict_under_readings([closed_forms.same(said, total) for total in sums.values()])
    values = {
        name: f"{closed_forms.written(total)} = {closed_forms.digits(total)}" for name, total in sums.items()
    }
    terms = " and ".join(part.term for part in series.parts)
    lines = [
        f"The general term{'s are' if len(series.parts) > 1 else ' is'} taken to be {terms}, from k = 1."
    ]
    if len(sums) == 1:
        check.computed = check.computed_exact = closed_forms.written(*sums.values())
        check.detail = f"{series.name} sums to {next(iter(values.values()))}"
    else:
        labels = {name: name.replace("_", " ") for name in sums}
        check.computed_exact = "; ".join(
            f"{closed_forms.written(sums[name])} ({labels[name]})" for name in sums
        )
        check.computed = check.computed_exact.replace("; ", " or ")
        outcomes = " ".join(f"Read {labels[name]}, {series.name} sums to {values[name]}" for name in sums)
        fitting = [labels[name] for name, total in sums.items() if closed_forms.same(said, total)]
        stands = f"holds only when it is read {' or '.join(fitting)}" if fitting else "fits no reading"
        stands = "fits every reading" if len(fitting) == len(sums) else stands
        check.detail = f"{outcomes} The stated sum, {closed_forms.digits(said)}, {stands}."
        lines += [f"Read {labels[r.name]}. {r.reason} The sum is {values[r.name]}" for r in series.readings]
    check.readings = "\n".join(lines)
    return check
