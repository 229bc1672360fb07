"""One figure for a range of keys: it is right for each of them, or for all together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deludo.audit.numbers.compare import Judgement
from deludo.audit.numbers.truths import Truth
from deludo.audit.printed import Printed
from deludo.core.checks import WRONG, Reason, Verdict
from deludo.tables.labels import OPEN_SPAN

Judge = Callable[[Printed, Truth], tuple[Judgement, object]]


class Spanned(NamedTuple):
    """`as_sum` is the other way to judge a figure that fails, where its cases have a sum."""

    judgement: Judgement
    truth: Truth
    is_sum: bool = False
    as_sum: "Spanned | None" = None


def judged_alike(spans: dict[int, Spanned]) -> dict[int, Spanned]:
    """Where the right figures of a table are mostly sums, so is a correction."""
    right = [each for each in spans.values() if each.judgement.reason.verdict is Verdict.AGREES]
    if 2 * sum(each.is_sum for each in right) <= len(right):
        return spans
    return {
        n: each.as_sum if each.as_sum and each.judgement.reason.verdict in WRONG else each
        for n, each in spans.items()
    }


def judge_span(printed: Printed, truths: Sequence[Truth], judge: Judge) -> Spanned:
    """`truths` are those of its first case and of the further ones. The one returned is what decides."""
    cases = [
        (case, truth)
        for case, truth in zip((printed, *printed.further), truths, strict=True)
        if not truth.lack
    ]
    judged = [(judge(case, truth)[0], case, truth) for case, truth in cases]
    names = [name for name, value in printed.slot.variables.items() if value in printed.spans]

    def at(case: Printed) -> str:
        return ", ".join(f"{name} = {case.variables[name]}" for name in names)

    extent = f"from {at(cases[0][0])} to {at(cases[-1][0])}" if cases[1:] else f"at {at(cases[0][0])}"
    failing = [each for each in judged if each[0].reason.verdict is not Verdict.AGREES]
    if not failing:
        first = judged[0][0]
        return Spanned(first._replace(detail=f"{first.detail}, in each case tried {extent}"), truths[0])
    together, as_sum = None, None
    if all(type(truth.value) not in (list, bool) and not truth.real for _, truth in cases):
        total = Truth(sum(truth.value for _, truth in cases), truths[0].read)
        if (together := judge(printed, total)[0]).reason.verdict is Verdict.AGREES:
            return Spanned(together._replace(detail=f"{together.detail}, as the sum {extent}"), total, True)
        if len(cases) == len(truths) and not any(span.is_open for span in printed.spans):
            detail = f"Like the others, it is taken as the sum {extent}. {together.detail}"
            as_sum = Spanned(together._replace(detail=detail.strip()), total, True)
    worst, case, truth = min(failing, key=lambda each: list(Verdict).index(each[0].reason.verdict))
    if worst.reason.verdict not in WRONG or (
        len(failing) == len(judged) and len({each[0].computed for each in judged}) == 1
    ):
        return Spanned(worst, truth, as_sum=as_sum)
    # An open range has run out where its key ends, or where its values have fallen to 0.
    goes_on = any(span.is_open and len(span.values) >= OPEN_SPAN for span in printed.spans)
    has_fallen = any(truth.value for truth in truths) and truths[-1].value == 0
    if len(failing) == len(judged) and (len(cases) < len(truths) or (goes_on and not has_fallen)):
        why = f"it fits no case {extent}, and may be a sum that goes on past them"
        return Spanned(Judgement(Reason.NO_VALUE, why), truth)
    detail = f"It fails in {len(failing):,} of {len(judged):,} cases {extent}."
    detail += f" At {at(case)} the right value is {worst.computed}."
    if together and len(failing) == len(judged):
        detail += f" Their sum is {together.computed}."
    return Spanned(Judgement(worst.reason, detail), truth, as_sum=as_sum)
