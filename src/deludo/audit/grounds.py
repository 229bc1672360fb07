"""An accusation needs grounds.

A scan only guesses what a figure stands for, and its author may play by any rule. So a misfit is an erratum
only where no other rule of play would produce it. Any other misfit is a query.
"""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import ceil, floor

from deludo.audit.causes.slips import scale_slip, significant
from deludo.audit.judged import Judged
from deludo.audit.numbers.approximate import fits_as_ratio, is_rounding, is_to_one
from deludo.core.checks import Reason, Verdict
from deludo.core.exact import Exact
from deludo.core.text import around_difference
from deludo.notation import Figure
from deludo.notation.approximations import NEAR
from deludo.notation.figure import nearest
from deludo.sources.records import Item
from deludo.sources.source import Source

SLIP_OF_THE_PEN = "It is a copyist's slip of the right value, among figures that fit."
ANOTHER_RULE = "Another rule of play, or a rounding, might give it."
READ_BY_MACHINE = "A machine read it from a picture of the page."

# A simulation, or a column that is adjusted to its total, may be off by fewer units of its last place.
_LAST_PLACE = 5
_TERMS = re.compile(r"[0-9](?:[.,·' ]?[0-9])*").findall


def accused_only_on(misfit: Judged, grounds: str) -> Judged:
    """Keep the accusation and state its `grounds`, or make it a query if they are empty."""
    if grounds:
        return misfit.with_sentence(grounds)
    return queried(misfit, Reason.NO_GROUNDS, ANOTHER_RULE)


def queried(misfit: Judged, reason: Reason, why: str) -> Judged:
    sentences = (*misfit.check.sentences, why)
    return misfit.amended(verdict=Verdict.QUERY, reason=reason, sentences=sentences, follows_from="")


def with_machine_readings_queried(judged: Iterable[Judged], source: Source) -> Iterator[Judged]:
    """Make a query of each misfit that OCR read, unless the editor has seen the page."""
    items: tuple[Item, ...] = (*(table.record for table in source.tables), *source.figures, *source.claims)
    read_by_machine = {item.id for item in items if getattr(item, "machine_read", False)}
    for each in judged:
        is_misfit = each.is_slip or each.check.reason is Reason.NO_GROUNDS
        if is_misfit and (each.check.item, each.check.cell) not in source.seen:
            is_machine_read = each.printed and each.printed.slot.cell.is_machine_read
            if is_machine_read or each.check.item in read_by_machine:
                sentences = tuple(text for text in each.check.sentences if text != ANOTHER_RULE)
                each = queried(each.amended(sentences=sentences), Reason.MACHINE_READ, READ_BY_MACHINE)
        yield each


def is_copyists_slip(misfit: Judged, cases: int = 0) -> bool:
    """Whether its digits are too like those of the right value to be chance, and not in the last place.

    `cases` is the number of equally likely cases, which is by default the denominator of the right value.
    """
    figure, truth = misfit.figure, misfit.truth
    if not figure or is_a_rounding(misfit):
        return False
    cases = cases or truth.denominator
    if _hits_whole_cases(figure, cases):
        return False
    if scale_slip(figure, truth) and len(significant(figure.text).rstrip("0")) > 2:
        return True
    if _has_doubled_digit(figure, truth):
        return True
    printed, right = _TERMS(figure.text), _TERMS(misfit.check.computed)
    differing = [pair for pair in zip(printed, right, strict=False) if pair[0] != pair[1]]
    if len(printed) != len(right) or len(differing) != 1:
        return False
    # More digits must coincide where another rule of play could have given the figure.
    return _coinciding_digits(*differing[0]) >= (2 if is_whole_cases(figure, cases) else 1)


def _has_doubled_digit(figure: Figure, truth: Exact) -> bool:
    """Whether a decimal is right to one place fewer, but for a digit that stands twice."""
    digits, right = str(abs(figure.units)), figure.in_units(truth)
    if not (figure.approximate and right and len(digits) > 4):
        return False
    undoubled = (digits[:n] + digits[n + 1 :] for n in range(len(digits) - 2) if digits[n] == digits[n + 1])
    return str(nearest(abs(right) / 10)) in undoubled


def _coinciding_digits(printed: str, right: str) -> int:
    """Count the digits that would have to agree by chance, if another rule had given the figure."""
    wrong, true = significant(printed), significant(right)
    _, has, after = around_difference(wrong, true)
    wants = around_difference(true, wrong)[1]
    # Final zeros agree whenever both numbers are round.
    shorter, tail = min(len(wrong.rstrip("0")), len(true.rstrip("0"))), len(after.rstrip("0"))
    if len(has) == 2 and has == wants[::-1]:
        return min(len(wrong), len(true)) - 1
    if len(has) == len(wants) == 1:
        return tail + 1 if tail and len(true) > 4 else tail
    if len(has) + len(wants) == 1:
        return shorter - 1
    return 0


def is_a_rounding(misfit: Judged) -> bool:
    """Whether it is a bound, a round number for the right value, or off in the last place alone."""
    figure = misfit.figure
    if not figure or figure.relation or misfit.check.verdict is Verdict.LAST_PLACE:
        return True
    right = figure.in_units(misfit.truth)
    if figure.approximate:
        return right is not None and abs(figure.units - right) < _LAST_PLACE
    is_count = figure.notation == "integer" and misfit.truth.denominator == 1
    if figure.notation == "fraction" or (is_count and (figure.units % 10 or figure.units < 1000)):
        return False
    rounded = figure.loosened().suited_to(misfit.truth)
    right = rounded.in_units(misfit.truth)
    is_near = right is not None and abs(rounded.units - right) < 2
    # Long odds, such as 1229 to 5, are meant to be exact.
    is_short = is_count or is_to_one(figure) or figure.notation != "odds"
    return is_rounding(rounded, misfit.truth) or (
        is_short and is_near and rounded.is_within(NEAR, misfit.truth)
    )


def is_whole_cases(figure: Figure, cases: int) -> bool:
    """Whether some whole number of the cases would give the figure, as under another rule of play."""
    counted = figure.value * cases
    return any(fits_as_ratio(figure, Fraction(count, cases)) for count in (floor(counted), ceil(counted)))


def _hits_whole_cases(figure: Figure, cases: int) -> bool:
    """Whether it gives a whole number of the cases, and is too fine a figure to do so by accident."""
    is_fine = cases > 1 and figure.approximate and abs(figure.units) > 4 * cases * abs(figure.value)
    return is_fine and is_whole_cases(figure, cases)
