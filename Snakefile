from snakemake.utils import min_version

min_version("9.27")


report: "workflow/report/workflow.rst"


include: "workflow/rules/common.smk"
include: "workflow/rules/compute.smk"
include: "workflow/rules/treize.smk"
include: "workflow/rules/pharaon.smk"
include: "workflow/rules/trente.smk"
include: "workflow/rules/le_her.smk"
include: "workflow/rules/gale.smk"
include: "workflow/rules/audit.smk"
include: "workflow/rules/publish.smk"
include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        datasets=ALL_DATASETS,
        checks=CHECKS,
        package=rules.publish_datasets.output.package,
        report=rules.render_report.output,


onsuccess:
    print_summary()
