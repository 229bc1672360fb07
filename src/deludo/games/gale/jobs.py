"""Splitting Gale's datasets into shares: by case, and a column of the grid by its targets too.

A share is named for what it computes and for nothing else, so its result serves any range that includes it.
"""

from math import ceil

from deludo.core.game import Share
from deludo.games.gale import limits

# A quicker case is not worth splitting, nor a job of its own in the default run.
QUICK_SECONDS = 4
MAX_THREADS = 16
# Each thread of a column has its own tables, so a job has only as many as fit in this.
_JOB_BYTES = 8 * 10**9
# On a cluster a job also holds two Snakemake processes.
_SNAKEMAKE_MB = 400


def split(dataset: str, n: int, targets_per_job: int) -> list[Share]:
    """A diagonal is one search, and a first draw two. `n` is a diagonal's k."""
    if dataset == "gale_diagonals":
        return [_share(f"k{n}", n, limits.diagonal_seconds(n), 1, limits.diagonal_bytes(n))]
    if dataset == "gale_first_draws":
        return [_share(f"n{n}", n, limits.draw_seconds(n), 2, limits.draw_tables(n).bytes)]
    whole = _targets(n, 1, limits.points(n))
    if whole.is_quick:
        return [whole]
    # The cuts run down from half the points, so that the shortest run of targets is also the cheapest.
    cuts = [1, *reversed(range(limits.half(n) + 1 - targets_per_job, 1, -targets_per_job))]
    ends = [*cuts[1:], limits.points(n) + 1]
    return [_targets(n, cut, end - 1)._replace(is_quick=False) for cut, end in zip(cuts, ends, strict=True)]


def _targets(n: int, first: int, last: int) -> Share:
    seconds = sum(limits.target_seconds(n, m) for m in range(first, min(last, limits.half(n)) + 1))
    seconds += limits.draw_seconds(n) if last > limits.half(n) else 0
    threads = max(min(ceil(seconds / QUICK_SECONDS), MAX_THREADS, _JOB_BYTES // limits.column_bytes(n)), 1)
    table_bytes = limits.column_bytes(n, threads)
    return _share(f"n{n}_m{first}-{last}", n, seconds, threads, table_bytes, first=first, last=last)


def _share(name: str, n: int, seconds: float, threads: int, table_bytes: int, **options: int) -> Share:
    is_quick = seconds < QUICK_SECONDS
    mem_mb = ceil((table_bytes + limits.OVERHEAD_BYTES) / 10**6) + _SNAKEMAKE_MB
    # For a core three times slower than ours, and no gain from threads.
    runtime = 5 + ceil(3 * seconds / 60)
    return Share(name, (n,), options, is_quick, 1 if is_quick else threads, mem_mb, runtime)
