include: "report_common.smk"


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
        code=lambda wildcards: code_digest("deludo.games.gale.pictures"),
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
            patterns=[r"{source,[^/]+}/{file,.+\.(?i:csv|tsv|txt)}"],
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
                f"deludo.reports.formats.{name}"
                for name in ("html", "latex", "markdown", "csv", "tei", "text")
            ),
            without=("deludo.games",),
        ),
        templates=lambda wildcards: files_digest(source_files(PACKAGE / "reports" / "templates")),
    script:
        "../../scripts/render_report.py"
