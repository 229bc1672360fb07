"""Audits a formula or a claim, under each of its readings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from deludo.audit.judged import Judged, address_fields, identified
from deludo.audit.statements.cases import Point, shown
from deludo.audit.statements.testing import Condition, Tally, Testing
from deludo.core.checks import Check, Reading, Reason, Verdict
from deludo.core.errors import DeludoError
from deludo.formulas.budget import STEPS_A_CELL, Budget
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Comparison
from deludo.formulas.reals.arithmetic import number
from deludo.sources.readings import apply_reading, describe_reading
from deludo.sources.records import Assertion, Interpretation, located
from deludo.sources.source import Source, SourceTable
from deludo.tables.labels import match_pattern


class Statement(NamedTuple):
    """A formula or a claim. One that belongs to a table has its `points` from it, and perhaps a `cell`.

    The cells of a table share one `budget`.
    """

    id: str
    kind: str
    item: Assertion
    points: Sequence[Point] = ({},)
    cell: tuple[int, int] | None = None
    budget: Budget | None = None

    def conditions(self, evaluator: Evaluator) -> list[Condition]:
        """Give one condition for each reading, or none if the statement is not to be tried."""
        item = self.item
        if item.why_unchecked or (item.damaged and not item.readings):
            return []
        meanings = [item.under(reading) for reading in item.readings] or [item]
        return [_condition(item, item.printed, meaning, evaluator) for meaning in meanings]


def statements_of_text(source: Source) -> Iterator[Statement]:
    for kind, items in (("formula", source.formulas), ("claim", source.claims)):
        yield from (Statement(f"{source.name}/{item.id}", kind, item) for item in items)


def statements_of_table(source: str, table: SourceTable) -> Iterator[Statement]:
    """Yield a table's cells if they hold formulas, and what its caption says of the empty ones."""
    record, slots = table.record, table.layout.slots
    asserted = partial(Assertion, id=record.id, place=record.place, let=record.let)
    cells = [slot for slot in slots if not slot.blank] if record.cells == "formulas" else []
    keys = (",".join(f"{name}={value}" for name, value in table.variables(slot).items()) for slot in cells)
    budget = Budget(STEPS_A_CELL)
    for slot, name in zip(cells, identified(source, record.id, keys), strict=True):
        own: dict[str, Any] = {
            "locator": table.locator(slot),
            "printed": slot.cell.text,
            "against": table.against(slot),
        }
        formula = asserted(statement=record.title, **own)
        yield Statement(name, "formula", formula, [table.variables(slot)], slot.position, budget)
    if record.blanks:
        claim = asserted(locator=f"{record.locator}, the empty cells", **asdict(record.blanks))
        blanks = [case for slot in slots if slot.blank for case in table.cases(slot)]
        yield Statement(f"{source}/{record.id}/blanks", "claim", claim, blanks)


def judge_statement(source: str, statement: Statement, evaluator: Evaluator) -> Judged:
    item, budget = statement.item, statement.budget or Budget()
    with located(item):
        conditions = statement.conditions(evaluator)
        tallies = [condition.run(statement.points, budget) for condition in conditions]
        rivals = [
            Reading.rival(reading.name, _described(item.printed, reading), tally.summary())
            for reading, tally in zip(item.readings, tallies, strict=False)
        ]
        reason, sentences = _decision(item, tallies, rivals)
        if reason.verdict is Verdict.ERRATUM and _holds_to_base_ten(statement, evaluator, budget):
            reason = Reason.READINGS_DIFFER
            sentences.append("It holds if log is to base 10. To settle that, define log(x) under let.")
        if tallies and not item.damaged:
            sentences += _shown(item, evaluator, budget)
        is_wrong = reason in (Reason.FAILS, Reason.ONE_UNIT_OFF)
        repairs, mended = _repair(statement, conditions[0], evaluator, budget) if is_wrong else ([], "")
    common = _described(item.printed, item) if tallies else ""
    read = [address for tally in tallies for address in tally.readers]
    one_value = is_wrong and len(tallies[0].failing) == 1 and not tallies[0].holding
    address = address_fields(read[0] if read else None)
    if len(set(read)) != 1:
        address["key"] = ""
    check = Check(
        id=statement.id,
        source=source,
        locator=item.locator,
        kind=statement.kind,
        item=item.id,
        cell=statement.cell,
        **address,
        printed=item.printed,
        statement=item.statement,
        computed=mended,
        computed_exact=tallies[0].right_value if one_value and not item.pattern else "",
        verdict=reason.verdict,
        reason=reason,
        sentences=tuple(sentences),
        value=conditions[0].manner_of_failing(tallies[0]) if is_wrong and len(tallies) == 1 else "",
        readings=(*([Reading(common)] if common else []), *rivals, *repairs),
    )
    # Without a printed fragment, a statement is too much our own to be held against the text.
    is_evidence = reason is Reason.HOLDS and item.printed
    return Judged(check, would_hold=tallies[0].would_hold if is_evidence else None)


