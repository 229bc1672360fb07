"""An audit on disk: whole as JSON, for the reports, and its rows as Parquet, for everyone."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct, json

from deludo.core.atomic import write_file
from deludo.core.audit import Audit
from deludo.core.checks import COLUMNS, Check
from deludo.core.errors import DeludoError

DESCRIPTION = "One row for each printed thing, right or wrong, with its verdict."


class _Stored(Struct):
    format: Literal[1]
    audit: Audit


def write_audit(audit: Audit, path: str | Path) -> None:
    write_file(path, json.encode(_Stored(1, audit)))


def read_audit(path: str | Path) -> Audit:
    try:
        return json.decode(Path(path).read_bytes(), type=_Stored).audit
    except (ValueError, RecursionError):
        raise DeludoError(f"{path}: damaged, or from a newer deludo. Delete it and run again") from None


def write_checks(checks: Iterable[Check], path: str | Path) -> None:
    import pyarrow as pa

    from deludo.datasets.parquet import table_of, write_table

    table = table_of(map(Check.as_row, checks), pa.schema(dict.fromkeys(COLUMNS, pa.string())))
    write_table(table, {"name": "checks", "description": DESCRIPTION, "columns": COLUMNS}, path)
