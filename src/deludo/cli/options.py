"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deludo.core.dataset import Dataset, KeyValue
from deludo.core.errors import DeludoError, within
from deludo.datasets import catalog
from deludo.datasets.ranges import key_values

if TYPE_CHECKING:
    from deludo.sources.source import Source


def examples(command: str) -> str:
    """The lines that the games offer for a command's help."""
    lines = (game.examples.get(command) for game in catalog.games().values())
    return "\n".join(["\b", *(f"deludo {command} {line}" for line in lines if line)])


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


def format_option(*formats: str) -> Any:
    choices = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choices, default="text", show_default=True)


def _name_option(flag: str, metavar: str, meaning: str) -> Any:
    return click.option(flag, metavar=metavar, default="", callback=_lowered, help=meaning)


_OPTIONS = (
    click.argument("path", metavar="FILE", type=click.Path(path_type=Path, readable=False)),
    _name_option("--against", "DATASET.COLUMN", "What the table tabulates. `deludo list` shows the choices."),
    where_option("Fix a key that the table does not show. May be repeated."),
    _name_option("--rows", "KEY", "The key that the first column holds, whatever its heading."),
    _name_option("--columns", "KEY", "The key that the header holds, in a grid or a triangle."),
    _name_option("--figures", "HEADING", "The column of figures, where a long table has several."),
    click.option("--sheet", metavar="NAME", default="", help="The sheet, where a workbook has several."),
    click.option("--encoding", metavar="NAME", default="", help="Of a text file, as mac_roman or cp850."),
    click.option("--decimal-mark", type=click.Choice([".", ",", "·"]), help="Settles forms such as 1,234."),
    click.option("--odds", type=click.Choice(["on", "against"]), help="Side of bare odds.  [default: on]"),
    click.option("--unit", metavar="LETTER", default="", help="A stake letter after each figure: 2/3 A."),
    click.option("--approximate", is_flag=True, help="The fractions and odds are meant as approximations."),
)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """How a user's table is to be read."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def own_source(path: Path, against: str, where: dict[str, str], **options: Any) -> "Source":
    """The source that these options make of a user's file."""
    from deludo.sources.own_file import source_of_file

    if not against:
        raise DeludoError(f"{path}: {'a file needs --against' if path.exists() else 'there is no such file'}")
    dataset, column = catalog.find_column(against)
    fixed = {dataset.key(name).name: _one_value(dataset, name, text) for name, text in where.items()}
    return source_of_file(path, dataset, column, fixed, **options)


def _one_value(dataset: Dataset, name: str, text: str) -> KeyValue:
    with within("--where"):
        value, *others = key_values(dataset.key(name), text)
        if others:
            raise DeludoError(f"{name}={text}: give one value, not a range")
    return value
