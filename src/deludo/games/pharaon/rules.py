"""Pharaon and Bassette: the punter's rank occurs q times among p cards, and the first to appear decides.

An advantage is the banker's expected gain per unit staked.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import comb, factorial
from typing import Any

from deludo.core.arguments import whole
from deludo.core.errors import DeludoError

MAX_EVEN_CARDS = 5_000
MAX_ODD_CARDS = MAX_EVEN_CARDS - 1
# The doublets of p cards are p * p / 2 numbers as long as p!.
MAX_DOUBLET_CARDS = 200
# Gains are counted in sixths of the stake, which makes a half and two thirds whole.
_STAKE = 6


def pharaon_advantages(p: int) -> dict[int, Fraction]:
    """The banker's advantage at Pharaon with p cards left (even), for each q in 1..p.

    He wins at an odd place and loses at an even one, but the last card is void. If both cards of a
    pair are the punter's he wins half, or all of it in the last pair.
    """
    p = _even(p, MAX_EVEN_CARDS)
    # Each outcome is keyed by the last place that it fixes.
    pair_ends = range(2, p + 1, 2)
    first_only = dict.fromkeys(pair_ends, _STAKE)
    second_only = {end: 0 if end == p else -_STAKE for end in pair_ends}
    one = _gains(p, {end: first_only[end] + second_only[end] for end in pair_ends}, shown=1)
    both = _gains(p, {end: _STAKE if end == p else _STAKE // 2 for end in pair_ends}, shown=2)
    return _averages(p, one + both)


def bassette_advantages(p: int) -> dict[int, Fraction]:
    """The banker's advantage at Bassette with p cards covered (odd), for each q in 1..p.

    The first and last places are void. He wins two thirds at the second place, the stake at a later
    even one, and loses it at an odd one.
    """
    p = whole("p", p, 3, limit=MAX_ODD_CARDS)
    if p % 2 == 0:
        raise DeludoError(f"p must be odd at Bassette, not {p}")
    gain = {place: -_STAKE if place % 2 else _STAKE for place in range(3, p)}
    gain[2] = _STAKE * 2 // 3
    return _averages(p, _gains(p, gain, shown=1))


def doublets(p: int, q: int) -> dict[int, int]:
    """For each pair 1..p/2, the orders of the p cards where it holds the first two of the punter's q."""
    p = _even(p, MAX_DOUBLET_CARDS)
    q = whole("q", q, 1, p)
    # Choose the places of his other cards behind the pair, then fill his places and the rest.
    fillings = factorial(q) * factorial(p - q)
    return {pair: comb(p - 2 * pair, q - 2) * fillings if q > 1 else 0 for pair in range(1, p // 2 + 1)}


def _even(p: int, limit: int) -> int:
    p = whole("p", p, 2, limit=limit)
    if p % 2:
        raise DeludoError(f"p must be even at Pharaon, not {p}")
    return p


def _gains(p: int, gain: Mapping[int, int], shown: int) -> Any:
    """Coefficient q: the gain over all the sets of q places, from outcomes that show `shown` of them.

    Each place behind an outcome is the punter's or not, which is a factor 1 + x.
    """
    from flint import fmpz_poly

    by_places_behind = fmpz_poly([gain.get(p - behind, 0) for behind in range(p)])
    return by_places_behind(fmpz_poly([1, 1])).left_shift(shown)


def _averages(p: int, gains: Any) -> dict[int, Fraction]:
    from flint import fmpz_poly

    stakes = fmpz_poly([1, 1]) ** p * _STAKE
    return {q: Fraction(int(gains[q]), int(stakes[q])) for q in range(1, p + 1)}
