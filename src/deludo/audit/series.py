"""Audits infinite series: each printed term against the general term, and each stated sum in closed form."""

from collections.abc import Iterator, Sequence
from typing import Any

from deludo.audit import closed_forms
from deludo.audit.assertions import verdict_under_readings
from deludo.audit.checks import Check, Verdict
from deludo.audit.context import Context
from deludo.audit.series_terms import Run, readings_of, split_part, value_of
from deludo.exact import exact_text
from deludo.printed.expression import unparse
from deludo.printed.records import Series, StatedSum
from deludo.printed.source import located

Sums = dict[str, Any]  # by reading; None where no closed form was found


def audit_series(context: Context, transcribed: Sequence[Series]) -> list[Check]:
    checks: list[Check] = []
    sums = {}
    for series in transcribed:
        with located(series):
            runs = [split_part(part, context.evaluator()) for part in series.parts]
            checks += _check_terms(context, series, runs)
            sums[series.name] = _sums(context, series, runs)
    # Only a series with one sum can stand for a value.
    named = {name: value for name, found in sums.items() for value in found.values() if len(found) == 1}
    for series in transcribed:
        for stated in series.sums:
            with located(stated):
                checks.append(_check_sum(context, series, stated, sums[series.name], named))
    return checks


def _check_terms(context: Context, series: Series, runs: list[Run]) -> Iterator[Check]:
    evaluator = context.evaluator()
    for part, run in enumerate(runs, start=1):
        for k, term in enumerate(run.printed, start=1):
            right = value_of(run.general, evaluator, k)
            agrees = value_of(term, evaluator) == right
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


def _check_sum(context: Context, series: Series, stated: StatedSum, sums: Sums, named: Sums) -> Check:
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
    if None in (*sums.values(), *named.values()):
        return check
    said = closed_forms.closed_form(context.evaluator().parse(stated.printed.rpartition("=")[2]), named)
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
