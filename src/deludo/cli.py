"""The command line. Each command is a module of `deludo.commands`."""

from typing import Any

import click

from deludo.commands.gale import gale
from deludo.errors import DeludoError


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeludoError as error:
            raise _Refusal(str(error)) from None


@click.group(cls=_Commands, commands=[gale], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deludo")
def main() -> None:
    """The classic games of chance, recomputed exactly, and an audit of what was printed about them."""
