"""Labels whose meaning depends on the rest of their table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deludo.audit.judged import Judged
from deludo.core.checks import Verdict
from deludo.core.dataset import Key
from deludo.sources.source import SourceTable
from deludo.tables.labels import Labelled, Span

_CUMULATIVE = ".at_least"


def as_meant(
    table: SourceTable, judge: Callable[[SourceTable], tuple[list[Judged], list[str]]]
) -> SourceTable:
    """Where a part of a choice is listed apart, the choice means the rest, unless it fits only whole."""
    if table.record.against.endswith(_CUMULATIVE):
        table = _relabelled(table, _from_the_first)
    for key in table.keys:
        for whole, (part, rest) in key.parts.items():
            is_whole = any(slot.variables.get(key.name) == whole for slot in table.layout.slots)
            if is_whole and any(_names(slot.row_label, key, part) for slot in table.layout.slots):
                narrowed = _narrowed(table, key, whole, rest)
                table = max(narrowed, table, key=lambda each: _agreeing(judge(each)[0]))
    return table


def _from_the_first(variables: Labelled) -> Labelled:
    """`32 or more` says what the column says already."""
    return {n: v.values[0] if isinstance(v, Span) and v.is_open else v for n, v in variables.items()}


def _names(label: str, key: Key, choice: str) -> bool:
    """Whatever words follow the name."""
    words = label.split()
    return any(key.choice(" ".join(words[:count]).rstrip(",:;")) == choice for count in range(1, 5))


def _narrowed(table: SourceTable, key: Key, whole: str, rest: str) -> SourceTable:
    return _relabelled(
        table, lambda given: given | {key.name: rest} if given.get(key.name) == whole else given
    )


def _relabelled(table: SourceTable, change: Callable[[Labelled], Labelled]) -> SourceTable:
    slots = [replace(slot, variables=change(slot.variables)) for slot in table.layout.slots]
    return replace(table, layout=replace(table.layout, slots=slots))


def _agreeing(cells: Sequence[Judged]) -> int:
    return sum(each.check.verdict is Verdict.AGREES for each in cells)
