from snakemake.iocontainers import Snakemake

from deludo.datasets import catalog
from deludo.datasets.parquet import write_dataset
from deludo.datasets.ranges import cases
from deludo.pipeline.jobs import logged

snakemake: Snakemake

with logged(snakemake.log[0]):
    dataset = catalog.find(snakemake.wildcards.dataset)
    rows = dataset.rows(cases(dataset, snakemake.params.ranges))
    write_dataset(dataset, rows, snakemake.params.ranges, snakemake.output.dataset)
