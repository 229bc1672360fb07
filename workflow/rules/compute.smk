# The pattern of each game's rule. It matches no dataset itself.
rule compute_dataset:
    output:
        dataset=DATASET,
    log:
        "logs/compute_dataset/{dataset}.log",
    wildcard_constraints:
        dataset="(?!)",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        ranges=lambda wildcards: config["datasets"][wildcards.dataset],
        code=lambda wildcards: dataset_digest(wildcards.dataset),
    script:
        "../../scripts/compute_dataset.py"
