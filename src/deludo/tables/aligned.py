"""Columns that are set apart by spaces, as in a table pasted from a page or printed by a program."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

_WORDS = re.compile(r"[^ ]+")
_PHRASES = re.compile(r"[^ ]++(?: [^ ]++)*+")
_RULE = re.compile(r"[-=_─ +]{3,}").fullmatch
_Span = tuple[int, int]


def split_aligned(lines: list[str]) -> Iterator[list[str]]:
    """The cells of each line. The header fixes the columns, so that a gap in a row stays a gap."""
    lines = ["" if _RULE(line) else line.expandtabs() for line in lines]
    header, columns = _find_header(lines)
    for at, line in enumerate(lines):
        yield [line] if at < header or len(columns) < 2 else _split(line, columns)


def _spans(pattern: re.Pattern[str], line: str) -> list[_Span]:
    return [match.span() for match in pattern.finditer(line)]


def _is_numeric(line: str) -> bool:
    words = line.split()
    starts_with_number = bool(words) and not any(map(str.isalpha, words[0])) and words[0][-1:] != ":"
    return starts_with_number and 2 * sum(word[:1].isalpha() for word in words) <= len(words)


def _find_header(lines: list[str]) -> tuple[int, list[_Span]]:
    filled = list(islice((at for at, line in enumerate(lines) if line.strip()), 200))
    if not filled:
        return 0, []
    first = next((index for index, at in enumerate(filled) if _is_numeric(lines[at])), 0)
    below = [_spans(_WORDS, lines[at])[0] for at in filled[first + 1 :]]
    # A grid with an empty corner has a header of numbers, set in further than any row's key.
    cornerless = bool(below) and _spans(_WORDS, lines[filled[first]])[0][0] > max(end for _, end in below)
    index = first if cornerless else max(first - 1, 0)
    header = lines[filled[index]]
    rows = [lines[at] for at in filled[index + 1 :]]
    phrases, words = _spans(_PHRASES, header), _spans(_WORDS, header)
    fits_words = rows and all(len(_spans(_WORDS, row)) == len(words) for row in rows)
    by_phrases = len(phrases) > 1 and not fits_words and not _is_numeric(header[phrases[0][1] :])
    columns = phrases if by_phrases else words
    return filled[index], [(0, columns[0][0] - 1), *columns] if cornerless else columns


def _split(line: str, columns: list[_Span]) -> list[str]:
    phrases = _spans(_PHRASES, line)
    if len(phrases) == len(columns):
        return [line[start:end] for start, end in phrases]
    words = _spans(_WORDS, line)
    if placed := _place(line, phrases, columns) or _place(line, words, columns):
        return placed
    if len(columns) == 2:
        return line.split(None, 1)
    spans = phrases if len(words) > len(columns) and phrases[1:] else words
    return [line[start:end] for start, end in spans]


def _place(line: str, spans: list[_Span], columns: list[_Span]) -> list[str] | None:
    """The cells, if each stands under exactly one heading of its own."""
    cells: list[str] = []
    for start, end in spans:
        first = bisect_right(columns, start, key=lambda column: column[1])
        under = [at for at in (first, first + 1) if at < len(columns) and columns[at][0] < end]
        if len(under) != 1 or first < len(cells):
            return None
        cells += [""] * (first - len(cells)) + [line[start:end]]
    return cells
