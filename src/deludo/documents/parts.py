"""The part of a document that the user asks for: a table, some lines or some pages."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from deludo.core.errors import DeludoError, Place
from deludo.core.text import counted
from deludo.documents.assembly import assemble, sheet_of_lines
from deludo.documents.document import Block, Headline, Line
from deludo.documents.sheet import Sheet

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:(?:\.\.|[-–])\s*([0-9]{1,9})\s*)?").fullmatch
_SEE = "run `deludo tables` on it"


class Selection(NamedTuple):
    """`lines` and `pages` are written A..B, or A."""

    table: int = 0
    lines: str = ""
    pages: str = ""


WHOLE = Selection()


def numbered(sheets: list[Sheet], number: int, spell: Callable[[str], str]) -> Sheet:
    """Choose the table of that number, or with 0 the only one. A table with cells outranks mere lines."""
    if not sheets:
        raise DeludoError(f"no table was found. Name the figures' place with {spell('lines')}")
    held = f"the file has {counted(len(sheets), 'table')}"
    if number > len(sheets):
        raise DeludoError(f"there is no table {number}; {held}: {_SEE}")
    candidates = [sheets[number - 1]] if number else [each for each in sheets if not each.is_lines] or sheets
    if len(candidates) > 1:
        raise DeludoError(f"{held}: {_SEE}, and choose one with {spell('table')}")
    if number or len(sheets) == 1:
        return candidates[0]
    remark = f"Only table {candidates[0].number} was audited; {held}, counting runs of lines."
    return replace(candidates[0], remarks=(*candidates[0].remarks, remark))


def excerpt(path: Path, blocks: Sequence[Block], part: Selection, spell: Callable[[str], str]) -> Sheet:
    """Cut the one table in that part to the chosen rows. If there is no table, take every line."""
    lines, pages = _range(part.lines, spell("lines")), _range(part.pages, spell("pages"))

    def is_inside(place: Place) -> bool:
        page = int(place.page) if place.page.isdecimal() and len(place.page) < 10 else -1
        return (not lines or place.line in lines) and (not pages or page in pages)

    def cut(sheet: Sheet) -> Sheet:
        return replace(sheet, rows=tuple(row for row in sheet.rows if row and is_inside(row[0].place)))

    sheets = assemble(path, blocks).tables
    chosen = [numbered(sheets, part.table, spell)] if part.table else [s for s in sheets if not s.is_lines]
    found = [sheet for sheet in map(cut, chosen) if sheet.rows]
    if len(found) > 1:
        numbers = f"tables {found[0].number} to {found[-1].number}"
        raise DeludoError(f"that part holds {numbers}: {_SEE}, and choose one with {spell('table')}")
    inside = [block for block in blocks if isinstance(block, Headline | Line) and is_inside(block.cell.place)]
    if found:
        passed = any(sign.isdigit() for block in inside for sign in block.cell.text) and not part.table
        remark = f"Only table {found[0].number} was audited, not the text round it."
        return replace(found[0], remarks=(*found[0].remarks, remark)) if passed else found[0]
    if part.table or not inside:
        raise DeludoError(f"there is no text at those lines or pages: {_SEE} to see the places")
    if lines and not pages and _starts_again([block.cell.place for block in inside]):
        raise DeludoError(f"lines are counted on each page of this file: give {spell('pages')} too")
    return sheet_of_lines(path, inside)


def _range(text: str, setting: str) -> range | None:
    if not text:
        return None
    found = _RANGE(text)
    if not found or not (numbers := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise DeludoError(f"{setting} takes a number or a rising range such as 12..20, not '{text}'")
    return numbers


def _starts_again(places: list[Place]) -> bool:
    """Whether the lines are numbered afresh on each page."""
    return any(one.page != other.page and other.line <= one.line for one, other in pairwise(places))
