"""`deludo add-source`: a user's table becomes a folder in sources/."""

from pathlib import Path
from typing import Any

import click

from deludo.cli.options import table_options
from deludo.core.errors import DeludoError


@click.command("add-source")
@table_options
@click.option("--name", help="The folder's name, which starts every id.  [default: from the file's name]")
@click.option("--citation", default="", help="The work that printed the table.")
@click.option("--witness", default="", help="The copy or edition that was typed from.")
def add_source(name: str | None, citation: str, witness: str, **options: Any) -> None:
    """Turn a table into a folder in ./sources.

    It then joins the pipeline and the report. The options are those of `deludo audit`, and the file
    itself is left as it is.

    \b
    deludo add-source euler.csv --against treize_lots.lot --name euler --citation "Euler (1753)"
    """
    from deludo.audit.numbers.tables import table_layout
    from deludo.core.text import counted
    from deludo.pipeline.bundle import SOURCE_NAME, source_folders
    from deludo.sources.own_file import audit_own_table, read_own_table, source_name
    from deludo.sources.writing import write_source

    table, sheet = read_own_table(**options)
    name = name or source_name(sheet.path)
    if not SOURCE_NAME.fullmatch(name):
        raise DeludoError(f"'{name}' will not do as a name: give --name, in lower-case letters, digits and _")
    if name in source_folders([]):
        raise DeludoError(f"'{name}' is one of the bundled texts. Choose another --name")
    layout = table_layout(sheet, table)
    layout.refuse_faults(sheet)
    checks = audit_own_table(table, sheet).checks
    folder = Path("sources", name)
    write_source(
        folder,
        table.model_copy(update={"skip": tuple(layout.skipped)}),
        sheet,
        citation or "No citation was given.",
        witness or f"A table typed into the file {sheet.path.name}.",
    )
    click.echo(
        f"Wrote {folder}, with {counted(len(checks), 'figure')}. Check the citation and the witness in "
        f"{folder / 'source.yaml'}, then run the workflow: deludo run"
    )
