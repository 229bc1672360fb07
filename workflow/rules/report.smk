from deludo.locations import PACKAGE

ERRATA = "results/errata.md"
SUMMARY = "results/report/summary.txt"


def all_source_files(wildcards):
    return [path for folder in SOURCES.values() for path in source_files(folder)]


rule render_report:
    input:
        checks=CHECKS,
        files=all_source_files,
    output:
        markdown=ERRATA,
        summary=SUMMARY,
    log:
        "logs/render_report.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        folders=[str(folder) for folder in SOURCES.values()],
        content=lambda wildcards: files_digest(all_source_files(wildcards)),
        code=lambda wildcards: code_digest("deludo.reports.markdown", "deludo.reports.terminal"),
        templates=lambda wildcards: files_digest(source_files(PACKAGE / "reports" / "templates")),
    script:
        "../../scripts/render_report.py"
