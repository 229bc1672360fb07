use rule compute_dataset as compute_treize with:
    wildcard_constraints:
        dataset=f"(?!treize_series)(?:{datasets_of('treize')})",


rule sum_series:
    input:
        series=SERIES_FILE,
    output:
        dataset=DATASET.format(dataset="treize_series"),
    log:
        "logs/sum_series.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        ranges=config["datasets"]["treize_series"],
        content=lambda wildcards: files_digest([SERIES_FILE]),
        code=lambda wildcards: code_digest(
            "deludo.games.treize.printed", "deludo.games.treize.game"
        ),
    script:
        "../../scripts/sum_series.py"
