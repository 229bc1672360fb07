from pathlib import Path

from snakemake.iocontainers import Snakemake

from deludo.atomic import write_file
from deludo.audit.store import read_checks
from deludo.jobs import logged
from deludo.reports import markdown, terminal
from deludo.reports.report import report_of_sources

snakemake: Snakemake

with logged(snakemake.log[0]):
    report = report_of_sources(map(Path, snakemake.params.folders), read_checks(snakemake.input.checks))
    write_file(snakemake.output.markdown, markdown.render(report))
    write_file(snakemake.output.summary, terminal.render_summary(report))
