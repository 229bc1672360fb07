"""The 52-card Treize and a six-deck shoe, against the same methods in plain Python.

Run `python benchmarks/card_games.py`. Each version runs in a fresh process, so that no cache helps it,
and is timed by CPU time. The two must give the same fractions.
"""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import process_time
from typing import Any

import plain_treize
import plain_trente

from deludo.games import treize_continued, trente

CASES: list[tuple[str, Callable[..., Any], Callable[..., Any], tuple[int, ...]]] = [
    ("Treize, 52 cards, every first call", treize_continued.advantages, plain_treize.advantages, (13, 4)),
    ("Trente et Quarante, 6 decks, joint law", trente.joint, plain_trente.joint, (6,)),
]


def _measure(function: Callable[..., Any], arguments: tuple[int, ...]) -> tuple[Any, float, float]:
    """The result, the CPU seconds and the peak memory in MB."""
    start = process_time()
    result = function(*arguments)
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return result, seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    print("| case | deludo | plain Python | ratio |\n|---|---|---|---|")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, tuned, plain, arguments in CASES:
            result, seconds, peak = pool.submit(_measure, tuned, arguments).result()
            plain_result, plain_seconds, plain_peak = pool.submit(_measure, plain, arguments).result()
            if result != plain_result:
                sys.exit(f"{name}: the two versions disagree")
            print(
                f"| {name} | {seconds:.2f} s, {peak:.0f} MB | {plain_seconds:.2f} s, {plain_peak:.0f} MB"
                f" | {plain_seconds / seconds:.1f} |"
            )


if __name__ == "__main__":
    main()
