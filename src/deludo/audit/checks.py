"""The audit's row: one printed thing and its verdict."""

from dataclasses import dataclass, fields
from enum import StrEnum


class Verdict(StrEnum):
    ERRATUM = "erratum"
    CARRIED = "carried"
    LAST_PLACE = "last_place"
    AMBIGUOUS = "ambiguous"
    UNREADABLE = "unreadable"
    UNCHECKED = "unchecked"
    AGREES = "agrees"


WRONG = (Verdict.ERRATUM, Verdict.CARRIED, Verdict.LAST_PLACE)
FINDINGS = (*WRONG, Verdict.AMBIGUOUS)
NOT_JUDGED = (Verdict.UNREADABLE, Verdict.UNCHECKED)


@dataclass(kw_only=True, slots=True)
class Check:
    """A row of `checks.parquet`; docs/verdicts.md describes the columns. All are text."""

    id: str
    source: str
    locator: str
    kind: str
    dataset: str = ""
    column: str = ""
    key: str = ""
    printed: str = ""
    statement: str = ""
    computed: str = ""
    computed_exact: str = ""
    verdict: Verdict
    detail: str = ""
    follows_from: str = ""
    item: str = ""
    cell: str = ""  # in a table's file: "row,column", both from 1
    readings: str = ""  # the editor's readings and repair with their outcomes, one a line
    note: str = ""

    def as_dict(self) -> dict[str, str]:
        return {name: str(getattr(self, name)) for name in COLUMNS}


COLUMNS = tuple(field.name for field in fields(Check))
