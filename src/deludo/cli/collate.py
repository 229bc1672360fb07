"""`deludo collate`: several witnesses of one table, set side by side with the right values."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec.structs import replace

from deludo.cli.options import examples, format_option, own_source, table_options
from deludo.cli.printing import print_audits
from deludo.core.audit import Audit, Witness
from deludo.core.errors import DeludoError
from deludo.core.text import listed
from deludo.datasets.values import Values
from deludo.pipeline.bundle import source_folders
from deludo.reports.formats import FORMATS

if TYPE_CHECKING:
    from deludo.sources.source import Source

SOURCE_NAME = "collation"
_NAMED = re.compile(r"([\w.-]+):(.+)", re.DOTALL).fullmatch


@click.command()
@table_options
def _one_file(**_options: Any) -> None:
    """Never run: it parses one witness's options exactly as `deludo audit` would."""


_OPTIONS = [each for each in _one_file.params if isinstance(each, click.Option)]


def _repeatable(option: click.Option) -> click.Option:
    if option.is_flag:
        return option
    choices = f"[{'|'.join(option.type.choices)}]" if isinstance(option.type, click.Choice) else None
    names = [*option.opts, option.name]
    return click.Option(names, multiple=True, metavar=option.metavar or choices, help=option.help)


@click.command(epilog=examples("collate"), params=list(map(_repeatable, _OPTIONS)))
@click.argument("files", metavar="FILE FILE...", nargs=-1, required=True)
@format_option(*FORMATS)
def collate(files: tuple[str, ...], form: str, **options: Any) -> None:
    """Compare several witnesses of one table or book, oldest first.

    Each FILE is read as by `deludo audit`, or without --against as by `deludo scan`, and its figures are
    aligned with the others' by what they say.

    A file's stem is its siglum; SIGLUM:FILE gives it another.

    An option holds for every file. Put a siglum before its value to set it for one: with first.csv and
    second.xlsx, --sheet second:Odds. Exits as `deludo audit` does.
    """
    from deludo.audit import collate as collating
    from deludo.audit.run import audit_source

    paths, values = _by_siglum(files), Values(source_folders())
    sources, scans = [], []
    for siglum, path in paths.items():
        arguments = [*_arguments(siglum, list(paths), options), "--", str(path)]
        parsed = _one_file.make_context(
            "", arguments, click.get_current_context().parent, help_option_names=[]
        )
        if options["against"]:
            source = own_source(**parsed.params)
        else:
            source, scan = _scanned(path, values, parsed.params)
            scans.append(replace(scan, author="Collation", title=listed(list(paths)), is_scan=False))
        about = replace(source.description, name="Collation", title=listed(list(paths)))
        witness = Witness(siglum, f"The file {source.description.name}.")
        sources.append(replace(source, name=SOURCE_NAME, description=about, witness=witness, siglum=siglum))
    if scans:
        audited = collating.collate(sources, [*map(collating.with_siglum, scans, sources)], are_scans=True)
    else:
        audited = audit_source(replace(sources[0], witnesses=tuple(sources)), values)
    print_audits([audited], form, f"Errata in {audited.title}")


def _scanned(path: Path, values: Values, options: dict[str, Any]) -> tuple["Source", Audit]:
    from deludo.recognise.books import audit_books, scan_book
    from deludo.recognise.recognition import Recogniser

    if given := [each.opts[0] for each in _OPTIONS if options[str(each.name)] and each.name != "encoding"]:
        raise DeludoError(f"{given[0]} needs --against. Without it the files are scanned whole")
    book = scan_book(path, Recogniser(values), options["encoding"] or "")
    return audit_books(SOURCE_NAME, [book], values, None, has_cuttings=False)


def _by_siglum(files: Sequence[str]) -> dict[str, Path]:
    if len(files) < 2:
        raise DeludoError("give two files or more. For one file, or a source folder, use deludo audit")
    paths: dict[str, Path] = {}
    for file in files:
        named = None if Path(file).exists() else _NAMED(file)
        path = Path(named[2] if named else file)
        # Spaces set sigla apart in shared_with.
        siglum = named[1] if named else "_".join(path.stem.split())
        if siglum in paths:
            raise DeludoError(
                f"{paths[siglum]} and {path} have the same siglum, '{siglum}'. "
                f"Name one differently, as in B:{path}"
            )
        paths[siglum] = path
    return paths


def _arguments(siglum: str, sigla: Sequence[str], given: dict[str, Any]) -> Iterator[str]:
    """The options that hold for one witness. Its own value takes the place of the common one."""
    for option in _OPTIONS:
        flag, values = option.opts[0], given[str(option.name)]
        if option.is_flag:
            yield from [flag] if values else []
            continue
        common = [value for value in values if not value.startswith(tuple(f"{each}:" for each in sigla))]
        own = [value.removeprefix(f"{siglum}:") for value in values if value.startswith(f"{siglum}:")]
        if own and option.name == "against":
            raise DeludoError("--against holds for all the files, since they are witnesses of one table")
        if not option.multiple and max(len(common), len(own)) > 1:
            raise DeludoError(
                f"{flag} is given twice. To set it for one file, put its siglum first: "
                f"{flag} {sigla[-1]}:VALUE. The sigla are {', '.join(sigla)}"
            )
        for value in [*common, *own] if option.multiple else own or common:
            yield f"{flag}={value}"
