"""Audit rows to and from Parquet."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from deludo.core.checks import COLUMNS, Check, Verdict
from deludo.datasets.parquet import read_table, write_table

DESCRIPTION = "One row for each printed thing, right or wrong, with its verdict."


def write_checks(checks: Sequence[Check], path: str | Path) -> None:
    table = pa.Table.from_pylist(
        [check.as_dict() for check in checks], pa.schema(dict.fromkeys(COLUMNS, pa.string()))
    )
    write_table(table, {"name": "checks", "description": DESCRIPTION, "columns": COLUMNS}, path)


def read_checks(path: str | Path) -> list[Check]:
    rows = read_table(path)[0].to_pylist()
    return [Check(**row | {"verdict": Verdict(row["verdict"])}) for row in rows]
