import json
from pathlib import Path

import pandas as pd
from snakemake.iocontainers import Snakemake

from deludo.core.atomic import write_file
from deludo.datasets import catalog
from deludo.datasets.parquet import read_dataset, to_table
from deludo.pipeline.jobs import logged

snakemake: Snakemake

with logged(snakemake.log[0]):
    dataset = catalog.find(snakemake.wildcards.dataset)
    rows = [row for part in snakemake.input.parts for row in read_dataset(dataset, part)]
    table = to_table(dataset, rows).to_pandas().drop(columns="openings", errors="ignore")
    costs = pd.DataFrame(json.loads(Path(cost).read_bytes()) for cost in snakemake.input.costs)
    write_file(snakemake.output.table, table.to_csv(index=False, lineterminator="\n"))
    write_file(snakemake.output.costs, costs.to_csv(index=False, lineterminator="\n"))
