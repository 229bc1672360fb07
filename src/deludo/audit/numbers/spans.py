"""One figure for a range of keys: it is right for each of them, or for all together."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from deludo.audit.numbers.compare import Judgement
from deludo.audit.numbers.truths import Truth
from deludo.audit.printed import Printed
from deludo.core.checks import WRONG, Reason, Verdict
from deludo.core.majority import most
from deludo.tables.labels import OPEN_SPAN

Judge = Callable[[Printed, Truth], tuple[Judgement, object]]


class Spanned(Struct, frozen=True):
    """`otherwise` is how the figure fares when it is taken the other way: for each case, or for their sum."""

    judgement: Judgement
    truth: Truth
    is_sum: bool = False
    otherwise: "Spanned | None" = None

    @property
    def agrees(self) -> bool:
        return self.judgement.agrees


def judged_alike(spans: dict[int, Spanned]) -> dict[int, Spanned]:
    """Take all of a table's ranges in the way that most of them fit: as each case, or as a sum."""
    fitting = [span for span in spans.values() if span.agrees]
    votes = [span.is_sum for span in fitting if not (span.otherwise and span.otherwise.agrees)]
    is_sum = most(votes)
    # It takes more to condemn a figure that fits one way, than to choose the correction of a wrong one.
    is_firm = votes.count(is_sum) >= max(2, 3 * votes.count(not is_sum))

    def in_the_usual_way(span: Spanned) -> Spanned:
        if not span.otherwise or span.is_sum == is_sum:
            return span
        return span.otherwise if not span.agrees or (is_firm and not span.otherwise.agrees) else span

    return {n: in_the_usual_way(span) for n, span in spans.items()}


def judge_span(printed: Printed, truths: Sequence[Truth], judge: Judge) -> Spanned:
    """Judge a figure against each of its cases, and against their sum. `truths` has one for each case."""
    cases = [
        (case, truth)
        for case, truth in zip((printed, *printed.further), truths, strict=True)
        if not truth.lack
    ]
    judged = [(judge(case, truth)[0], case, truth) for case, truth in cases]
    names = [name for name, value in printed.slot.variables.items() if value in printed.slot.spans]

    def at(case: Printed) -> str:
        return ", ".join(f"{name} = {case.variables[name]}" for name in names)

    extent = f"from {at(cases[0][0])} to {at(cases[-1][0])}" if cases[1:] else f"at {at(cases[0][0])}"
    failing = [each for each in judged if not each[0].agrees]
    as_sum = None
    if cases[1:] and all(type(truth.value) not in (list, bool) and not truth.real for _, truth in cases):
        total = Truth(sum(truth.value for _, truth in cases), truths[0].read)
        as_sum = _as_sum(judge(printed, total)[0], total, extent)
    if not failing:
        first = judged[0][0]
        as_each = Spanned(replace(first, detail=f"{first.detail}, in each case tried {extent}"), truths[0])
    else:
        worst, case, truth = min(failing, key=lambda each: list(Verdict).index(each[0].reason.verdict))
        fails_all = len(failing) == len(judged)
        # An open range has run out where its key ends, or where its values have fallen to 0.
        goes_on = any(span.is_open and len(span.values) >= OPEN_SPAN for span in printed.slot.spans)
        has_fallen = any(truth.value for truth in truths) and truths[-1].value == 0
        corrections = {judgement.computed for judgement, _, _ in judged}
        if worst.reason.verdict not in WRONG or (fails_all and len(corrections) == 1):
            as_each = Spanned(worst, truth)
        elif fails_all and (len(cases) < len(truths) or (goes_on and not has_fallen)):
            why = f"it fits no case {extent}, and may be a sum that goes on past them"
            as_each = Spanned(Judgement(Reason.NO_VALUE, why), truth)
        else:
            detail = f"It fails in {len(failing):,} of {len(judged):,} cases {extent}."
            detail += f" At {at(case)} the right value is {worst.computed}."
            detail += f" Their sum is {as_sum.judgement.computed}." if as_sum and fails_all else ""
            as_each = Spanned(Judgement(worst.reason, detail), truth)
    # A bound may gather the rest in any table, and so may a range whose cases differ.
    is_closed = len(cases) == len(truths) and not any(span.bound for span in printed.slot.spans)
    if as_sum and as_sum.agrees and not as_each.agrees:
        are_cases_equal = is_closed and len({truth.value for _, truth in cases}) == 1
        return replace(as_sum, otherwise=as_each if are_cases_equal else None)
    return replace(as_each, otherwise=as_sum if is_closed else None)


def _as_sum(together: Judgement, total: Truth, extent: str) -> Spanned:
    detail = f"Like the others, it is taken as the sum {extent}. {together.detail}".strip()
    if together.agrees:
        detail = f"{together.detail}, as the sum {extent}"
    return Spanned(replace(together, detail=detail), total, is_sum=True)
