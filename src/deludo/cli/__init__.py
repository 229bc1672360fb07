"""The command line. Each command is a module here or in a game's folder, and imports its heavy parts late."""

import atexit
import gc
import io
import logging
import sys
from typing import Any

import click

from deludo.cli.add_source import add_source
from deludo.cli.ask import ask
from deludo.cli.audit import audit
from deludo.cli.collate import collate
from deludo.cli.list import list_datasets
from deludo.cli.run import run
from deludo.cli.scan import scan
from deludo.cli.show import show
from deludo.cli.tables import tables
from deludo.core.errors import DeludoError
from deludo.core.text import one_line
from deludo.datasets import catalog
from deludo.pipeline.jobs import collect_garbage_seldom, stopping


class _Refusal(click.ClickException):
    exit_code = 2


class _Progress(logging.Handler):
    """Shows the readers' progress. On a terminal, each report replaces the last."""

    def emit(self, record: logging.LogRecord) -> None:
        click.echo(record.getMessage() + ("\r" if sys.stderr.isatty() else "\n"), err=True, nl=False)


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeludoError as error:
            raise _Refusal(one_line(str(error))) from None


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="deludo")
def main() -> None:
    """The classic games of chance, recomputed exactly, and an audit of what was printed about them."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("deludo.documents")
    log.handlers, log.propagate = [_Progress()], False
    log.setLevel(logging.INFO)
    collect_garbage_seldom()
    atexit.register(gc.freeze)  # Otherwise Python searches all objects once more as it ends.


with stopping():
    for command in (run, list_datasets, show, ask, tables, audit, scan, collate, add_source):
        main.add_command(command)
    for command in catalog.commands().values():
        main.add_command(command)
