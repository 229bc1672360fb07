"""Says what probably happened to each wrong number: an error carried from another, or a slip of its own."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec import Struct

from deludo.audit.causes import slips
from deludo.audit.causes.slips import Cause
from deludo.audit.judged import Judged
from deludo.audit.numbers.compare import fits
from deludo.audit.numbers.truths import enclosures
from deludo.core.checks import WRONG, Check, Reason, Verdict
from deludo.core.dataset import Address, Case
from deludo.core.errors import LimitError, unknown
from deludo.datasets.values import Values
from deludo.formulas.evaluator import Evaluation, Evaluator
from deludo.formulas.reals import Real
from deludo.formulas.reals.arithmetic import number

ByAddress = MutableMapping[Address, Judged]
Working = Callable[..., Evaluation]
MAX_ROUNDED_PLACES = 8
# In a table that fails as a whole, more slips than this are no slips, and some cause would fit by chance.
MOST_EXPLAINED = 100

_CITED = re.compile(r"@([a-z0-9_]+)")


def explain(
    numbers: Sequence[Judged],
    earlier: ByAddress,
    evaluator: Evaluator,
    values: Values,
    worked_from: str | None = None,
) -> list[Judged]:
    """Give a cause to each wrong number of a table, and add the table to those printed `earlier`.

    A figure of the text is worked by its formula `worked_from`, if any. For cells that is None, and their
    column's recurrences are tried.
    """
    if not (wrong := sum(each.is_slip for each in numbers)):
        earlier.update({each.address: each for each in numbers if each.address and each.figure})
        return [*numbers]
    table = {each.address: each for each in numbers if each.address}
    has_repeats = len(table) < len(numbers)
    repeats = Counter((each.address, _heading(each)) for each in numbers) if has_repeats else Counter()
    slow_cases = {address.dataset.case_of(address.key) for address in table if address.dataset.slow}
    explainer = _Explainer(table, earlier, slow_cases, evaluator, values, worked_from)
    most_fail = 2 * wrong > len(numbers)
    above: dict[int, Judged] = {}
    explained, own_slips = [], 0
    for each in numbers:
        column = each.printed.slot.column if each.printed else 0
        if each.is_slip and each.check.computed and not (most_fail and own_slips >= MOST_EXPLAINED):
            repeated = bool(each.address) and repeats[each.address, _heading(each)] > 1
            carried = _carried_by_ditto(each, above.get(column)) or explainer.carried(each)
            each = carried or explainer.explained(each, repeated)
            if not carried:
                own_slips += 1
        if each.address and each.figure:
            earlier[each.address] = each
        above[column] = each
        explained.append(each)
    return explained


def _heading(number: Judged) -> str:
    return number.printed.slot.column_label if number.printed else ""


def _carried_by_ditto(wrong: Judged, above: Judged | None) -> Judged | None:
    """Excuse a ditto mark that would be right if the figure above it were."""
    is_ditto = wrong.printed and wrong.printed.slot.cell.is_ditto
    if is_ditto and above and above.is_slip and above.check.computed == wrong.check.computed:
        return _carried(wrong, above.check, f"It repeats the wrong figure above it ({above.check.locator}).")
    return None


def _worked_from_wrong(wrong: Judged, first: Check) -> Judged:
    how = f"Correctly worked from the wrong figure {first.printed} ({first.locator})."
    return _carried(wrong, first, how)


def _carried(wrong: Judged, origin: Check, how: str) -> Judged:
    carried = {"verdict": Verdict.CARRIED, "reason": Reason.CARRIED}
    return wrong.amended(**carried, follows_from=origin.follows_from or origin.id, sentences=(how,))


class _Explainer(Struct, frozen=True):
    table: ByAddress
    earlier: ByAddress
    slow_cases: set[Case]
    evaluator: Evaluator
    values: Values
    worked_from: str | None

    def carried(self, wrong: Judged) -> Judged | None:
        """Excuse a figure that is correctly worked from an earlier one that is wrong."""
        is_vague = wrong.figure and wrong.figure.approximate and not slips.is_distinctive(wrong.figure)
        if is_vague and not self.worked_from:
            return None
        for formula, inputs in self._workings(wrong):
            origins = [self.earlier[at].check for at in inputs if self.earlier[at].check.verdict in WRONG]
            if origins and _gives(formula, inputs, wrong):
                return _worked_from_wrong(wrong, origins[0])
        return None

    def explained(self, wrong: Judged, repeated: bool) -> Judged:
        causes = [cause for cause in self._causes(wrong, repeated) if cause]
        opening = [f"The key {_spaced(wrong.address)} is repeated."] if wrong.address and repeated else []
        sentences = (*opening, *wrong.check.sentences, *(cause.sentence for cause in causes))
        return wrong.amended(reason=causes[0].reason if causes else wrong.check.reason, sentences=sentences)

    def _causes(self, wrong: Judged, repeated: bool) -> list[Cause | None]:
        near = _neighbours(wrong.address)
        figure, exchange = wrong.figure, self._exchange(wrong, near)
        if exchange or not figure or figure.relation:
            return [exchange]
        if wrong.check.verdict is Verdict.LAST_PLACE:
            return [slips.double_rounding(figure, wrong.truth) or self._rounded_working(wrong)]
        causes = [
            self._neighbour(wrong, near) if repeated or slips.is_distinctive(figure) else None,
            slips.scale_slip(figure, wrong.truth) or slips.digit_slip(figure.text, wrong.check.computed),
        ]
        return causes if any(causes) else [self._rounded_working(wrong)]

    def _rounded_working(self, wrong: Judged) -> Cause | None:
        """Try rounded inputs, but only in a declared working: among recurrences one fits by chance."""
        figure = wrong.figure
        if not (self.worked_from and figure and figure.approximate and slips.is_distinctive(figure)):
            return None
        for formula, inputs in self._workings(wrong):
            if _gives(formula, inputs, wrong):
                return Cause(Reason.ROUNDED_WORKING, "It follows from the rounded figures printed before it.")
            for places in range(MAX_ROUNDED_PLACES, 1, -1):
                if _gives(formula, {at: round(value, places) for at, value in inputs.items()}, wrong):
                    how = f"rounding the figures that it is worked from to {places} places"
                    return Cause(Reason.ROUNDED_WORKING, f"It is what comes of {how}.")
        return None

    def _workings(self, wrong: Judged) -> Iterator[tuple[Working, dict[Address, Fraction]]]:
        """Yield each formula that may give the figure, with the earlier figures that it takes."""
        address = wrong.address
        if not wrong.figure:
            return
        is_cell = self.worked_from is None
        texts = address.column.recurrences if address and is_cell else filter(None, [self.worked_from])
        for text in texts:
            formula = partial(self.evaluator.formula(text), address.variables if address else {})
            with suppress(LimitError):
                _, read, lack = formula()
                used = {at: self.earlier[at].figure for at in read if at in self.earlier and at != address}
                if used and not lack:
                    yield formula, {at: figure.value for at, figure in used.items() if figure}

    def _exchange(self, wrong: Judged, near: list[Address]) -> Cause | None:
        """Find two wrong neighbours that each have the other's value, where no third would do."""
        match self._partners(wrong, near):
            case [address] if len(self._partners(self.table[address], _neighbours(address))) == 1:
                how = f"It may have changed places with its neighbour at {_spaced(address)}."
                return Cause(Reason.EXCHANGED, how)
        return None

    def _partners(self, wrong: Judged, near: list[Address]) -> list[Address]:
        others = {at: other for at in near if (other := self.table.get(at)) and other.is_slip}
        return [at for at, x in others.items() if _fits_place_of(wrong, x) and _fits_place_of(x, wrong)]

    def _neighbour(self, wrong: Judged, near: list[Address]) -> Cause | None:
        for address in near:
            [value] = self.values.guess([address], self.slow_cases)
            if wrong.figure and value is not None and fits(wrong.figure, value):
                return Cause(Reason.NEIGHBOUR, f"{wrong.check.printed} fits {_spaced(address)}, a neighbour.")
        return None


