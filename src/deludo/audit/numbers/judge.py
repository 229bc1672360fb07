"""Judges printed numbers: the cells of one table together, or a figure of the text alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from deludo.audit.judged import Judged, identified, named
from deludo.audit.numbers.choices import judge_choice, judge_flag
from deludo.audit.numbers.compare import Judgement, compare, find_habit
from deludo.core.checks import Check, Reading, Reason, Verdict
from deludo.core.dataset import Address, Kind, NoValue
from deludo.core.errors import DeludoError, LimitError, Place
from deludo.core.exact import value_text
from deludo.datasets.values import Values
from deludo.formulas.arithmetic import number
from deludo.formulas.evaluator import Evaluation, Evaluator
from deludo.notation import Figure, Style, Unreadable, infer_decimal_mark, read
from deludo.sources.readings import apply_reading, describe_reading
from deludo.sources.records import Numbers, Table, TextFigure
from deludo.sources.source import SourceTable
from deludo.tables.layout import Slot
from deludo.tables.sheet import Cell

COUNTS = (Kind.INTEGER, Kind.SMALL)


class Printed(NamedTuple):
    """A number as printed, and what it stands for. A figure of the text is a slot of no table."""

    slot: Slot
    locator: str
    against: str
    variables: Mapping[str, Any]
    address: Address | None


def cells_of(table: SourceTable, evaluator: Evaluator) -> Iterator[Printed]:
    locator_of = cache(evaluator.locator)
    for slot in table.layout.slots if table.record.cells == "numbers" else ():
        if not slot.blank:
            against, variables = table.against(slot), table.variables(slot)
            address = None if slot.fault else locator_of(against)(variables)
            if address and address.column.kind is Kind.NESTED:
                raise DeludoError(f"{against} holds lists of lists, which no cell can be judged by")
            yield Printed(slot, table.locator(slot), against, variables, address)


def figure_of(item: TextFigure, evaluator: Evaluator) -> Printed:
    address = evaluator.locator(item.against)({})
    if address and address.column.kind not in (*COUNTS, Kind.FRACTION):
        raise DeludoError(f"{item.against} holds no number; write a claim about it")
    slot = Slot(Cell(apply_reading(item.printed, item.read), Place(0)), 0, 0, "", "", {})
    return Printed(slot, item.locator, item.against, {}, address)


def places(numbers: Sequence[Printed]) -> dict[Address, object]:
    return {each.address: each.slot.cell.place for each in reversed(numbers) if each.address}


def judge_figure(source: str, item: TextFigure, evaluator: Evaluator, values: Values) -> Judged:
    [judged] = judge_numbers(source, item, [figure_of(item, evaluator)], evaluator, values)
    readings = tuple(map(Reading, filter(None, [describe_reading(item.printed, item.read, item.reason)])))
    judged = judged.amended(kind="figure", cell=None, printed=item.printed, readings=readings)
    if item.quoted and judged.is_slip:
        why = ("Quoted, so no new erratum.", item.quoted)
        return Judged(replace(judged.check, verdict=Verdict.UNCHECKED, reason=Reason.QUOTED, sentences=why))
    return judged


def judge_numbers(
    source: str, item: Numbers, numbers: Sequence[Printed], evaluator: Evaluator, values: Values
) -> Iterator[Judged]:
    """They share a decimal mark, and a habit of rounding or truncating."""
    values.prepare(places(numbers))
    truths = [_truth(each, evaluator, values) for each in numbers]
    figures = list(_figures(item, numbers))
    pairs = zip(figures, truths, strict=True)
    habit = find_habit((f, truth.value) for f, truth in pairs if isinstance(f, Figure) and not truth.lack)
    names = [named(truth.read[0] if truth.read else None) for truth in truths]
    ids = _ids(source, item, numbers, [name.get("key", "") for name in names])
    for each, truth, found, name, id in zip(numbers, truths, figures, names, ids, strict=True):
        slot, address, figure = each.slot, each.address, found if isinstance(found, Figure) else None
        implies: dict[Address, Any] = {}
        if isinstance(found, Judgement):
            judgement = found
        elif lack := truth.lack:
            lack = lack if isinstance(lack, NoValue) else NoValue(f"the formula for its value {lack}")
            judgement = Judgement(lack.reason, str(lack))
        elif figure:
            judgement = compare(figure, truth.value, habit)
            implies = {address: figure.value} if address and not figure.approximate else {}
        elif address and address.column.kind is Kind.LIST and isinstance(item, Table):
            judgement, implies = judge_choice(slot.cell.text, address, item, values)
        else:
            judgement = judge_flag(slot.cell.text, truth.value)
        check = Check(
            id=id,
            source=source,
            locator=each.locator,
            kind="cell",
            item=item.id,
            cell=slot.position,
            **name,
            printed=slot.cell.text,
            computed=judgement.computed,
            computed_exact=value_text(truth.value) if judgement.computed else "",
            verdict=judgement.reason.verdict,
            reason=judgement.reason,
            sentences=(judgement.detail,) if judgement.detail else (),
        )
        yield Judged(check, address, figure, truth.value, implies, slot.column_label)


def _truth(printed: Printed, evaluator: Evaluator, values: Values) -> Evaluation:
    read = [printed.address] if printed.address else []
    if printed.slot.is_spoilt:
        return Evaluation(None, read)
    if not printed.address:
        evaluation = evaluator.formula(printed.against)(printed.variables)
        return evaluation if evaluation.lack else evaluation._replace(value=number(evaluation.value))
    try:
        return Evaluation(values.value(printed.address), read)
    except NoValue as lack:
        return Evaluation(None, read, lack.with_traceback(None))


def _figures(item: Numbers, numbers: Sequence[Printed]) -> Iterator[Figure | Judgement | None]:
    """Each number as it is read, or why it cannot be; None where no quantity is to be read."""
    kinds = [each.address.column.kind if each.address else None for each in numbers]
    slots = [each.slot for each in numbers]
    typed = (slot.cell.text for slot in slots if not slot.cell.decimal_mark and not slot.cell.damage)
    mark = item.decimal_mark or infer_decimal_mark(typed, all(kind in COUNTS for kind in kinds))
    style_of = cache(partial(Style, unit=item.unit, odds=item.odds))
    for slot, kind in zip(slots, kinds, strict=True):
        if slot.is_spoilt:
            reason = Reason.UNPLACED if slot.fault else Reason.DAMAGED
            yield Judgement(reason, slot.fault or slot.cell.damage)
        elif kind in (Kind.LIST, Kind.FLAG):
            yield None
        else:
            try:
                figure = read(slot.cell.text, style_of(slot.cell.decimal_mark or mark, kind in COUNTS))
                yield replace(figure, approximate=True) if item.approximate else figure
            except Unreadable as cause:
                yield Judgement(Reason.ILLEGIBLE, ". ".join(filter(None, [str(cause), slot.cell.hint])))
            except LimitError as error:
                raise error.at(slot.cell.place) from None


def _ids(source: str, item: Numbers, numbers: Sequence[Printed], keys: list[str]) -> list[str]:
    """A spoilt cell yields the plain id to a sound one with the same key."""
    order = sorted((each.slot.is_spoilt, n) for n, each in enumerate(numbers))
    ids = identified(source, item.id, (keys[n] or ("no-key" if spoilt else "") for spoilt, n in order))
    return [id for _, id in sorted(zip((n for _, n in order), ids, strict=True))]
