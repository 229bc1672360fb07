rule draw_pictures:
    input:
        datasets=expand(DATASET, dataset=sorted({name for each in PICTURES for name in each.datasets})),
        audits=expand(AUDIT, source=PLAN.marked_sources()),
        out_of_date=when_out_of_date("draw_pictures"),
    output:
        **dict(picture_files()),
    log:
        "logs/draw_pictures.log",
    priority: 1
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        job=launch("draw_pictures"),
    shell:
        "{params.job} {log:q}"


rule render_report:
    input:
        audits=expand(AUDIT, source=PLAN.texts),
        pictures=expand(PICTURE, name=catalog.pictures(), format="svg"),
        out_of_date=report_out_of_date,
    output:
        index="results/report/index.html",
        texts=directory("results/report/texts"),
        html=errata("results/report/complete.html", "The page", "../report/page.rst"),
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
        certificates=directory("results/report/certificates"),
        apparatus=report(
            directory("results/report/apparatus"),
            "../report/apparatus.rst",
            category="Apparatus",
            patterns=[r"{source,[^/.]+}.{form,tex|tei\.xml}"],
            labels={"source": "{source}", "form": "{form}"},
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
        job=launch("render_report"),
    shell:
        "{params.job} {log:q}"
