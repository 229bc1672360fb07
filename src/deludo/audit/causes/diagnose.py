"""When much of a table fails, looks for the one simple reason."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from operator import mul
from typing import Any

from deludo.audit.causes.slips import significant
from deludo.audit.judged import Judged
from deludo.audit.numbers.compare import fits
from deludo.core.checks import WRONG, Reason, Verdict
from deludo.core.dataset import Address, Case, Column, Dataset, Key, Kind
from deludo.datasets.values import Values
from deludo.notation import Figure

ENOUGH = Fraction(4, 5)
SAMPLE = 12
MANY = 10
# With fewer digits among the cells that it explains, some guess or other fits by chance.
EVIDENCE = 4
# A key up to this makes a small case, whatever the table's own are.
SMALL_KEY = 52
MOST_NAMED = 8
OTHER_SETTINGS = range(9)


@dataclass(frozen=True)
class _Guess:
    """Another way to read the table: where each cell's value really lies, and what was done to it."""

    when: str
    move: Callable[[Address], Address] = lambda address: address
    change: Callable[[Any], Any] = lambda value: value
    rounds: bool = False


def diagnose(numbers: Sequence[Judged], values: Values, roles: Mapping[str, str]) -> tuple[list[Judged], str]:
    """A remark on the whole table, and its numbers, of which those that the remark explains say so.

    `roles` says which keys the rows and the columns of a grid stand for.
    """
    judged = _comparable(numbers)
    wrong = [each for each in judged if each.check.verdict in WRONG]
    most = 2 * len(wrong) > len(judged)
    # Where values converge, a shift or another shoe changes only some cells. Then all must fit.
    many = len(wrong) >= MANY or (len(wrong) > 2 and 5 * len(wrong) >= len(judged))
    digits = sum(len(significant(each.check.printed)) or 1 for each in wrong)
    if len(wrong) < 2 or not (most or many) or digits < EVIDENCE:
        return list(numbers), ""
    needed = len(judged) * (ENOUGH if most else 1)
    addresses = [each.address for each in judged if each.address]
    own = {address.dataset.case_of(address.key) for address in addresses}
    # A guess costs little when tried on a few of the wrong cells first.
    sample = wrong[:: len(wrong) // SAMPLE + 1]
    best, fitting = None, [False]
    for guess in _guesses(addresses, values, roles):
        if 2 * sum(_fitting(guess, sample, values, own)) > len(sample):
            found = _fitting(guess, judged, values, own)
            if sum(found) >= needed and sum(found) > sum(fitting):
                best, fitting = guess, found
        if all(fitting):
            break
    if not best:
        return list(numbers), ""
    fit = dict(zip((each.check.id for each in judged), fitting, strict=True))
    why = {"reason": Reason.WHOLE_TABLE, "sentences": (f"It fits when {best.when}.",)}
    remark = (
        f"The table fits when {best.when}: then {sum(fitting)} of its {len(judged)} cells agree. "
        "The cells that fail for this reason are probably no misprints."
    )
    if rest := [each.check.locator for each in judged if not fit[each.check.id]]:
        more = "; and more" if len(rest) > MOST_NAMED else ""
        remark += f" Even so, these do not fit: {'; '.join(rest[:MOST_NAMED])}{more}."
    return [n.amended(**why) if n.is_slip and fit.get(n.check.id) else n for n in numbers], remark


def warn_of_failure(numbers: Sequence[Judged]) -> str:
    """For explained numbers with no diagnosis. One slip that is carried through a table needs no warning."""
    judged = _comparable(numbers)
    wrong = [each.check for each in judged if each.check.verdict in WRONG]
    if 2 * len(wrong) <= len(judged) or sum(check.verdict is not Verdict.CARRIED for check in wrong) < 2:
        return ""
    broken = sum(isinstance(n.truth, int) and n.figure.value.denominator > 1 for n in judged if n.figure)
    fractions = "they are fractions, where the dataset holds whole numbers"
    found = fractions if 2 * broken > len(wrong) else "no simple reason was found"
    return (
        f"Most cells fail ({len(wrong)} of {len(judged)}), and {found}. "
        "Make sure that the table tabulates what it is compared with before citing any of them."
    )


def _comparable(numbers: Sequence[Judged]) -> list[Judged]:
    return [each for each in numbers if each.address and each.figure and each.truth is not None]


def _fitting(guess: _Guess, numbers: Sequence[Judged], values: Values, own: set[Case]) -> list[bool]:
    def fit(figure: Figure | None, value: Any) -> bool:
        if figure and guess.rounds and figure.notation == "integer":
            figure = replace(figure, approximate=True)
        with suppress(ZeroDivisionError):
            return figure is not None and value is not None and fits(figure, guess.change(value))
        return False

    moved = values.guess([guess.move(each.address) for each in numbers if each.address], own)
    return [fit(each.figure, value) for each, value in zip(numbers, moved, strict=True)]


def _guesses(addresses: list[Address], values: Values, roles: Mapping[str, str]) -> Iterator[_Guess]:
    if len({address.dataset for address in addresses}) > 1:
        return
    dataset = addresses[0].dataset
    yield from _other_quantities(dataset, addresses[0].column)
    varying: dict[int, Any] = {}
    for index, key in enumerate(dataset.keys):
        printed = {address.key[index] for address in addresses}
        if len(printed) == 1:
            yield from _other_settings(index, key, printed.pop())
        elif not key.choices:
            varying[index] = max(SMALL_KEY, *printed)
            lines = roles.get(key.name, "rows")
            if not key.ranged and not dataset.build_some:
                yield _mirror(index, lines, addresses, values)
            yield from _other_orders(index, key, printed, lines)
    for one, other in itertools.combinations(varying, 2):
        small, large = sorted((one, other), key=varying.__getitem__)
        if dataset.keys[small].ranged and varying[large] > 2 * varying[small]:
            continue  # It would call for far larger games than the table's own.
        yield _Guess(
            f"{dataset.keys[one].name} and {dataset.keys[other].name} change places",
            lambda at, a=one, b=other: at.with_key(a, at.key[b]).with_key(b, at.key[a]),  # type: ignore[misc]
        )


def _other_quantities(dataset: Dataset, column: Column) -> Iterator[_Guess]:
    if column.chance:
        yield _Guess(
            "its figures are the complement, the chance of the other side "
            "(for odds, give --odds against, or odds: against in a source)",
            change=lambda value: 1 - value,
        )
    yield _Guess(column.opposite.words, change=column.opposite.of)
    if column.kind is Kind.FRACTION:
        yield _Guess("its figures are per cents", change=partial(mul, 100), rounds=True)
        if column.chance:
            when = "its figures are the complement, in per cents"
            yield _Guess(when, change=lambda value: 100 - 100 * value, rounds=True)
        yield _Guess("its figures are the N of '1 in N'", change=partial(Fraction, 1), rounds=True)
        for parts in (10**power for power in range(3, 10)):
            yield _Guess(f"its figures are parts in {parts:,}", change=partial(mul, parts), rounds=True)
    for other in dataset.columns:
        if other != column and other.kind in (Kind.INTEGER, Kind.FRACTION, Kind.SMALL):
            moved = partial(Address._replace, column=other)
            yield _Guess(f"it is compared with {dataset.name}.{other.name}", moved)
            if other.chance:
                when = f"its figures are the complement of {dataset.name}.{other.name}"
                yield _Guess(when, moved, lambda value: 1 - value)


def _other_settings(index: int, key: Key, given: Any) -> Iterator[_Guess]:
    nearby = [] if key.choices else [given - key.step, given + key.step, *OTHER_SETTINGS]
    for value in dict.fromkeys([*key.choices, *nearby]):
        if value != given and key.admits(value):
            yield _Guess(f"{key.name} = {value}, not {given}", _rekeyed(index, lambda _, to=value: to))


def _mirror(index: int, lines: str, addresses: list[Address], values: Values) -> _Guess:
    dataset = addresses[0].dataset
    key = dataset.keys[index]
    ends: dict[tuple[Any, ...], Any] = {}
    for keys in values.keys(dataset, {dataset.case_of(address.key) for address in addresses}):
        ends[keys[:index]] = max(ends.get(keys[:index], key.low), keys[index])
    when = f"its {lines} count {key.mirrored or f'{key.name} from the other end'} (it is mirrored)"
    return _Guess(when, _rekeyed(index, lambda keys: key.low + ends.get(keys[:index], 0) - keys[index]))


def _other_orders(index: int, key: Key, printed: set[Any], lines: str) -> Iterator[_Guess]:
    span = min(printed) + max(printed)
    yield _Guess(f"its {lines} run the other way", _rekeyed(index, lambda keys: span - keys[index]))
    for steps in (1, -1, 2, -2):
        shift = steps * key.step
        held = f"{key.name} {'+' if shift > 0 else '-'} {abs(shift)}"
        when = f"its {lines} are shifted by {abs(steps)}, each holding the value for {held}"
        yield _Guess(when, _rekeyed(index, lambda keys, by=shift: keys[index] + by))


def _rekeyed(index: int, value: Callable[..., Any]) -> Callable[[Address], Address]:
    return lambda address: address.with_key(index, value(address.key))
