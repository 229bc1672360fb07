"""What a table may tabulate: a measure, in some form, under some convention of its game.

A scan ranks these hypotheses. An audit tries them when much of a table fails.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.dataset import NUMERIC, Column, Convention, Dataset, Kind
from deludo.notation.style import Heading

WHOLE = "whole"
"""In a row, beside its columns: the number of equally likely cases."""

_Figure = TypeVar("_Figure")


class Step(Enum):
    """A way to depart from a column as it is stored. The value names the result."""

    MORE_THAN = "the chance of more than so many"
    SHARE = "the share of all the cases"
    COMPLEMENT = "the complement"
    COUNT = "counted out of all the cases"
    OPPOSITE = "as the other side sees it"


class Measure(Struct, frozen=True, eq=False):
    """A quantity that a table may give: a column of a dataset, or something worked from it by `steps`.

    `template` is its formula, with `{0}` for the column. `of(row)` is its value, exact or in floats.
    """

    column: Column
    template: str
    of: Callable[[Mapping[str, Any]], Any]
    is_chance: bool
    is_count: bool
    steps: tuple[Step, ...] = ()

    def then(self, step: Step, template: str, change: Callable[[Any, Any], Any]) -> "Measure":
        """Derive a measure. `template` has `{}` for this one, and `change` takes its value and the row."""
        return replace(
            self,
            template=template.format(f"({self.template})" if self.steps else self.template),
            of=lambda row: change(self.of(row), row),
            steps=(*self.steps, step),
        )


class NumberForm(NamedTuple):
    """A way to print a chance as a bare number, such as per cent. `words` spell its `heading`."""

    heading: Heading
    words: str
    name: str
    template: str


def parts_in(scale: int) -> NumberForm:
    words, name = ("per cent", "per cents") if scale == 100 else (f"parts in {scale}", f"parts in {scale:,}")
    return NumberForm(Heading(scale=scale), words, name, f"{scale} * {{0}}")


USUAL_FORMS = (
    NumberForm(Heading(odds="against"), "odds against", "the odds against, to 1", "1 / {0} - 1"),
    NumberForm(Heading(odds="on"), "odds on", "the odds on, to 1", "{0} / (1 - {0})"),
    parts_in(100),
    parts_in(1000),
    NumberForm(Heading(one_in=True), "one chance in", "the N of '1 in N'", "1 / {0}"),
    parts_in(10**4),
)


def heading_words(heading: Heading) -> str:
    """Spell a heading so that the audit reads it in the same way."""
    forms = (*USUAL_FORMS, parts_in(heading.scale))
    return next((form.words for form in forms if any(heading) and form.heading == heading), "")


def measures_of(dataset: Dataset) -> Iterator[Measure]:
    for column in dataset.columns:
        if column.kind in NUMERIC:
            yield from derived_from(column, dataset)


def derived_from(column: Column, dataset: Dataset | None) -> Iterator[Measure]:
    """Yield the column itself, and then what may be worked from it. A mere formula has no dataset."""
    is_count = column.kind is not Kind.FRACTION
    yield (stored := Measure(column, "{0}", lambda row: row[column.name], column.chance, is_count))
    chances = [stored] if column.chance else []
    whole = dataset.clues.whole if dataset else ""
    if dataset and (single := column.accumulates):
        template = f"{{}} - {dataset.name}.{single}"
        chances.append(stored.then(Step.MORE_THAN, template, lambda v, row: v - row[single]))
    if dataset and is_count and whole and not any(each.chance for each in dataset.columns):
        share = stored.then(Step.SHARE, f"{{}} / ({whole})", lambda v, row: v / row[WHOLE])
        chances.append(replace(share, is_chance=True, is_count=False))
    complements = [each.then(Step.COMPLEMENT, "1 - {}", lambda v, _: 1 - v) for each in chances]
    yield from (each for each in (*chances, *complements) if each.steps)
    if whole and column.chance:
        for each in (*chances, *complements):
            counted = each.then(Step.COUNT, f"{{}} * ({whole})", lambda v, row: v * row[WHOLE])
            yield replace(counted, is_chance=False, is_count=True)
    if not (is_count or column.chance):
        yield stored.then(Step.OPPOSITE, column.opposite.formula, lambda v, _: -v)


def explained_by(
    convention: Convention,
    misfits: Sequence[_Figure],
    fitting: Sequence[_Figure],
    fits_under: Callable[[Convention, _Figure], bool],
) -> list[_Figure]:
    """Return the misfits that a convention explains, provided that more figures fit with it than without."""
    if len(misfits) < convention.fewest_explained:
        return []
    explained = [each for each in misfits if fits_under(convention, each)]
    gain = len(explained)
    for each in fitting:
        if gain < convention.fewest_explained:
            break
        if not fits_under(convention, each):
            gain -= 1
    return explained if gain >= convention.fewest_explained else []
