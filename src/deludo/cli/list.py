"""`deludo list`: the datasets, their keys and columns."""

import click

from deludo.datasets import catalog
from deludo.datasets.ranges import described


@click.command("list")
@click.argument("name", metavar="[DATASET]", required=False)
def list_datasets(name: str | None) -> None:
    """List the datasets, their keys and columns. Name one to have it explained in full."""
    page = click.HelpFormatter(max_width=110)
    if name:
        dataset = catalog.find(name.lower())
        page.write_text(f"{dataset.name}: {dataset.description}")
        page.write_text(f"Default range: {described(dataset.ranges)}")
        with page.section("Keys"):
            page.write_dl([(key.name, f"{key.meaning} [{key.domain()}]") for key in dataset.keys])
        with page.section("Columns"):
            page.write_dl([(each.name, f"{each.meaning} [{each.kind.value}]") for each in dataset.columns])
    else:
        for dataset in catalog.datasets().values():
            with page.section(dataset.name):
                page.write_text(dataset.description)
                columns = ", ".join(column.name for column in dataset.columns)
                page.write_dl([("keys", ", ".join(dataset.key_names)), ("columns", columns)])
        page.write_paragraph()
        page.write_text("`deludo list DATASET` explains the keys and columns of one, and gives its limits.")
    click.echo(page.getvalue(), nl=False)
