"""Turns the tree of a document into blocks: headings, lines and grids."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from deludo.core.errors import Place
from deludo.documents import inline
from deludo.documents.document import Block, Grid, Headline, Line, Remark, place_of
from deludo.documents.limits import MAX_CELL_LENGTH, MAX_NESTING, cell_too_long, check_cells, too_deep
from deludo.documents.markup.tree import JOINS_ABOVE, Contents, Node, Role
from deludo.documents.sheet import Cell

_WRAPPERS = {Role.RAISED: inline.raised, Role.LOWERED: inline.lowered, Role.STRUCK: inline.struck}
_WRAPPERS |= {Role.OVERLINED: inline.overlined, Role.GROUP: "{}".format, Role.CAPTION: " {} ".format}
_APART = {Role.PARAGRAPH, Role.BREAK, Role.VERBATIM, Role.HEADING, Role.TABLE, Role.CAPTION, Role.ROW}
_WIDEST_SPAN = 1_000
_FEWEST_STACKED_ROWS = 3
_LONGEST_LABEL = 60
_HAS_DIGIT = re.compile("[0-9]").search
_STACKED_NUMBERS = re.compile(r"[0-9] *+\n\s*+[0-9., ]++$", re.MULTILINE).search


_MarkedCell = tuple[Node, Place, str]
"""A cell's node, its place, and its text with the signs of `inline`."""


def flatten(contents: Contents, unit: str = "line") -> list[Block]:
    """Turn a tree into blocks. `unit` is what the format's places count, if not lines."""
    flattener = _Flattener(unit)
    flattener.flow(contents)
    flattener.end_line()
    return flattener.blocks + flattener.notes


def marked_text(contents: Contents) -> str:
    """The text as one line, with the signs of `inline`."""
    return _Flattener("line").text(contents)


