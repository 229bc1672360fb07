"""Drawing without replacement from things of which some are marked. A hit is a marked one that is drawn."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb

from deludo.core.arguments import whole
from deludo.core.errors import DeludoError, LimitError

MAX_POPULATION = 10_000_000
MAX_HITS = 5_000


def hit_chances(
    population: int, marked: int, drawn: int, hits: Iterable[int] | None = None
) -> dict[int, tuple[Fraction, Fraction]]:
    """For each number of hits, or for these only, the chances of exactly and of at least so many."""
    population, marked, drawn = checked_draw(population, marked, drawn)
    if not can_be_drawn(population, marked, drawn):
        raise DeludoError(f"marked and drawn must be at most the population, {population}")
    # The hits are what two sets have in common, so either may be the one that is chosen at random.
    chosen, fixed = sorted((marked, drawn))
    others = population - fixed
    wanted = range(chosen + 1) if hits is None else sorted({whole("hits", each, 0) for each in hits})
    fewest = max(0, chosen - others)
    chances = {count: (Fraction(0), Fraction(1 if count < fewest else 0)) for count in wanted}

    sets = at_least = comb(population, chosen)
    exactly = comb(fixed, fewest) * comb(others, chosen - fewest)
    for count in range(fewest, min(chosen, max(wanted, default=0)) + 1):
        if count in chances:
            chances[count] = Fraction(exactly, sets), Fraction(at_least, sets)
        at_least -= exactly
        # Exchange a miss for a hit, and divide by the ways of changing back.
        misses = chosen - count
        exactly = exactly * (misses * (fixed - count)) // ((count + 1) * (others - misses + 1))
    return chances


def can_be_drawn(population: int, marked: int, drawn: int) -> bool:
    return max(marked, drawn) <= population


def checked_draw(population: int, marked: int, drawn: int) -> tuple[int, int, int]:
    """The arguments as ints, if they are within the limits."""
    population = whole("population", population, 1, limit=MAX_POPULATION)
    marked = whole("marked", marked, 0, limit=MAX_POPULATION)
    drawn = whole("drawn", drawn, 0, limit=MAX_POPULATION)
    if min(marked, drawn) > MAX_HITS:
        raise LimitError(
            f"the smaller of marked and drawn is limited to {MAX_HITS:,}, not {min(marked, drawn):,}"
        )
    return population, marked, drawn
