"""What a dataset is: its keys, its columns, their meaning, and how to build it.

Declarations are read on every start of the workflow and of the command line, so a declaring module
imports its game inside the builder, never at the top.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from deludo.core.errors import LimitError, unknown

KeyValue = int | str
Case = Mapping[str, KeyValue]
Row = tuple[Any, ...]


class Kind(Enum):
    """How a column's values are held. The first two are stored as an `_exact` and a `_float` column."""

    INTEGER = "exact integer"
    FRACTION = "exact fraction"
    SMALL = "int64"
    FLAG = "bool"
    LIST = "list of int64"
    NESTED = "list of lists of int64"


@dataclass(frozen=True)
class Key:
    """An integer key that runs `low`, `low + step`, ..., or a text key with `choices`.

    A `ranged` key is an argument of the builder and has its range in the config; its `high` is the
    stated limit. The builder runs through the other keys itself. `mirrored` says what the key counts
    when a table runs it from the other end.
    """

    name: str
    meaning: str
    low: int = 0
    high: int | None = None
    step: int = 1
    choices: tuple[str, ...] = ()
    ranged: bool = True
    mirrored: str = ""

    def admits(self, value: KeyValue) -> bool:
        """Whether the game has such a case at all, within the limit or not."""
        if self.choices:
            return value in self.choices
        return isinstance(value, int) and value >= self.low and (value - self.low) % self.step == 0

    def domain(self) -> str:
        """The admitted values, in words."""
        if self.choices:
            return ", ".join(self.choices)
        if self.step > 1:
            return f"{self.low}, {self.low + self.step}, ... {self.high}"
        return f"from {self.low}" if self.high is None else f"{self.low}..{self.high}"


@dataclass(frozen=True)
class Column:
    """A column of values.

    `chance` marks a probability, which may be printed as odds or mistaken for its complement.
    `beyond` is the value where a key that the builder runs through goes past the stored rows (no
    order of 3 cards has 5 matches). `recurrences` are the ways in which a table's author may have
    worked an entry from earlier ones; they serve only to recognise a carried error.
    """

    name: str
    kind: Kind
    meaning: str
    chance: bool = False
    beyond: Any = None
    recurrences: tuple[str, ...] = ()

    @property
    def is_exact_pair(self) -> bool:
        return self.kind in (Kind.INTEGER, Kind.FRACTION)

    @property
    def stored_names(self) -> tuple[str, ...]:
        return (f"{self.name}_exact", f"{self.name}_float") if self.is_exact_pair else (self.name,)


@dataclass(frozen=True)
class Dataset:
    """`build(**case)` yields the rows of one case: tuples of all the keys, then all the columns.

    A case gives a value to each ranged key. `guard(**case)` raises LimitError for a case that is
    within each key's limit and still too large. `build` is None for the one dataset that comes from
    a text, whose builder the audit side supplies. A `slow` dataset is never computed on a mere guess
    that a neighbouring case explains a slip. `build_some(*keys_before, values)`, where a whole case is
    costly, yields at least the rows whose last key has these values.
    """

    name: str
    description: str
    keys: tuple[Key, ...]
    columns: tuple[Column, ...]
    build: Callable[..., Iterable[Row]] | None
    guard: Callable[..., None] | None = None
    slow: bool = False
    build_some: Callable[..., Iterable[Row]] | None = None

    @property
    def key_names(self) -> tuple[str, ...]:
        return tuple(key.name for key in self.keys)

    @property
    def ranged_keys(self) -> tuple[Key, ...]:
        return tuple(key for key in self.keys if key.ranged)

    def key(self, name: str) -> Key:
        for key in self.keys:
            if key.name == name:
                return key
        raise unknown(f"{self.name} key", name, self.key_names)

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise unknown(f"{self.name} column", name, (column.name for column in self.columns))

    def check_limits(self, case: Case) -> None:
        """Refuse a case that is past a stated limit."""
        for key in self.ranged_keys:
            value = case[key.name]
            if isinstance(value, int) and key.high is not None and value > key.high:
                raise LimitError(f"{self.name} is limited to {key.name} <= {key.high}; {value} was asked for")
        if self.guard:
            self.guard(**case)

    def rows(self, cases: Iterable[Case]) -> list[Row]:
        """Build these cases, once all are known to be within the limits. Rows come in key order."""
        assert self.build, f"{self.name} has no builder"
        wanted = list(cases)
        for case in wanted:
            self.check_limits(case)
        built = [row for case in wanted for row in self.build(**case)]
        return sorted(built, key=lambda row: row[: len(self.keys)])
