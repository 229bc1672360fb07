"""Finds a source's malformed formulas before any job, by trying each once on stand-in values."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any

from deludo.audit.causes.explain import with_cited
from deludo.audit.printed import cells_of, figure_of, places
from deludo.audit.statements.assertions import statements_of_table, statements_of_text
from deludo.audit.statements.series import judge_sums, judge_terms
from deludo.core.dataset import Address, Dataset, KeyValue, Kind
from deludo.core.errors import LimitError, unknown, within
from deludo.datasets import catalog
from deludo.datasets.values import Values
from deludo.formulas.budget import Budget
from deludo.formulas.evaluator import Evaluator
from deludo.formulas.reals.arithmetic import number
from deludo.sources.records import Item, located
from deludo.sources.source import Source

# Enough for a range such as 9..dataset.n not to be empty.
STAND_IN_KEY = 12
# A search may never end on stand-in values.
MAX_READS = 1_000


class _StandIns:
    """Takes the place of the datasets, and answers every look-up at once with a dummy value."""

    def __init__(self) -> None:
        self.datasets: Mapping[str, Dataset] = catalog.datasets()
        self.reads = 0

    def value(self, address: Address) -> Any:
        self.reads += 1
        if self.reads > MAX_READS:
            raise LimitError("it has been rehearsed enough")
        return {Kind.FLAG: True, Kind.LIST: [1], Kind.NESTED: [[1]]}.get(address.column.kind, 1)

    def largest(self, dataset: Dataset, index: int) -> KeyValue:
        self.reads += 1
        return STAND_IN_KEY

    @contextmanager
    def trying(self, item: Item | None = None) -> Iterator[None]:
        """Ignore a limit that is met on stand-in values, since the true ones may not meet it."""
        self.reads = 0
        try:
            with located(item) if item else nullcontext():
                yield
        except LimitError:
            if not self.reads:
                raise


def rehearse(source: Source, values: Values) -> None:
    """Raise any error that the audit would. `values` is asked only whether a request is within limits."""
    for each in source.by_witness:
        _rehearse_witness(each, values)


def _rehearse_witness(source: Source, values: Values) -> None:
    about, stand_ins = source.description, _StandIns()
    evaluator = Evaluator(stand_ins, about.let, about.dots_multiply)
    statements = list(statements_of_text(source))
    for table in source.tables:
        statements += statements_of_table(source.name, table)
        with stand_ins.trying(table.record):
            own = evaluator.given(table.record.let)
            cells = list(cells_of(table, own))
            for each in {(cell.against, *cell.variables): cell for cell in cells}.values():
                if not (each.address or each.slot.fault):
                    _try(own, each.against, each.variables)
                if rule := table.record.rule_of_thumb:
                    _try(own, rule.gives, each.variables)
        with located(table.record), within(table.sheet.path):
            values.missing(places(cells))
    earlier: dict[str, int] = {}
    for item in (each for each in source.figures if each.against):
        with stand_ins.trying(item):
            values.missing(places([printed := figure_of(item, evaluator)]))
            ruled = [item.rule_of_thumb.gives] if item.rule_of_thumb else []
            for formula in (item.against, *ruled, *(reading.against for reading in item.readings)):
                _try(evaluator, formula, {})
            working = with_cited(item.worked_from or "0", earlier)
            _try(evaluator, working, printed.address.variables if printed.address else {})
        earlier[item.id] = STAND_IN_KEY
    numbers = [item.id for item in (*source.figures, *(table.record for table in source.tables))]
    for correction in source.corrections:
        if (named := correction.corrects.partition("/")[0]) not in numbers:
            with located(correction):
                raise unknown("figure or table", named, numbers)
    for statement in statements:
        with stand_ins.trying(statement.item):
            budget = statement.budget or Budget()
            for condition in statement.conditions(evaluator):
                condition.run(statement.points, budget, enough=1)
                for text in statement.item.shows.values():
                    _try(evaluator.given(statement.item.let), text, {}, budget)
    evaluator = Evaluator(stand_ins, about.let, dots_multiply=True)
    for judge in (judge_terms, judge_sums):
        with stand_ins.trying():
            judge(source.name, source.series, evaluator, enough=1)


def _try(evaluator: Evaluator, text: str, variables: Mapping[str, Any], budget: Budget | None = None) -> None:
    value, _, lack = evaluator.formula(text)(variables, budget)
    if not lack:
        number(value)
