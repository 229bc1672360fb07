"""Judges printed numbers: the cells of one table together, or a figure of the text alone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from deludo.audit.judged import Judged
from deludo.audit.numbers.choices import Implied, judge_choice, judge_flag
from deludo.audit.numbers.compare import Habit, Judgement, compare, find_habit
from deludo.audit.numbers.ids import cell_ids
from deludo.audit.numbers.reading import read_numbers
from deludo.audit.numbers.spans import judge_span, judged_alike
from deludo.audit.numbers.truths import Truth, truth_of, with_certainty
from deludo.audit.printed import Printed, figure_of, places
from deludo.core.checks import Check, Reading, Reason
from deludo.core.dataset import Kind
from deludo.datasets.values import Values
from deludo.documents.sheet import as_field, as_option
from deludo.formulas.budget import STEPS_A_CELL, Budget
from deludo.formulas.evaluator import Evaluator
from deludo.notation import Figure
from deludo.sources.readings import describe_reading
from deludo.sources.records import Numbers, Table, TextFigure

_NOTHING: Implied = {}


def judge_figure(source: str, item: TextFigure, evaluator: Evaluator, values: Values) -> Judged:
    [judged], _ = judge_numbers(source, item, [figure_of(item, evaluator)], evaluator, values)
    reading = describe_reading(item.printed, item.read, item.reason)
    readings = (Reading(reading),) if reading else ()
    judged = judged.amended(kind="figure", cell=None, printed=item.printed, readings=readings)
    if item.quoted and judged.is_slip:
        return judged.withheld(Reason.QUOTED, "Quoted, so no new erratum.", item.quoted)
    return judged


def judge_numbers(
    source: str,
    item: Numbers,
    numbers: Sequence[Printed],
    evaluator: Evaluator,
    values: Values,
    captions: Sequence[str] = (),
    spell: Callable[..., str] = as_field,
) -> tuple[list[Judged], list[str]]:
    """Judge numbers that share a decimal mark and a habit of rounding, and remark on how they were read."""
    values.prepare(places(numbers))
    budget = Budget(STEPS_A_CELL)
    truths = [truth_of(number, evaluator, values, budget) for number in numbers]
    drafts, remarks = read_numbers(item, numbers, truths, captions)
    spanning, habit = [n for n, number in enumerate(numbers) if number.is_span], Habit.UNKNOWN
    if spanning or not all(draft.settled for draft in drafts):
        habit = find_habit((x.figure, x.truth) for x in drafts if x.figure and x.truth is not None)
    keys = [truth.read[0].key_text if truth.read else "" for truth in truths]
    ids = cell_ids(source, item.id, numbers, keys)
    option = spell("approximate", "" if spell is as_option else "true")
    spans = {}
    for n in spanning:
        number, truth, draft = numbers[n], truths[n], drafts[n]
        if not (draft.is_absorbed or draft.refusal or truth.lack):
            further = (truth_of(case, evaluator, values, budget) for case in number.further)
            judge = partial(_judge, figure=draft.figure, item=item, habit=habit, values=values)
            spans[n] = judge_span(number, [truth, *further], judge)
    spans = judged_alike(spans)
    judged = []
    for n, (number, truth, draft) in enumerate(zip(numbers, truths, drafts, strict=True)):
        figure, implies = draft.figure, _NOTHING
        if draft.is_absorbed:
            continue
        if draft.refusal:
            judgement = draft.refusal
        elif truth.lack:
            judgement = Judgement(truth.lack.reason, str(truth.lack))
        elif n in spans:
            judgement, truth = spans[n].judgement, spans[n].truth
        elif draft.settled:
            judgement = draft.settled
        else:
            judgement, implies = _judge(number, truth, figure, item, habit, values)
        if draft.may_be_approximate and not judgement.agrees:
            why = f"It is right only as an approximation. If it is meant as one, give {option}."
            judgement, implies = Judgement(Reason.IF_APPROXIMATE, why, judgement.computed), _NOTHING
        slot, first = number.slot, truth.read[0] if truth.read else None
        check = Check(
            id=ids[n],
            source=source,
            locator=number.locator,
            kind="cell",
            item=item.id,
            cell=slot.position,
            dataset=first.dataset.name if first else "",
            column=first.column.name if first else "",
            key=keys[n],
            formula="" if number.address or slot.is_unusable else number.against,
            printed=figure.text if figure and draft.is_joined else slot.cell.text,
            **outcome(judgement, truth),
        )
        judged.append(Judged(check, number.address, figure, truth.value, implies, number, truth.read))
    return judged, remarks


def outcome(judgement: Judgement, truth: Truth) -> dict[str, Any]:
    """The fields that a judgement gives to a check."""
    return {
        "computed": judgement.computed,
        "computed_exact": truth.text if judgement.computed else "",
        "verdict": judgement.reason.verdict,
        "reason": judgement.reason,
        "sentences": (judgement.detail,) if judgement.detail else (),
    }


def judge_quantity(figure: Figure, truth: Truth, habit: Habit) -> Judgement:
    if truth.real:
        return with_certainty(lambda end: compare(figure, end, habit), figure.value, truth.real)
    return compare(figure, truth.value, habit)


def _judge(
    printed: Printed, truth: Truth, figure: Figure | None, item: Numbers, habit: Habit, values: Values
) -> tuple[Judgement, Implied]:
    """Judge a quantity, a choice or a flag, and say what its print implies of the datasets."""
    address, text = printed.address, printed.slot.cell.meant
    if figure:
        judgement = judge_quantity(figure, truth, habit)
        is_false = not (figure.approximate or figure.relation or judgement.agrees)
        return judgement, {address: figure.value} if address and is_false else _NOTHING
    if address and printed.kind is Kind.LIST and isinstance(item, Table):
        return judge_choice(text, address, item, values)
    return judge_flag(text, truth.value), {}
