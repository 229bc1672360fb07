from snakemake.utils import min_version

min_version("9.27")


report: "../report/workflow.rst"


include: "common.smk"
include: "compute.smk"
include: "long_runs.smk"
include: "audit.smk"
include: "batches.smk"
include: "shelf.smk"
include: "publish.smk"
include: "report.smk"


# Every file is asked for by name, or one that was deleted would not be missed.
RESULTS = [
    *expand([DATASET, TWIN], dataset=catalog.datasets()),
    *expand([AUDIT, SOURCE_CHECKS], source=PLAN.texts),
    *rules.gather_checks.output,
    *rules.publish_datasets.output,
    *rules.draw_pictures.output,
    *rules.render_report.output,
]

start_run()


onsuccess:
    print_summary()
    end_without_waiting()
