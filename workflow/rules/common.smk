# The settings, and what the rules share.

import threading
import time
from collections import defaultdict
from pathlib import Path

from deludo.core.atomic import write_file
from deludo.pipeline import jobs, receipts

jobs.collect_garbage_seldom()

with jobs.stopping():
    from deludo.datasets import catalog
    from deludo.pipeline.config import load_config
    from deludo.pipeline.plan import Plan

    if workflow.modifier.is_main_snakefile():
        files = [*Path().glob("config.yaml"), *map(Path, workflow.overwrite_configfiles)]
        config = load_config(files, config)
    else:
        # As a module, ./config.yaml, ./sources and ./books are the other workflow's.
        config = load_config([], {"source_folders": [], "book_folders": []} | config)
    PLAN = Plan(config)
    PICTURES = catalog.pictures().values()

DATASET = "results/datasets/{dataset}.parquet"
TWIN = "results/datasets/{dataset}.csv"
ALL_DATASETS = expand(DATASET, dataset=catalog.datasets())
SHARE = "results/{game}_parts/{dataset}/{share}.parquet"
COST = "results/{game}_parts/{dataset}/{share}.json"
AUDIT = "results/audit/sources/{source}.json"
SOURCE_CHECKS = "results/audit/sources/{source}.parquet"
READING = "results/pages/{content}/{pages}.json"
PICTURE = "results/report/figures/{name}.{format}"
PHONE_PICTURE = "results/report/figures/phone/{name}.svg"
MOST_IN_A_BATCH = 12
OUT_OF_DATE = ".snakemake/deludo/.out_of_date"


wildcard_constraints:
    game="|".join(catalog.games()),
    dataset="|".join(catalog.datasets()),


def start_run():
    """OUT_OF_DATE is new in every run. A module's prefix stands before it, as before the results."""
    if workflow.is_main_process:
        with jobs.stopping():
            write_file(Path(rules.gather_checks.output.checks).parents[2] / OUT_OF_DATE, str(time.time_ns()))


def recipe_of(rule, wildcards):
    with jobs.stopping():
        return getattr(PLAN, rule)(**wildcards)


def when_out_of_date(rule):
    """An input that makes a job run again, unless its receipt shows that its results are up to date."""

    def judged(wildcards):
        outputs = [str(path).format_map(wildcards) for path in getattr(rules, rule).output]
        is_up_to_date = receipts.is_up_to_date(recipe_of(rule, wildcards).digest(rule), *outputs)
        return ancient(OUT_OF_DATE) if is_up_to_date else OUT_OF_DATE

    return judged


def launch(rule):
    """Snakemake does not compare this parameter with the last run's, so a run may move to another folder."""

    def launched(wildcards, input, output, threads):
        return jobs.command(rule, [jobs.job_of(rule, recipe_of(rule, wildcards), input, output, threads)])

    return launched


def batches_to_run():
    """A cluster's job has them all, since it must find the rule that it was sent for."""
    if not workflow.modifier.is_main_snakefile():
        return []
    members = defaultdict(list)
    for name in catalog.datasets():
        if not shares(SHARE, name):
            files = {"dataset": DATASET.format(dataset=name), "twin": TWIN.format(dataset=name)}
            job = jobs.job_of("compute_dataset", PLAN.compute_dataset(name), {"shares": []}, files, 1)
            members["compute_dataset", f"compute_{catalog.game_of(name)}"].append(job)
    for name, needs in PLAN.sources.items():
        read = {"datasets": expand(DATASET, dataset=needs.datasets)}
        files = {"audit": AUDIT.format(source=name), "checks": SOURCE_CHECKS.format(source=name)}
        job = jobs.job_of("audit_source", PLAN.audit_source(name), read, files, 1)
        game = min(map(catalog.game_of, needs.datasets), default="no_game")
        members["audit_source", f"audit_texts_on_{game}"].append(job)
    batches = [
        jobs.Batch(*names, each) for names, each in members.items() if 1 < len(each) <= MOST_IN_A_BATCH
    ]
    return [batch for batch in batches if not workflow.is_main_process or batch.is_out_of_date]


def in_a_whole_run(wildcards):
    """Given other targets, this is an input that no rule makes, so Snakemake falls back on the usual rule."""
    is_whole = not workflow.is_main_process or set(workflow.dag_settings.targets) <= {"all"}
    return OUT_OF_DATE if is_whole else ".snakemake/deludo/only_in_a_whole_run"


def shares(pattern, dataset, long_run=False):
    """A dataset's own job computes its quick shares, so that the default run needs no further job."""
    names = [share.name for share in PLAN.shares(dataset, long_run) if long_run or not share.is_quick]
    return expand(pattern, game=catalog.game_of(dataset), dataset=dataset, share=names)


def needed(resource):
    def of(wildcards):
        with jobs.stopping():
            return getattr(PLAN.share(wildcards.dataset, wildcards.share), resource)

    return of


def one_of(names):
    """A wildcard's constraint. With no names it matches nothing."""
    return "|".join(names) or "(?!)"


def readings(wildcards):
    book = PLAN.books[wildcards.source]
    return expand(READING, content=book.content, pages=book.page_runs)


def picture_files():
    for picture in PICTURES:
        svg, *others = expand(PICTURE, name=picture.name, format=picture.formats)
        shown = report(svg, "../report/picture.rst", category="Pictures", labels={"picture": picture.title})
        yield picture.name, [*expand(PHONE_PICTURE, name=picture.name), shown, *others]


def errata(path, form, caption="../report/errata.rst"):
    return report(path, caption, category="Errata", labels={"form": form})


def checks_out_of_date(wildcards):
    """That job also clears away what a removed source or book has left, even in a run that was killed."""
    if any(receipts.leftovers(rules.gather_checks.output.checks, **PLAN.gather_checks().settings)):
        return OUT_OF_DATE
    return when_out_of_date("gather_checks")(wildcards)


def report_out_of_date(wildcards):
    """It is asked for even by a run with nothing to do, and so tells the logger where the summary is."""
    logger.info("", extra={"summary": str(rules.render_report.output.summary)})
    return when_out_of_date("render_report")(wildcards)


def print_summary():
    """Only after a run whose targets take in the report, since an earlier summary may be out of date."""
    written = rules.render_report.output
    if any(job.rule.name == "render_report" for job in workflow.dag.jobs) and Path(written.summary).exists():
        summary = Path(written.summary).read_text(encoding="utf-8")
        logger.info(f"\n{summary}")


def end_without_waiting():
    """The scheduler leaves timers behind, for which Python would wait a second before it ends."""
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.cancel()
