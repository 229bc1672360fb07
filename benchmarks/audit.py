"""Times `deludo audit` as a whole command, on a small table and on 10,000 and 100,000 cells.

Given the path of another checkout, it times that too, in turn.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

from deludo.games.pharaon import pharaon_advantages

SIZES = (10, 10_000, 100_000)
TABLES = {"all right": 10**9, "one in ten wrong": 10, "all wrong": 1}


def pharaon(slip_every: int) -> Iterator[str]:
    """The banker's advantage to eight places, for ever more cards."""
    cells = ((p, q, value) for p in count(2, 2) for q, value in pharaon_advantages(p).items())
    for number, (p, q, value) in enumerate(cells, start=1):
        units = round(value * 10**8) + 300 * (number % slip_every == 0)
        yield f"{p},{q},{units // 10**8}.{units % 10**8:08}\n"


def measure(table: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    command = [sys.executable, "-m", "deludo", "audit", str(table), "--against", "pharaon.advantage"]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | environment)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"the audit of {table.name} could not judge every cell")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    other = {"PYTHONPATH": str(Path(sys.argv[1], "src").resolve())} if sys.argv[1:] else None
    all_right: dict[int, float] = {}
    with TemporaryDirectory() as folder:
        for (name, slip_every), size in product(TABLES.items(), SIZES):
            table = Path(folder, "table.csv")
            table.write_text("".join(["p,q,advantage\n", *islice(pharaon(slip_every), size)]))
            seconds, memory = measure(table, {})
            line = f"{name}, {size:,} cells: {seconds:.2f} s, {memory:.0f} MB"
            line += f"; {seconds / all_right.setdefault(size, seconds):.2f} times as long as all right"
            if other:
                its_seconds, its_memory = measure(table, other)
                line += f"; {seconds / its_seconds:.2f} of the other's time"
                line += f" and {memory / its_memory:.2f} of its memory"
            print(line)


if __name__ == "__main__":
    main()
