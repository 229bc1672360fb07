"""The ids of a table's cells. An id names what a cell tabulates, so that it stays when rows are added."""

import re
from collections import defaultdict
from collections.abc import Sequence

from deludo.audit.judged import identified
from deludo.audit.printed import Printed

_WORDS = re.compile(r"[\w.]+").findall


def cell_ids(source: str, item: str, numbers: Sequence[Printed], keys: Sequence[str]) -> list[str]:
    """Name each cell by the key of the first value that it reads, or by its labels where that is shared."""
    keys = [key or _position_in_book(number) for number, key in zip(numbers, keys, strict=True)]
    cases_by_key = defaultdict(set)
    for number, key in zip(numbers, keys, strict=True):
        if not number.address and not number.slot.fault:
            cases_by_key[key].add(_variables(number))
    if cases_by_key:
        for n, (number, key) in enumerate(zip(numbers, keys, strict=True)):
            if not number.slot.fault and (not key or len(cases_by_key.get(key, ())) > 1):
                keys[n] = _labels(number)
    return _numbered(source, item, numbers, keys)


def _position_in_book(printed: Printed) -> str:
    """A scanned figure that has no keys is named by its row and column."""
    if not (printed.slot.in_book and printed.slot.fault):
        return ""
    row, column = printed.slot.in_book.position
    return f"cell={row + 1},{column + 1}"


def _variables(printed: Printed) -> str:
    return ",".join(
        f"{name}={printed.variables[name]}" for name in printed.slot.variables if name != "against"
    )


def _labels(printed: Printed) -> str:
    """Name a cell by its variables, or by its labels' words if they bring a formula or set no variable."""
    slot, named = printed.slot, _variables(printed)
    if "against" not in slot.variables and named:
        return named
    labels = {"row": slot.row_label, "column": slot.column_label}
    return ",".join(f"{axis}={'_'.join(_WORDS(text))}" for axis, text in labels.items() if text)


def _numbered(source: str, item: str, numbers: Sequence[Printed], keys: Sequence[str]) -> list[str]:
    """On a duplicate key, the readable cell gets the id without a suffix."""
    if not any(each.slot.is_unusable for each in numbers):
        return identified(source, item, keys)
    order = sorted((each.slot.is_unusable, n) for n, each in enumerate(numbers))
    ids = identified(source, item, (keys[n] or ("no-key" if is_unusable else "") for is_unusable, n in order))
    return [id for _, id in sorted(zip((n for _, n in order), ids, strict=True))]
