"""Says what probably happened to each wrong number, where there is evidence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from deludo.audit.causes import slips
from deludo.audit.numbers.compare import Entry, fits
from deludo.core.checks import WRONG, Verdict
from deludo.core.errors import LimitError
from deludo.datasets import catalog
from deludo.datasets.values import Address, Facts, NoValue
from deludo.formulas.arithmetic import Undefined, number
from deludo.formulas.evaluator import Evaluator

Printed = dict[Address, Entry]
MAX_ROUNDED_PLACES = 8


def explain(entries: Sequence[Entry], facts: Facts, earlier: Printed, evaluator: Evaluator) -> None:
    """Explain the wrong entries of one table. `earlier` gathers what a source has printed so far."""
    repeats = Counter((entry.address, entry.heading) for entry in entries)
    table = {entry.address: entry for entry in entries if entry.address}
    for entry in entries:
        check = entry.check
        if check.verdict in WRONG and not _carried(entry, earlier, evaluator.fresh()):
            repeated = entry.address and repeats[entry.address, entry.heading] > 1
            said = [
                f"The key {_spaced(entry.address)} is repeated." if entry.address and repeated else "",
                check.detail,
                _exchange(entry, table) or _cause(entry, facts, bool(repeated), earlier, evaluator.fresh()),
            ]
            check.detail = " ".join(filter(None, said))
        if entry.address and entry.figure:
            earlier[entry.address] = entry


def _cause(entry: Entry, facts: Facts, repeated: bool, earlier: Printed, evaluator: Evaluator) -> str:
    if not entry.figure:
        return ""
    if entry.check.verdict is Verdict.LAST_PLACE:
        return slips.double_rounding(entry.figure, entry.truth) or _rounded_intermediate(
            entry, earlier, evaluator
        )
    digits = slips.scale_slip(entry.figure, entry.truth) or slips.digit_slip(
        entry.figure.text, entry.check.computed
    )
    neighbour = _neighbour(entry, facts) if repeated or slips.is_distinctive(entry.figure) else ""
    return " ".join(filter(None, [neighbour, digits])) or _rounded_intermediate(entry, earlier, evaluator)


def _carried(entry: Entry, earlier: Printed, evaluator: Evaluator) -> bool:
    """Mark the entry as carried, if it is correctly worked from an earlier figure that is wrong."""
    for formula, inputs in _workings(entry, earlier, evaluator):
        origins = [used.check for used in inputs.values() if used.check.verdict in WRONG]
        printed = {address: used.figure.value for address, used in inputs.items() if used.figure}
        if origins and _gives(formula, printed, entry, evaluator):
            origin = origins[0]
            entry.check.verdict = Verdict.CARRIED
            entry.check.follows_from = origin.follows_from or origin.id
            entry.check.detail = (
                f"Correctly worked from the wrong figure {origin.printed} ({origin.locator})."
            )
            return True
    return False


def _rounded_intermediate(entry: Entry, earlier: Printed, evaluator: Evaluator) -> str:
    if not (entry.figure and entry.figure.approximate and slips.is_distinctive(entry.figure)):
        return ""
    for formula, inputs in _workings(entry, earlier, evaluator):
        printed = {address: used.figure.value for address, used in inputs.items() if used.figure}
        if _gives(formula, printed, entry, evaluator):
            return "It follows from the rounded figures printed before it."
        for places in range(MAX_ROUNDED_PLACES, 1, -1):
            rounded = {address: round(Fraction(value), places) for address, value in printed.items()}
            if _gives(formula, rounded, entry, evaluator):
                return f"It is what comes of rounding the figures that it is worked from to {places} places."
    return ""


def _workings(entry: Entry, earlier: Printed, evaluator: Evaluator) -> Iterator[tuple[str, Printed]]:
    """Each formula that the entry may be worked by, with the earlier figures that it takes."""
    for formula in entry.worked_from if entry.figure else ():
        evaluator.looked_up.clear()
        evaluator.instead = {}
        with suppress(Undefined, NoValue, LimitError):
            evaluator.evaluate(formula, entry.variables)
            if inputs := {
                at: earlier[at] for at in evaluator.looked_up if at in earlier and at != entry.address
            }:
                yield formula, inputs


def _gives(formula: str, values: dict[Address, Any], entry: Entry, evaluator: Evaluator) -> bool:
    evaluator.instead = values
    with suppress(Undefined, NoValue, LimitError):
        return entry.figure is not None and fits(
            entry.figure, number(evaluator.evaluate(formula, entry.variables))
        )
    return False


def _exchange(entry: Entry, table: Printed) -> str:
    """Two neighbours, both wrong, each with the other's value, and no third that would do as well."""
    match _partners(entry, table):
        case [address] if len(_partners(table[address], table)) == 1:
            return f"It may have changed places with its neighbour at {_spaced(address)}."
    return ""


def _partners(entry: Entry, table: Printed) -> list[Address]:
    around = _around(entry.address) if entry.address else ()
    wrong = (at for at in around if at in table and table[at].check.verdict in WRONG)
    return [at for at in wrong if _would_fit(entry, table[at]) and _would_fit(table[at], entry)]


def _would_fit(entry: Entry, other: Entry) -> bool:
    if entry.figure:
        return fits(entry.figure, other.truth)
    return entry.check.printed in other.check.computed.split(" or ")


def _neighbour(entry: Entry, facts: Facts) -> str:
    for address in _around(entry.address) if entry.address else ():
        facts.prepare_if_quick(address.dataset, [address.key])
        with suppress(NoValue):
            if entry.figure and fits(entry.figure, facts.value(address)):
                return f"{entry.check.printed} fits {_spaced(address)}, a neighbour."
    return ""


def _around(address: Address) -> Iterator[Address]:
    for index, key in reversed(list(enumerate(catalog.find(address.dataset).keys))):
        value = address.key[index]
        for moved in (value + key.step, value - key.step) if isinstance(value, int) else ():
            yield address.with_key(index, moved)


def _spaced(address: Address) -> str:
    return address.key_text.replace("=", " = ").replace(",", ", ")
