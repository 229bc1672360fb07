"""The long form of tests/workflow/test_faults.py, on the default config.

It kills a run at twenty random moments. Given a folder on a small, empty file system of your own (say a
tmpfs of 64 MB), it then runs there with that disk nearly full.
"""

import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from projects import Project

KILLS = 20
ROOM = (200_000, 1_000_000, 3_000_000, 6_000_000)


def contents(project):
    return project.digests("results") | project.digests("sources")


def kill_trial(project, right):
    chance, kills = random.Random(1716), 0
    while kills < KILLS:
        project.snakemake("--unlock")
        killed = project.kill_after(chance.uniform(0.5, 10))
        kills += killed
        assert contents(project).items() <= right.items(), "a damaged file passes for a result"
        if not killed:
            assert contents(project) == right
            shutil.rmtree(project.path / "results")
    assert project.recover().returncode == 0
    assert contents(project) == right
    print(f"{KILLS} kills: every file was right or absent, and the next run finished")


def full_disk_trial(project, right):
    filler = project.path / "filler"
    for room in ROOM:
        filler.write_bytes(bytes(shutil.disk_usage(project.path).free - room))
        stopped = project.recover()
        assert stopped.returncode == 0 or "No space left on device" in stopped.stdout, stopped.stdout
        assert contents(project).items() <= right.items(), "a damaged file passes for a result"
        filler.unlink()
        print(f"{room:,} bytes free: exit {stopped.returncode}")
    again = project.recover()
    assert again.returncode == 0, again.stdout
    assert contents(project) == right
    print("with room again, the run finished with the right data")


def main():
    with TemporaryDirectory() as scratch:
        reference = Project.copy_checkout(Path(scratch, "reference"))
        assert reference.snakemake().returncode == 0
        right = contents(reference)
        kill_trial(Project.copy_checkout(Path(scratch, "killed")), right)
    for small_disk in sys.argv[1:]:
        full_disk_trial(Project.copy_checkout(Path(small_disk, "full")), right)


if __name__ == "__main__":
    main()
