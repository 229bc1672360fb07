"""No damaged file passes for a result. tests/fault_trial.py is the long form."""

import os
import random
import resource
import time

import pytest
from projects import SNAKEMAKE

pytestmark = pytest.mark.xdist_group("workflow")
TARGETS = ("results/datasets/rencontres.parquet", "results/audit/sources/fisher.parquet")


@pytest.fixture
def unfinished(project):
    """A project with two results to make. Afterwards they must be right, and the sources untouched."""
    right = project.digests("results") | project.digests("sources")
    for target in TARGETS:
        (project.path / target).unlink()
    project.is_sound = lambda: project.digests("results").items() <= right.items()
    yield project
    assert project.digests("results") | project.digests("sources") == right


def test_a_killed_run_is_finished_by_the_next(unfinished):
    chance = random.Random(1934)
    for _ in range(2):
        unfinished.snakemake("--unlock")
        unfinished.kill_after(chance.uniform(1, 3), *TARGETS)
        assert unfinished.is_sound()
    assert unfinished.recover(*TARGETS).returncode == 0


def test_a_file_that_does_not_fit_is_not_left_half_written(unfinished):
    size = 24_000

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    stopped = unfinished.snakemake(TARGETS[0], preexec_fn=limit)
    assert "rencontres.parquet: cannot be written" in stopped.stdout
    assert "Traceback" not in stopped.stdout
    assert unfinished.is_sound()
    assert unfinished.snakemake(*TARGETS).returncode == 0


def test_a_second_run_in_the_folder_is_turned_away(unfinished):
    # The first run's job waits on a pipe in the place of its draft, so the run is sure to be going on.
    draft = unfinished.path / "results/datasets/.rencontres.parquet.part"
    os.mkfifo(draft)
    first = unfinished.start(*SNAKEMAKE, *TARGETS)
    while first.poll() is None and not any(unfinished.path.glob(".snakemake/locks/*output*")):
        time.sleep(0.05)
    second = unfinished.snakemake(*TARGETS)
    draft.read_bytes()
    first.communicate()
    draft.unlink(missing_ok=True)
    assert second.returncode != 0
    assert "locked" in second.stdout
    assert unfinished.snakemake(*TARGETS).returncode == 0


def test_a_cut_off_file_is_named_even_with_its_old_date(project):
    path = project.path / TARGETS[0]
    before = path.stat()
    os.truncate(path, before.st_size // 2)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    stopped = project.snakemake()
    assert stopped.returncode != 0
    assert f"{TARGETS[0]}: cut off or damaged. Delete it" in stopped.stdout
