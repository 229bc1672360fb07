"""Audits infinite series: each printed term against the general term, and each stated sum in closed form."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from deludo.audit.statements.assertions import under_readings
from deludo.core.checks import Check, Reading, Reason, Verdict
from deludo.core.errors import DeludoError
from deludo.core.exact import exact_text
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Comparison, Name, Node, unparse, walk
from deludo.formulas.series import Terms, split_part, value_of
from deludo.sources.loading import located
from deludo.sources.records import Series, StatedSum

Sums = dict[str, Any]  # by reading; None where no closed form was found


def judge_terms(source: str, transcribed: Sequence[Series], evaluator: Evaluator) -> list[Check]:
    checks: list[Check] = []
    for number, series in enumerate(transcribed):
        with located(series):
            if any(other.name == series.name for other in transcribed[:number]):
                raise DeludoError(f"another series is already named {series.name}")
            checks += _check_terms(source, series, evaluator)
    return checks


def judge_sums(source: str, transcribed: Sequence[Series], evaluator: Evaluator) -> list[Check]:
    sums, checks = {}, []
    for series in transcribed:
        with located(series):
            sums[series.name] = _sums(series, evaluator)
    for series in transcribed:
        for stated in series.sums:
            with located(stated):
                checks += [_check_sum(source, series, stated, stated_value(series, stated, evaluator), sums)]
    return checks


def _parts(series: Series, evaluator: Evaluator) -> list[Terms]:
    return [split_part(part.printed, part.term, evaluator) for part in series.parts]


def _check_terms(source: str, series: Series, evaluator: Evaluator) -> Iterator[Check]:
    for number, part in enumerate(_parts(series, evaluator), start=1):
        law = [part.term(k + 1) for k in range(len(part.printed))]
        fits = [value_of(term, evaluator) == right for term, right in zip(part.printed, law, strict=True)]
        if 2 * sum(fits) < len(fits):
            raise DeludoError(f"the general term {part.general} fits fewer than half of the printed terms")
        locator = f"{series.locator}, part {number}" if len(series.parts) > 1 else series.locator
        for k, (term, right, agrees) in enumerate(zip(part.printed, law, fits, strict=True), start=1):
            yield Check(
                id=f"{source}/{series.id}/part={number},term={k}",
                source=source,
                locator=f"{locator}, term {k}",
                kind="figure",
                item=series.id,
                printed=unparse(term).removeprefix("+ "),
                computed=exact_text(right),
                computed_exact=exact_text(right),
                verdict=Verdict.AGREES if agrees else Verdict.ERRATUM,
                reason=Reason.EXACT if agrees else Reason.WRONG_VALUE,
                sentences=("exact" if agrees else "It breaks the law of the terms, as the editor reads it.",),
                readings=(Reading(f"Term k is taken to be {part.general}."),),
            )


def _sums(series: Series, evaluator: Evaluator) -> Sums:
    from deludo.formulas.closed_forms import infinite_sum

    totals = [(part, infinite_sum(evaluator.parse(part.general))) for part in _parts(series, evaluator)]
    if any(total is None for _, total in totals):
        return dict.fromkeys(series.factor_covers_all)
    return {
        reading: sum(part.with_factor(total, covers_all) for part, total in totals)
        for reading, covers_all in series.factor_covers_all.items()
    }


def stated_value(series: Series, stated: StatedSum, evaluator: Evaluator) -> Node:
    """What is said to equal the series, on whichever side of an equation it stands."""
    if re.search(r"[0-9]\.[0-9]", stated.printed):
        raise DeludoError("a stated sum must be exact: write a fraction for a decimal, and × in a product")
    node, letter = evaluator.parse(stated.printed), Name(series.name)
    match node:
        case Comparison(((_, left), ("=", right))) if letter in (left, right):
            node = right if left == letter else left
    if isinstance(node, Comparison) or letter in walk(node):
        raise DeludoError(f"write the sum alone, or as {series.name} = the sum")
    return node


def _check_sum(source: str, series: Series, stated: StatedSum, value: Node, every: dict[str, Sums]) -> Check:
    from deludo.formulas.closed_forms import closed_form, digits, same, written

    def check(reason: Reason, *sentences: str, **fields: Any) -> Check:
        fields |= stated.only("locator", "printed", "statement")
        fields |= {"id": f"{source}/{stated.id}", "source": source, "kind": "formula", "item": series.id}
        return Check(verdict=reason.verdict, reason=reason, sentences=sentences, **fields)

    sums = {name.replace("_", " "): total for name, total in every[series.name].items()}
    cited = {name: found for name, found in every.items() if Name(name) in walk(value)}
    summed = not any(None in found.values() for found in (sums, *cited.values()))
    if summed and (vague := next((name for name, found in cited.items() if len(found) > 1), None)):
        return check(Reason.NO_VALUE, f"Series {vague} has several readings, so it stands for no one value.")
    said = closed_form(value, {name: next(iter(cited[name].values())) for name in cited}) if summed else None
    if said is None:
        return check(Reason.NO_VALUE, "No closed form in e was found for it.")
    fitting = [name for name, total in sums.items() if same(said, total)]
    values = {name: f"{written(total)} = {digits(total)}" for name, total in sums.items()}
    terms, are = " and ".join(part.term for part in series.parts), "s are" if series.parts[1:] else " is"
    readings = [Reading(f"The general term{are} taken to be {terms}, from k = 1.")]
    rights = [written(total) for total in sums.values()]
    sentences = [f"{series.name} sums to {total}" for total in values.values()]
    if len(sums) > 1:
        rights = [f"{right} ({name})" for name, right in zip(sums, rights, strict=True)]
        sentences = [f"Read {name}, {sentence}" for name, sentence in zip(sums, sentences, strict=True)]
        stands = f"holds only when it is read {' or '.join(fitting)}" if fitting else "fits no reading"
        stands = "fits every reading" if fitting == list(sums) else stands
        sentences.append(f"The stated sum, {digits(said)}, {stands}.")
        reasons = {reading.name.replace("_", " "): reading.reason for reading in series.readings}
        readings += [Reading.rival(name, reasons[name], f"The sum is {values[name]}") for name in sums]
    right = {"computed": " or ".join(rights), "computed_exact": "; ".join(rights)}
    reason = under_readings([name in fitting for name in sums])
    return check(reason, *sentences, **right, readings=tuple(readings))
