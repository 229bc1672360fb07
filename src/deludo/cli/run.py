"""`deludo run`: the bundled workflow, in any folder."""

from contextlib import redirect_stderr
from io import StringIO

import click

from deludo.pipeline.bundle import SNAKEFILE


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@click.argument("arguments", metavar="[SNAKEMAKE ARGS]", nargs=-1, type=click.UNPROCESSED)
def run(arguments: tuple[str, ...]) -> None:
    """Compute the datasets, audit the texts and write the report.

    It all goes under ./results. ./config.yaml is merged over the defaults, and the folders in ./sources
    are audited beside the bundled texts. All arguments go to Snakemake. Unless they or a profile say
    otherwise, it takes every core.

    \b
    deludo run --cores 4
    deludo run --dry-run
    deludo run results/audit/checks.parquet
    """
    from snakemake.cli import main, parse_args

    given = ["--snakefile", SNAKEFILE, *arguments]
    said = StringIO()
    try:
        with redirect_stderr(said):  # or Snakemake would name its profile twice
            _, settings = parse_args(given)
    except SystemExit:
        click.echo(said.getvalue(), err=True, nl=False)
        raise
    # On a cluster, a count of cores would cap the jobs at this machine's size.
    is_placed = settings.cores or settings.jobs or settings.executor not in (None, "local")
    main(given if is_placed else ["--cores", "all", *given])
