from snakemake.iocontainers import Snakemake

from deludo.audit.store import read_checks, write_checks
from deludo.pipeline.jobs import logged

snakemake: Snakemake

with logged(snakemake.log[0]):
    write_checks([check for path in snakemake.input for check in read_checks(path)], snakemake.output.checks)
