# What the rules of the report share, and the summary that ends a run.
import sys

from deludo.pipeline.bundle import PACKAGE
from deludo.reports.pictures import PICTURES

PICTURE = "results/report/figures/{name}.svg"
CARD_GAME_DATASETS = ["treize_series", "le_her_payoffs", "pharaon", "bassette", "trente_totals"]


def sources_digest(wildcards):
    return files_digest(path for folder in SOURCES.values() for path in source_files(folder))


def gale_grid_checks(wildcards):
    sources = [name for name, folder in SOURCES.items() if "gale_grid" in datasets_named(folder)]
    return expand(SOURCE_CHECKS, source=sources)


def picture(name):
    labels = {"picture": PICTURES[name].title}
    return report(PICTURE.format(name=name), "../report/picture.rst", category="Pictures", labels=labels)


def errata(path, form, caption="../report/errata.rst"):
    return report(path, caption, category="Errata", labels={"form": form})


def print_summary():
    """Only after a run whose targets take in the report, since an earlier summary may be out of date."""
    written = rules.render_report.output
    if any(job.rule.name == "render_report" for job in workflow.dag.jobs) and Path(written.summary).exists():
        summary = Path(written.summary).read_text(encoding="utf-8")
        print(f"\n{summary}\nThe report: {written.page}\nThe errata: {written.markdown}\n", file=sys.stderr)
