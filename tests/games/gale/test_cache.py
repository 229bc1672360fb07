import os
import resource
import subprocess
import sys

from deludo.games.gale.solver import solve_column
from deludo.pipeline.bundle import PACKAGE

PROGRAM = """
from deludo.games.gale import _race, _sweep, solver
print(solver.solve_column(13))
print(sum(len(kernel.stats.cache_misses) for kernel in (_race._mover_wins, _sweep._solve_chunks)))
"""


def start(cache, preexec_fn=None, **variables):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": "1"} | variables
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, preexec_fn=preexec_fn
    )


def compilations(process):
    answer, misses = process.communicate()[0].splitlines()
    assert answer == str(solve_column(13))
    return int(misses)


def test_the_cache_outlives_two_writers_and_damage_and_stays_out_of_the_installation(tmp_path):
    for process in [start(tmp_path), start(tmp_path)]:
        compilations(process)
    # Either may have spoilt the other's file, but then the next run mends it.
    compilations(start(tmp_path))
    damaged, _ = sorted((tmp_path / "deludo").glob("deludo.*"))
    damaged.write_bytes(damaged.read_bytes()[:-100])
    assert compilations(start(tmp_path)) == 1
    assert compilations(start(tmp_path)) == 0
    assert not list(PACKAGE.rglob("*.nb[ic]"))


def test_a_full_disk_costs_only_the_caching(tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert compilations(start(tmp_path, fill_disk)) == 2
    assert not list((tmp_path / "deludo").iterdir())


def test_the_plainest_cpu_needs_no_writable_cache(tmp_path):
    (tmp_path / "file").touch()
    assert compilations(start(tmp_path / "file", NUMBA_CPU_NAME="generic")) == 2
