"""Finds the figures that are exact in form, and that a table shows to be meant as approximations."""

import re
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import replace

from deludo.audit.numbers.compare import fits
from deludo.core.exact import Exact
from deludo.core.text import digits_of
from deludo.notation import Figure, lost_digits

Pairs = Mapping[int, tuple[Figure, Exact]]
_ROUNDABLE = ("odds", "one in", "parts", "per mille", "fraction", "integer")
# A lone round number that ends in fewer zeros is as likely a slip.
_TELLING_ZEROS = 2
_FARTHINGS = 960
_HAS_ONE = re.compile(r"(?<![0-9.,])1(?![0-9]|[.,][0-9])|\bone\b", re.I).search


def rounded_by_habit(pairs: Pairs) -> tuple[dict[int, Figure], set[int]]:
    """Return the figures that the table habitually rounds, as approximations, and those left undecided.

    Odds and whole numbers are often rounded without a word. Fractions and counts are not, so they are at
    most undecided.
    """
    misfits: dict[tuple[str, bool], list[int]] = defaultdict(list)
    for n, (figure, truth) in pairs.items():
        if _may_be_rounded(figure) and not fits(figure, truth):
            misfits[figure.notation, figure.notation == "integer" and truth.denominator == 1].append(n)
    if not misfits:
        return {}, set()
    rounded = _bare_decimals(pairs, misfits["integer", False])
    undecided: set[int] = set()
    exact_lengths = [
        _digit_count(figure.text)
        for figure, truth in pairs.values()
        if figure.value == truth and not figure.approximate and truth.denominator > 1
    ]
    for (notation, is_count), failing in misfits.items():
        for round_numbers in (False, True):
            failing = [n for n in failing if not (n in rounded and fits(rounded[n], pairs[n][1]))]
            tried = {n: pairs[n][0].loosened(round_numbers) for n in failing}
            helped = [n for n in tried if n not in undecided and is_rounding(tried[n], pairs[n][1])]
            # A table that prints longer figures exactly had no need to round these.
            longest = max((_digit_count(tried[n].text) for n in helped), default=0)
            longer_exact = sum(length > longest for length in exact_lengths)
            is_habit = len(helped) > 1 and len(helped) > len(tried) - len(helped) + longer_exact
            if is_habit and notation != "fraction" and not is_count:
                rounded |= tried
            elif is_habit or (len(helped) > 1 and not is_count):
                undecided.update(helped)
            elif not longer_exact and notation != "fraction":
                undecided.update(n for n in helped if not round_numbers or _is_plainly_round(tried[n]))
    return rounded, undecided - rounded.keys()


def _may_be_rounded(figure: Figure) -> bool:
    """Money may be rounded to a farthing, but a finer fraction of a penny is meant exactly."""
    if figure.notation == "money" and not figure.approximate and not figure.relation:
        return (figure.value * _FARTHINGS).denominator == 1
    return figure.notation in _ROUNDABLE and not figure.relation


def is_rounding(figure: Figure, truth: Exact) -> bool:
    """Whether the figure rounds the truth. Nobody rounds to a ratio in longer terms than the true one."""
    printed, true = figure.value, Fraction(truth)
    if figure.notation == "odds" and 1 not in (printed, true) and not is_to_one(figure):
        odds = [each / (1 - each) for each in (printed, true)]
        is_shorter = min(odds[0].as_integer_ratio()) < min(odds[1].as_integer_ratio())
    else:
        is_shorter = figure.notation != "fraction" or printed.denominator < true.denominator
    is_shorter = is_shorter or _is_plainly_round(figure)
    return is_shorter and fits(figure, truth) and not lost_digits(figure, truth)


def is_to_one(figure: Figure) -> bool:
    """Whether it is a ratio with 1 on one side, whose other side must usually be rounded."""
    return figure.notation in ("odds", "one in") and bool(_HAS_ONE(figure.text))


def fits_as_ratio(figure: Figure, value: Exact) -> bool:
    """Like `fits`, but a ratio to one may have its other side rounded."""
    return fits(figure.loosened(round_numbers=False) if is_to_one(figure) else figure, value)


def _is_plainly_round(figure: Figure) -> bool:
    digits = (digits_of(term) for term in re.split(r"[^\d,.' ]+", figure.text))
    return any(term.endswith("0" * _TELLING_ZEROS) for term in digits)


def _digit_count(text: str) -> int:
    return sum(map(str.isdigit, text))


def _bare_decimals(pairs: Pairs, integers: list[int]) -> dict[int, Figure]:
    """Take 0 and 1 as rounded where they stand among decimals, which often drop their places."""
    if not integers:
        return {}
    scales = [figure.in_units(1) for figure, _ in pairs.values() if figure.notation == "decimal"]
    coarsest = min(filter(None, scales), default=0)
    close = (n for n in integers if coarsest and abs(pairs[n][0].value - pairs[n][1]) * coarsest < 1)
    return {n: replace(pairs[n][0], approximate=True) for n in close}
