rule compute_dataset:
    input:
        shares=lambda wildcards: shares(SHARE, wildcards.dataset),
    output:
        dataset=DATASET,
    log:
        "logs/compute_dataset/{dataset}.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        recipe=recipe("compute_dataset"),
        script=launch("compute_dataset"),
    shell:
        "{params.script} {params.recipe:q} {log:q}"
