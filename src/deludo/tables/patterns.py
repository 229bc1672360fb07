"""Reads rows or lines by the user's pattern, such as `{figure} ag'st {distance}`."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate

from msgspec.structs import replace

from deludo.core.errors import DeludoError
from deludo.documents.sheet import Cell, Sheet
from deludo.tables import phrases
from deludo.tables.labels import Axis
from deludo.tables.long_table import LongTable, is_heading
from deludo.tables.phrases import DITTO, GAP
from deludo.tables.rows import Cells

FIGURE = "figure"
_ANYTHING = ("", "_")
_FIELD = re.compile(r"\{\s*(\w*)\s*\}")
_LONGEST_PATTERN = 300
_MOST_FIELDS = 10
_MOST_UNNAMED = 3
_LONGEST_LINE = 500
_BETWEEN = r"(?:[\s,;:|…_—]|\.(?![0-9])|[-–](?![0-9]))*+"
_HAS_WORD = re.compile(r"[^\W\d]{2}").search
_IS_FILLER = re.compile(rf"(?:{DITTO}|[\s,;:.|])*+", re.I).fullmatch
_ENDS_APART = re.compile(rf"\.?(?:{GAP}|[;,]| ?$)").match


def pattern_keys(pattern: str) -> list[str]:
    """Check a pattern, and return the keys that it names."""
    names = [name.lower() for name in _FIELD.findall(pattern)]
    named = [name for name in names if name not in _ANYTHING]
    unnamed = len(names) - len(named)
    if len(pattern) > _LONGEST_PATTERN or len(names) > _MOST_FIELDS or unnamed > _MOST_UNNAMED:
        limits = f"{_LONGEST_PATTERN} characters and {_MOST_FIELDS} fields, {_MOST_UNNAMED} of them empty"
        raise DeludoError(f"a pattern is limited to {limits}")
    if re.search("[{}]", _FIELD.sub("", pattern)):
        raise DeludoError("a field of a pattern is one name in braces, such as {figure}")
    if FIGURE not in named or len(set(named)) < len(named):
        raise DeludoError("a pattern has {figure} once, and each key once, as in '{total} {figure}'")
    return [name for name in named if name != FIGURE]


def by_pattern(sheet: Sheet, pattern: str, keys: Sequence[Axis]) -> Sheet:
    """Return a long table with a row for each match of the pattern."""
    table = LongTable(sheet, [axis.name for axis in keys])
    compiled = cache(partial(_compiled, pattern, keys))
    matches_a_row = None
    is_prose = sheet.is_lines and _HAS_WORD(_FIELD.sub("", pattern)) and "{}" not in pattern
    rows = _unwrapped(sheet.rows, compiled()) if is_prose else sheet.rows
    for number, row in enumerate(rows):
        text = GAP.join(" ".join(cell.text.split()) if row[1:] else cell.text for cell in row)
        has_ditto = bool(phrases.has_ditto(text))
        is_ratio = bool(table.entries and re.search(phrases.JOINT, table.entries[0][-1].text, re.I))
        regex = compiled(GAP in text, has_ditto, is_ratio)
        matches = _matches(regex, text, pattern.strip()) if len(text) <= _LONGEST_LINE else []
        # Ditto marks could stand for anything, so they match no more often than the row that spells them out.
        if has_ditto:
            matches = matches[:matches_a_row]
        elif matches:
            matches_a_row = len(matches)
        if not matches:
            table.leave_row(row)
            continue
        if not table.entries:
            above = [each for each in sheet.rows[:number] if is_heading(each) and not sheet.is_lines]
            over = _heading_over(above, _column_at(row, matches[0].start(FIGURE)))
            table.heading = f"{over} {_FIELD.sub(' ', pattern)}"
        for found in matches:
            table.entries.append(tuple(_cell(row, found, name) for name in (*table.names, FIGURE)))
        for rest in filter(None, map(str.strip, _unread(text, matches))):
            table.pass_over(rest, row[_column_at(row, text.rfind(rest) + len(rest) - 1)])
    if not table.entries:
        first = next((row for row in sheet.rows if not is_heading(row)), next(filter(None, sheet.rows)))
        example = " ".join(cell.text for cell in first)[:80]
        raise DeludoError(f"the pattern matches no row, such as '{example}'").at(first[0].place)
    return table.as_sheet()


def _heading_over(rows: Sequence[Cells], column: int) -> str:
    """Join the headings over a column, with those that span it."""
    over = (cell for row in rows for at, cell in enumerate(row) if at <= column < at + cell.span)
    return " ".join(dict.fromkeys(cell.text for cell in over if cell.text))


def _unwrapped(lines: Sequence[Cells], regex: re.Pattern[str]) -> Iterator[Cells]:
    """Move the start of a match that runs over a line break down to the next line."""
    carried = ""
    for (line,), (below,) in zip(lines, [*lines[1:], (Cell("", lines[0][0].place),)], strict=True):
        text = f"{carried} {line.text}" if carried else line.text
        matches = regex.finditer(f"{text} {below.text}"[: 2 * _LONGEST_LINE])
        cut = next((each.start() for each in matches if each.start() < len(text) < each.end()), len(text))
        # Only words show that a line goes on, and one that starts with a match of its own goes on from none.
        if not (cut and _HAS_WORD(text, cut)) or regex.match(below.text):
            cut = len(text)
        carried = text[cut:]
        yield (replace(line, text=text[:cut].rstrip()),)


def _compiled(
    pattern: str,
    keys: Sequence[Axis],
    has_gaps: bool = False,
    has_ditto: bool = False,
    is_ratio: bool = False,
) -> re.Pattern[str]:
    """Turn a pattern into a regular expression for one kind of row."""
    fields = {FIGURE: f"{phrases.figure(has_gaps, ditto_joins=is_ratio)}|{DITTO}"}
    for axis in keys:
        word = phrases.NAME if axis.key.choices or axis.labels else r"\b[^\W\d]++(?:-[^\W\d]++)?"
        fields[axis.name] = rf"{phrases.NUMBERED_KEY}|{word}(?!\w)|∞" + (f"|{DITTO}" if keys[1:] else "")
    parts = []
    for at, part in enumerate(_FIELD.split(pattern)):
        if at % 2:
            name = part.lower()
            parts.append(f"(?P<_{at}>.{{0,80}}?)" if name in _ANYTHING else f"(?P<{name}>{fields[name]})")
        elif words := re.findall(r"[^\s,;:.|]+", part):
            parts.append(_literal(words, has_ditto))
    ending = "$" if re.search(r"\{\s*_?\s*\}\s*$", pattern) else ""
    if pattern.rstrip().endswith("}") and not ending:
        ending = rf"(?=\.?(?:{GAP}|[;,]| ?$)| [0-9])" if has_gaps or _ends_in_a_name(pattern, keys) else ""
    return re.compile(_BETWEEN.join(parts) + ending, re.I)


def _ends_in_a_name(pattern: str, keys: Sequence[Axis]) -> bool:
    return any(axis.key.choices and axis.name == _FIELD.findall(pattern)[-1].lower() for axis in keys)


def _literal(words: list[str], has_ditto: bool) -> str:
    """Match the pattern's fixed words. In a row with ditto marks, each may be a mark or be missing."""
    spelt = [
        re.sub("['’]", "['’]", re.escape(word)) + (r"(?![^\W\d])" if word.isalpha() else "") for word in words
    ]
    if not has_ditto:
        return _BETWEEN.join(spelt)
    return f"(?:(?:{'|'.join([*spelt, DITTO])}){_BETWEEN}){{0,{len(words)}}}"


