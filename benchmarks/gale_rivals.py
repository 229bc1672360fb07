"""Gale's game as a whole command, beside an earlier version, another program, and itself without AVX-512.

Run `python benchmarks/gale_rivals.py [--earlier CHECKOUT] [--rival COMMAND]`. The rival solves targets of
n = 30 on one thread, and prints a line that starts with n,m,winner for each. All the winners must agree.
"""

import argparse
import os
import platform
import shlex
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

# Given only the name of a CPU, numba would still use every feature of this one.
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": ""}


class Run(NamedTuple):
    winners: set[tuple[str, ...]]
    cpu_seconds: float
    seconds: float
    megabytes: float


def measure(command: list[str], variables: dict[str, str]) -> Run:
    start = perf_counter()
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True) as process:
        winners = {tuple(line.strip().split(",")[:3]) for line in process.stdout or ()}
        _, status, usage = os.wait4(process.pid, 0)
    if status or not winners:
        sys.exit(f"{shlex.join(command)} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 10**6
    return Run(winners, usage.ru_utime + usage.ru_stime, perf_counter() - start, peak)


def column(arguments: str, variables: dict[str, str]) -> Run:
    """After a small column, which compiles the kernels."""
    command = [sys.executable, "-m", "deludo", "gale", "--format", "csv"]
    measure([*command, "12"], variables)
    return measure([*command, *arguments.split()], variables)


def show(name: str, run: Run, ours: Run) -> None:
    if not run.winners <= ours.winners:
        sys.exit(f"{name}: the winners differ")
    figures = f"{run.cpu_seconds:.1f} s | {run.cpu_seconds / ours.cpu_seconds:.2f} | {run.seconds:.1f} s"
    print(f"| {name} | {figures} | {run.megabytes:,.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--earlier", type=Path, metavar="CHECKOUT")
    parser.add_argument("--rival", type=shlex.split, metavar="COMMAND")
    given = parser.parse_args()
    print("| Work | CPU time | Ratio | Time | Memory |\n|---|---|---|---|---|")
    show("`deludo gale 29`", ours := column("29", {}), ours)
    if given.earlier:
        show("by the earlier version", column("29", {"PYTHONPATH": str(given.earlier / "src")}), ours)
    show("`deludo gale 30 --threads 1`", ours := column("30 --threads 1", {}), ours)
    if given.rival:
        show("by the rival", measure(given.rival, {}), ours)
    if platform.machine() == "x86_64":
        show("with AVX2 alone", column("30 --threads 1", AVX2), ours)


if __name__ == "__main__":
    main()
