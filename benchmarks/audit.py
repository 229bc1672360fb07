"""Times `deludo audit` as a whole command, on a small table and on 10,000 and 100,000 cells."""

import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from deludo.games.pharaon import pharaon_advantages

SIZES = (10, 10_000, 100_000)


def pharaon(slip_every: int) -> Iterator[str]:
    """The banker's advantage to eight places, for ever more cards."""
    cells = ((p, q, value) for p in count(2, 2) for q, value in pharaon_advantages(p).items())
    for number, (p, q, value) in enumerate(cells, start=1):
        units = round(value * 10**8) + 300 * (number % slip_every == 0)
        yield f"{p},{q},{units // 10**8}.{units % 10**8:08}\n"


def seconds(lines: Iterator[str], size: int, folder: Path) -> float:
    table = folder / "table.csv"
    table.write_text("".join(["p,q,advantage\n", *islice(lines, size)]))
    command = [sys.executable, "-m", "deludo", "audit", str(table), "--against", "pharaon.advantage"]
    start = time.perf_counter()
    status = subprocess.run(command, stdout=subprocess.DEVNULL).returncode
    if status not in (0, 1):
        raise SystemExit(f"the audit of {size} cells could not judge them all")
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        for name, slip_every in (("clean", 10**9), ("one cell in ten wrong", 10)):
            times = [seconds(pharaon(slip_every), size, Path(folder)) for size in SIZES]
            shown = ", ".join(
                f"{size:,} cells {taken:.2f} s" for size, taken in zip(SIZES, times, strict=True)
            )
            growth = (times[2] - times[0]) / (times[1] - times[0])
            print(f"{name}: {shown}. Past start-up, ten times the cells cost {growth:.1f} times as much.")


if __name__ == "__main__":
    main()
