SOURCE_CHECKS = "results/audit/sources/{source}.parquet"


rule audit_source:
    input:
        files=lambda wildcards: source_files(SOURCES[wildcards.source]),
        datasets=lambda wildcards: expand(DATASET, dataset=datasets_named(SOURCES[wildcards.source])),
    output:
        checks=SOURCE_CHECKS,
    log:
        "logs/audit_source/{source}.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        folder=lambda wildcards: str(SOURCES[wildcards.source]),
        content=lambda wildcards: files_digest(source_files(SOURCES[wildcards.source])),
        code=lambda wildcards: audit_digest(SOURCES[wildcards.source]),
        stale_notes=config["stale_notes"],
    script:
        "../../scripts/audit_source.py"


rule gather_checks:
    input:
        checks=expand(SOURCE_CHECKS, source=SOURCES),
    output:
        checks=CHECKS,
    log:
        "logs/gather_checks.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    script:
        "../../scripts/gather_checks.py"
