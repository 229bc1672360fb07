"""What the columns of a LaTeX table add to its cells, and the cells that span rows."""

import re
from collections.abc import Callable

from msgspec import Struct

from deludo.documents import inline
from deludo.documents.markup.flattening import marked_text
from deludo.documents.markup.latex_macros import TexToken
from deludo.documents.markup.tree import Contents, Node, Role

_GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}"
_REPEATED = re.compile(rf"\*\s*\{{([0-9]{{1,3}})\}}\s*{_GROUP}")
_PART = re.compile(rf"([<>@!]?)\s*{_GROUP}|\[[^\]]*+\]|([a-zA-Z])")
_LONGEST_SPEC = 5_000


class ColumnSpec(Struct):
    """What is printed before and after each cell. With `joint` it goes on from the cell on its left."""

    before: str = ""
    after: str = ""
    joint: str = ""


def column_specs(tokens: list[TexToken], formula: Callable[[str], Contents]) -> list[ColumnSpec]:
    written = "".join(f"{token.text} " if token.text[0] == "\\" else token.text for token in tokens)
    written = _REPEATED.sub(lambda found: found[2] * int(found[1]), written[:_LONGEST_SPEC])
    specs = [ColumnSpec()]
    for sign, text, letter in _PART.findall(written[:_LONGEST_SPEC] if "colspec" not in written else ""):
        printed = marked_text(formula(text.replace("$", ""))) if sign else ""
        if letter:
            specs.append(ColumnSpec())
        elif printed.strip() and sign == ">":
            specs[-1].before += printed
        elif printed.strip() and sign == "<" and specs[1:]:
            specs[-2].after += printed
        elif not inline.is_blank(printed):
            specs[-1].joint += printed
    if specs[1:]:
        specs[-2].after += specs.pop().joint
    return specs


def finish_table(table: Node, specs: list[ColumnSpec]) -> None:
    rows = [row for row in table.children if isinstance(row, Node) and row.role is Role.ROW]
    by_column = [_with_specs(row, specs) for row in rows]
    if len(rows[-1].children) == 1 and not _has_text(rows[-1]):
        table.children.pop()
    for at, cells in enumerate(by_column):
        for column, cell in cells.items():
            # LaTeX leaves empty cells beside one that spans rows. A negative span reaches upwards.
            step = 1 if cell.rows > 0 else -1
            for other in range(at + step, at + cell.rows, step):
                beside = by_column[other].get(column) if 0 <= other < len(rows) else None
                if beside is None or _has_text(beside) or not _has_text(cell):
                    break
                beside.children = cell.children
            cell.rows = 1


def _with_specs(row: Node, specs: list[ColumnSpec]) -> dict[int, Node]:
    """Apply the specs to a row, and map its columns to cells. `r@{.}l` makes two cells one figure."""
    cells: dict[int, Node] = {}
    column, left = 0, None
    for cell in row.children:
        assert isinstance(cell, Node)
        spec, width = specs[column] if column < len(specs) else ColumnSpec(), cell.columns
        cell.columns -= sum(bool(each.joint) for each in specs[column + 1 : column + width])
        cell.line = _first_line(cell)
        if (spec.before or spec.after) and not cell.label and _has_text(cell):
            cell.children = [spec.before, inline.JOIN, *cell.children, inline.JOIN, spec.after]
        if spec.joint and left:
            joint = spec.joint if " " in spec.joint else f"{inline.JOIN}{spec.joint}{inline.JOIN}"
            left.children += [joint if _has_text(cell) else "", *cell.children]
        else:
            left = cells[column] = cell
        column += width
    row.children = [*cells.values()]
    return cells


def _has_text(node: Node) -> bool:
    return any(each.strip() if isinstance(each, str) else _has_text(each) for each in node.children)


def _first_line(cell: Node) -> int:
    """Find the line of a cell's text, which rules and line breaks may stand before."""
    line = cell.line
    for each in cell.children:
        if each.strip() if isinstance(each, str) else each.children:
            break
        line = line if isinstance(each, str) else each.line or line
    return line