def under_readings(tallies: Sequence[Tally]) -> Reason:
    """Decide on a statement from its tally under each of its readings."""
    if untried := next((tally for tally in tallies if not tally.tried), None):
        return untried.missing[0].reason if untried.missing else Reason.NO_VALUE
    if not all(tally.failing for tally in tallies):
        return Reason.READINGS_DIFFER if any(tally.failing for tally in tallies) else Reason.HOLDS
    return Reason.ONE_UNIT_OFF if any(tally.is_close for tally in tallies) else Reason.FAILS


def _decision(item: Assertion, tallies: list[Testing], rivals: list[Reading]) -> tuple[Reason, list[str]]:
    if why := item.damaged or item.why_unchecked:
        return Reason.DAMAGED if item.damaged else Reason.SET_ASIDE, [why]
    reason = under_readings(tallies)
    if untried := next((tally for tally in tallies if not tally.tried), None):
        return reason, [untried.summary()]
    outcomes = [rival.in_detail for rival in rivals] if len(tallies) > 1 else [tallies[0].summary()]
    if item.quoted and reason is not Reason.HOLDS:
        return Reason.QUOTED, ["Quoted, so no new erratum.", item.quoted, *outcomes]
    return reason, outcomes


def _holds_to_base_ten(statement: Statement, evaluator: Evaluator, budget: Budget) -> bool:
    """Old print seldom says which logarithm it means. A `log` under `let` keeps its meaning."""
    item = statement.item
    if "log(" in item.printed + item.means + item.against and not evaluator.definition("log"):
        with suppress(DeludoError):
            conditions = statement.conditions(evaluator.given({"log(x)": "log10(x)"}))
            tallies = (condition.run(statement.points, budget) for condition in conditions)
            return any(tally.tried and not tally.failing for tally in tallies)
    return False


def _condition(item: Assertion, printed: str, meaning: Interpretation, evaluator: Evaluator) -> Condition:
    text = apply_reading(printed, meaning.read)
    fixed = match_pattern(item.pattern, text) if item.pattern else {}
    if fixed is None:
        raise DeludoError(f"'{text}' does not fit the pattern '{item.pattern}'")
    if twice := sorted(fixed.keys() & meaning.ranges.keys()):
        raise DeludoError(f"{twice[0]} is taken from the print by pattern, so it cannot have a range too")
    continues = (meaning.continues.count, meaning.continues.term) if meaning.continues else None
    evaluator = evaluator.given(meaning.let | {"printed": text}, continues)
    test = evaluator.parse(meaning.means or text)
    if meaning.against:
        sides = test.sides if isinstance(test, Comparison) else (("", test),)
        test = Comparison((*sides, ("=", evaluator.parse(meaning.against))))
    return Condition(test, meaning, fixed, evaluator)


def _described(printed: str, meaning: Interpretation) -> str:
    parts = [describe_reading(printed, meaning.read, meaning.reason) if meaning.read else meaning.reason]
    if (continues := meaning.continues) and continues.term:
        parts.append(f"Term j is taken to be {continues.term}, for {continues.count} terms in all.")
    return " ".join(filter(None, parts)) or meaning.reason


def _repair(
    statement: Statement, failed: Condition, evaluator: Evaluator, budget: Budget
) -> tuple[list[Reading], str]:
    """A repair is only offered as the right text once it has held like any other formula."""
    item, repair = statement.item, statement.item.repair
    if not repair:
        return [], ""
    mended = apply_reading(item.printed, repair.read)
    meaning = failed.meaning.under(replace(repair, read={}))
    tally = _condition(item, mended, meaning, evaluator).run(statement.points, budget)
    reading = Reading(_described(item.printed, repair), "Proposed repair.", tally.summary())
    return [reading], mended if tally.tried and not tally.failing and mended != item.printed else ""


def _shown(item: Assertion, evaluator: Evaluator, budget: Budget) -> Iterator[str]:
    evaluator = evaluator.given(item.let) if item.shows else evaluator
    for label, text in item.shows.items():
        value, _, lack = evaluator.formula(text)({}, budget)
        if not lack:
            yield f"{label} {shown(number(value), budget=budget)}.".replace("....", "...")
