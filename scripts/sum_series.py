from pathlib import Path

from snakemake.iocontainers import Snakemake

from deludo.datasets import catalog
from deludo.datasets.parquet import write_dataset
from deludo.datasets.ranges import cases
from deludo.games.treize.printed import with_builder
from deludo.pipeline.jobs import logged

snakemake: Snakemake

with logged(snakemake.log[0]):
    dataset = with_builder(catalog.find("treize_series"), Path(snakemake.input.series).parent)
    rows = dataset.rows(cases(dataset, snakemake.params.ranges))
    write_dataset(dataset, rows, snakemake.params.ranges, snakemake.output.dataset)
