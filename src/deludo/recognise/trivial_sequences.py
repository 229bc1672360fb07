"""Tells the runs of numbers that tables of every kind have: multiples, squares, powers, reciprocals."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import isclose, lgamma, log, prod

from deludo.core.dataset import Keys
from deludo.core.exact import Exact

_SAMPLE = 12
_HIGHEST_POWER = 4
_Run = Sequence[tuple[int, Fraction]]


def is_trivial(values: Mapping[Keys, Exact]) -> bool:
    """Whether they follow a simple rule along every key."""
    if len(by_first_key := {keys[:1]: value for keys, value in values.items()}) == len(values):
        values = by_first_key  # Any other keys only follow it.
    runs: dict[object, list[tuple[int, Fraction]]] = defaultdict(list)
    for keys, value in values.items():
        for at, key in enumerate(keys):
            if isinstance(key, int) and value:
                runs[at, keys[:at], keys[at + 1 :]].append((key, abs(Fraction(value))))
    shortest = 3 if len(runs) == 1 else 4
    long_runs = [sorted(run)[:_SAMPLE] for run in runs.values() if len(run) >= shortest]
    return bool(long_runs) and all(map(_follows_a_rule, long_runs))


def is_made_of_labels(figures: Mapping[Keys, int]) -> bool:
    """Whether they are linear in their labels and in the labels' product, as scores and dates are."""
    from flint import fmpz_mat

    numbers = [[key for key in keys if isinstance(key, int)] for keys in figures]
    terms = [[1, *keys, prod(keys)] for keys in numbers]
    with_figures = [[*row, figure] for row, figure in zip(terms, figures.values(), strict=True)]
    return bool(fmpz_mat(with_figures).rank() == fmpz_mat(terms).rank())


def is_mostly_straight(figures: Mapping[Keys, int]) -> bool:
    """Whether nearly all of them stand at one distance from their labels."""
    distances = Counter(figure - keys[-1] for keys, figure in figures.items() if isinstance(keys[-1], int))
    return 3 * max(distances.values(), default=0) > 2 * len(figures)


def _follows_a_rule(run: _Run) -> bool:
    if all(value.denominator == 1 for _, value in run):
        near = ([(key, value + step) for key, value in run] for step in (-1, 0, 1))
        # The differences of 5 × 2^n - 5 grow as the powers do.
        differences = [(key, abs(b - a)) for (key, a), (later, b) in pairwise(run) if later == key + 1]
        is_geometric = any(map(_is_geometric, [*near, differences]))
        return is_geometric or _is_power(run) or _is_polynomial(run, _HIGHEST_POWER) or _is_factorial(run)
    complement = [(key, 1 - value) for key, value in run if value != 1]
    return _is_polynomial(run, 1) or _is_geometric(run) or _is_reciprocal(run) or _is_reciprocal(complement)


def _is_reciprocal(run: _Run) -> bool:
    """As 1/n, 1/n! or 3/(n + 3)."""
    inverse = [(key, 1 / value) for key, value in run]
    if all(value.denominator == 1 for _, value in inverse):
        return _follows_a_rule(inverse)
    (key, value), (next_key, next_value) = inverse[0], inverse[-1]
    return _is_polynomial(inverse, 1) and ((next_value - value) / (next_key - key or 1)).numerator == 1


def _is_polynomial(run: _Run, degree: int) -> bool:
    """With at least one number to spare, since a curve can be drawn through any few."""
    order = min(degree, len(run) - 2) + 1
    return not any(_difference(run[start : start + order + 1]) for start in range(len(run) - order))


def _difference(run: _Run) -> int:
    """A multiple of the divided difference of all these values. It is 0 if a lower degree fits them."""
    above, below = 0, 1
    for key, value in run:
        divisor = value.denominator * prod([key - other for other, _ in run if other != key])
        above, below = above * divisor + value.numerator * below, below * divisor
    return above


def _is_power(run: _Run) -> bool:
    """Four cubes are too few to show that they lie on a curve."""
    powers = range(1, _HIGHEST_POWER + 1)
    first, at_first = run[0]
    return any(all(key**n * at_first == first**n * value for key, value in run[1:]) for n in powers)


def _is_geometric(run: _Run) -> bool:
    logs = [(key, _log(value)) for key, value in run if value > 0]
    slopes = [(b - a) / (later - earlier) for (earlier, a), (later, b) in pairwise(logs)]
    return len(slopes) > 1 and all(isclose(slope, slopes[0]) for slope in slopes)


def _is_factorial(run: _Run) -> bool:
    scaled = ([_log(value) - lgamma(max(key + shift, 1)) for key, value in run] for shift in (-1, 0, 1, 2))
    return any(max(logs) - min(logs) < 1e-9 for logs in scaled)


def _log(value: Fraction) -> float:
    return log(value.numerator) - log(value.denominator)
