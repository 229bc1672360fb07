from pathlib import Path

from snakemake.iocontainers import Snakemake

from deludo.pipeline.jobs import logged
from deludo.reports.pictures.canvas import read_rows, write_picture
from deludo.reports.pictures.card_games import drawings

snakemake: Snakemake

with logged(snakemake.log[0]):
    datasets = {Path(path).stem: read_rows(path) for path in snakemake.input.datasets}
    for name, draw in drawings(datasets).items():
        write_picture(draw, snakemake.output[name])
