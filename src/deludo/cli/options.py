"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click


def _pairs(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for pair in given:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals and value):
            raise click.BadParameter(f"'{pair}' is not KEY=VALUE, as in --where decks=0")
        if key.lower() in pairs:
            raise click.BadParameter(f"{key} is given twice")
        pairs[key.lower()] = value.lower()
    return pairs


def _lowered(_context: click.Context, _option: click.Parameter, given: str) -> str:
    return given.strip().lower()


def where_option(meaning: str) -> Any:
    return click.option("--where", metavar="KEY=VALUE", multiple=True, callback=_pairs, help=meaning)


def format_option(*formats: str, meaning: str | None = None) -> Any:
    choices = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choices, default="text", show_default=True, help=meaning)


def _name_option(flag: str, metavar: str, meaning: str) -> Any:
    return click.option(flag, metavar=metavar, default="", callback=_lowered, help=meaning)


_OPTIONS = (
    click.argument("path", metavar="FILE", type=click.Path(path_type=Path, readable=False)),
    click.option(
        "--against",
        metavar="DATASET.COLUMN",
        required=True,
        callback=_lowered,
        help="What the table tabulates. `deludo list` shows the choices.",
    ),
    where_option("Fix a key that the table does not show. May be repeated."),
    _name_option("--rows", "KEY", "The key that the first column holds, whatever its heading."),
    _name_option("--columns", "KEY", "The key that the header holds, in a grid or a triangle."),
    _name_option("--figures", "HEADING", "The column of figures, where a long table has several."),
    click.option("--sheet", "sheet_name", metavar="NAME", help="The sheet, where a workbook has several."),
    click.option("--decimal-mark", type=click.Choice([".", ",", "·"]), help="Settles forms such as 1,234."),
    click.option(
        "--odds", type=click.Choice(["on", "against"]), help="The side of bare odds.  [default: on]"
    ),
    click.option(
        "--unit", metavar="LETTER", default="", help="A stake letter after the figures, as in 2/3 A."
    ),
    click.option("--approximate", is_flag=True, help="The fractions and odds are meant as approximations."),
)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """How a user's table is to be read."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
