"""The audit's row: one printed thing and its verdict."""

from dataclasses import dataclass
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
    """A row of `checks.parquet`. COLUMNS says what each field holds."""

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
    cell: str = ""
    readings: str = ""
    note: str = ""

    def as_dict(self) -> dict[str, str]:
        return {name: str(getattr(self, name)) for name in COLUMNS}


COLUMNS = {
    "id": "source/item/key, with ~2, ~3, ... for a repeated key; it can be cited",
    "source": "The source folder's name, or that of a user's file",
    "locator": "Where a reader finds it: section, table, row and column; in a user's file, the line or cell",
    "kind": "cell, figure (a number in the text), formula, claim or strategy",
    "dataset": "The dataset that it was compared with; the first, if there are several",
    "column": "The column of that dataset",
    "key": "The row of that dataset, as n=15,m=9",
    "printed": "As printed; for a claim, the shortest disputed fragment",
    "statement": "What a formula, claim or strategy asserts, in our words",
    "computed": "The right value in the printed notation and precision, or a repair that holds",
    "computed_exact": "The right value in lowest terms or closed form",
    "verdict": ", ".join(Verdict),
    "detail": "How it agrees, what probably went wrong, a counterexample, or why it was not judged",
    "follows_from": "For a carried error, the id of its origin",
    "item": "The id of the table, figure, series, formula, claim or strategy in the source folder",
    "cell": "For a table or a listing, row,column in its file, both from 1",
    "readings": "The editor's readings and repair, with their outcomes, one a line",
    "note": "The editor's note",
}
