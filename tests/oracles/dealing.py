"""Draws and suits dealt by icepool, and poker hands named one by one."""

from collections import Counter
from itertools import combinations, product

from icepool import Deck

SHAPES = {
    (1, 1, 1, 2): "pair",
    (1, 2, 2): "two_pairs",
    (1, 1, 3): "three_of_a_kind",
    (2, 3): "full_house",
    (1, 4): "four_of_a_kind",
}


def hits(population, marked, drawn):
    return Deck({1: marked, 0: population - marked}).deal(drawn).sum()


def suit_patterns():
    hand = Deck(range(4), times=13).deal(13).expand()
    return hand.map(lambda cards: tuple(sorted(map(cards.count, range(4)), reverse=True)), star=False)


def poker_hands(ranks):
    counts = Counter()
    for cards in combinations(product(range(ranks), range(4)), 5):
        counts.update(_names(cards, ace=ranks - 1))
    return counts


def _names(cards, ace):
    held = Counter(rank for rank, _ in cards)
    if len(held) < 5:
        return [SHAPES[tuple(sorted(held.values()))]]
    is_flush = len({suit for _, suit in cards}) == 1
    is_straight = max(held) - min(held) == 4 or set(held) == {ace, 0, 1, 2, 3}
    if is_flush and is_straight:
        return ["straight_flush", "royal_flush" if min(held) == ace - 4 else "lesser_straight_flush"]
    return ["flush" if is_flush else "straight" if is_straight else "high_card"]
