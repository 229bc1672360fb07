"""The joint law of Trente et Quarante in plain Python, on polynomials held as dictionaries."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, perm

# {(Noir's total, Rouge's total): {(Noir's cards, Rouge's cards): pairs of sets}}
Pairs = dict[tuple[int, int], dict[tuple[int, int], int]]


def joint(decks: int) -> dict[tuple[int, int], Fraction]:
    counts = {value: (16 if value == 10 else 4) * decks for value in range(1, 11)}
    pairs: Pairs = {(0, 0): {(0, 0): 1}}
    for value in sorted(counts, reverse=True):
        pairs = _multiply(pairs, value, counts[value])
    without = {value: _divide(pairs, value) for value in counts}
    coups: Pairs = defaultdict(lambda: defaultdict(int))
    for low, high in combinations_with_replacement(counts, 2):
        rest = _divide(without[low], high)
        choices = counts[low] * (counts[high] - (low == high))
        for noir, rouge in product(range(31, 31 + low), range(31, 31 + high)):
            for (i, j), ways in rest[noir - low, rouge - high].items():
                coups[noir, rouge][i, j] += choices * ways
                if low != high:
                    coups[rouge, noir][j, i] += choices * ways
    cards = 52 * decks
    longest = min(cards, 62)
    return {
        totals: Fraction(
            sum(
                ways * factorial(i) * factorial(j) * perm(cards - i - j - 2, longest - i - j - 2)
                for (i, j), ways in sizes.items()
            ),
            perm(cards, longest),
        )
        for totals, sizes in coups.items()
    }


def _multiply(pairs: Pairs, value: int, count: int) -> Pairs:
    result: Pairs = defaultdict(lambda: defaultdict(int))
    for (noir, rouge), sizes in pairs.items():
        for to_noir in range(min(count, (30 - noir) // value) + 1):
            for to_rouge in range(min(count - to_noir, (30 - rouge) // value) + 1):
                choices = comb(count, to_noir) * comb(count - to_noir, to_rouge)
                target = result[noir + to_noir * value, rouge + to_rouge * value]
                for (i, j), ways in sizes.items():
                    target[i + to_noir, j + to_rouge] += choices * ways
    return result


def _divide(pairs: Pairs, value: int) -> Pairs:
    result: Pairs = {}
    for noir, rouge in product(range(31), repeat=2):
        sizes = dict(pairs[noir, rouge])
        for (i, j), ways in result.get((noir - value, rouge), {}).items():
            sizes[i + 1, j] -= ways
        for (i, j), ways in result.get((noir, rouge - value), {}).items():
            sizes[i, j + 1] -= ways
        result[noir, rouge] = {size: ways for size, ways in sizes.items() if ways}
    return result
