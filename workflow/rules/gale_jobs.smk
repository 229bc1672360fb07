# Which jobs make up each of Gale's datasets and long runs.

from deludo.games.gale import jobs as gale_jobs
from deludo.games.gale.jobs import LONG_RUNS, Job

GALE_PART = "results/gale_parts/{job}.parquet"
GALE_COST = "results/gale_parts/{job}.json"


def split_gale(dataset, ranges):
    try:
        return gale_jobs.split(dataset, ranges, int(config["gale"]["targets_per_job"]))
    except DeludoError as error:
        raise SystemExit(f"Error: config: gale.long_runs.{dataset}: {error}") from None


def dataset_jobs(dataset, quick):
    jobs = split_gale(dataset, config["datasets"][dataset])
    return [job.name for job in jobs if gale_jobs.is_quick(job) == quick]


def long_run_jobs(dataset):
    return [job.name for job in split_gale(dataset, config["gale"]["long_runs"][dataset])]
