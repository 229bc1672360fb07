"""Audits one table, a source's or a user's own, cell by cell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from deludo.audit.causes.diagnose import diagnose, warn_of_failure
from deludo.audit.causes.explain import explain
from deludo.audit.context import Context
from deludo.audit.numbers.choices import judge_choice, judge_flag
from deludo.audit.numbers.compare import Entry, judge
from deludo.audit.statements.assertions import judge_assertion
from deludo.core.checks import Check, Verdict
from deludo.core.dataset import Kind
from deludo.core.errors import DeludoError, LimitError
from deludo.datasets import catalog
from deludo.datasets.values import Address, NoValue
from deludo.formulas.arithmetic import Undefined, number
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Lookup
from deludo.notation import Style, infer_decimal_mark
from deludo.sources.loading import located
from deludo.sources.records import Assertion, Table
from deludo.tables.labels import constant
from deludo.tables.layout import Layout, Slot, lay_out
from deludo.tables.sheet import Sheet

COUNTS = (Kind.INTEGER, Kind.SMALL)


@dataclass
class AuditedTable:
    """`remarks` concern the whole table; the diagnosis, if there is one, comes first."""

    checks: list[Check]
    remarks: list[str]


def table_layout(sheet: Sheet, table: Table) -> Layout:
    keys = (key for dataset in catalog.datasets().values() for key in dataset.keys)
    return lay_out(sheet, table, {key.name: key.choices for key in keys if key.choices})


def audit_table(context: Context, table: Table, sheet: Sheet) -> AuditedTable:
    layout = table_layout(sheet, table)
    if table.place:
        layout.refuse_faults(sheet)
    slots = [slot for slot in layout.slots if not slot.blank]
    remarks = [*sheet.remarks, *layout.remarks]
    if table.cells == "formulas":
        checks = [_judge_formula(context, table, slot) for slot in slots]
    else:
        entries = _entries(context, table, sheet, slots)
        checks = [entry.check for entry in entries]
        judge(entries)
        roles = {table.rows: "rows", table.columns: "columns"}
        diagnosis = diagnose(entries, context.facts, roles)
        with located(table):
            undiagnosed = [entry for entry in entries if not entry.diagnosed]
            explain(undiagnosed, context.facts, context.printed, context.evaluator(table.let))
        remarks = [*filter(None, [diagnosis or warn_of_failure(entries)]), *remarks]
        context.entries.extend(entries)
    if table.blanks:
        blanks = [_variables(table, slot) for slot in layout.slots if slot.blank]
        claim = _assertion(table, locator=f"{table.locator}, the empty cells", **dict(table.blanks))
        checks.append(judge_assertion(context, claim, "claim", key="blanks", cases=blanks))
    return AuditedTable(checks, remarks)


def _entries(context: Context, table: Table, sheet: Sheet, slots: list[Slot]) -> list[Entry]:
    evaluator = context.evaluator(table.let)
    with located(table):
        entries = [_entry(context, table, slot, evaluator) for slot in slots]
    if context.computes:
        _compute(context, sheet, slots, entries)
    for slot, entry, style in zip(slots, entries, _styles(table, slots, entries), strict=True):
        if slot.fault or slot.cell.damage:
            entry.check.verdict, entry.check.detail = Verdict.UNREADABLE, slot.fault or slot.cell.damage
            continue
        with located(table):
            find_truth(entry, _against(table, slot), evaluator.fresh())
            entry.check.id = context.identify(table.id, entry.check.key)
            if entry.truth is None and _kind(entry) in (Kind.LIST, Kind.FLAG):
                continue
            if isinstance(entry.truth, list) and entry.address:
                judge_choice(entry, entry.address, table, context.facts)
                continue
        if isinstance(entry.truth, bool):
            judge_flag(entry)
            continue
        try:
            entry.read(slot.cell.text, style, table.approximate)
        except LimitError as error:
            raise LimitError(f"{sheet.path}, {slot.cell.place}: {error}") from None
    for entry in entries:
        entry.check.id = entry.check.id or context.identify(table.id, entry.check.key or "no-key")
    return entries


def find_truth(entry: Entry, against: str, evaluator: Evaluator) -> None:
    """Give the entry the value that it should have, or the reason why there is none."""
    try:
        if entry.address:
            entry.truth = evaluator.facts.value(entry.address)
        else:
            entry.truth = number(evaluator.evaluate(against, entry.variables))
    except NoValue as reason:
        entry.check.detail = str(reason)
    except Undefined as reason:
        entry.check.detail = f"the formula for its value {reason}"
    if evaluator.looked_up:
        name_address(entry.check, evaluator.looked_up[0])


def aim(entry: Entry, against: str, evaluator: Evaluator) -> None:
    """Give the entry its address, if `against` names one value of a dataset."""
    node = evaluator.parse(against)
    if isinstance(node, Lookup):
        try:
            entry.address = evaluator.address(node, entry.variables)
        except (Undefined, NoValue):
            return
        column = catalog.find(node.dataset).column(node.column)
        if column.kind is Kind.NESTED:
            raise DeludoError(f"{node.dataset}.{node.column} holds lines of play; audit those as a strategy")
        name_address(entry.check, entry.address)


def name_address(check: Check, address: Address) -> None:
    check.dataset, check.column, check.key = address.dataset, address.column, address.key_text


def is_count(entry: Entry) -> bool:
    return _kind(entry) in COUNTS


def _kind(entry: Entry) -> Kind | None:
    return entry.address and catalog.find(entry.address.dataset).column(entry.address.column).kind


def _entry(context: Context, table: Table, slot: Slot, evaluator: Evaluator) -> Entry:
    check = Check(
        id="",
        source=context.source,
        locator=_locator(table, slot),
        kind="cell",
        printed=slot.cell.text,
        verdict=Verdict.UNCHECKED,
        item=table.id,
        cell=f"{slot.row + 1},{slot.column + 1}",
    )
    entry = Entry(check, variables=_variables(table, slot), heading=slot.column_label)
    if not slot.fault:
        aim(entry, _against(table, slot), evaluator.fresh())
    if entry.address:
        dataset = catalog.find(entry.address.dataset)
        entry.worked_from = dataset.column(entry.address.column).recurrences
        entry.variables = {**entry.variables, **dict(zip(dataset.key_names, entry.address.key, strict=True))}
    return entry


def _compute(context: Context, sheet: Sheet, slots: list[Slot], entries: list[Entry]) -> None:
    """Work out what the table needs, once every cell is seen to be within the limits."""
    wanted: dict[str, list[Any]] = {}
    for slot, entry in zip(slots, entries, strict=True):
        if entry.address:
            try:
                context.facts.check_limits(entry.address)
            except LimitError as error:
                raise LimitError(f"{sheet.path}, {slot.cell.place}: {error}") from None
            wanted.setdefault(entry.address.dataset, []).append(entry.address.key)
    for name, keys in wanted.items():
        try:
            context.facts.prepare(name, keys)
        except LimitError as error:
            raise LimitError(f"{sheet.path}: {error}") from None


def _styles(table: Table, slots: list[Slot], entries: list[Entry]) -> Iterator[Style]:
    typed = (slot.cell.text for slot in slots if not slot.cell.decimal_mark and not slot.cell.damage)
    mark = table.decimal_mark or infer_decimal_mark(typed, all(map(is_count, entries)))
    styles = {whole: Style(mark, whole, table.unit, table.odds) for whole in (False, True)}
    for slot, entry in zip(slots, entries, strict=True):
        style = styles[is_count(entry)]
        yield replace(style, decimal_mark=slot.cell.decimal_mark) if slot.cell.decimal_mark else style


def _judge_formula(context: Context, table: Table, slot: Slot) -> Check:
    variables = _variables(table, slot)
    formula = _assertion(
        table,
        locator=_locator(table, slot),
        printed=slot.cell.text,
        statement=table.title,
        against=_against(table, slot),
    )
    key = ",".join(f"{name}={value}" for name, value in variables.items())
    check = judge_assertion(context, formula, "formula", key=key, cases=[variables])
    check.cell = f"{slot.row + 1},{slot.column + 1}"
    return check


def _assertion(table: Table, **fields: Any) -> Assertion:
    return Assertion.model_construct(id=table.id, place=table.place, let=table.let, **fields)


def _variables(table: Table, slot: Slot) -> dict[str, Any]:
    given = {name: constant(value) for name, value in table.where.items()} | slot.variables
    given.pop("against", None)
    return given


def _against(table: Table, slot: Slot) -> str:
    return str(slot.variables.get("against", table.against))


def _locator(table: Table, slot: Slot) -> str:
    """A source's cell is found on the page, a user's in the file."""
    if not table.place:
        return slot.cell.place
    column = f", column {slot.column_label}" if table.columns or table.column_labels else ""
    return f"{table.locator}, row {slot.row_label}{column}"
