"""Pharaon and Bassette, played on every set of places that the punter's cards can have."""

from fractions import Fraction
from itertools import combinations


def pharaon_gain(p, places):
    first = places[0]
    if first == p:
        return 0
    if first % 2 == 0:
        return -1
    return Fraction(1, 2) if first + 1 in places and first + 1 < p else 1


def bassette_gain(p, places):
    first = places[0]
    if first in (1, p):
        return 0
    if first == 2:
        return Fraction(2, 3)
    return -1 if first % 2 else 1


def by_every_set(gain, p, q):
    gains = [gain(p, places) for places in combinations(range(1, p + 1), q)]
    return Fraction(sum(gains), len(gains))


def by_turning_cards(gain, p, q):
    """Turn cards up to the punter's first, and one more."""
    total, unseen = 0, Fraction(1)
    for first in range(1, p - q + 2):
        here = Fraction(q, p - first + 1)
        again = Fraction(q - 1, p - first) if first < p else 0
        total += unseen * here * (again * gain(p, (first, first + 1)) + (1 - again) * gain(p, (first,)))
        unseen *= 1 - here
    return total
