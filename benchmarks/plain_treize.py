"""The continued game of Treize in plain Python: one sweep over the ranks for each first call."""

from collections import defaultdict
from fractions import Fraction
from math import comb, factorial, perm

# (full runs, whether the opening run has ended, the next call once chosen, cards used)
State = tuple[int, bool, int, int]


def advantages(ranks: int, suits: int) -> dict[int, Fraction]:
    cards = ranks * suits
    system = []
    for call in range(1, ranks + 1):
        going_on, matches = [0] * ranks, 0
        for (_, _, next_call, used), polynomial in _sweep(ranks, suits, call).items():
            orders = sum(ways * factorial(cards - j) for j, ways in enumerate(polynomial) if ways)
            if not next_call:
                matches += orders
            if used == cards:
                going_on[max(next_call, 1) - 1] += orders
        row = [factorial(cards) * (call == index + 1) - orders for index, orders in enumerate(going_on)]
        system.append([Fraction(entry) for entry in (*row, matches - factorial(cards) + sum(going_on))])
    return dict(enumerate(_solve(system), start=1))


def _sweep(ranks: int, suits: int, call: int) -> dict[State, list[int]]:
    cards = ranks * suits
    states: dict[State, list[int]] = {(0, False, 0, 0): [1]}
    for rank in range(ranks, 0, -1):
        after: dict[State, list[int]] = defaultdict(lambda: [0] * (cards + 1))
        for (runs, opened, next_call, used), polynomial in states.items():
            terms = [(j, ways) for j, ways in enumerate(polynomial) if ways]
            for tail in (next_call,) if next_call or rank == ranks else (0, rank + 1):
                misses = runs + (opened and rank >= call) + (tail > 0)
                for opening_hit in (0,) if opened else (1,) if rank == call else (0, 1):
                    for new in range(suits - opening_hit + 1):
                        now_used = used + new * rank + opening_hit * (rank - call + 1)
                        now_used += rank if tail != next_call else 0
                        if now_used > cards:
                            break
                        target = after[runs + new, opened or opening_hit == 1, tail, now_used]
                        hits = new + opening_hit
                        for forced in range(min(misses, suits - hits) + 1):
                            factor = (-1) ** forced * comb(misses, forced) * perm(suits, hits + forced)
                            factor *= comb(runs + new, new)
                            for j, ways in terms:
                                target[j + hits + forced] += factor * ways
        states = after
    return states


def _solve(system: list[list[Fraction]]) -> list[Fraction]:
    """Gauss-Jordan elimination. The diagonal dominates, so no pivot is zero."""
    for index in range(len(system)):
        pivot = [entry / system[index][index] for entry in system[index]]
        system = [[entry - row[index] * by for entry, by in zip(row, pivot, strict=True)] for row in system]
        system[index] = pivot
    return [row[-1] for row in system]
