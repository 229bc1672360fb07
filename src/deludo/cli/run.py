"""`deludo run`: the bundled workflow, in any folder."""

import click

from deludo.pipeline.bundle import SNAKEFILE

_PLACING = ("-c", "--cores", "-j", "--jobs", "-e", "--executor", "--profile", "--workflow-profile")


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@click.argument("arguments", metavar="[SNAKEMAKE ARGS]", nargs=-1, type=click.UNPROCESSED)
def run(arguments: tuple[str, ...]) -> None:
    """Compute the datasets, audit the texts and write the report.

    It all goes under ./results. ./config.yaml is merged over the defaults, and the folders in ./sources
    are audited beside the five bundled texts. All arguments go to Snakemake; without --cores it takes
    every core.

    \b
    deludo run --cores 4
    deludo run --dry-run
    deludo run results/datasets/pharaon.parquet
    """
    from snakemake.cli import main

    # On a cluster, a count of cores would cap the jobs at this machine's size.
    cores = [] if any(argument.startswith(_PLACING) for argument in arguments) else ["--cores", "all"]
    main(["--snakefile", SNAKEFILE, *cores, *arguments])