class _Flattener:
    def __init__(self, unit: str) -> None:
        self.blocks: list[Block] = []
        self.notes: list[Block] = []
        self._unit, self._line, self._page = unit, 1, ""
        self._last_place = place_of(1, "", unit)
        self._pieces: list[tuple[str, Place]] = []
        self._continues = self._has_hidden_figure = False
        self._depth = self._cells = 0

    def flow(self, contents: Contents, is_verbatim: bool = False) -> None:
        """Add running text to the current line, and end that line at each block."""
        for each in self._visit(contents):
            if isinstance(each, str):
                first, *others = each.split("\n")
                self._pieces.append((first, self._place()))
                for text in others:
                    self._line += 1
                    if is_verbatim:
                        self.end_line(is_verbatim, is_break=True)
                    self._pieces.append((text if is_verbatim else f" {text}", self._place()))
            elif each.role is Role.GROUP:
                if each.children:
                    self.flow(each.children, is_verbatim)
            elif each.role in _APART:
                follows_verbatim = self._continues and each.role is Role.VERBATIM
                self.end_line(is_verbatim, is_break=each.role is Role.BREAK)
                self._continues |= follows_verbatim
                self._block(each)
            else:
                place = self._place()
                self._pieces.append((self._inline(each).replace("\n", " "), place))

    def end_line(self, keeps_gaps: bool = False, is_break: bool = False) -> None:
        """Emit the current line. After a break the paragraph goes on, unless the line was empty."""
        start = next((place for text, place in self._pieces if not inline.is_blank(text)), None)
        if start is not None:
            cell, remarks = inline.as_cell("".join([text for text, _ in self._pieces]), start, keeps_gaps)
            self.blocks.append(Line(cell, remarks, self._continues, self._pieces))
        self._pieces, self._continues = [], is_break and start is not None

    def text(self, contents: Contents) -> str:
        """Return all the text in some nodes, with a line break wherever one is printed."""
        return "".join([self._inline(each) for each in self._visit(contents)])

    def _place(self) -> Place:
        if self._last_place.line != self._line or self._last_place.page != self._page:
            self._last_place = place_of(self._line, self._page, self._unit)
        return self._last_place

    def _visit(self, contents: Contents) -> Iterator[Node | str]:
        """Iterate over some nodes, keeping count of the depth and of the line."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise too_deep(self._place())
        for each in contents:
            if not isinstance(each, str):
                self._line = each.line or self._line
            yield each
        self._depth -= 1

    def _block(self, node: Node) -> None:
        if node.role is Role.TABLE:
            self.blocks += self._grid(node)
        elif node.role is Role.HEADING:
            place = self._place()
            self.blocks.append(Headline(inline.as_cell(self.text(node.children), place)[0], node.level))
        elif node.children:
            is_verbatim = node.role is Role.VERBATIM
            self.flow(node.children, is_verbatim)
            self.end_line(is_verbatim, is_break=is_verbatim)

    def _inline(self, node: Node | str) -> str:
        if isinstance(node, str):
            self._line += node.count("\n")
            return node.replace("\n", " ")
        if node.role in _WRAPPERS:
            return _WRAPPERS[node.role](self.text(node.children))
        match node.role:
            case Role.PAGE:
                self._page = node.label
            case Role.HIDDEN:
                self._hide(node)
            case Role.DAMAGED:
                return inline.damaged(self.text(node.children), node.label)
            case Role.NOTE:
                self._note(node)
                return "†"
            case Role.TABLE:
                return self._inner_table(node)
            case Role.FRACTION | Role.POWER:
                parts = [part for each in self._visit(node.children) if (part := self._inline(each)).strip()]
                if len(parts) != 2:
                    return inline.damaged(" ".join(parts), "a fraction or a power lacks a part")
                return inline.fraction(*parts) if node.role is Role.FRACTION else inline.power(*parts)
            case _:
                return f"\n{self.text(node.children)}\n"
        return ""

    def _blocks_apart(self, node: Node) -> list[Block]:
        """The blocks of a node, kept out of the text round it."""
        outer = self.blocks, self._pieces, self._continues
        self.blocks, self._pieces = [], []
        self.flow(node.children)
        self.end_line()
        inner = self.blocks
        self.blocks, self._pieces, self._continues = outer
        return inner

    def _hide(self, node: Node) -> None:
        place, notes = self._place(), len(self.notes)
        blocks = self._blocks_apart(node)
        del self.notes[notes:]
        lines = [each.cell.text for each in blocks if isinstance(each, Line) and _HAS_DIGIT(each.cell.text)]
        self._has_hidden_figure |= bool(lines)
        if any(isinstance(block, Grid) for block in blocks):
            self.notes.append(Remark(f"A hidden table was not read, at {place}."))
        elif any(len(line) > _LONGEST_LABEL for line in lines):
            self.notes.append(Remark("Some sentences with numbers are hidden, and were not read."))

    def _note(self, note: Node) -> None:
        """A note is one line, which follows the text so that it parts no sentence."""
        blocks = self._blocks_apart(note)
        lines = [block for block in blocks if isinstance(block, Line)]
        if pieces := [piece for line in lines for piece in (*line.pieces, (" ", line.cell.place))]:
            cell, remarks = inline.as_cell("".join(text for text, _ in pieces), lines[0].cell.place)
            self.notes.append(Line(cell, remarks, False, pieces, is_note=True))
        self.notes += [block for block in blocks if not isinstance(block, Line)]

    def _inner_table(self, table: Node) -> str:
        """A table of one column is how LaTeX breaks the lines of a cell."""
        self.notes += (grids := self._grid(table))
        cells = [row[0] for grid in grids for row in grid.rows if row]
        if any(row[1:] for grid in grids for row in grid.rows) or any(cell.damage for cell in cells):
            return inline.damaged(" [table] ", "it holds a table of its own")
        return "\n".join(cell.text for cell in cells)

    def _parts(self, contents: Contents, wanted: Role, outside: list[str]) -> Iterator[Node]:
        """The rows of a table, or the cells of a row. The text between them is added to `outside`."""
        for each in self._visit(contents):
            if isinstance(each, str) or each.role not in (wanted, Role.ROW_GROUP):
                outside.append(self._inline(each))
            else:
                yield each

    def _grid(self, table: Node) -> list[Grid]:
        place = self._place()
        caption: list[str] = []
        rows: list[list[Cell]] = []
        remarks: list[str] = []
        spanning_rows: dict[int, tuple[Cell, int]] = {}
        self._has_hidden_figure = False
        for row in self._parts(table.children, Role.ROW, caption):
            if row.role is Role.ROW_GROUP:
                spanning_rows.clear()
                continue
            for cells in _unstacked(self._cells_of(row, remarks)):
                rows.append(self._laid_out(cells, rows[-1] if rows else [], spanning_rows, remarks))
        if self._has_hidden_figure:
            remarks.append("The table has hidden or deleted figures; they were not read.")
        title = inline.as_cell(inline.without_damage("".join(caption)), place)[0].text
        return [Grid(rows, place, title, tuple(remarks))] if any(rows) else []

    def _cells_of(self, row: Node, remarks: list[str]) -> list[_MarkedCell]:
        outside: list[str] = []
        cells = []
        for cell in self._parts(row.children, Role.CELL, outside):
            place, had_hidden_figure = self._place(), self._has_hidden_figure
            cells.append((cell, place, text := self.text(cell.children)))
            if text.strip():  # What is hidden beside a figure only pads it, or sorts it.
                self._has_hidden_figure = had_hidden_figure
        if not inline.is_blank("".join(outside)):
            remarks.append(f"Text outside the cells was passed over, at {self._place()}.")
        return cells

    def _laid_out(
        self,
        cells: list[_MarkedCell],
        above: list[Cell],
        spanning_rows: dict[int, tuple[Cell, int]],
        remarks: list[str],
    ) -> list[Cell]:
        """Make a row. A cell that spans rows counts in each, and one that spans columns in the first.

        `spanning_rows` has, by column, each cell from above that reaches further down, and by how many rows.
        """
        row: list[Cell] = []

        def put(cell: Cell, rows: int) -> None:
            if rows > 1:
                spanning_rows[len(row)] = cell, rows - 1
            row.append(cell)
            if cell.span > 1:
                row.extend([Cell("", cell.place)] * (cell.span - 1))
            self._cells += cell.span
            check_cells(self._cells)

        for node, place, text in cells:
            while len(row) in spanning_rows:
                put(*spanning_rows.pop(len(row)))
            if len(text) > MAX_CELL_LENGTH and len(inline.resolved(text).strip()) > MAX_CELL_LENGTH:
                raise cell_too_long(place)
            if "\n" in text and _STACKED_NUMBERS(text) and not any(map(str.isalpha, text)):
                text = inline.damaged(text, "it holds numbers on several lines")
            cell, struck = inline.as_cell(text, place)
            remarks += struck
            if node.rows == JOINS_ABOVE and len(row) < len(above) and not cell.text:
                cell = above[len(row)]
            span = min(node.columns, _WIDEST_SPAN)
            put(cell if span == cell.span else replace(cell, span=span), node.rows)
        for column in sorted(column for column in spanning_rows if column >= len(row)):
            while len(row) < column:
                put(Cell("", self._place()), 1)
            put(*spanning_rows.pop(column))
        while row and not row[-1].text:
            row.pop()
        return row


def _unstacked(cells: list[_MarkedCell]) -> list[list[_MarkedCell]]:
    """Split a row in which each cell holds a whole column, one figure to a line."""
    if len(cells) < 2 or not all("\n" in text and node.rows == 1 for node, _, text in cells):
        return [cells]
    columns = [[line for line in text.split("\n") if line.strip()] for _, _, text in cells]
    if len({*map(len, columns)}) > 1 or len(columns[0]) < _FEWEST_STACKED_ROWS:
        return [cells]
    if not any(all(map(_HAS_DIGIT, column[1:])) for column in columns):
        return [cells]
    return [
        [(node, place, text) for (node, place, _), text in zip(cells, texts, strict=True)]
        for texts in zip(*columns, strict=True)
    ]
