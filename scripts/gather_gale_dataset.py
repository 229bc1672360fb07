from snakemake.iocontainers import Snakemake

from deludo.datasets import catalog
from deludo.datasets.parquet import read_dataset, write_dataset
from deludo.games.gale.jobs import Job
from deludo.pipeline.jobs import logged

snakemake: Snakemake

with logged(snakemake.log[0]):
    dataset = catalog.find(snakemake.wildcards.dataset)
    rows = [row for part in snakemake.input for row in read_dataset(dataset, part)]
    rows += [row for name in snakemake.params.quick_jobs for row in Job.named(name).rows(snakemake.threads)]
    write_dataset(dataset, sorted(rows), snakemake.params.ranges, snakemake.output.dataset)
