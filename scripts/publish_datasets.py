from pathlib import Path

from deludo.core.atomic import write_file
from deludo.datasets import catalog
from deludo.datasets.parquet import read_dataset
from deludo.datasets.publish.datapackage import datapackage
from deludo.datasets.publish.oeis import b_file
from deludo.datasets.publish.twins import twin
from deludo.pipeline.jobs import running

with running() as job:
    paths = map(Path, job.input["datasets"]), map(Path, job.output["twins"])
    files, rows = list(zip(catalog.datasets().values(), *paths, strict=True)), {}
    for dataset, parquet, csv in files:
        rows[dataset.name] = read_dataset(dataset, parquet)
        write_file(csv, twin(dataset, rows[dataset.name]))
    for sequence, path in zip(catalog.b_files().values(), job.output["b_files"], strict=True):
        write_file(path, b_file(sequence, catalog.find(sequence.dataset), rows[sequence.dataset]))
    write_file(job.output["package"], datapackage(files, Path(job.output["package"]).parent))
