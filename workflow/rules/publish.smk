rule publish_datasets:
    input:
        datasets=ALL_DATASETS,
    output:
        package="results/datapackage.json",
        twins=expand("results/datasets/{dataset}.csv", dataset=catalog.datasets()),
        b_files=expand("results/oeis/{sequence}.txt", sequence=catalog.b_files()),
    log:
        "logs/publish_datasets.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        recipe=recipe("publish_datasets"),
        script=launch("publish_datasets"),
    shell:
        "{params.script} {params.recipe:q} {log:q}"
