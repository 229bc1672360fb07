"""A printed number, and what it stands for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import prod
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.dataset import Address, Kind
from deludo.core.errors import DeludoError, LimitError, Place
from deludo.documents.sheet import Cell
from deludo.formulas.evaluator import Evaluator
from deludo.sources.readings import apply_reading
from deludo.sources.records import TextFigure
from deludo.sources.source import SourceTable, is_one_column
from deludo.tables.slots import Slot

COUNTS = (Kind.INTEGER, Kind.SMALL)
_LISTS = (Kind.LIST, Kind.NESTED)
MAX_SPANNED = 20_000


class Printed(Struct, frozen=True, gc=False):
    """A number in a table or in the text, which gets a stand-in slot. It is compared `against` a formula.

    Under a label such as 7–13 it stands for the first case, and `further` has the others.
    """

    slot: Slot
    locator: str
    against: str
    given: Mapping[str, Any] | None
    address: Address | None
    is_span: bool = False
    further: Sequence["Printed"] = ()

    @property
    def variables(self) -> Mapping[str, Any]:
        """Where the address shows the variables they are not stored again, to spare memory."""
        if self.given is None and self.address:
            return self.address.variables | self.slot.variables
        return self.given or {}

    @property
    def kind(self) -> Kind | None:
        return self.address.column.kind if self.address else None


def cells_of(table: SourceTable, evaluator: Evaluator) -> Iterator[Printed]:
    """Yield each number of a table with what it stands for. A table of formulas has none."""
    if table.record.cells != "numbers":
        return
    locator_of, spanned = cache(evaluator.locator), 0
    for slot in table.layout.slots:
        if slot.blank:
            continue
        against, variables, spans = table.against(slot), table.variables(slot), slot.spans
        locate = None if slot.fault else locator_of(against)
        address = locate(variables) if locate else None
        if address and address.column.kind in _LISTS:
            _check_columns(address, table)
        given = None if address and not spans and is_one_column(against) else variables
        printed = Printed(slot, table.locator(slot), against, given, address, bool(spans))
        # To go on past the table's own cases of a slow game could take hours.
        if spans and locate and not (address and address.dataset.slow and spans[0].is_open):
            spanned += prod(len(span.values) for span in spans)
            if spanned > MAX_SPANNED:
                raise LimitError(f"the ranges of a table's keys are limited to {MAX_SPANNED:,} values in all")
            further = (replace(printed, given=case, address=locate(case)) for case in table.cases(slot)[1:])
            printed = replace(printed, further=tuple(further))
        yield printed


def figure_of(item: TextFigure, evaluator: Evaluator) -> Printed:
    address = evaluator.locator(item.against)({})
    if address and address.column.kind not in (*COUNTS, Kind.FRACTION):
        raise DeludoError(f"{item.against} holds no number; write a claim about it")
    slot = Slot(Cell(apply_reading(item.result or item.printed, item.read), Place(0)), 0, 0)
    return Printed(slot, item.locator, item.against, {}, address)


def places(numbers: Sequence[Printed]) -> dict[Address, object]:
    """Map each value that the numbers need to the first place that needs it, for messages."""
    every = (case for each in reversed(numbers) for case in (each, *each.further))
    return {case.address: case.slot.cell.place for case in every if case.address}


def _check_columns(address: Address, table: SourceTable) -> None:
    if address.column.kind is Kind.NESTED:
        raise DeludoError(f"{address.column.name} holds lists of lists, which no cell can be judged by")
    for columns in (table.record.listed, *table.record.symbols.values()):
        for name in columns:
            address.dataset.column(name)
