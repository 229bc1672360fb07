"""Cells that hold no quantity: a yes or no, or a choice from a list, where any member agrees."""

import re
from typing import Any

from deludo.audit.numbers.compare import Entry
from deludo.core.checks import Verdict
from deludo.datasets.values import Address, Facts
from deludo.sources.records import Table

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_NONE: dict[str, dict[str, int]] = {"none": {}, "*": {}, "0": {}}
_MEMBERS = re.compile(r"[0-9]{1,18}(?:(?:[ ,;]+|\s+or\s+)[0-9]{1,18})*")


def judge_flag(entry: Entry) -> None:
    check = entry.check
    check.computed = check.computed_exact = str(entry.truth).lower()
    if (said := _FLAGS.get(check.printed.lower())) is None:
        check.verdict, check.detail = Verdict.UNREADABLE, "expected true or false"
    else:
        check.verdict, check.detail = (
            (Verdict.AGREES, "exact") if said == entry.truth else (Verdict.ERRATUM, "")
        )


def judge_choice(entry: Entry, address: Address, table: Table, facts: Facts) -> None:
    """A symbol says that the list is empty, and `table.symbols` what the row's other columns then hold."""
    check, members = entry.check, entry.truth
    symbols = table.symbols or _NONE

    def stated(columns: dict[str, int]) -> dict[Address, Any]:
        return {address._replace(column=column): value for column, value in columns.items()}

    true_symbols = [
        symbol
        for symbol, columns in symbols.items()
        if not members and all(facts.value(at) == value for at, value in stated(columns).items())
    ]
    if (symbol := check.printed.lower()) in symbols or (symbol := check.printed) in symbols:
        right, entry.implies = symbol in true_symbols, stated(symbols[symbol])
    elif _MEMBERS.fullmatch(check.printed.strip("[]{}")):
        right = set(map(int, re.findall("[0-9]+", check.printed))) <= set(members)
        entry.implies = stated(table.listed)
    else:
        check.verdict = Verdict.UNREADABLE
        check.detail = f"expected whole numbers, or one of {', '.join(symbols)}"
        return
    check.computed_exact = " ".join(map(str, members))
    check.computed = " or ".join(map(str, members or true_symbols[:1])) or "none"
    check.verdict = Verdict.AGREES if right else Verdict.ERRATUM
    check.detail = "" if not right else "one of several that are right" if len(members) > 1 else "exact"
