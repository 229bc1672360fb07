from pathlib import Path

from snakemake.iocontainers import Snakemake

from deludo.core.atomic import write_file
from deludo.datasets import catalog
from deludo.datasets.parquet import read_dataset
from deludo.datasets.publish.datapackage import datapackage
from deludo.datasets.publish.oeis import B_FILES, b_file
from deludo.datasets.publish.twins import as_csv
from deludo.pipeline.jobs import logged

snakemake: Snakemake

with logged(snakemake.log[0]):
    files, rows = [], {}
    for dataset, parquet, twin in zip(
        catalog.datasets().values(), snakemake.input.datasets, snakemake.output.twins, strict=True
    ):
        rows[dataset.name] = read_dataset(dataset, parquet)
        write_file(twin, as_csv(dataset, rows[dataset.name]))
        files.append((dataset, Path(parquet), Path(twin)))
    for entry, path in zip(B_FILES.values(), snakemake.output.b_files, strict=True):
        write_file(path, b_file(entry, catalog.find(entry.dataset), rows[entry.dataset]))
    write_file(snakemake.output.package, datapackage(files, Path(snakemake.output.package).parent))
