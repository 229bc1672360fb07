"""The least whole number, from `first` to `last`, that meets a condition. None if there is none."""

from collections.abc import Callable
from itertools import count

from deludo.core.checks import Reason
from deludo.core.dataset import NoValue

_MOST_DOUBLINGS = 200


def one_by_one(is_met: Callable[[int], bool], first: int, last: int | None) -> int | None:
    return next(filter(is_met, count(first) if last is None else range(first, last + 1)), None)


def by_halving(is_met: Callable[[int], bool], first: int, last: int | None) -> int | None:
    """For a condition that stays met, as an even chance does when the trials grow."""

    def is_far_enough(value: int) -> bool:
        try:
            return (last is not None and value > last) or is_met(value)
        except NoValue as lack:  # A leap may pass a limit that the answer is within.
            if lack.reason not in (Reason.PAST_LIMIT, Reason.OUTSIDE_CONFIG):
                raise
            return True

    leaps = (first + 2**doublings - 1 for doublings in range(_MOST_DOUBLINGS))
    if (high := next(filter(is_far_enough, leaps), None)) is None:
        return None
    low = first + (high - first - 1) // 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_far_enough(middle) else (middle, high)
    return high if (last is None or high <= last) and is_met(high) else None