def _gives(formula: Working, inputs: Mapping[Address, Any], wrong: Judged) -> bool:
    """Whether the formula gives the wrong figure when it is fed these inputs."""
    with suppress(LimitError):
        value, _, lack = formula(instead=inputs)
        if lack or wrong.figure is None:
            return False
        if not isinstance(value := number(value), Real):
            return fits(wrong.figure, value)
        ends = next(enclosures(value, len(wrong.check.printed)), None)
        return ends is not None and all(fits(wrong.figure, end) for end in ends)
    return False


def _fits_place_of(one: Judged, other: Judged) -> bool:
    """Whether the one would be right in the other's place."""
    if one.figure:
        return fits(one.figure, other.truth)
    listed = other.truth if isinstance(other.truth, list) else []
    return one.check.printed in (other.check.computed, *map(str, listed))


def _neighbours(address: Address | None) -> list[Address]:
    """List the addresses one step away in each key, the last key first."""
    if not address:
        return []
    return [
        address.with_key(index, value + step)
        for index, key in reversed(list(enumerate(address.dataset.keys)))
        if isinstance(value := address.key[index], int)
        for step in (key.step, -key.step)
    ]


def _spaced(address: Address) -> str:
    return ", ".join(f"{name} = {value}" for name, value in address.variables.items())


def cites(working: str) -> bool:
    """Whether a formula names an earlier figure by its id, as in `86 × @quaternes`."""
    return bool(_CITED.search(working))


def with_cited(working: str, printed: Mapping[str, object]) -> str:
    """Put the printed value of each cited figure into the formula."""
    values = _cited(working, printed)
    return _CITED.sub(lambda match: f"({values[match[1]]})", working)


def _cited(working: str, earlier: Mapping[str, Any]) -> dict[str, Any]:
    names = _CITED.findall(working)
    for name in names:
        if name not in earlier:
            raise unknown("earlier figure", name, [*earlier])
    return {name: earlier[name] for name in names}


def carried_by_id(
    judged: Judged, working: str, earlier: Mapping[str, Judged], evaluator: Evaluator
) -> Judged:
    """Excuse a figure that is correctly worked from a wrong one that its formula cites."""
    inputs = _cited(working, earlier)
    printed = {name: each.figure.value for name, each in inputs.items() if each.figure}
    origins = [each.check for each in inputs.values() if each.is_slip]
    if judged.is_slip and judged.figure and origins and printed.keys() == inputs.keys():
        formula = partial(evaluator.formula(with_cited(working, printed)), {})
        if _gives(formula, {}, judged):
            return _worked_from_wrong(judged, origins[0])
    return judged