def _matches(regex: re.Pattern[str], text: str, pattern: str) -> list[re.Match[str]]:
    """Keep the matches that stand apart from what is left over, which might else be part of a field."""
    matches, end = [], 0
    for found in regex.finditer(text):
        before = text[end : found.start()]
        is_apart = before.endswith(GAP) and not re.search("[0-9]", before)
        needs_room = pattern.startswith("{") or phrases.has_ditto(text)
        if needs_room and not (is_apart or _IS_FILLER(before)):
            break
        matches.append(found)
        end = found.end()
    if matches and pattern.endswith("}") and not (_ENDS_APART(text, end) or _IS_FILLER(text, end)):
        return []
    return matches


def _unread(text: str, matches: list[re.Match[str]]) -> Iterator[str]:
    """Yield the text between the matches, and that of their unnamed fields."""
    end = 0
    for found in matches:
        yield text[end : found.start()]
        yield from (part for name, part in found.groupdict().items() if name.startswith("_"))
        end = found.end()
    yield text[end:]


def _column_at(row: Cells, position: int) -> int:
    ends = accumulate(len(" ".join(cell.text.split())) + len(GAP) for cell in row[:-1])
    return bisect_right(list(ends), position)


def _cell(row: Cells, found: re.Match[str], name: str) -> Cell:
    cell = row[_column_at(row, found.start(name))]
    if cell.text == found[name]:
        return cell
    return replace(cell, text=found[name].strip(), stands_for="", span=1)
