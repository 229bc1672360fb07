"""Chooses the one layout that suits the given keys, where no header names them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from deludo.core.errors import DeludoError
from deludo.core.majority import most
from deludo.core.text import listed, same_name
from deludo.documents.sheet import Cell, Sheet
from deludo.tables.labelling import Labeller
from deludo.tables.labels import Axis
from deludo.tables.layouts import Candidate, LabelledFigure, layouts
from deludo.tables.long_table import LongTable
from deludo.tables.tokens import Frame, Token, frame_of, is_one_figure

_SAMPLE = 200


def by_contents(
    sheet: Sheet, keys: Sequence[Axis], figures: str, keys_come_first: bool, spell: Callable[..., str]
) -> Sheet:
    """Return the table under a header that names its keys. `figures` is a column's heading or number."""
    labeller = Labeller((axis.key for axis in keys), keys[0])
    frame = frame_of(sheet, labeller.names_with_digits)
    # Nothing tells in what order unlike keys stand.
    are_alike = len({(axis.key.low, axis.key.high, axis.key.choices) for axis in keys}) == 1
    upright, _ = layouts(frame, labeller)
    ways = [each for each in upright if are_alike and each.width == len(keys) and not each.is_grid]
    ways = [each for each in ways if len(_columns(each)) == 1 or _rises_evenly(each)]
    ways = [each for each in ways if most(is_one_figure(entry.text) for entry in each.entries[:_SAMPLE])]
    if figures:
        ways = [each for each in ways if _is_chosen(each, figures, frame)]
        if not ways:
            raise DeludoError(f"no column of figures has the heading or the number '{figures}'")
    survivors = [each for each in ways if not any(_is_part_of(each, other) for other in ways)]
    survivors = [*filter(_rises_evenly, survivors)] or survivors
    longest = max((len(each.labelled) for each in survivors), default=0)
    survivors = [each for each in survivors if len(each.labelled) == longest]
    if keys_come_first:
        survivors = [*filter(_has_keys_first, survivors)] or survivors
    if len(survivors) != 1:
        raise _cannot_choose(sheet, frame, ways, [axis.name for axis in keys], spell)
    return _as_long_table(sheet, frame, survivors[0], [axis.name for axis in keys])


def _columns(candidate: Candidate) -> set[int]:
    return {across for _, across in candidate.figure_positions}


def _column_number(frame: Frame, down: int, across: int) -> int:
    """Number a column as the user does, for whom a cell with several numbers is one column."""
    if len(_cells_of(frame[down])) == 1:  # It is a line, whose words stand first if any line has words.
        return across + 1 if any(row[0] for row in frame) else across
    tokens = frame[down][: across + 1]
    return len(_cells_of(tokens)) + tokens.count(None)


def _cells_of(tokens: Sequence[Token | None]) -> list[Cell]:
    """List the cells that some tokens were cut from."""
    return list({id(token.cell): token.cell for token in tokens if token}.values())


def _is_chosen(candidate: Candidate, figures: str, frame: Frame) -> bool:
    number = _column_number(frame, *candidate.entries[0].position)
    is_named = same_name(candidate.heading.rstrip("."), figures.rstrip(".")) or figures == str(number)
    return is_named and len(_columns(candidate)) == 1


def _is_part_of(part: Candidate, whole: Candidate) -> bool:
    """Whether it uses only the columns of a table that is set in several blocks side by side."""
    used = {across for _, across in whole.figure_positions | whole.label_positions}
    return len(_columns(part)) < len(_columns(whole)) and _columns(part) <= used


def _has_keys_first(candidate: Candidate) -> bool:
    return candidate.entries[0].label_cells[0].position < candidate.entries[0].position


def _rises_evenly(candidate: Candidate) -> bool:
    """Whether nearly all the keys, down the columns or across them, step by one amount."""
    numbers = [label.keys[0] for label, _ in candidate.labelled if isinstance(label.keys[0], int)]
    ordered = sorted(numbers) if len(_columns(candidate)) > 1 else numbers
    steps = Counter(later - earlier for earlier, later in pairwise(ordered))
    return any(step and 3 * times > 2 * (len(candidate.entries) - 1) for step, times in steps.items())


def _as_long_table(sheet: Sheet, frame: Frame, chosen: Candidate, names: list[str]) -> Sheet:
    table, entries = LongTable(sheet, names, chosen.heading), chosen.entries
    if sheet.is_lines and len(_columns(chosen)) == 1:
        # A line with more or fewer numbers than the others may be out of step.
        counts = [sum(bool(token and token.is_number) for token in row) for row in frame]
        [(usual, _)] = Counter(counts[each.position[0]] for each in entries).most_common(1)
        entries = tuple(each for each in entries if counts[each.position[0]] == usual)
    body = {each.position[0] for each in entries}
    for down, row in enumerate(frame):
        if down == min(body):
            table.entries += [(*_key_cells(each, len(names)), figure_cell(each)) for each in entries]
        if down not in body:
            table.leave_row(_cells_of(row))
    read = chosen.figure_positions | chosen.label_positions
    numbers = {(down, n) for down in body for n, token in enumerate(frame[down]) if token and token.is_number}
    others = sorted({_column_number(frame, *position) for position in numbers - read})
    table.remarks += [f"The numbers in column {number} were not audited." for number in others]
    found = sorted({_column_number(frame, *cell.position) for each in entries for cell in each.label_cells})
    where = f"{'columns' if found[1:] else 'column'} {listed([*map(str, found)])}"
    table.remarks.append(f"No header names {listed(names)}: the keys were read from {where}.")
    return table.as_sheet()


def figure_cell(entry: LabelledFigure) -> Cell:
    """Make a cell of the entry's figure alone, at its place in the document."""
    return replace(entry.token.cell, text=entry.text.rstrip(";,") or entry.text, stands_for="", span=1)


def _key_cells(entry: LabelledFigure, count: int) -> Iterator[Cell]:
    """Yield a cell for each of an entry's `count` keys."""
    cells, place = entry.label_cells, entry.token.cell.place
    if len(cells) == 1 == count:
        yield Cell(entry.label_text, place, cells[0].token.cell.damage if cells[0].token else "")
    elif len(cells) == count or not entry.label:
        yield from (Cell(cells[min(n, len(cells) - 1)].text, place) for n in range(count))
    else:
        yield from (Cell(str(key), place) for key in entry.label.keys)


def _cannot_choose(
    sheet: Sheet, frame: Frame, ways: Sequence[Candidate], names: list[str], spell: Callable[..., str]
) -> DeludoError:
    entries = (each.entries[0] for each in ways)
    firsts = sorted({(_column_number(frame, *entry.position), entry.text[:20]) for entry in entries})
    found = listed([f"{number} ('{text}')" for number, text in firsts[:8]]) or "none"
    example = " ".join(f"{{{name}}}" for name in (*names, "figure"))
    choose = f"Give the number of the figures' column with {spell('figures')}, fix" if firsts[1:] else "Fix"
    return DeludoError(
        f"no header names {listed(names)}, and the columns do not show which hold the keys and which the "
        f"figures; those that could hold the figures are {found}. "
        f"{choose} a key with {spell('where')}, or describe a row with {spell('pattern', example)}"
    ).at(sheet.place)
