"""Shots at backgammon: the throws that hit a lone man when no point is blocked."""

from itertools import product

from deludo.core.arguments import whole

THROWS = tuple(product(range(1, 7), repeat=2))
LONGEST_SHOT = 4 * 6


def hitting_throws(distance: int) -> int:
    """The throws, out of 36, with which a man can land so many points away."""
    distance = whole("distance", distance, 1)
    return sum(distance in _reach(*throw) for throw in THROWS)


def _reach(one: int, other: int) -> set[int]:
    """Either die or both may be used, and a doublet up to four times."""
    if one == other:
        return {one, 2 * one, 3 * one, 4 * one}
    return {one, other, one + other}
