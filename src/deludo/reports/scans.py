"""What the scan of a book found, what it left, and how to check the rest."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from deludo.core.audit import Audit, LaidTable, UnrecognisedTable
from deludo.core.checks import FINDINGS, NOT_JUDGED, Check, Reason
from deludo.core.text import counted
from deludo.reports.wording import WORDS

_OF_CHANCES = re.compile(r"\b(odds|chances?|probab\w*|\d+ to 1)\b|%", re.IGNORECASE)
TABLE_ID = re.compile(r"(?:file_(\d+)_)?table_(\d+)")


def kind_of(check: Check) -> str:
    """Its verdict, or its reason where that is counted apart."""
    return check.reason if check.reason in (Reason.NOT_UNDERSTOOD, Reason.WITHDRAWN) else check.verdict


def counts_of(text: Audit) -> Iterator[tuple[str, str, int, str]]:
    """Yield the counts that open the report: the group of each, its kind, its number and its noun."""
    numbers = Counter(map(kind_of, text.checks)) + Counter(unrecognised=len(text.unrecognised))
    for group, kinds in WORDS["scan"]["counts"].items():
        for kind, words in kinds.items():
            if numbers[kind] or not words.get("is_rare"):
                yield group, kind, numbers[kind], words["one" if numbers[kind] == 1 else "many"]


def summary_of(text: Audit) -> list[str]:
    if text.failure:
        return [f"It could not be read: {text.failure.removesuffix('.')}."]
    groups = defaultdict(list)
    for group, _, number, noun in counts_of(text):
        groups[group].append(f"{number:,} {noun}")
    return [f"{group}: {', '.join(counts)}." for group, counts in groups.items()]


def extent_of(text: Audit) -> str:
    """How much was checked. A scan with no finding has a clean bill for that much, and for no more."""
    if all(check.verdict in NOT_JUDGED for check in text.checks):
        return "Nothing could be checked, so nothing is known to be right or wrong."
    if any(check.verdict in FINDINGS for check in text.checks):
        return f"Checked: {share_checked(text)}."
    return f"A clean bill for what was checked, and for no more: {share_checked(text)}."


def share_checked(text: Audit) -> str:
    judged = sum(check.verdict not in NOT_JUDGED for check in text.checks)
    figures = f"{judged:,} of the {counted(len(text.checks), 'figure')} found"
    checked = len({table.locator for table in checked_tables(text)})
    tables = checked + len(text.unrecognised)
    return f"{figures}, and {checked:,} of {counted(tables, 'table')}" if tables else figures


def in_book_order(text: Audit) -> Audit:
    """A scan checks its tables before its sentences, but a reader goes by page and line."""

    def place(check: Check) -> list[int]:
        found = (re.search(rf"\b{word} (\d+)", check.locator) for word in ("page", "line"))
        return [int(each[1]) if each else 0 for each in found]

    is_one_book = text.is_scan and not text.scanned[1:] and not text.witnesses
    return replace(text, checks=tuple(sorted(text.checks, key=place))) if is_one_book else text


def checked_tables(text: Audit) -> list[LaidTable]:
    """Those with a cell that was judged. One that merely adds up is not among them."""
    judged = {check.item for check in text.checks if check.cell and check.verdict not in NOT_JUDGED}
    return [table for table in text.tables if table.id in judged]


def likeliest_first(tables: Iterable[UnrecognisedTable]) -> list[UnrecognisedTable]:
    """A book may have a hundred tables of scores and contents, and three that speak of chances."""
    return sorted(tables, key=lambda table: not _OF_CHANCES.search(f"{table.caption} {table.first_rows}"))


def beginning(words: str, length: int) -> str:
    """Cut at a space, so that no part of a number passes for the whole."""
    return words if len(words) <= length else f"{words[:length].rpartition(' ')[0]} ..."


def ending(words: str, length: int) -> str:
    """The last words are those that lead up to a figure or a table."""
    return beginning(words[::-1], length)[::-1]


def audit_command(table: UnrecognisedTable) -> str:
    return f"deludo audit {_argument(table.file)} --table {table.number} --against FORMULA"


def column_command(text: Audit, cell: Check) -> str:
    """The command that would check the column of a cell that was not understood."""
    file, table = found.groups("1") if (found := TABLE_ID.match(cell.item)) else ("1", "N")
    path = _argument(text.scanned[int(file) - 1]) if text.scanned else "FILE"
    return f"deludo audit {path} --table {table} --against FORMULA --figures COLUMN"


def save_command(text: Audit) -> str:
    """The command that writes the worksheet. Empty if the scan has been saved already."""
    files = " ".join(map(_argument, text.scanned))
    return files and f"deludo scan {files} --save {text.name}"


def worksheet_of(text: Audit) -> str:
    return f"sources/{text.name}/figures.yaml"


def first_steps(text: Audit) -> dict[str, str]:
    """Commands to try, each with its purpose, where a scan found nothing at all."""
    if text.checks or text.unrecognised or text.failure:
        return {}
    file = _argument(text.scanned[0]) if text.scanned else "FILE"
    return {step.replace("FILE", file): purpose for step, purpose in WORDS["scan"]["first_steps"].items()}


def _argument(path: str) -> str:
    return shlex.quote(f"./{path}" if path.startswith("-") and path != "-" else path)
