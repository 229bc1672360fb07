from functools import partial

from snakemake.iocontainers import Snakemake

from deludo.audit.store import read_checks
from deludo.games.gale.pictures import draw_grid, printed_ranges
from deludo.pipeline.jobs import logged
from deludo.reports.pictures.canvas import read_rows, write_picture

snakemake: Snakemake

with logged(snakemake.log[0]):
    tables = printed_ranges(check for path in snakemake.input.checks for check in read_checks(path))
    write_picture(partial(draw_grid, read_rows(snakemake.input.grid), tables), *snakemake.output)
