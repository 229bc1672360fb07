"""The memory that limits.py states, against real runs."""

import subprocess
import sys

import pytest

from deludo.games.gale import limits

# The peak is read from /proc, since that of getrusage starts at the parent's.
PROGRAM = """
import re, sys
from pathlib import Path
import pyarrow.parquet
from deludo.games.gale import solver

def hardest_targets(n):
    solver.solve_column(n, solver.half(n) - 1, solver.half(n), threads=1)

solver.hardest_targets = hardest_targets
for size in sys.argv[2:]:
    getattr(solver, sys.argv[1])(int(size))
    print(re.search(r"VmHWM:\\s*(\\d+) kB", Path("/proc/self/status").read_text())[1])
"""
# Threads, results, and the small search that ends a column.
SLACK_BYTES = 4 * 10**6


def peaks(function, *sizes):
    output = subprocess.check_output([sys.executable, "-c", PROGRAM, function, *map(str, sizes)])
    return [1024 * int(kilobytes) for kilobytes in output.split()]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("function", "size", "stated"),
    [
        ("hardest_targets", 30, limits.column_bytes),
        ("first_draw", 37, lambda n: limits.draw_tables(n).bytes),
        ("solve_diagonal", 65, limits.diagonal_bytes),
    ],
)
def test_a_run_takes_the_memory_that_is_stated(function, size, stated, tmp_path, monkeypatch):
    # The tiny case is at its largest when it compiles. The next process loads, so no compiler hides growth.
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert peaks(function, 8)[0] <= limits.OVERHEAD_BYTES
    tiny, real = peaks(function, 8, size)
    assert 0.8 * stated(size) <= real - tiny <= stated(size) + SLACK_BYTES
