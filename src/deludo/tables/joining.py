"""Joins a figure that is set in several cells: `215 | to | 1`, `20 | to 1`, or shillings and pence."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from deludo.core.majority import most
from deludo.documents.sheet import Cell, Sheet
from deludo.notation import is_blank
from deludo.notation.marks import with_ditto
from deludo.notation.vocabulary import ABOUT, BOUND
from deludo.tables.phrases import SIDE
from deludo.tables.rows import Cells, cell_at

_SAMPLE = 60
_WIDEST = 100
_IS_JOINT = re.compile(r"to|:|in|or|and|à|contre|against|ag['’]?st|out of|/", re.I).fullmatch
_IS_TAIL = re.compile(
    rf"(?:to|:|à|contre|in|out of) ?[0-9].{{0,20}}|%|per cent\.?|or more|(?:{SIDE}|nearly)\.?", re.I
).fullmatch
_IS_HEDGE = re.compile(rf"{ABOUT}|{BOUND}", re.I).fullmatch
_IS_NUMBER = re.compile(r"[0-9½¼¾⅓⅔.][^a-zA-Z]*").fullmatch
_ENDS_A_FIGURE = re.compile(r"[0-9½¼¾⅓⅔.][^a-zA-Z]*(?: to [^a-zA-Z]+)?").fullmatch
_COINS = {"£": "l", "l": "l", "s": "s", "d": "d"}


def with_figures_joined(sheet: Sheet) -> Sheet:
    """Join such columns, unless they have headings of their own other than the signs of money."""
    rows = list(sheet.rows)
    for columns in reversed([*_split_figures(rows[:_SAMPLE])]):
        rows = [_joined(row, columns) for row in _with_words_spelt(rows, columns)]
    for at, row in enumerate(rows[:_SAMPLE]):
        for columns in reversed([*_coin_columns(row)]):
            coins = [_coin(row[column]) for column in columns]
            rows[at + 1 :] = [_joined(_priced(each, columns, coins), columns) for each in rows[at + 1 :]]
            rows[: at + 1] = [_joined(each, columns) for each in rows[: at + 1]]
    return replace(sheet, rows=tuple(rows))


def _with_words_spelt(rows: list[tuple[Cell, ...]], columns: range) -> Iterator[tuple[Cell, ...]]:
    """Spell out the ditto marks that stand for words, such as "to" or "about", in these columns."""
    above: dict[int, str] = {}
    for row in rows:
        cells = list(row)
        for at, cell in list(enumerate(row))[columns.start : columns.stop]:
            if at in above and with_ditto(cell.text, "") == "":
                cells[at] = replace(cell, text=above[at])
            elif cell.text and not _IS_NUMBER(cell.text):
                above[at] = cell.text
        yield tuple(cells)


def _split_figures(rows: list[tuple[Cell, ...]]) -> Iterator[range]:
    """Yield each range of columns that holds one figure between them."""
    end = 0
    for column in range(1, min(max(map(len, rows), default=0), _WIDEST)):
        before = [cell_at(row, column - 1).text for row in rows if _IS_NUMBER(cell_at(row, column).text)]
        hedges = [text for text in before if text and with_ditto(text, "") is None]
        if column > end and hedges and all(map(_IS_HEDGE, hedges)):
            end = column + 1
            yield range(column - 1, end)
        body = [row for row in rows if column < len(row) and _ENDS_A_FIGURE(row[column - 1].text)]
        texts = [row[column].text for row in body if row[column].text]
        words = [text for text in texts if with_ditto(text, "") is None]
        if column <= end or not words:
            continue
        if all(map(_IS_JOINT, words)) and any(_IS_NUMBER(cell_at(row, column + 1).text) for row in body):
            columns = range(column - 1, column + 2)
        elif most(map(_IS_TAIL, words)):
            columns = range(column - 1, column + 1)
        else:
            continue
        headers = rows[: rows.index(body[0])]
        if all(sum(bool(cell_at(row, n).text) for n in columns) < 2 for row in headers):
            end = columns.stop
            yield columns


def _coin(cell: Cell) -> str:
    return _COINS.get(cell.text.rstrip(".").lower(), "")


def _coin_columns(row: Cells) -> Iterator[range]:
    coins = "".join(_coin(cell) or " " for cell in row[:_WIDEST])
    return (range(*found.span()) for found in re.finditer("l?sd", coins))


def _priced(row: tuple[Cell, ...], columns: range, coins: list[str]) -> tuple[Cell, ...]:
    """Write each column's coin after its number: `12 s.` and `6 d.`."""
    cells = list(row)
    for column, coin in zip(columns, coins, strict=True):
        if column < len(row) and row[column].text:
            text = "0" if is_blank(row[column].text) else row[column].text
            cells[column] = replace(row[column], text=f"{text} {coin}.")
    return row if all(is_blank(cell_at(row, column).text) for column in columns) else tuple(cells)


def _joined(row: tuple[Cell, ...], columns: range) -> tuple[Cell, ...]:
    parts = [cell for cell in row[columns.start : columns.stop] if cell.text] or row[columns.start :][:1]
    if not parts:
        return row
    damage = next((cell.damage for cell in parts if cell.damage), "")
    joined = replace(parts[0], text=" ".join(cell.text for cell in parts).rstrip(";,"), damage=damage, span=1)
    return (*row[: columns.start], joined, *row[columns.stop :])
