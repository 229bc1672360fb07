from pathlib import Path

from snakemake.iocontainers import Snakemake

from deludo.audit.store import read_checks
from deludo.core.atomic import write_file
from deludo.pipeline.jobs import logged
from deludo.reports.formats import csv as spreadsheet
from deludo.reports.formats import html, latex, markdown, tei
from deludo.reports.formats import text as terminal
from deludo.reports.report import report_of_sources

snakemake: Snakemake

with logged(snakemake.log[0]):
    report = report_of_sources(map(Path, snakemake.params.folders), read_checks(snakemake.input.checks))
    pictures = {Path(path).stem: Path(path).read_bytes() for path in snakemake.input.pictures}
    output = snakemake.output
    write_file(output.page, html.render(report, pictures))
    write_file(output.latex, latex.render(report))
    write_file(output.tei, tei.render(report))
    write_file(output.csv, spreadsheet.render_checks(c for section in report.found for c in section.checks))
    Path(output.corrected).mkdir(parents=True, exist_ok=True)
    for text in report.texts:
        for name, content in spreadsheet.corrected_files(text).items():
            write_file(Path(output.corrected, text.name, name), content)
    write_file(output.markdown, markdown.render(report))
    write_file(output.summary, terminal.render_summary(report))
