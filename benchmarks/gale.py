"""Gale's game: the solver, a plain memoised search, and a depth-first search like the report's.

Run `python benchmarks/gale.py [SECONDS]`. Each method finds the winner for every target of n = 4, 6, ...
in a fresh process, on one thread, and drops out when its next n would take more than SECONDS (default 20).
The methods must agree.
"""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import count
from multiprocessing import get_context
from time import process_time

from deludo.games.gale.limits import points
from deludo.games.gale.solver import solve_column

Method = Callable[[int], list[int]]


def solver(n: int) -> list[int]:
    return [solution.winner for solution in solve_column(n, threads=1)]


def memoised_search(n: int) -> list[int]:
    return [_search(n, m, remember=True) for m in range(1, points(n) + 1)]


def depth_first_search(n: int) -> list[int]:
    return [_search(n, m, remember=False) for m in range(1, points(n) + 1)]


def _search(n: int, m: int, remember: bool) -> int:
    """Card by card, smallest first, until a win is found."""

    def value(free: int, own: int, other: int) -> int:
        """For the mover: 1, 0 or -1."""
        best = -1 if free else 0
        for card in range(1, n + 1):
            if free >> card & 1:
                left, total = free ^ 1 << card, own + card
                if total >= m:
                    return 1
                best = max(
                    best, follow(left, total, other) if total <= other else -follow(left, other, total)
                )
                if best == 1:
                    break
        return best

    follow = cache(value) if remember else value
    return value((2 << n) - 2, 0, 0) % 3


def _measure(method: Method, n: int) -> tuple[list[int], float, float]:
    """The winners, the CPU seconds once the code is loaded, and the peak memory in MB."""
    method(2)
    start = process_time()
    winners = method(n)
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return winners, seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main(patience: float) -> None:
    methods: list[Method] = [solver, memoised_search, depth_first_search]
    running = set(methods)
    last_seconds = dict.fromkeys(methods, 1.0)
    print("| n | solver | memoised search | depth-first search |\n|---|---|---|---|")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for n in count(4, 2):
            found = {
                method: pool.submit(_measure, method, n).result() for method in methods if method in running
            }
            if len({tuple(winners) for winners, _, _ in found.values()}) > 1:
                sys.exit(f"n = {n}: the methods disagree")
            cells = {
                method: f"{seconds:.3g} s, {peak:.0f} MB" for method, (_, seconds, peak) in found.items()
            }
            print(f"| {n} | {' | '.join(cells.get(method, '') for method in methods)} |", flush=True)
            for method, (_, seconds, _) in found.items():
                growth = seconds / last_seconds[method]
                last_seconds[method] = max(seconds, 1e-4)
                if seconds * max(growth, 1) > patience:
                    running.remove(method)
            if not running:
                break


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 20)
