"""What a dataset is: its keys, its columns, their meaning, and how to build it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property, partial
from itertools import compress
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from deludo.core.checks import Reason, Refutation
from deludo.core.errors import LimitError, unknown
from deludo.core.exact import exact_text, nearest_float
from deludo.core.text import same_name

MAX_BYTES = 10**9
# What Python needs for a row, beside the digits of its values.
ROW_BYTES = 500
KeyValue = int | str
Keys = tuple[KeyValue, ...]
Case = Keys  # a value for each ranged key of a dataset
Row = tuple[Any, ...]
Builder = Callable[..., Iterable[Row]]

# What the keys of several games declare.
CARDS = ("cards", "cartes")
WITH_REPLACEMENT = dict.fromkeys(("∞", "inf", "infinite"), 0)


class Kind(Enum):
    """How a column's values are held. The first two are stored as an `_exact` and a `_float` column."""

    INTEGER = "exact integer"
    FRACTION = "exact fraction"
    SMALL = "int64"
    FLAG = "bool"
    LIST = "list of int64"
    NESTED = "list of lists of int64"


NUMERIC = (Kind.INTEGER, Kind.SMALL, Kind.FRACTION)


class Key(Struct, frozen=True):
    """An integer key that runs `low`, `low + step`, ..., or a text key with `choices`.

    A `ranged` key is an argument of the builder and has its range in the config; its `high` is the
    stated limit. The builder runs through the other keys itself. `mirrored` says what the key counts
    when a table runs it from the other end. A table's label may be a number followed by the key's name
    or one of its `nouns`, or else one of its `aliases`. A choice may also go by one of its `synonyms`.
    A key with a `default` may be left out. `parts` splits a choice in two: the part that a table may list
    apart, and the rest.
    """

    name: str
    meaning: str
    low: int = 0
    high: int | None = None
    step: int = 1
    choices: tuple[str, ...] = ()
    ranged: bool = True
    mirrored: str = ""
    nouns: tuple[str, ...] = ()
    aliases: Mapping[str, int] = {}
    synonyms: Mapping[str, str] = {}
    default: KeyValue | None = None
    parts: Mapping[str, tuple[str, str]] = {}

    def admits(self, value: KeyValue) -> bool:
        """Whether the game has such a case at all, within the limit or not."""
        if self.choices:
            return value in self.choices
        return isinstance(value, int) and value >= self.low and (value - self.low) % self.step == 0

    def choice(self, text: str) -> str | None:
        """The choice that this text names, in its own spelling."""
        names = {choice: choice for choice in self.choices} | dict(self.synonyms)
        return next((choice for name, choice in names.items() if same_name(name, text)), None)

    def domain(self) -> str:
        """The admitted values and the default, in words."""
        default = "" if self.default is None else f", by default {self.default}"
        if self.choices:
            return ", ".join(self.choices) + default
        if self.step > 1:
            return f"{self.low}, {self.low + self.step}, ... {self.high}{default}"
        return (f"from {self.low}" if self.high is None else f"{self.low}..{self.high}") + default


class Opposite(NamedTuple):
    """A value as the other side sees it: `formula` of it. `words` complete "the table fits when"."""

    words: str
    formula: str


_NEGATIVE = Opposite("it takes the other player's side, with the signs reversed", "-{}")


class Column(Struct, frozen=True, eq=False):
    """A column of values.

    `chance` marks a probability, which may be printed as odds or mistaken for its complement.
    `beyond` is the value where a key that the builder runs through goes past the stored rows (no
    order of 3 cards has 5 matches), or a function of all the keys that gives that value or None.
    `recurrences` are the ways in which a table's author may have worked an entry from earlier ones;
    they serve only to recognise a carried error. A column that `accumulates` another is the sum of that one
    from this row on.
    `refute(printed, *keys)` says why a text that prints this there is wrong, if it can.
    """

    name: str
    kind: Kind
    meaning: str
    chance: bool = False
    beyond: Any = None
    recurrences: tuple[str, ...] = ()
    opposite: Opposite = _NEGATIVE
    refute: Callable[..., Refutation | None] | None = None
    accumulates: str = ""

    @classmethod
    def of_chance(cls, name: str, meaning: str, **options: Any) -> "Column":
        return cls(name, Kind.FRACTION, meaning, chance=True, **options)

    @property
    def is_exact_pair(self) -> bool:
        return self.kind in (Kind.INTEGER, Kind.FRACTION)

    @property
    def stored_names(self) -> tuple[str, ...]:
        return (f"{self.name}_exact", f"{self.name}_float") if self.is_exact_pair else (self.name,)

    def without_row(self, keys: Keys) -> Any:
        """The value at keys that have no row, or None if there is none."""
        return self.beyond(*keys) if callable(self.beyond) else self.beyond


class Convention(NamedTuple):
    """Another way to play or to count. `values(*keys)` gives the columns under it.

    `words` complete "it is right if". It is believed only if it explains `fewest_explained` figures.
    """

    words: str
    values: Callable[..., Mapping[str, Any]]
    fewest_explained: int = 1


class Clues(NamedTuple):
    """How a scan knows a table of this dataset. With none declared, it goes by the name and the ranges.

    `words` are the starts of those that name the game. `ranges` are the cases tried on every table, and by
    default the dataset's own. Others are computed if a table or its words ask for them, and no key is past
    `reach`. `whole` is a formula for the number of equally likely cases. A figure that one of the
    `conventions` explains is not accused. `event` completes "the chance of", with each key in braces.
    Its words in square brackets are left out if their key has its default. `shorthand` is a regular
    expression for a way to name the game and a case at once, with a group for each key that it gives.
    If it `has_pair`, one label may give two keys, which are equal or have a fixed sum.
    """

    words: tuple[str, ...] = ()
    ranges: Any = None
    reach: int = 0
    whole: str = ""
    conventions: tuple[Convention, ...] = ()
    event: str = ""
    shorthand: str = ""
    has_pair: bool = False


