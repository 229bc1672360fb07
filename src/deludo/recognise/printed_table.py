"""A book's table as it is printed: the words round each figure, and the figures that are left."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from deludo.core.text import one_line
from deludo.documents.sheet import Cell, Sheet
from deludo.tables.layouts import Candidate, Position
from deludo.tables.slots import InBook
from deludo.tables.tokens import Frame, Token

_PASSAGE = 120
_NEIGHBOURS = 8
_HEADER_ROWS = 4


class PrintedFigure(NamedTuple):
    """`keys` are what its label was taken for."""

    cell: Cell
    in_book: InBook
    keys: Sequence[str] = ()


class PrintedTable(NamedTuple):
    sheet: Sheet
    frame: Frame

    def in_book(self, position: Position, label: str, heading: str) -> InBook:
        """The rest of a row is given by its cells, and that of a line by its own text."""
        down, across = position
        row, own = self.frame[down], self.frame[down][across]
        assert own
        left = [*row[: min(1, across)], *row[max(1, across - _NEIGHBOURS) : across]]
        earlier = sum(x.cell is own.cell and x.text == own.text for x in left if x)
        *ahead, behind = own.cell.text.split(own.text, earlier + 1)
        inner = (own.text.join(ahead), behind) if ahead and not own.is_alone else ("", "")
        before = " | ".join([*_texts(left, own.cell), inner[0]]).strip()
        after = " | ".join([inner[1], *_texts(row[across + 1 :][:_NEIGHBOURS], own.cell)]).strip()
        words = (label, heading[:_PASSAGE], before[-_PASSAGE:], after[:_PASSAGE])
        return InBook(position, *map(one_line, words))

    def figures_left(self, taken: Sequence[Candidate]) -> Iterator[PrintedFigure]:
        """Yield the numbers that are no figure or label of these layouts, and no part of a heading.

        If none was taken, the first cell of each row is its label.
        """
        used = {at for each in taken for at in each.figure_positions | each.label_positions}
        top = min((at[0] for each in taken for at in each.figure_positions), default=self._first_body_row())
        for down, row in enumerate(self.frame):
            numbers = [(across, token) for across, token in enumerate(row) if token and token.is_number]
            first = next(filter(None, row))
            label = first.text if self.sheet.is_lines else first.cell.meant
            for across, token in numbers:
                is_label = token is first or (token.cell is first.cell and not self.sheet.is_lines)
                is_in_body = down >= top or (taken and down and not token.words)
                if is_in_body and (down, across) not in used and (taken or not is_label):
                    in_book = self.in_book(
                        (down, across),
                        "" if is_label else label,
                        self._heading(across, min(top, down), token),
                    )
                    yield PrintedFigure(replace(token.cell, text=token.text, stands_for="", span=1), in_book)

    def _heading(self, across: int, rows: int, figure: Token) -> str:
        above = filter(None, (row[across] for row in self.frame[:rows][-_HEADER_ROWS:]))
        headings = dict.fromkeys(token.text if self.sheet.is_lines else token.cell.text for token in above)
        return " ".join([*headings, figure.words if figure.is_alone else ""]).strip()

    def _first_body_row(self) -> int:
        """It has no words past its first cell, unless every row has."""
        for down, (_, *rest) in enumerate(self.frame[:_HEADER_ROWS]):
            if any(rest) and all(x.is_number and not (x.is_alone and x.words) for x in rest if x):
                return down
        return 1


def _texts(tokens: Iterable[Token | None], but: Cell) -> list[str]:
    return [*{id(x.cell): x.cell.text for x in tokens if x and x.cell is not but}.values()]
