"""Tables and listings as trees: each entry holds the entries that answer it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from deludo.core.errors import DeludoError
from deludo.games.gale.printed.moves import Cards, Move, parse_move
from deludo.games.gale.printed.record import Strategy

_FOOTNOTE_MARK = re.compile(r"[*†‡]+")
_BRACKET = r"\(\s*[0-9]{1,4}(?:\s+[0-9]{1,4})*\s*\)\s*"
_MAX_TURNS = 40


class Entry(Struct, eq=False):
    move: Move
    answers: list["Entry"] = []
    is_premise: bool = False  # it only sets up a position, and is not said to be good


class MoveCell(Struct, frozen=True):
    """A cell of a table that holds moves. One that is unplaced has no entry."""

    text: str
    index: int  # its row in the file, from 1
    row: int  # its row on the page, below the header
    sub_row: int
    turn: int
    entry: Entry | None
    why_unplaced: str = ""


class MoveTable(NamedTuple):
    openings: list[Entry]
    cells: list[MoveCell]


class ListedGame(NamedTuple):
    text: str
    turns: list[Cards]
    entries: list[Entry]


class Listing(NamedTuple):
    openings: list[Entry]
    lines: list[ListedGame]

    @property
    def winner(self) -> int:
        """The player who has the last turn in most lines."""
        return Counter(2 - len(line.turns) % 2 for line in self.lines).most_common(1)[0][0]


def read_table(strategy: Strategy, rows: list[list[str]]) -> MoveTable:
    """An entry answers the one to its left or, where that cell is blank, the last one above that."""
    unplaced = {item.row: item for item in strategy.unplaced}
    readings = {reading.printed: reading.read for reading in strategy.readings}
    table = MoveTable([], [])
    line: list[Entry] = []
    for index, row, sub_row, texts in _numbered(rows):
        lost = unplaced.pop(f"{row}.{sub_row}", None)
        moves = [(n, text) for n, text in enumerate(texts, 1) if text and not _FOOTNOTE_MARK.fullmatch(text)]
        if lost and not any(turn >= lost.turn for turn, _ in moves):
            raise DeludoError("listed as unplaced, but blank").at(f"row {lost.row}, turn {lost.turn}")
        for turn, text in moves:
            if lost and turn >= lost.turn:
                table.cells.append(MoveCell(text, index, row, sub_row, turn, None, lost.reason))
                continue
            try:
                if len(line) < turn - 1:
                    raise DeludoError(f"'{text}' has no move before it, in turn {turn - 1}")
                if turn > _MAX_TURNS:
                    raise DeludoError(f"a line may have at most {_MAX_TURNS} turns")
                entry = Entry(parse_move(readings.get(text, text)))
            except DeludoError as error:
                raise error.at(f"row {row}.{sub_row}, turn {turn}") from None
            line = line[: turn - 1]
            (line[-1].answers if line else table.openings).append(entry)
            line.append(entry)
            table.cells.append(MoveCell(text, index, row, sub_row, turn, entry))
    filled = {cell.row for cell in table.cells}
    for absent in (*unplaced, *(item.row for item in strategy.alignments if item.row not in filled)):
        raise DeludoError(f"strategies.yaml speaks of row {absent}, which this table does not have")
    return table


def _numbered(rows: list[list[str]]) -> Iterator[tuple[int, int, int, list[str]]]:
    """Each opening starts a row of the page; the lines below it are its sub-rows."""
    row = sub_row = 0
    for index, texts in enumerate(rows[1:], 2):
        row, sub_row = (row + 1, 1) if texts[0] or not row else (row, sub_row + 1)
        yield index, row, sub_row, texts


def read_listing(strategy: Strategy, rows: list[list[str]]) -> Listing:
    """Lines that begin alike share the entries of their common beginning."""
    listing = Listing([], [])
    known: dict[tuple[Cards, ...], Entry] = {}
    for row, (text,) in enumerate(rows, 1):
        if not re.fullmatch(f"(?:{_BRACKET})+", text):
            raise DeludoError(f"cannot read '{text[:80]}' as turns such as ( 3 ) ( 1 4 )").at(f"row {row}")
        turns = [tuple(map(int, cards.split())) for cards in re.findall(r"\((.*?)\)", text)]
        turns += [strategy.then] if strategy.then else []
        if len(turns) > _MAX_TURNS:
            raise DeludoError(f"a line may have at most {_MAX_TURNS} turns").at(f"row {row}")
        entries: list[Entry] = []
        for count, cards in enumerate(turns, 1):
            beginning = tuple(turns[:count])
            if beginning not in known:
                is_premise = bool(strategy.then) and count < len(turns)
                known[beginning] = Entry(Move.of(cards), is_premise=is_premise)
                (entries[-1].answers if entries else listing.openings).append(known[beginning])
            entries.append(known[beginning])
        listing.lines.append(ListedGame(text, turns, entries))
    return listing
