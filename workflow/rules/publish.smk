from importlib.metadata import version

from deludo.datasets.publish.oeis import B_FILES


rule publish_datasets:
    input:
        datasets=ALL_DATASETS,
    output:
        package="results/datapackage.json",
        twins=expand("results/datasets/{dataset}.csv", dataset=catalog.datasets()),
        b_files=expand("results/oeis/{sequence}.txt", sequence=B_FILES),
    log:
        "logs/publish_datasets.log",
    conda:
        "../envs/deludo.yaml"
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        version=version("deludo"),
        code=lambda wildcards: code_digest(
            "deludo.datasets.publish.datapackage", "deludo.datasets.publish.oeis", "deludo.datasets.publish.twins"
        ),
    script:
        "../../scripts/publish_datasets.py"
