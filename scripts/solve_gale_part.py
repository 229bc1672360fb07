import json
import resource
import sys
from time import perf_counter, process_time

from snakemake.iocontainers import Snakemake

from deludo.core.atomic import write_file
from deludo.datasets import catalog
from deludo.datasets.parquet import write_dataset
from deludo.games.gale.jobs import Job
from deludo.games.gale.limits import usable_threads
from deludo.pipeline.jobs import logged

snakemake: Snakemake

# Snakemake's `benchmark` samples a long job every 30 s, which misses much of its time and memory.
with logged(snakemake.log[0]):
    job = Job.named(snakemake.wildcards.job)
    started, cpu_started = perf_counter(), process_time()
    write_dataset(catalog.find(job.dataset), job.rows(snakemake.threads), job.name, snakemake.output.part)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    cost = {
        "job": job.name,
        "threads": usable_threads(snakemake.threads),
        "seconds": round(perf_counter() - started, 1),
        "cpu_seconds": round(process_time() - cpu_started, 1),
        "peak_mb": round(peak / 10**6),
    }
    write_file(snakemake.output.cost, json.dumps(cost))
