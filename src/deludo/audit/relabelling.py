"""Labels whose meaning depends on the rest of their table, or on what it is compared with."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from deludo.audit.judged import Judged
from deludo.datasets import catalog
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.expression import Reference, walk
from deludo.sources.source import SourceTable
from deludo.tables.labels import Span, Variables

Judge = Callable[[SourceTable], tuple[list[Judged], list[str]]]


def as_meant(table: SourceTable, evaluator: Evaluator, judge: Judge) -> SourceTable:
    """Settle what such labels mean.

    Beside a row for `royal flush`, the row `straight flush` means only the rest, unless it fits better whole.
    """
    if table.record.against and _is_cumulative(table.record.against, evaluator):
        table = _relabelled(table, _at_the_edges)
    for key in table.keys:
        for whole, (part, rest) in key.parts.items():
            if {whole, part} <= {slot.variables.get(key.name) for slot in table.layout.slots}:
                narrowed = _relabelled(table, partial(_renamed, key.name, whole, rest))
                table = max(narrowed, table, key=lambda each: sum(cell.agrees for cell in judge(each)[0]))
    return table


def _is_cumulative(formula: str, evaluator: Evaluator) -> bool:
    references = (node for node in walk(evaluator.parse(formula)) if isinstance(node, Reference))
    return any(catalog.find(each.dataset).column(each.column).accumulates for each in references)


def _at_the_edges(variables: Variables) -> Variables:
    """Read `32 or more` as 32, since a cumulative column includes the rest already."""
    return variables | {
        name: span.edge for name, span in variables.items() if isinstance(span, Span) and span.bound
    }


def _renamed(key: str, old: str, new: str, variables: Variables) -> Variables:
    return variables | {key: new} if variables.get(key) == old else variables


def _relabelled(table: SourceTable, change: Callable[[Variables], Variables]) -> SourceTable:
    slots = [replace(slot, variables=change(slot.variables)) for slot in table.layout.slots]
    return replace(table, layout=replace(table.layout, slots=slots))
