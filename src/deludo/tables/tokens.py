"""Splits a table, or a run of lines, into tokens: one number, or the words of one cell, at each position."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.majority import most
from deludo.documents.sheet import Cell, Sheet
from deludo.notation import Style, is_blank, is_readable
from deludo.notation.glyphs import tidy
from deludo.notation.marks import with_ditto, without_marks
from deludo.notation.vocabulary import DITTO, LEADER
from deludo.tables import phrases
from deludo.tables.joining import with_figures_joined
from deludo.tables.phrases import GAP, has_ditto

_LONGEST_CELL = 500
_LONGEST_LINE = 2_000
_SEVERAL_KEYS = r"(?<![\w.,])(?:[0-9]{1,2}(?:[-–=][0-9]{1,2}){2,4}|[A-Za-z]\([a-z0-9, ]{3,20}\))(?![\w/])"
_POWER_OF_TEN = r"(?<![\w.,])[0-9.,]{1,30}(?:e[-+−]?[0-9]{1,3}| ?[×x] ?10\S{1,6})"
_PHRASES = [
    re.compile(each, re.I)
    for each in (_SEVERAL_KEYS, _POWER_OF_TEN, phrases.figure(False, True), phrases.NUMBERED_KEY)
]
_IS_BARE_NUMBER = re.compile(r"[0-9]+(?:[.,/][0-9]+)*%?").fullmatch
_TEX_FRACTION = re.compile(r"\\[dt]?frac\{([0-9]+)\}\{([0-9]+)\}")
_NUMERAL = re.compile(r"[0-9][0-9,./]*[½¼¾⅓⅔]?(?<![,./])")
_HAS_NUMBER = re.compile(r"[0-9½¼¾⅓⅔∞]|\beven", re.I).search
_LEADER = re.compile(LEADER)
_LABEL_AND_COLON = re.compile(r"^((?:[^\W\d]+ ){0,3}[0-9]{1,3}): ")
_PARTED_FIGURE = re.compile(rf"(?<=[0-9½¼¾]) ++(to|or|in) ++(?=[0-9])|(?<=[0-9½¼¾]) ++({DITTO}) (?=[0-9])")
_OUT_OF_STEP = "its line has more or fewer figures than the others, so its column is not known"


class Token(Struct, frozen=True, gc=False):
    """A number, or a text without one. `words` are the others in its cell or line.

    A number that `is_alone` is the only one in a cell of a table, so the whole cell may be the figure.
    """

    text: str
    cell: Cell
    is_number: bool
    words: str = ""
    is_alone: bool = False


Frame = list[list[Token | None]]
Names = tuple[str, ...]
"""Names that have a digit in them, which is no number of the table."""


def frame_of(sheet: Sheet, names: Names = ()) -> Frame:
    """Set the sheet as a rectangle of tokens, with its ditto marks spelt out."""
    cells = _as_cells_if_regular(sheet) if sheet.is_lines else sheet
    rows = _tokens_of_cells(with_figures_joined(cells), names) if cells else _tokens_of_lines(sheet, names)
    width = max(map(len, rows), default=0)
    frame = [row + [None] * (width - len(row)) for row in rows if any(row)]
    for above, row in pairwise(frame):
        row[:] = map(_with_dittos_spelt, row, above)
    return frame


def lines_as_cells(sheet: Sheet, is_grid: bool) -> Sheet:
    """Split lines that have a header: at wide gaps, or if they have none, round each number."""
    split = [_split_at_gaps(line.text) for (line,) in sheet.rows]
    numbered = [parts for parts in split if _HAS_NUMBER("".join(parts))]
    if not most(len(parts) > 1 for parts in numbered):
        phrased = (_phrases(" ".join(parts), ()) for parts in split)
        split = [[text for text, _ in each if text.strip(" ,;:.")] for each in phrased]
    counts = Counter(len(parts) for parts in split if len(parts) > 1)
    width = max(counts, key=lambda count: (counts[count], count), default=1)
    if is_grid and len(split[0]) == width - 1:
        split[0] = ["", *split[0]]  # The header has nothing in its corner.
    rows = []
    for (line,), parts in zip(sheet.rows, split, strict=True):
        damage = line.damage or (_OUT_OF_STEP if is_grid and len(parts) not in (1, width) else "")
        rows.append(tuple(replace(line, text=part, damage=damage if part else "") for part in parts))
    return replace(sheet, rows=tuple(rows))


def _split_at_gaps(line: str) -> list[str]:
    if len(line) > _LONGEST_LINE:
        return [line]
    spaced = _LEADER.sub(GAP, _LABEL_AND_COLON.sub(rf"\1{GAP}", line))
    return [part.strip() for part in _PARTED_FIGURE.sub(r" \1\2 ", spaced).split(GAP) if part.strip()]


def _as_cells_if_regular(sheet: Sheet) -> Sheet | None:
    """Return the lines as cells if gaps part them all alike. The last may be short."""
    split = [_split_at_gaps(line.text) for (line,) in sheet.rows]
    widths = {*map(len, split[:-1])}
    if len(widths) != 1 or not 1 < len(split[-1]) <= min(widths):
        return None
    lines = zip(sheet.rows, split, strict=True)
    rows = (tuple(replace(line, text=part) for part in parts) for (line,), parts in lines)
    return replace(sheet, rows=tuple(rows))


def _tokens_of_cells(sheet: Sheet, names: Names) -> Frame:
    """A column whose cells usually hold several numbers becomes several columns."""
    rows: Frame = [[] for _ in sheet.rows]
    for column in zip(*_with_spans_filled(sheet.rows), strict=True):
        split = [_split_cell(cell.meant, names) if cell else ([], "") for cell in column]
        usual = _commonest(len(numbers) for numbers, _ in split)
        for row, cell, (numbers, words) in zip(rows, column, split, strict=True):
            if not cell or (is_blank(cell.text) and not cell.text.isalpha()):
                row += [None] * usual
            elif len(numbers) == usual:
                row += [Token(number, cell, True, words, usual == 1) for number in numbers]
            else:
                row += [Token(cell.meant, cell, bool(numbers) and usual == 1)] * usual
    return rows


def _with_spans_filled(rows: Sequence[Sequence[Cell]]) -> list[list[Cell | None]]:
    """A heading stands over every column that it spans."""
    width = max(map(len, rows), default=0)
    filled: list[list[Cell | None]] = [[*row, *[None] * (width - len(row))] for row in rows]
    for row, cells in zip(filled, rows, strict=True):
        for at, cell in enumerate(cells):
            if cell.span > 1 and not cell.text[:1].isdigit():
                row[at : at + cell.span] = [cell] * min(cell.span, width - at)
    return filled


def _tokens_of_lines(sheet: Sheet, names: Names) -> Frame:
    """Each row has the words of its line first, and then its numbers."""
    rows: Frame = []
    above: list[str] = []
    for (line,) in sheet.rows:
        parts = _split_at_gaps(line.text)
        split = (
            [_split_cell(part, names) for part in parts]
            if parts[1:]
            else [_numbers_and_words(line.text, names)]
        )
        numbers = _grouped_like([number for found, _ in split for number in found], above)
        words = " ".join(filter(None, (words for _, words in split)))
        row = [Token(number, line, True, words) for number in numbers]
        rows.append([Token(words, line, False) if words else None, *row])
        above = numbers or above
    return rows


def _grouped_like(numbers: list[str], above: list[str]) -> list[str]:
    """Give a line's numbers the form of those above: under `11 to 25`, `12 24` is `12 to 24`."""
    numerals = _NUMERAL.findall(" ".join(numbers))
    if len(numbers) <= len(above) or len(numerals) != len(_NUMERAL.findall(" ".join(above))):
        return numbers
    remaining = iter(numerals)
    return [_NUMERAL.sub(lambda _: next(remaining), each) for each in above]


