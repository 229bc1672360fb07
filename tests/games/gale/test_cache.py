import os
import resource
import shutil
import subprocess
import sys

import pytest

from deludo.games.gale import _compile
from deludo.games.gale.solver import solve_column, solve_diagonal
from deludo.pipeline.bundle import PACKAGE

PROGRAM = """
import os, numba
os.environ["NUMBA_CACHE_DIR"] = os.environ["CACHE"]
environment = dict(os.environ)
from deludo.games.gale import _diagonal, _endgames, _search, solver
print(solver.solve_column(13), solver.solve_diagonal(20))
kernels = _search.mover_wins, _endgames._fill, _diagonal._card_to_reach, _diagonal._mover_wins
print(sum(len(kernel.stats.cache_misses) for kernel in kernels))
assert (numba.config.CACHE_DIR, numba.config.CACHE_LOCATOR_CLASSES) == (os.environ["CACHE"], "")
assert os.environ == environment
"""
KERNELS = 4


@pytest.fixture
def package(tmp_path):
    """A copy to edit, in which nothing may be cached."""
    yield shutil.copytree(PACKAGE, tmp_path / "installation" / "deludo")
    assert not list((tmp_path / "installation").rglob("*.nb[ic]"))


@pytest.fixture
def start(package, tmp_path):
    def run(preexec_fn=None, **variables):
        variables |= {"CACHE": str(tmp_path / "cache"), "PYTHONPATH": str(package.parent)}
        return subprocess.Popen(
            [sys.executable, "-B", "-c", PROGRAM],
            env=os.environ | variables,
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=preexec_fn,
        )

    return run


def compilations(process):
    output = process.communicate()[0]
    assert process.returncode == 0
    answer, misses = output.splitlines()
    assert answer == f"{solve_column(13)} {solve_diagonal(20)}"
    return int(misses)


def test_two_processes_compile_each_kernel_once_and_damage_is_mended(start, tmp_path):
    assert sum(compilations(process) for process in [start(), start()]) == KERNELS
    [index] = tmp_path.glob("cache/deludo/*/*/*/_endgames.*.nbi")
    index.write_bytes(index.read_bytes()[:-100])
    # This file still unpickles, so numba alone would not notice.
    [code] = tmp_path.glob("cache/deludo/*/*/*/_diagonal._card_to_reach*.nbc")
    code.write_bytes(code.read_bytes()[:200] + bytes(100) + code.read_bytes()[300:])
    assert compilations(start()) == 2
    assert compilations(start()) == 0


def test_an_edit_to_a_module_that_kernels_import_recompiles_them(start, package):
    compilations(start())
    with (package / "games" / "gale" / "_intrinsics.py").open("a") as module:
        module.write("# edited\n")
    assert compilations(start()) == KERNELS


def test_a_full_disk_costs_only_the_caching(start):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))  # room for an index, but not for its code

    assert compilations(start(fill_disk)) == KERNELS
    assert compilations(start()) == KERNELS
    assert compilations(start()) == 0


def test_the_plainest_cpu_needs_no_writable_cache(start, tmp_path):
    (tmp_path / "cache").touch()
    assert compilations(start(NUMBA_CPU_NAME="generic")) == KERNELS


def test_a_disabled_compiler_is_refused_in_one_line():
    command = [sys.executable, "-m", "deludo", "gale", "10", "21"]
    done = subprocess.run(
        command, env=os.environ | {"NUMBA_DISABLE_JIT": "1"}, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "Unset NUMBA_DISABLE_JIT" in done.stderr


def test_a_lock_that_is_never_released_only_delays(tmp_path, monkeypatch):
    monkeypatch.setattr(_compile, "_PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(_compile, "_cache_folder", lambda: tmp_path)

    def double(number):
        return 2 * number

    with _compile._in_turn(tmp_path / "double"):
        assert _compile.kernel("int64(int64)")(double)(21) == 42
