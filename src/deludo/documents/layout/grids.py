"""Finds the tables among the lines of a page, and puts each word in the column where it stands."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from deludo.documents.layout.words import WIDE_GAP, Word

Words = list[Word]
Row = list[Words]
"""The words of each cell."""

_FEWEST_ROWS = 3
_FEWEST_SIDEWAYS = 6
_MOST_WORDS = 6
# In ems.
_TIGHT_GAP = 0.45
_WIDEST_SPACE = 0.65
_IS_NUMBER = re.compile(r"[-−+]?[.·]?[0-9][0-9.,·/%]*").fullmatch
_IS_DIGIT_GROUP = re.compile(r"[0-9]{3}(?:[.,][0-9]+)?|[0-9]+/[0-9]+").fullmatch
_ARE_ODDS = re.compile(r"[0-9] (?:to|in|à|contre|:)$|^(?:to|in|à|contre|:) [0-9]").search


class _Column(Struct, eq=False):
    left: float
    right: float
    rows: set[int]

    def overlap(self, words: Words) -> float:
        """Negative where they are apart."""
        return min(self.right, words[-1].right) - max(self.left, words[0].left)


def grids_in(lines: Sequence[Words]) -> Iterator[tuple[int, list[Row]]]:
    """Yield the index of each table's first line, and a row for each of its lines."""
    rows = [*map(_cells, lines), []]
    start = end = 0
    while start < len(lines):
        last = _last_row(rows, start) if _is_body(rows[start]) else start
        body = [row for row in rows[start : last + 1] if _is_body(row)]
        is_long = len(body) >= _FEWEST_ROWS or (body and min(map(len, body)) >= _FEWEST_SIDEWAYS)
        if is_long and _are_aligned(body, columns := _columns(body)):
            for belongs in (_is_part_of_a_row, _is_header):
                while start > end and belongs(rows[start - 1], rows[start], columns):
                    start -= 1
            last += _is_part_of_a_row(rows[last + 1], rows[last], columns)
            if last > start:
                yield start, _with_labels_joined([_placed(row, columns) for row in rows[start : last + 1]])
                end = last + 1
        start = last + 1


def _with_labels_joined(rows: list[Row]) -> list[Row]:
    """Move a label to the line of its figures, if it is wrapped or centred beside a cell of many lines."""
    first = rows[0]
    for second in rows[1:]:
        kept, emptied = (second, first) if any(second[1:]) and not first[-1] else (first, second)
        if first[0] and second[0]:
            runs_on = second[0][0].text[0].islower() and (first[0][0].text[0].isupper() or kept is first)
            is_moved = runs_on and not any(emptied[1:])
        else:
            label, figure = emptied[0], kept[-1]
            is_moved = bool(label and figure and not emptied[-1]) and _are_level(label[0], figure[0])
        if is_moved:
            kept[0], emptied[0] = first[0] + second[0], []
        first = second if any(second) else first
    return rows


def _are_level(one: Word, other: Word) -> bool:
    return max(one.top, other.top) < min(one.bottom, other.bottom)


def _cells(line: Words) -> Row:
    """Split a line at leaders and wide gaps, and between two numbers at a narrower gap."""
    cells: Row = []
    for word in chain.from_iterable(_without_leaders(word) if "." in word.text else [word] for word in line):
        if cells and not _is_break(cells[-1][-1], word):
            cells[-1].append(word)
        else:
            cells.append([word])
    return cells


def _without_leaders(word: Word) -> Iterator[Word]:
    """Leaders may touch the label and the figure. A dot is taken to be half as wide as a letter."""
    widths = [0.5 if sign == "." else 1 for sign in word.text]
    unit = (word.right - word.left) / sum(widths)
    for part in re.finditer(r"(?:[^.]|(?<!\.)\.(?!\.))+", word.text):
        left, right = (word.left + unit * sum(widths[:at]) for at in part.span())
        if part[0] != ".":
            yield replace(word, text=part[0], left=left, right=right)


def _is_break(last: Word, word: Word) -> bool:
    if (gap := (word.left - last.right) / word.size) <= _TIGHT_GAP:
        return False
    if _IS_NUMBER(last.text) and _IS_NUMBER(word.text):
        return gap > _WIDEST_SPACE or not _IS_DIGIT_GROUP(word.text)
    return gap > (3 if _ARE_ODDS(f"{last.text} {word.text}") else 1) * WIDE_GAP


def _is_body(row: Row) -> bool:
    """Whether it has several cells, and a figure is all or most of one of them."""
    return len(row) > 1 and any(_has_digit(cell) and _words_in(cell) < 4 for cell in row)


def _has_digit(words: Words) -> bool:
    return any(re.search("[0-9]", word.text) for word in words)