class Dataset(Struct, frozen=True, eq=False, dict=True):
    """`build(*case)` yields the rows of one case: tuples of all the keys, then all the columns.

    `ranges` are the default ones, written as in the config. A case is computed whole, unless
    `build_some(*case, values)` can yield at less cost the rows whose last key has these values.
    `guard(*case)` raises LimitError for a case that is within each key's limit and still too large.
    `size(*case)` estimates a case's bytes, where many together could pass MAX_BYTES. A `slow` dataset is
    never computed on a mere guess at why a figure is wrong. One that comes from a `source`, and not from
    rules of play, is built by `build(folder, *case)`. `symbol` is what texts call its values.
    """

    name: str
    description: str
    keys: tuple[Key, ...]
    columns: tuple[Column, ...]
    build: Builder
    ranges: Any = {}
    build_some: Builder | None = None
    guard: Callable[..., None] | None = None
    size: Callable[..., int] | None = None
    slow: bool = False
    source: str = ""
    symbol: str = ""
    clues: Clues = field(default_factory=Clues)

    @cached_property
    def key_names(self) -> tuple[str, ...]:
        return tuple(key.name for key in self.keys)

    @cached_property
    def ranged_keys(self) -> tuple[Key, ...]:
        return tuple(key for key in self.keys if key.ranged)

    @cached_property
    def _are_ranged(self) -> tuple[bool, ...]:
        return tuple(key.ranged for key in self.keys)

    @cached_property
    def positions(self) -> dict[Column, int]:
        """Where each column stands in a row."""
        return {column: at for at, column in enumerate(self.columns, len(self.keys))}

    @cached_property
    def key_format(self) -> str:
        return ",".join(f"{name}=%s" for name in self.key_names)

    @cached_property
    def defaults(self) -> dict[str, KeyValue]:
        """The value of each key that may be left out."""
        return {key.name: key.default for key in self.keys if key.default is not None}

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

    def stored(self, row: Row) -> dict[str, Any]:
        """The row by its stored columns, with a pair of them for each exact value."""
        fields = dict(zip(self.key_names, row, strict=False))
        for column, value in zip(self.columns, row[len(self.keys) :], strict=True):
            is_pair = column.is_exact_pair and value is not None
            stored = (exact_text(value), nearest_float(value)) if is_pair else (value, None)
            fields.update(zip(column.stored_names, stored, strict=False))
        return fields

    def case_of(self, keys: Keys) -> Case:
        return tuple(compress(keys, self._are_ranged))

    def among(self, sources: Mapping[str, Path]) -> "Dataset":
        """Make the dataset ready to be built, given the folder of each source."""
        return replace(self, build=partial(self.build, sources[self.source])) if self.source else self

    def check_limits(self, *cases: Case, in_part: bool = False) -> None:
        """Refuse cases that are past a stated limit, each or together.

        The size of a case does not count if it is wanted only `in_part`, and can be built so.
        """
        for case in cases:
            self.check_case(case)
        if not (in_part and self.build_some):
            self.check_size(cases)

    def check_case(self, case: Case) -> None:
        """Refuse a case that is past a limit of its keys, whatever its size."""
        for key, value in zip(self.ranged_keys, case, strict=True):
            if key.high is not None and isinstance(value, int) and value > key.high:
                raise LimitError(f"{self.name} is limited to {key.name} <= {key.high}, not {value}")
        if self.guard:
            self.guard(*case)

    def check_size(self, cases: Sequence[Case], held: int = 0) -> int:
        """The bytes of these cases and those already `held`, if they are within the limit."""
        total = held + (sum(self.size(*case) for case in cases) if self.size else 0)
        if total > MAX_BYTES:
            names = " and ".join(key.name for key in self.ranged_keys)
            which = "these and the earlier" if held else f"these {len(cases):,}"
            raise LimitError(
                f"{self.name} for {which} values of {names} would pass the limit of "
                f"{MAX_BYTES // 10**6:,} MB of exact values. Ask for fewer at a time"
            )
        return total

    def rows(self, cases: Sequence[Case], last: Collection[KeyValue] | None = None) -> list[Row]:
        """Build these cases, once all are known to be within the limits. Rows come in key order.

        If only some values of the `last` key are needed, the other rows may be left out.
        """
        self.check_limits(*cases, in_part=last is not None)
        if last is not None and self.build_some:
            built = [row for case in cases for row in self.build_some(*case, last)]
        else:
            built = [row for case in cases for row in self.build(*case)]
        return sorted(built, key=itemgetter(slice(len(self.keys))))


class Address(Struct, frozen=True, gc=False):
    """Where one value lies."""

    dataset: Dataset
    column: Column
    key: Keys

    @property
    def variables(self) -> dict[str, KeyValue]:
        return dict(zip(self.dataset.key_names, self.key, strict=True))

    @property
    def key_text(self) -> str:
        return self.dataset.key_format % self.key

    def with_key(self, index: int, value: KeyValue) -> "Address":
        return Address(self.dataset, self.column, (*self.key[:index], value, *self.key[index + 1 :]))

    def in_column(self, name: str) -> "Address":
        return replace(self, column=self.dataset.column(name))


class NoValue(Exception):
    """There is no such value, or it is not computed. The message says which."""

    def __init__(self, message: str, reason: Reason = Reason.NO_VALUE) -> None:
        super().__init__(message)
        self.reason = reason


def find_dataset(name: str, datasets: Mapping[str, Dataset]) -> Dataset:
    if name not in datasets:
        raise unknown("dataset", name, datasets)
    return datasets[name]
