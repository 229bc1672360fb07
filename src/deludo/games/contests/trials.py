"""Repeated trials, each with a chances of success against b."""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from typing import Any

from deludo.core.arguments import whole
from deludo.core.dataset import MAX_BYTES
from deludo.core.errors import LimitError
from deludo.games.contests.limits import checked_trials, digits


def success_chances(
    trials: int, a: int = 1, b: int = 1, successes: Iterable[int] | None = None
) -> dict[int, tuple[Fraction, Fraction]]:
    """For each number of successes, or for these only, the chances of exactly and of at least so many."""
    a, b, trials = checked_trials(a, b, trials)
    wanted = range(trials + 1) if successes is None else {whole("successes", each, 0) for each in successes}
    # Each has four numbers, of nearly half a byte to a digit.
    if len(wanted) * digits(a, b, trials) * 1.6 > MAX_BYTES:
        raise LimitError(
            f"the chances would pass {MAX_BYTES // 10**6:,} MB. Ask for fewer successes at a time"
        )
    cases = (a + b) ** trials
    return {
        count: (Fraction(exactly, cases), Fraction(at_least, cases))
        for count, (exactly, at_least) in count_cases(a, b, trials, wanted).items()
    }


def count_cases(a: int, b: int, trials: int, successes: Collection[int]) -> dict[int, tuple[int, int]]:
    """Of the (a + b) ** trials equal cases, those with exactly and with at least each number of successes."""
    counted = dict.fromkeys(sorted(successes), (0, 0))
    last = max((count for count in successes if count <= trials), default=-1)
    fewer, cases = 0, (a + b) ** trials
    for count, exactly in zip(range(last + 1), cases_by_successes(a, b, trials), strict=False):
        if count in counted:
            counted[count] = int(exactly), cases - int(fewer)
        fewer += exactly
    return counted


def cases_by_successes(a: int, b: int, trials: int) -> Iterator[Any]:
    """The cases with 0, 1, ... successes, as flint's integers, which are quicker at this length."""
    from flint import fmpz

    cases = fmpz(b) ** trials
    for successes in range(trials + 1):
        yield cases
        # Turn any one failure into a success. Each new case arises once for each of its successes.
        cases = cases * ((trials - successes) * a) // ((successes + 1) * b)