def _commonest(counts: Iterable[int]) -> int:
    tally = Counter(filter(None, counts))
    return min(tally, key=lambda count: (-tally[count], count), default=1)


@lru_cache(maxsize=2**14)
def _split_cell(text: str, names: Names) -> tuple[list[str], str]:
    """Return a cell's numbers and its other words. A cell that can be read as one figure stays whole."""
    if _IS_BARE_NUMBER(text):
        return [text], ""
    numbers, words = _numbers_and_words(text, names)
    is_bare = len(numbers) == 1 and not words.strip(" .,;:—")
    if is_bare or not numbers or len(text) > _LONGEST_CELL or re.search(_SEVERAL_KEYS, text):
        return numbers, words
    return ([text], "") if is_one_figure(without_marks(text)) else (numbers, words)


def is_one_figure(text: str) -> bool:
    return is_readable(text, Style(".")) or is_readable(text, Style(whole=True))


def _numbers_and_words(text: str, names: Names) -> tuple[list[str], str]:
    """Return the numbers of a text, and its other words."""
    if len(text) > _LONGEST_CELL:
        return ([text], "") if text[0].isdigit() and " " not in text else ([], text[:_LONGEST_CELL])
    parts = _phrases(text, names)
    words = " ".join(part for part, is_number in parts if not is_number)
    return [part for part, is_number in parts if is_number], " ".join(words.split())


def _phrases(text: str, names: Names) -> list[tuple[str, bool]]:
    """Cut a text round its numbers. Each part comes with whether it is one."""
    masked = text = _TEX_FRACTION.sub(r"\1/\2", text if text.isascii() else tidy(text))
    if not _HAS_NUMBER(text):
        return [(text, False)]
    for name in names:
        if name in text.lower():
            masked = re.sub(rf"\b{re.escape(name)}", "x" * len(name), masked, flags=re.I)
    parts, end = [], 0
    while found := [match for phrase in _PHRASES if (match := phrase.search(masked, end))]:
        first = min(found, key=lambda match: (match.start(), -match.end()))
        parts += [(text[end : first.start()].strip(), False), (first[0].strip(), True)]
        end = first.end()
    return [*parts, (text[end:].strip(), False)]


def _with_dittos_spelt(token: Token | None, above: Token | None) -> Token | None:
    """Put the words or the number of the token above in the place of a ditto mark."""
    if not (token and above and has_ditto(token.text + token.words)):
        return token
    if token.is_alone and above.is_alone and (words := with_ditto(token.words, above.words)):
        return replace(token, words=words)
    meant = with_ditto(token.text, above.text) if above.is_number else None
    is_number = token.is_number or (meant == above.text and token.text == token.cell.text)
    return replace(token, text=meant, is_number=True) if meant and is_number else token
