"""`deludo audit`: the errata of a user's own table."""

import sys
from typing import Any

import click

from deludo.cli.options import format_option, table_options
from deludo.core.checks import NOT_JUDGED, Verdict
from deludo.reports import FORMATS


@click.command()
@table_options
@format_option(*FORMATS)
def audit(form: str, **options: Any) -> None:
    """Find the errata in a table of your own.

    FILE is CSV, TSV, xlsx or an OEIS b-file. The exact values are computed on the spot.
    In a long table the header names the keys, and the one other column holds the figures. Exits 0 when
    all agrees, 2 when the file or any cell could not be read or checked, and otherwise 1.

    \b
    deludo audit lots.csv --against treize_lots.lot
    deludo audit triangle.xlsx --against rencontres.count --rows p --columns matches
    deludo audit poisson.csv --against trente_totals.probability --where decks=6
    """
    from deludo.reports.rendering import render_table
    from deludo.sources.own_file import audit_own_table, read_own_table

    table, sheet = read_own_table(**options)
    audited = audit_own_table(table, sheet)
    if form in ("json", "csv"):
        for remark in audited.remarks:
            click.echo("".join(filter(str.isprintable, remark)), err=True)
    report = render_table(form, table, sheet, audited)
    # A document declares itself UTF-8, whatever the terminal's encoding.
    click.echo(report if form == "text" else report.encode(), nl=False)
    verdicts = {check.verdict for check in audited.checks}
    sys.exit(2 if verdicts.intersection(NOT_JUDGED) else 0 if verdicts == {Verdict.AGREES} else 1)
