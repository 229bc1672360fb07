"""The classical problems far past their default ranges, beside icepool.

Run `python benchmarks/classics.py`. Each is timed as a whole command, and without Python's start and the
imports. A time is the best of nine, or of fewer that are slow. The two must give the same fractions.
"""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from time import perf_counter
from timeit import repeat

from deludo.core.exact import exact_value
from deludo.datasets import catalog

RUNS = 9
SLOW_SECONDS = 5
RIVAL_SECONDS = 60
RIVAL = Path(__file__).with_name("icepool_classics.py")
CASES: list[tuple[str, str, dict[str, int]]] = [
    ("dice_totals", "at_least", {"dice": 100}),
    ("points", "share", {"first_needs": 500, "second_needs": 480}),
    ("duration_of_play", "ended", {"mine": 100, "theirs": 100, "games": 1_000}),
    ("duration_of_play", "ended", {"mine": 100, "theirs": 0, "games": 1_000}),
    ("duration_of_play", "ended", {"mine": 100, "theirs": 100, "games": 25_000}),
    ("duration_of_play", "ended", {"mine": 100, "theirs": 0, "games": 25_000}),
    ("pool", "win", {"players": 12}),
]


def best_run(*arguments: str, timeout: int | None = None) -> tuple[float, str]:
    """The seconds and the output of a Python command."""
    runs: list[tuple[float, str]] = []
    while len(runs) < RUNS and sum(seconds for seconds, _ in runs) < SLOW_SECONDS:
        start = perf_counter()
        output = subprocess.check_output([sys.executable, *arguments], text=True, timeout=timeout)
        runs.append((perf_counter() - start, output))
    return min(runs)


def ours(name: str, column: str, keys: dict[str, int]) -> tuple[float, float, list[Fraction]]:
    """The seconds of the command and of the computing, and the answers."""
    where = [f"--where={key}={value}" for key, value in keys.items()]
    command, output = best_run("-m", "deludo", "show", name, *where, "--format", "json")
    dataset = catalog.find(name)
    case = tuple({**dataset.defaults, **keys}[key.name] for key in dataset.ranged_keys)
    computing = min(repeat(lambda: dataset.rows([case]), number=1, repeat=RUNS))
    return command, computing, [Fraction(exact_value(row[f"{column}_exact"])) for row in json.loads(output)]


def theirs(name: str, keys: dict[str, int]) -> tuple[float, float, list[Fraction]]:
    command, output = best_run(str(RIVAL), name, *map(str, keys.values()), timeout=RIVAL_SECONDS)
    *answers, computing = output.split()
    fractions = [Fraction(*(int(part, 16) for part in answer.split("/"))) for answer in answers]
    return command, float(computing), fractions


def main() -> None:
    print("| Case | Command | icepool's | Ratio | Computing | icepool's | Ratio |")
    print("|---|---|---|---|---|---|---|")
    for name, column, keys in CASES:
        *our_times, answers = ours(name, column, keys)
        try:
            *their_times, their_answers = theirs(name, keys)
        except subprocess.TimeoutExpired:
            their_times, their_answers, over = [RIVAL_SECONDS] * 2, None, "over "
        else:
            over = ""
        case = f"`{name}`, " + ", ".join(f"{key} = {value:,}" for key, value in keys.items())
        if their_answers not in (None, answers):
            sys.exit(f"{case}: the two disagree")
        cells = (
            f"{our:.2g} s | {over}{their:.2g} s | {over}{their / our:,.1f}"
            for our, their in zip(our_times, their_times, strict=True)
        )
        print(f"| {case} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
