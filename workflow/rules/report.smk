import sys

from deludo.locations import PACKAGE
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


rule draw_card_games:
    input:
        datasets=expand(DATASET, dataset=CARD_GAME_DATASETS),
    output:
        **{name: picture(name) for name in PICTURES if name != "gale"},
    log:
        "logs/draw_card_games.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        code=lambda wildcards: code_digest("deludo.reports.pictures.card_games"),
    script:
        "../../scripts/draw_card_games.py"


rule draw_gale_grid:
    input:
        grid=DATASET.format(dataset="gale_grid"),
        checks=gale_grid_checks,
    output:
        svg=picture("gale"),
        png="results/report/figures/gale.png",
    log:
        "logs/draw_gale_grid.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        code=lambda wildcards: code_digest("deludo.reports.pictures.gale"),
    script:
        "../../scripts/draw_gale_grid.py"


rule render_report:
    input:
        checks=CHECKS,
        pictures=expand(PICTURE, name=PICTURES),
    output:
        page=errata("results/report/index.html", "The page", "../report/page.rst"),
        markdown=errata("results/errata.md", "Markdown"),
        latex=errata("results/report/errata.tex", "LaTeX"),
        tei=errata("results/report/errata.tei.xml", "TEI"),
        csv=errata("results/report/errata.csv", "CSV"),
        corrected=report(
            directory("results/report/corrected"),
            "../report/corrected.rst",
            category="Corrected tables",
            patterns=["{source,[^/]+}/{file}"],
            labels={"source": "{source}", "file": "{file}"},
        ),
        summary="results/report/summary.txt",
    log:
        "logs/render_report.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        folders=[str(folder) for folder in SOURCES.values()],
        content=sources_digest,
        code=lambda wildcards: code_digest(
            *(
                f"deludo.reports.{name}"
                for name in ("html", "latex", "markdown", "spreadsheet", "tei", "terminal")
            ),
            without=("deludo.games",),
        ),
        templates=lambda wildcards: files_digest(source_files(PACKAGE / "reports" / "templates")),
    script:
        "../../scripts/render_report.py"
