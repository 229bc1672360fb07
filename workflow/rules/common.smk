# The settings, and what the rules share.

from pathlib import Path

from deludo.pipeline import jobs

with jobs.stopping():
    from deludo.datasets import catalog
    from deludo.pipeline.config import load_config
    from deludo.pipeline.plan import Plan

    if workflow.modifier.is_main_snakefile():
        files = [*Path().glob("config.yaml"), *map(Path, workflow.overwrite_configfiles)]
        config = load_config(files, config)
    else:
        # As a module, ./config.yaml and ./sources are the other workflow's.
        config = load_config([], {"source_folders": []} | config)
    PLAN = Plan(config)
    PICTURES = catalog.pictures().values()

DATASET = "results/datasets/{dataset}.parquet"
ALL_DATASETS = expand(DATASET, dataset=catalog.datasets())
SHARE = "results/{game}_parts/{dataset}/{share}.parquet"
COST = "results/{game}_parts/{dataset}/{share}.json"
AUDIT = "results/audit/sources/{source}.json"
SOURCE_CHECKS = "results/audit/sources/{source}.parquet"
PICTURE = "results/report/figures/{name}.{format}"
PHONE_PICTURE = "results/report/figures/phone/{name}.svg"


wildcard_constraints:
    game="|".join(catalog.games()),
    dataset="|".join(catalog.datasets()),


def recipe(rule):
    """All that the job of this rule depends on. When it changes, the job runs again."""

    def described(wildcards):
        with jobs.stopping():
            outputs = expand(getattr(rules, rule).output, **wildcards)
            return jobs.describe(rule, getattr(PLAN, rule)(**wildcards), outputs)

    return described


def launch(rule):
    """Snakemake does not compare this one, so a run may move to another Python."""
    return lambda wildcards, input, output, threads: jobs.command(rule, input, output, threads)


def shares(pattern, dataset, long_run=False):
    """A dataset's own job computes its quick shares, so that the default run needs no further job."""
    names = [share.name for share in PLAN.shares(dataset, long_run) if long_run or not share.is_quick]
    return expand(pattern, game=catalog.game_of(dataset), dataset=dataset, share=names)


def needed(resource):
    def of(wildcards):
        with jobs.stopping():
            return getattr(PLAN.share(wildcards.dataset, wildcards.share), resource)

    return of


def transcription(wildcards):
    """Snakemake would take a brace in a name for a wildcard. The recipe covers such a file all the same."""
    return [path for path in map(str, PLAN.sources[wildcards.source].files) if not {"{", "}"} & set(path)]


def picture_files():
    for picture in PICTURES:
        svg, *others = expand(PICTURE, name=picture.name, format=picture.formats)
        shown = report(svg, "../report/picture.rst", category="Pictures", labels={"picture": picture.title})
        yield picture.name, [*expand(PHONE_PICTURE, name=picture.name), shown, *others]


def errata(path, form, caption="../report/errata.rst"):
    return report(path, caption, category="Errata", labels={"form": form})


def report_recipe(wildcards):
    """It is asked for even by a run with nothing to do, and so tells the logger where the summary is."""
    logger.info("", extra={"summary": str(rules.render_report.output.summary)})
    return recipe("render_report")(wildcards)


def print_summary():
    """Only after a run whose targets take in the report, since an earlier summary may be out of date."""
    written = rules.render_report.output
    if any(job.rule.name == "render_report" for job in workflow.dag.jobs) and Path(written.summary).exists():
        summary = Path(written.summary).read_text(encoding="utf-8")
        logger.info(f"\n{summary}")
