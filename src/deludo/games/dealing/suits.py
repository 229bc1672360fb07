"""The lengths of the four suits in a hand of 13 cards from 52, as at whist or bridge."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

SUIT_SIZE = HAND_SIZE = 13


def pattern_chances() -> dict[tuple[int, ...], Fraction]:
    """The chance of each pattern, which is written longest first, whichever suit has which length."""
    hands: Counter[tuple[int, ...]] = Counter()
    for spades, hearts, diamonds in product(range(HAND_SIZE + 1), repeat=3):
        if (clubs := HAND_SIZE - spades - hearts - diamonds) >= 0:
            lengths = sorted((spades, hearts, diamonds, clubs), reverse=True)
            hands[tuple(lengths)] += prod(comb(SUIT_SIZE, length) for length in lengths)
    deals = comb(4 * SUIT_SIZE, HAND_SIZE)
    return {pattern: Fraction(count, deals) for pattern, count in sorted(hands.items())}