def _last_row(rows: Sequence[Row], start: int) -> int:
    """A table ends at a sentence, a wide space or a new header. Up to two short lines may interrupt it."""
    last, at = start, start
    steps: list[float] = []
    while (at := at + 1) <= last + 3 and (row := rows[at]):
        step, usual = _distance(row, rows[at - 1]), max(median(steps[-9:] or [2]), 1)
        steps.append(step)
        edge = rows[last][1][0].left
        is_sentence = any(_words_in(cell) > 1 and cell[0].left < edge < cell[-1].right for cell in row)
        if step > 2.7 * usual or (is_sentence and (not _is_body(row) or max(map(len, row)) > _MOST_WORDS)):
            break
        if _is_body(row):
            last = at
        elif _is_heading(row, rows[last], is_apart=step > 1.4 * usual or at > last + 1):
            break
    return last


def _distance(row: Row, other: Row) -> float:
    return abs(row[0][0].baseline - other[0][0].baseline) / row[0][0].size


def _is_heading(row: Row, last: Row, is_apart: bool) -> bool:
    """Whether a line without figures starts something new, and is no part of a label or a row of blanks."""
    if row[0][0].size > 1.15 * last[0][0].size or max(map(len, row)) > _MOST_WORDS:
        return True
    is_worded = all(map(_words_in, row))
    if len(row) > 1:
        return is_worded and (is_apart or not _words_in(last[0]))
    # Under a label of words may stand the rest of it, or a row whose label has run into its figure.
    return is_worded and not _IS_NUMBER(row[0][-1].text) and not _words_in(last[0])


def _words_in(cell: Words) -> int:
    return sum(len(re.findall(r"[^\W\d]{3}\S*", word.text)) for word in cell)


def _columns(body: Sequence[Row]) -> list[_Column]:
    """Grow the columns from the narrowest cells. Two become one if more rows join them than part them."""
    columns: list[_Column] = []
    cells = [(cell, at) for at, row in enumerate(body) for cell in row]
    for cell, at in sorted(cells, key=lambda each: each[0][-1].right - each[0][0].left):
        met = [column for column in columns if column.overlap(cell) > -0.2 * cell[0].size]
        rows = [row for column in met for row in column.rows]
        if parting := len(rows) - len(set(rows)):
            joining = sum(all(column.overlap(other) > 0 for column in met) for other, _ in cells)
            if joining < parting:
                continue
        left = min([cell[0].left, *(column.left for column in met)])
        right = max([cell[-1].right, *(column.right for column in met)])
        columns = [*(column for column in columns if column not in met), _Column(left, right, {at, *rows})]
    return sorted(columns, key=lambda column: column.left)


def _are_aligned(body: Sequence[Row], columns: Sequence[_Column]) -> bool:
    shared = [column for column in columns if 2 * len(column.rows) > len(body)]
    return len(shared) > 1 and len(columns) <= max(map(len, body)) + 2


def _is_part_of_a_row(row: Row, beside: Row, columns: Sequence[_Column]) -> bool:
    """Whether a line next to a table is a lone figure, such as a total, or the rest of a wrapped label."""
    if len(row) != 1 or _distance(row, beside) > 2:
        return False
    met = [column for column in columns if column.overlap(row[0]) > 0]
    if _has_digit(row[0]):
        return len(met) == 1 and not _words_in(row[0])
    upper, lower = sorted([row[0][0], beside[0][0]], key=lambda word: word.baseline)
    runs_on = upper.text[0].isalpha() and lower.text[0].islower() and _distance(row, beside) < 1.5
    return met == [columns[0]] and runs_on


def _is_header(row: Row, below: Row, columns: Sequence[_Column]) -> bool:
    if not row or _distance(row, below) > 3.2:
        return False
    if len(row) > 1:
        is_over = row[0][-1].right > columns[0].left - 3 * row[0][0].size
        return is_over and max(map(len, row)) <= _MOST_WORDS
    # Headings that are set close may have no more than a space between them.
    return len(row[0]) == len(columns) and all(_placed(row, columns)) and _has_digit(below[-1])


def _placed(cells: Row, columns: Sequence[_Column]) -> Row:
    """A cell that spans columns is split if its words keep to them. Otherwise it stands in the first."""
    row: Row = [[] for _ in columns]
    for cell in cells:
        met = [at for at, column in enumerate(columns) if column.overlap(cell) > 0]
        can_split = len(met) > 1 and (len(cell) == len(met) or _IS_NUMBER(cell[-1].text))
        if len(met) > 1 and not can_split:
            row[met[0]] += cell
            continue
        for part in [[word] for word in cell] if can_split else [cell]:
            row[max(range(len(columns)), key=lambda at: columns[at].overlap(part))] += part
    return row
