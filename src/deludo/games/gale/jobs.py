"""Splitting Gale's datasets into jobs: by case, and a column of the grid by its targets too.

A job is named for what it computes and for nothing else, so its result serves any range that includes it.
"""

import re
from dataclasses import dataclass
from math import ceil
from typing import Any

from deludo.core.dataset import Row
from deludo.datasets import catalog
from deludo.datasets.ranges import cases
from deludo.games.gale import limits
from deludo.games.gale.game import diagonal_rows, first_draw_rows, grid_rows

LONG_RUNS = ("gale_grid", "gale_first_draws", "gale_diagonals")
NAME = rf"({'|'.join(LONG_RUNS)})/[nk](\d+)(?:_m(\d+)-(\d+))?"
# A quicker case is not worth splitting, nor a job of its own in the default run.
QUICK_SECONDS = 4
MAX_THREADS = 16
# Backward induction runs this many passes before it finishes its first target.
_LEAD_IN = 9
# On a cluster a job also holds two Snakemake processes.
_SNAKEMAKE_MB = 400


@dataclass(frozen=True)
class Job:
    """One case of a dataset: its n or k is `size`. A job of the grid solves these `targets` only."""

    dataset: str
    size: int
    targets: range | None = None

    @classmethod
    def named(cls, name: str) -> "Job":
        match = re.fullmatch(NAME, name)
        assert match, "the rule's wildcard admits only these names"
        dataset, size, first, last = match.groups()
        return cls(dataset, int(size), range(int(first), int(last) + 1) if first else None)

    @property
    def name(self) -> str:
        targets = f"_m{self.targets[0]}-{self.targets[-1]}" if self.targets else ""
        return f"{self.dataset}/{catalog.find(self.dataset).keys[0].name}{self.size}{targets}"

    @property
    def seconds(self) -> float:
        """The estimated time on one core."""
        if self.dataset == "gale_diagonals":
            return limits.diagonal_seconds(self.size)
        search = limits.race_seconds(self.size)
        if not self.targets:
            return search
        half = limits.half(self.size)
        passes = range(self.targets[0] - _LEAD_IN, min(self.targets[-1], half) + 1)
        return sum(limits.pass_seconds(self.size, m) for m in passes) + search * (self.targets[-1] > half)

    @property
    def threads(self) -> int:
        """How many it can keep busy. A first draw is two searches, and a diagonal one."""
        if self.dataset == "gale_diagonals" or self.seconds < QUICK_SECONDS:
            return 1
        return min(ceil(self.seconds / 2), MAX_THREADS) if self.targets else 2

    @property
    def mem_mb(self) -> int:
        if self.dataset == "gale_diagonals":
            table = limits.diagonal_bytes(self.size)
        else:
            table = limits.sweep_bytes(self.size) if self.targets else limits.race_bytes(self.size)
        return ceil((table + limits.OVERHEAD_BYTES) / 10**6) + _SNAKEMAKE_MB

    @property
    def runtime(self) -> int:
        """Minutes, for a core three times slower than ours, and no gain from threads."""
        return 5 + ceil(3 * self.seconds / 60)

    def rows(self, threads: int) -> list[Row]:
        if self.dataset == "gale_diagonals":
            return list(diagonal_rows(self.size))
        if self.targets:
            return list(grid_rows(self.size, self.targets[0], self.targets[-1], threads))
        return list(first_draw_rows(self.size, threads))


def split(dataset: str, ranges: Any, targets_per_job: int) -> list[Job]:
    """The jobs that make up these ranges of a dataset, in the order of its rows."""
    sizes = [int(size) for case in cases(catalog.find(dataset), ranges) for size in case.values()]
    if dataset != "gale_grid":
        return [Job(dataset, size) for size in sizes]
    return [job for n in sizes for job in _column_jobs(n, targets_per_job)]


def is_quick(job: Job) -> bool:
    """Whether the whole case that this job belongs to is quick."""
    return (_column(job.size) if job.targets else job).seconds < QUICK_SECONDS


def _column(n: int) -> Job:
    return Job("gale_grid", n, range(1, limits.points(n) + 1))


def _column_jobs(n: int, targets_per_job: int) -> list[Job]:
    if is_quick(_column(n)):
        return [_column(n)]
    # The cuts run down from half the points, so that the shortest run of targets is also the cheapest.
    cuts = [1, *reversed(range(limits.half(n) + 1 - targets_per_job, 1, -targets_per_job))]
    ends = [*cuts[1:], limits.points(n) + 1]
    return [Job("gale_grid", n, range(cut, end)) for cut, end in zip(cuts, ends, strict=True)]
