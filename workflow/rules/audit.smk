rule audit_source:
    input:
        files=transcription,
        datasets=lambda wildcards: expand(DATASET, dataset=PLAN.datasets_of[wildcards.source]),
    output:
        audit=AUDIT,
        checks=SOURCE_CHECKS,
    log:
        "logs/audit_source/{source}.log",
    wildcard_constraints:
        source="|".join(PLAN.sources),
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        recipe=recipe("audit_source"),
        script=launch("audit_source"),
    shell:
        "{params.script} {params.recipe:q} {log:q}"


rule gather_checks:
    input:
        audits=expand(AUDIT, source=PLAN.sources),
    output:
        checks="results/audit/checks.parquet",
    log:
        "logs/gather_checks.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        recipe=recipe("gather_checks"),
        script=launch("gather_checks"),
    shell:
        "{params.script} {params.recipe:q} {log:q}"
