# Gale's game. Long work is split into jobs whose results are kept, and gathered by a last one.


include: "gale_jobs.smk"


localrules:
    tabulate_gale_run,


use rule compute_dataset as compute_gale with:
    wildcard_constraints:
        dataset=f"(?!{'|'.join(LONG_RUNS)})(?:{datasets_of('gale')})",


rule solve_gale_part:
    output:
        part=GALE_PART,
        cost=GALE_COST,
    log:
        "logs/solve_gale_part/{job}.log",
    wildcard_constraints:
        job=gale_jobs.NAME,
    conda:
        "../envs/deludo.yaml"
    threads: lambda wildcards: Job.named(wildcards.job).threads
    resources:
        mem_mb=lambda wildcards: Job.named(wildcards.job).mem_mb,
        runtime=lambda wildcards: Job.named(wildcards.job).runtime,
    params:
        code=lambda wildcards: dataset_digest(Job.named(wildcards.job).dataset),
    script:
        "../../scripts/solve_gale_part.py"


# Quick cases are solved here, so that the default run needs no further job.
rule gather_gale_dataset:
    input:
        parts=lambda wildcards: expand(GALE_PART, job=dataset_jobs(wildcards.dataset, quick=False)),
    output:
        dataset=DATASET,
    log:
        "logs/gather_gale_dataset/{dataset}.log",
    wildcard_constraints:
        dataset="|".join(LONG_RUNS),
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        ranges=lambda wildcards: config["datasets"][wildcards.dataset],
        quick_jobs=lambda wildcards: dataset_jobs(wildcards.dataset, quick=True),
        code=lambda wildcards: dataset_digest(wildcards.dataset),
    script:
        "../../scripts/gather_gale_dataset.py"


rule tabulate_gale_run:
    input:
        parts=lambda wildcards: expand(GALE_PART, job=long_run_jobs(wildcards.dataset)),
        costs=lambda wildcards: expand(GALE_COST, job=long_run_jobs(wildcards.dataset)),
    output:
        table="results/extended/{dataset}.csv",
        costs="results/extended/costs/{dataset}.csv",
    log:
        "logs/tabulate_gale_run/{dataset}.log",
    wildcard_constraints:
        dataset="|".join(LONG_RUNS),
    conda:
        "../envs/deludo.yaml"
    script:
        "../../scripts/tabulate_gale_run.py"


# The tables are tracked, so each target asks for the parts too: else a fresh clone would have nothing to do.
for long_run in LONG_RUNS:

    rule:
        name:
            f"extend_{long_run}"
        input:
            table=f"results/extended/{long_run}.csv",
            parts=lambda wildcards, dataset=long_run: expand(GALE_PART, job=long_run_jobs(dataset)),
