"""When much of a table fails, looks for the one simple reason."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from deludo.audit.causes.slips import significant
from deludo.audit.numbers.compare import Entry, fits
from deludo.core.checks import WRONG, Verdict
from deludo.core.dataset import Column, Dataset, Key, Kind
from deludo.datasets import catalog
from deludo.datasets.values import Address, Facts, NoValue
from deludo.notation import Figure

ENOUGH = Fraction(4, 5)
SAMPLE = 12
MANY = 10
# With fewer digits among the cells that it explains, some guess or other fits by chance.
EVIDENCE = 4
FULL_DECK = 52
MOST_NAMED = 8
OTHER_SETTINGS = range(9)
Cell = tuple[Address, Figure]


@dataclass(frozen=True)
class _Guess:
    """Another way to read the table: where each cell's value really lies, and what was done to it."""

    when: str
    move: Callable[[Address], Address] = lambda address: address
    change: Callable[[Any], Any] = lambda value: value
    rounds: bool = False


def diagnose(entries: Sequence[Entry], facts: Facts, roles: Mapping[str, str]) -> str:
    """A remark on the whole table, which the cells that it explains also take as their detail.

    `roles` says which keys the rows and the columns of a grid stand for.
    """
    judged = [entry for entry in entries if entry.address and entry.comparable]
    wrong = [entry for entry in judged if entry.check.verdict in WRONG]
    most = 2 * len(wrong) > len(judged)
    # Where values converge, a shift or another shoe changes only some cells. Then all must fit.
    many = len(wrong) >= MANY or (len(wrong) > 2 and 5 * len(wrong) >= len(judged))
    if len(wrong) < 2 or not (most or many):
        return ""
    if sum(len(significant(entry.check.printed)) or 1 for entry in wrong) < EVIDENCE:
        return ""
    needed = len(judged) * (ENOUGH if most else 1)
    cells = [(entry.address, entry.figure) for entry in judged if entry.address and entry.figure]
    # A guess costs little when tried on a few of the wrong cells first.
    sample = [(e.address, e.figure) for e in wrong[:: len(wrong) // SAMPLE + 1] if e.address and e.figure]
    best, fitting = None, [False]
    for guess in _guesses([address for address, _ in cells], facts, roles):
        if 2 * sum(_fitting(guess, sample, facts)) > len(sample):
            found = _fitting(guess, cells, facts)
            if sum(found) >= needed and sum(found) > sum(fitting):
                best, fitting = guess, found
        if all(fitting):
            break
    if not best:
        return ""
    for entry, fit in zip(judged, fitting, strict=True):
        if fit and entry.check.verdict in WRONG:
            entry.check.detail, entry.diagnosed = f"It fits when {best.when}.", True
    rest = [entry.check.locator for entry, fit in zip(judged, fitting, strict=True) if not fit]
    named = "; ".join(rest[:MOST_NAMED]) + "; and more" * (len(rest) > MOST_NAMED)
    return (
        f"The table fits when {best.when}: then {sum(fitting)} of its {len(cells)} cells agree. "
        "The cells that fail for this reason are probably no misprints."
    ) + f" Even so, these do not fit: {named}." * bool(rest)


def warn_of_failure(entries: Sequence[Entry]) -> str:
    """For explained entries with no diagnosis. One slip that is carried through a table needs no warning."""
    judged = [entry for entry in entries if entry.address and entry.comparable]
    wrong = [entry.check for entry in judged if entry.check.verdict in WRONG]
    if 2 * len(wrong) <= len(judged) or sum(check.verdict is not Verdict.CARRIED for check in wrong) < 2:
        return ""
    broken = sum(
        isinstance(entry.truth, int) and entry.figure.value.denominator > 1
        for entry in judged
        if entry.figure
    )
    found = (
        "they are fractions, where the dataset holds whole numbers"
        if 2 * broken > len(wrong)
        else "no simple reason was found"
    )
    return (
        f"Most cells fail ({len(wrong)} of {len(judged)}), and {found}. "
        "Make sure that the table tabulates what it is compared with before citing any of them."
    )


def _fitting(guess: _Guess, cells: Sequence[Cell], facts: Facts) -> list[bool]:
    moved = [guess.move(address) for address, _ in cells]
    for name in {address.dataset for address in moved}:
        facts.prepare_if_quick(name, [address.key for address in moved if address.dataset == name])

    def fit(address: Address, figure: Figure) -> bool:
        if guess.rounds and figure.notation == "integer":
            figure = replace(figure, approximate=True)
        with suppress(NoValue, ZeroDivisionError):
            return fits(figure, guess.change(facts.value(address)))
        return False

    return [fit(address, figure) for address, (_, figure) in zip(moved, cells, strict=True)]


def _guesses(addresses: list[Address], facts: Facts, roles: Mapping[str, str]) -> Iterator[_Guess]:
    if len({address.dataset for address in addresses}) > 1:
        return
    dataset = catalog.find(addresses[0].dataset)
    yield from _other_quantities(dataset, dataset.column(addresses[0].column))
    varying: dict[int, Any] = {}
    for index, key in enumerate(dataset.keys):
        values = {address.key[index] for address in addresses}
        if len(values) == 1:
            yield from _other_settings(index, key, values.pop())
        elif not key.choices:
            varying[index] = max(FULL_DECK, *values)
            yield from _other_orders(index, dataset, values, facts, roles)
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
            "its figures are the complement, the chance of the other side (for odds, give --odds against)",
            change=lambda value: 1 - value,
        )
    if column.name == "winner":
        yield _Guess("it names the other player", change=lambda value: -value % 3)
    else:
        yield _Guess("it takes the other player's side, with the signs reversed", change=lambda value: -value)
    if column.kind is Kind.FRACTION:
        yield _Guess("its figures are per cents", change=_scaled(100), rounds=True)
        if column.chance:
            yield _Guess(
                "its figures are the complement, in per cents",
                change=lambda value: 100 - 100 * value,
                rounds=True,
            )
        yield _Guess(
            "its figures are the N of '1 in N'", change=lambda value: 1 / Fraction(value), rounds=True
        )
        for power in range(3, 10):
            yield _Guess(f"its figures are parts in {10**power:,}", change=_scaled(10**power), rounds=True)
    for other in dataset.columns:
        if other != column and other.kind in (Kind.INTEGER, Kind.FRACTION, Kind.SMALL):
            yield _Guess(f"it is compared with {dataset.name}.{other.name}", _in_column(other.name))
            if other.chance:
                when = f"its figures are the complement of {dataset.name}.{other.name}"
                yield _Guess(when, _in_column(other.name), lambda value: 1 - value)


def _other_settings(index: int, key: Key, given: Any) -> Iterator[_Guess]:
    nearby = [] if key.choices else [given - key.step, given + key.step, *OTHER_SETTINGS]
    for value in dict.fromkeys([*key.choices, *nearby]):
        if value != given and key.admits(value):
            yield _Guess(f"{key.name} = {value}, not {given}", _rekeyed(index, lambda _, to=value: to))


def _other_orders(
    index: int, dataset: Dataset, values: set[Any], facts: Facts, roles: Mapping[str, str]
) -> Iterator[_Guess]:
    key = dataset.keys[index]
    lines = roles.get(key.name, "rows")
    if not key.ranged:
        ends: dict[tuple[Any, ...], Any] = {}
        for stored in facts.keys(dataset.name):
            ends[stored[:index]] = max(ends.get(stored[:index], key.low), stored[index])
        yield _Guess(
            f"its {lines} count {key.mirrored or f'{key.name} from the other end'} (it is mirrored)",
            _rekeyed(index, lambda keys: key.low + ends.get(keys[:index], 0) - keys[index]),
        )
    span = min(values) + max(values)
    yield _Guess(f"its {lines} run the other way", _rekeyed(index, lambda keys: span - keys[index]))
    for steps in (1, -1, 2, -2):
        shift = steps * key.step
        held = f"{key.name} {'+' if shift > 0 else '-'} {abs(shift)}"
        yield _Guess(
            f"its {lines} are shifted by {abs(steps)}, each holding the value for {held}",
            _rekeyed(index, lambda keys, by=shift: keys[index] + by),
        )


def _rekeyed(index: int, value: Callable[..., Any]) -> Callable[[Address], Address]:
    return lambda address: address.with_key(index, value(address.key))


def _in_column(column: str) -> Callable[[Address], Address]:
    return lambda address: address._replace(column=column)


def _scaled(parts: int) -> Callable[[Any], Any]:
    return lambda value: parts * value
