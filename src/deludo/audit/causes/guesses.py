"""The simple reasons for which a whole table may fail: it tabulates something else than it was said to."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from deludo.audit.hypotheses import USUAL_FORMS, Measure, Step, derived_from, measures_of, parts_in
from deludo.core.dataset import Address, Column, Key, Kind
from deludo.core.exact import exact_text
from deludo.notation.figure import nearest

# A key up to this makes a small case, whatever the table's own are.
SMALL_KEY = 52
OTHER_SETTINGS = range(9)
COMPLEMENT = "1 - {0}"
_SHILLING = Fraction(1, 20)


class Guess(Struct, frozen=True):
    """Another way to read a table. `when` completes "the table fits when".

    The figures are `formula` of the value, where the value is taken from another `column`, or with `keys`
    that are formulas in the table's own. `setting` is one other than `against` that would say so. A guess
    that is fitted to the figures needs `more_digits` of evidence.
    """

    when: str
    formula: str = "{}"
    keys: Mapping[str, str] = {}
    column: Column | None = None
    setting: tuple[str, str] | None = None
    more_digits: int = 0


def other_quantities(address: Address | None, are_chances: bool) -> Iterator[Guess]:
    """Guess at the complement, other forms and other columns. A formula's table has no `address`."""
    dataset = address.dataset if address else None
    own = address.column if address else Column("", Kind.FRACTION, "", chance=are_chances)
    for measure in derived_from(own, dataset):
        what = ", ".join(step.value for step in measure.steps)
        if what and Step.OPPOSITE not in measure.steps:
            yield Guess(f"its figures are {what}", measure.template)
        if not measure.is_count and measure.steps in ((), (Step.COMPLEMENT,), (Step.SHARE,)):
            yield from _in_other_forms(measure, what)
    yield Guess(own.opposite.words, own.opposite.formula)
    if not dataset:
        return
    for measure in measures_of(dataset):
        if measure.column is not own and measure.steps in ((), (Step.COMPLEMENT,)):
            name = f"{dataset.name}.{measure.column.name}"
            when = "its figures are the complement of" if measure.steps else "it is compared with"
            yield Guess(f"{when} {name}", measure.template, column=measure.column)


def _in_other_forms(measure: Measure, what: str) -> Iterator[Guess]:
    inner = f"({measure.template})" if what else measure.template
    forms = (*USUAL_FORMS, *(parts_in(10**power) for power in range(5, 10)))
    if Step.COMPLEMENT in measure.steps:
        forms = (parts_in(100),)
    for form in forms:
        if measure.is_chance or not form.heading.odds:
            when = f"its figures are {what}, in" if what else "its figures are"
            yield Guess(f"{when} {form.name}", form.template.format(inner))
    if measure.is_chance and not what:
        yield Guess("its odds of 1 to N mean one chance in N", "{0} / (1 + {0})")


def other_logarithms(against: str) -> Iterator[Guess]:
    if (common := re.sub(r"(?<![^\W\d])log(?=\s*\()", "log10", against)) != against:
        yield Guess("its logarithms are to base 10", common)


def other_scales(pairs: Sequence[tuple[Fraction, Any]], are_chances: bool) -> Iterator[Guess]:
    """Guess at a stake or a number of trials, from the ratios of some printed values to the true ones."""
    yield from _scales(pairs, "true values", "{}")
    if are_chances:
        complements = [(printed, 1 - value) for printed, value in pairs]
        yield from _scales(complements, "complements", f"({COMPLEMENT})")


def _scales(pairs: Sequence[tuple[Fraction, Any]], what: str, formula: str) -> Iterator[Guess]:
    ratios = [printed / value for printed, value in pairs if printed and value]
    scales = (scale for ratio in ratios for scale in _round_numbers_near(ratio) if abs(scale) not in (0, 1))
    for written in map(exact_text, dict.fromkeys(scales)):
        digits = len(re.sub("[-/]|0+$", "", written))
        yield Guess(
            f"its figures are {written} times the {what}", f"{written} * {formula}", more_digits=digits
        )


def _round_numbers_near(ratio: Fraction) -> Iterator[Fraction]:
    """Yield the numbers near a ratio that might be a stake or a share, the roundest first."""
    if abs(ratio) < 1:
        yield from (1 / each for each in _round_numbers_near(1 / ratio) if each)
        yield nearest(ratio / _SHILLING) * _SHILLING
    elif ratio < 10**30:
        places = len(exact_text(abs(nearest(ratio))))
        steps = [Fraction(10) ** max(places - kept, 0) for kept in (1, 2, 3, places)]
        yield from (nearest(ratio / step) * step for step in (*steps, Fraction(1, 2), _SHILLING))


def other_keys(keys: Sequence[tuple[Key, set[Any]]], roles: Mapping[str, str]) -> Iterator[Guess]:
    """Guess at shifted, reversed or exchanged keys. `roles` says which are the rows and the columns."""
    varying: dict[str, tuple[Key, int]] = {}
    for key, printed in keys:
        if len(printed) == 1:
            yield from _other_settings(key, *printed)
        elif all(isinstance(value, int) for value in printed):
            varying[key.name] = key, max(SMALL_KEY, *printed)
            lines = roles.get(key.name, "rows")
            yield from _mirrors(key, [other for other, _ in keys if other is not key], lines)
            reversed_key = f"{min(printed) + max(printed)} - {key.name}"
            yield Guess(f"its {lines} run the other way", keys={key.name: reversed_key})
            for steps in (1, -1, 2, -2):
                held = f"{key.name} {'+' if steps > 0 else '-'} {abs(steps) * key.step}"
                when = f"its {lines} are shifted by {abs(steps)}, each holding the value for {held}"
                yield Guess(when, keys={key.name: held})
    for one, other in itertools.combinations(varying, 2):
        (small, least), (_, most) = sorted((varying[one], varying[other]), key=lambda each: each[1])
        # An exchange must not call for far larger games than the table's own.
        if not small.ranged or most <= 2 * least:
            yield Guess(f"{one} and {other} change places", keys={one: other, other: one})


def _other_settings(key: Key, given: Any) -> Iterator[Guess]:
    nearby = [given - key.step, given + key.step, *OTHER_SETTINGS] if isinstance(given, int) else []
    for value in dict.fromkeys([*key.choices, *nearby]):
        if value != given and key.admits(value):
            when = f"{key.name} = {value}, not {given}"
            yield Guess(when, keys={key.name: str(value)}, setting=("where", f"{key.name}={value}"))


def _mirrors(key: Key, others: list[Key], lines: str) -> Iterator[Guess]:
    """A key that is counted within a case, or that no dataset has, may be counted from its other end."""
    if key.ranged and key.meaning:
        return
    names = [other.name for other in others if not other.choices]
    ends = [*names, *([" * ".join(names)] if names[1:] else []), *([str(key.high)] if key.high else [])]
    when = f"its {lines} count {key.mirrored or f'{key.name} from the other end'} (it is mirrored)"
    for end in ends:
        yield Guess(when, keys={key.name: f"{end}{f' + {key.low}' if key.low else ''} - {key.name}"})
