"""Le Her, played on three cards: A's, B's and the top of the pack."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product


def b_wins(a, b, top, b_changes, a_changes, king):
    if b_changes and a == king:
        return False
    if b_changes:
        a, b = b, a
        a_changes = a < b
    if a_changes and top != king:
        a = top
    return b > a


@cache
def deals(ranks, suits):
    """How often each three ranks are dealt."""
    if not suits:
        return Counter(product(range(1, ranks + 1), repeat=3))
    return Counter(permutations([rank for rank in range(1, ranks + 1) for _ in range(suits)], 3))


def win(ranks, suits, b_strategy, a_strategy):
    """B's chance, when each changes each rank as often as his strategy says."""
    total = 0
    for (a, b, top), ways in deals(ranks, suits).items():
        x, y = b_strategy[b - 1], a_strategy[a - 1]
        for b_changes, a_changes, share in ((1, 0, x), (0, 1, (1 - x) * y), (0, 0, (1 - x) * (1 - y))):
            if share and b_wins(a, b, top, b_changes, a_changes, ranks):
                total += ways * share
    return Fraction(total, deals(ranks, suits).total())


def simulate(b_strategy, a_strategy, times, random):
    """The games that B wins with 52 cards."""
    cards = list(range(1, 14)) * 4
    won = 0
    for _ in range(times):
        a, b, top = random.sample(cards, 3)
        won += b_wins(a, b, top, random.random() < b_strategy[b - 1], random.random() < a_strategy[a - 1], 13)
    return won
