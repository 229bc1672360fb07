"""Rules of thumb, rival readings and the author's own errata: what may excuse a wrong number."""

from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from fractions import Fraction

from msgspec.structs import replace

from deludo.audit.judged import Judged
from deludo.audit.numbers.judge import judge_figure, judge_numbers
from deludo.core.checks import NOT_JUDGED, Check, Reading, Reason, Verdict
from deludo.core.errors import DeludoError, unknown
from deludo.core.exact import Exact
from deludo.datasets.values import Values
from deludo.formulas.evaluator import Evaluator
from deludo.notation import Figure
from deludo.sources.records import Correction, Numbers, TextFigure, located
from deludo.sources.source import Source

_TWO_DIGITS = Context(prec=2)


def by_rule_of_thumb(
    numbers: Sequence[Judged], item: Numbers, evaluator: Evaluator, values: Values
) -> Iterator[Judged]:
    """Judge each number by the text's own rule, unless it is exactly right, and cite the exact value."""
    if not (rule := item.rule_of_thumb):
        yield from numbers
        return
    printed = [each.printed for each in numbers if each.printed]
    printed = [replace(each, against=rule.gives, given=each.variables, address=None) for each in printed]
    ruled = {
        each.printed.slot.position: each
        for each in judge_numbers("", item, printed, evaluator, values)[0]
        if each.printed
    }
    for exact in numbers:
        other = ruled.get(exact.printed.slot.position) if exact.printed else None
        is_right = exact.check.verdict is Verdict.AGREES
        if not (other and other.figure) or (is_right and other.check.verdict is not Verdict.AGREES):
            yield exact
            continue
        outcome = other.check
        agrees = outcome.verdict is Verdict.AGREES
        lead = f"{'It follows' if agrees else 'It is judged by'} the text's rule of thumb: {rule.statement}"
        check = replace(
            exact.check,
            **{name: getattr(outcome, name) for name in ("verdict", "computed", "formula")},
            reason=Reason.RULE_OF_THUMB if agrees else outcome.reason,
            sentences=(lead, *(() if agrees else outcome.sentences), _distance(other.figure, exact)),
        )
        yield replace(other, check=check)


def _distance(figure: Figure, exact: Judged) -> str:
    """Say how far the figure is from the exact value."""
    if exact.truth is None:
        return f"The exact value was not found: {exact.check.detail}."
    if exact.check.verdict is Verdict.AGREES:
        return "It agrees with the exact value too."
    said, truth = _apparent_size(figure, figure.value), _apparent_size(figure, exact.truth)
    if said is None or not truth:
        return f"The exact value is {exact.check.computed}."
    share = _TWO_DIGITS.divide(*map(Decimal, (100 * abs(said / truth - 1)).as_integer_ratio()))
    side = "above" if said > truth else "below"
    return f"The exact value is {exact.check.computed}; the figure is {share:f}% {side} it."


def _apparent_size(figure: Figure, value: Exact) -> Fraction | None:
    """Return the size that a reader sees, or None if infinite. Odds are one side over the other."""
    above, below = Fraction(value), Fraction(1 - value if figure.notation == "odds" else 1)
    if figure.falls:
        above, below = below, above
    return above / below if below else None


def under_readings(source: str, item: TextFigure, evaluator: Evaluator, values: Values) -> Judged:
    """Judge a figure of the text. If only some of its rival readings make it right, it is ambiguous."""
    judged = judge_figure(source, item, evaluator, values)
    [judged] = by_rule_of_thumb([judged], item, evaluator, values)
    if not item.readings:
        return judged
    rivals = [replace(item, against=each.against) for each in item.readings]
    checks = [judged.check, *(judge_figure(source, each, evaluator, values).check for each in rivals)]
    readings = (
        Reading.rival(each.name, each.reason, _outcome(check))
        for each, check in zip(item.readings, checks[1:], strict=True)
    )
    judged = judged.amended(readings=(*judged.check.readings, *readings))
    verdicts = [check.verdict for check in checks]
    if len({verdict is Verdict.AGREES for verdict in verdicts}) == 1 and not {*verdicts[1:]} & {*NOT_JUDGED}:
        return judged
    return judged.withheld(Reason.READINGS_DIFFER, f"As it stands: {_outcome(checks[0]).lower()}")


def _outcome(check: Check) -> str:
    if check.verdict in NOT_JUDGED:
        return f"Not judged: {check.detail}."
    return "It is right." if check.verdict is Verdict.AGREES else f"It should be {check.computed}."


def with_corrections(
    judged: Sequence[Judged], source: Source, evaluator: Evaluator, values: Values
) -> list[Judged]:
    """Judge each of the text's own errata in the place of the number that it corrects."""
    judged = list(judged)
    if not source.corrections:
        return judged
    at = {each.check.id: n for n, each in enumerate(judged) if each.printed}
    for correction in source.corrections:
        with located(correction):
            n = at[_corrected_id(correction, source.name, [*at])]
            mended = _judge_correction(correction, judged[n], source, evaluator, values)
        outcome = {Verdict.AGREES: ", which is right", **dict.fromkeys(NOT_JUDGED, "")}
        how = outcome.get(mended.verdict, ", which is not right either")
        cited = f"The text's own errata ({correction.locator}) read {correction.reads}{how}."
        judged[n] = judged[n].with_sentence(cited)
        judged.append(Judged(mended))
    return judged


def _corrected_id(correction: Correction, source: str, ids: list[str]) -> str:
    """Find the check that a correction names. It may leave out the key after a figure's id."""
    named = f"{source}/{correction.corrects}"
    found = [named] if named in ids else [id for id in ids if id.startswith(f"{named}/")]
    if len(found) > 1:
        raise DeludoError(f"corrects: name one cell, such as {found[0].removeprefix(f'{source}/')}")
    if not found:
        raise unknown("number", correction.corrects, [*dict.fromkeys(id.split("/")[1] for id in ids)])
    return found[0]


def _judge_correction(
    correction: Correction, wrong: Judged, source: Source, evaluator: Evaluator, values: Values
) -> Check:
    assert wrong.printed
    items = (*source.figures, *(table.record for table in source.tables))
    item = next(each for each in items if each.id == wrong.check.item)
    slot = wrong.printed.slot
    cell = replace(slot.cell, text=correction.reads, stands_for="", damage="")
    printed = replace(wrong.printed, slot=replace(slot, cell=cell), locator=correction.locator)
    own = evaluator.given(getattr(item, "let", {}))
    [mended], _ = judge_numbers(source.name, item, [printed], own, values)
    sentences = (*mended.check.sentences, f"It corrects {wrong.check.printed} ({wrong.check.locator}).")
    id = f"{source.name}/{correction.id}"
    return replace(mended.check, id=id, item=correction.id, kind="figure", cell=None, sentences=sentences)
