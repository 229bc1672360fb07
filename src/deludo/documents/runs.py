"""Finds runs of like lines: a table that was set with no cells."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

_SHORTEST_RUN = 3
_LONGEST_LINE = 300
_FEW_WORDS = 6
_FEWEST_SIDEWAYS = 5
_GAP = re.compile("  +")
_NUMBER = re.compile(r"[0-9½¼¾⅓⅔⅛⅜⅝⅞](?:[.,/]?[0-9½¼¾⅓⅔⅛⅜⅝⅞]| [0-9]+/)*+")
_WORD = re.compile(r"[^\W\d_]{2,}")


class _LineSummary(Struct, frozen=True):
    numbers: int
    words: list[str]
    columns: int


def like_runs(lines: Sequence[str | None]) -> Iterator[tuple[int, int]]:
    """Yield each run's (start, end). A None line ends a run, and one short line may stand in it."""
    # Most lines of a book have no number near them, and need no closer look.
    has_number = [bool(line and _NUMBER.search(line)) for line in lines]
    summaries = [
        _summary(line) if any(has_number[max(at - 1, 0) : at + 1]) else None for at, line in enumerate(lines)
    ]
    start = end = 0
    while start < len(summaries):
        last, count = start, 1
        while following := _next_like(summaries, last):
            last, count = following, count + 1
        if count >= _SHORTEST_RUN:
            has_header = start > end and _is_header(lines[start - 1], lines[start])
            end = last + 1
            yield start - 1 if has_header else start, end
        elif any(has_number[start + 1 : start + 2]) and _are_set_sideways(lines[start : start + 2]):
            end = start + 2
            yield start, end
        start = max(end, start + 1)


def _is_header(line: str | None, below: str | None) -> bool:
    """Whether a line is words set in columns, over the first row of a run."""
    is_short = line and len(line.split()) <= _FEW_WORDS and not _NUMBER.search(line)
    return _columns(line) > 1 and bool(is_short or _columns(line) == _columns(below))


def _are_set_sideways(two: Sequence[str | None]) -> bool:
    """Whether two lines are a row of labels over a row of figures."""
    columns = [*map(_columns, two)]
    is_wide = len(columns) == 2 and columns[0] == columns[1] > _FEWEST_SIDEWAYS
    return is_wide and len(_NUMBER.findall(two[1] or "")) >= _FEWEST_SIDEWAYS


def _columns(line: str | None) -> int:
    return len(_GAP.split(line.strip())) if line else 0


def _summary(line: str | None) -> _LineSummary | None:
    if line is None or len(line) > _LONGEST_LINE:
        return None
    return _LineSummary(len(_NUMBER.findall(line)), _WORD.findall(line.lower()), _columns(line))


def _next_like(summaries: Sequence[_LineSummary | None], at: int) -> int | None:
    """Find the next row of a run: the line below, or the one after a short line."""
    one = summaries[at]
    if one is None or not one.numbers:
        return None
    for step, other in enumerate(summaries[at + 1 : at + 3], 1):
        if other and _are_alike(one, other):
            return at + step
        # A header parts the sentence that brings in a table from its rows.
        is_header = other and other.columns > one.columns and not other.numbers
        if other is None or is_header or len(other.words) > _FEW_WORDS:
            break
    return None


def _are_alike(one: _LineSummary, other: _LineSummary) -> bool:
    fewer, more = sorted((one.words, other.words), key=len)
    if not other.numbers:
        return False
    if len(more) <= _FEW_WORDS or one.columns == other.columns > 2:
        return True
    # A sentence is like the next if that repeats its words, or has ditto marks for them.
    is_repeated = 2 * len({*fewer} & {*more}) > len({*fewer})
    return abs(one.numbers - other.numbers) <= 1 and (is_repeated or (len(fewer) <= 2 and other.numbers > 1))
