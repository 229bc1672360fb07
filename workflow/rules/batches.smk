# Starting Python costs more than most jobs do. So a whole run does the jobs of one game in one process, if
# all of them are out of date. Snakemake prefers these rules to the usual ones, since they have no wildcard.

# The whole run waits for a game that has long runs, so it starts first and has two cores.
LONGEST = [f"compute_{game}" for game in catalog.long_runs()]

for batch in batches_to_run():

    rule:
        name:
            batch.name
        input:
            results=batch.inputs,
            out_of_date=in_a_whole_run,
        output:
            batch.outputs,
        log:
            f"logs/{batch.rule}/{batch.name}.log",
        priority: 1 if batch.name in LONGEST else 0
        conda:
            "../envs/deludo.yaml"
        threads: 2 if batch.name in LONGEST else 1
        resources:
            mem_mb=2000,
            runtime=30 * len(batch.jobs),
        params:
            job=lambda wildcards, threads, batch=batch: batch.command(threads),
        shell:
            "{params.job} {log:q}"
