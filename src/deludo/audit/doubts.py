"""The doubts that a table itself raises about its misfits. They hold in a scan and in an audit alike.

A doubt is a function in `DOUBTS`. It yields each misfit that it doubts, with a reason and a sentence.
In a scan, `table.sheet` has only the keys and the figures; the book's own row is in each slot's `in_book`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from deludo.audit.grounds import is_copyists_slip
from deludo.audit.hypotheses import explained_by
from deludo.audit.judged import Judged, amended
from deludo.audit.numbers.approximate import fits_as_ratio
from deludo.core.checks import Reason, Verdict
from deludo.core.dataset import Convention
from deludo.core.exact import Exact
from deludo.formulas.evaluator import Evaluator
from deludo.notation import Style
from deludo.notation.glyphs import shorten
from deludo.notation.headings import read_heading
from deludo.notation.reader import read_if_able
from deludo.sources.source import SourceTable
from deludo.tables.label_words import unusual_words
from deludo.tables.labels import Axis
from deludo.tables.slots import Slot

Doubted = Iterator[tuple[Judged, Reason, str]]
Doubt = Callable[[Sequence[Judged], SourceTable, Evaluator], Doubted]

_LEADING_NUMBER = re.compile(r"[0-9]+").search
# Odds are often rounded to a unit or two, so their chances add up only roughly.
_SLACK = Fraction(5, 4)
_UNPLACED = (Reason.UNPLACED, Reason.NOT_UNDERSTOOD)


def with_doubts(cells: Sequence[Judged], table: SourceTable, evaluator: Evaluator) -> list[Judged]:
    """A misfit keeps the first doubt that is raised about it."""
    for doubt in DOUBTS:
        if not any(each.is_slip for each in cells):
            break
        doubted = {found[0].check.id: _doubted(*found) for found in doubt(cells, table, evaluator)}
        cells = amended(cells, doubted)
    return list(cells)


def _doubted(misfit: Judged, reason: Reason, why: str) -> Judged:
    """Give the reason's verdict. A cell that is no longer judged loses its correction too."""
    doubted = misfit.amended(verdict=reason.verdict, reason=reason, sentences=(why,))
    if reason.verdict in (Verdict.QUERY, Verdict.AMBIGUOUS):
        return doubted
    return Judged(doubted.amended(computed="", computed_exact="", statement="").check, printed=misfit.printed)


def _misfits(cells: Sequence[Judged]) -> Iterator[tuple[Judged, Slot]]:
    """Yield the cells that are still accused, each with its place in the table."""
    return ((each, each.printed.slot) for each in cells if each.is_slip and each.printed)


def _qualified_labels(cells: Sequence[Judged], table: SourceTable, _: Evaluator) -> Doubted:
    """A footnote may say that the 6 is six or more, and a Dutch straight is no straight."""
    unknown = Reason.NOT_UNDERSTOOD if table.record.guessed else Reason.UNPLACED
    for each, slot in _misfits(cells):
        labels = _row_labels(slot, table.spec.keys)
        if table.spec.across.name:
            labels.append((table.spec.across, slot.column_label))
        for axis, label in labels:
            words, mark = axis.qualifications(label)
            if words and (axis.key.choices or slot.in_book):
                yield each, unknown, f"'{shorten(label)}' may be another case than {axis.name} can name"
            elif mark:
                why = f"Its label has a note ({shorten(mark)}) that may change its meaning."
                yield each, Reason.QUALIFIED_LABEL, why


def _row_labels(slot: Slot, axes: Sequence[Axis]) -> list[tuple[Axis, str]]:
    """Pair each key of a row with its own label, as it is printed."""
    if not (slot.in_book and axes):
        return list(zip(axes, slot.row_labels, strict=False))
    # A scan keeps a row's labels in one text, and in the book's order.
    labels = slot.in_book.label.split(", ") if len(axes) > 1 else [slot.in_book.label]
    return [(next((axis for axis in axes if axis.readings(label)), axes[0]), label) for label in labels]


def _conventions(cells: Sequence[Judged], table: SourceTable, evaluator: Evaluator) -> Doubted:
    """Another way to play or to count, which the game declares, may give the figure."""
    misfits = [cell for cell in cells if cell.is_slip and _is_compared(cell)]
    datasets = dict.fromkeys(cell.read[0].dataset for cell in misfits)
    if not (conventions := [each for dataset in datasets for each in dataset.clues.conventions]):
        return
    fitting = [cell for cell in cells if cell.agrees and _is_compared(cell)]

    def value_under(convention: Convention, cell: Judged) -> Exact:
        assert cell.printed
        rows = {
            at: convention.values(*at.key) for at in cell.read if convention in at.dataset.clues.conventions
        }
        instead = {at: row[at.column.name] for at, row in rows.items() if at.column.name in row}
        if not instead or cell.printed.further:
            return cell.truth
        value, _, lack = evaluator.formula(cell.printed.against)(cell.printed.variables, instead=instead)
        return value if not lack and isinstance(value, int | Fraction) else cell.truth

    def fits_under(convention: Convention, cell: Judged) -> bool:
        assert cell.figure
        if (value := value_under(convention, cell)) == cell.truth:
            return not cell.is_slip
        return fits_as_ratio(cell.figure, value)

    for convention in conventions:
        explained = explained_by(convention, misfits, fitting, fits_under)
        yield from ((cell, Reason.CONVENTION, f"It is right if {convention.words}.") for cell in explained)
        misfits = [cell for cell in misfits if cell not in explained]
        # One figure may fit a convention by chance. Where several do, the usual value is no sure correction.
        if len(explained) > 1:
            affected = [cell for cell in misfits if value_under(convention, cell) != cell.truth]
            why = f"Its value depends on whether {convention.words}."
            yield from ((cell, Reason.UNDER_CONVENTION, why) for cell in affected)
            misfits = [cell for cell in misfits if cell not in affected]


def _is_compared(cell: Judged) -> bool:
    return bool(cell.figure and cell.read and cell.printed and cell.truth is not None)


def _unknown_rows(cells: Sequence[Judged], table: SourceTable, _: Evaluator) -> Doubted:
    """A row such as `5 + bonus` or `Ace high` may have taken a part of another row's cases."""
    nouns = [noun for axis in table.spec.keys for noun in axis.nouns]
    unplaced = (each for each in cells if each.check.reason in _UNPLACED)
    slots = (each.printed.slot for each in unplaced if each.printed)
    unknown = [slot for slot in slots if unusual_words(slot.printed_label, nouns)]
    if not unknown:
        return
    numbers = {found[0] for slot in unknown if (found := _LEADING_NUMBER(slot.printed_label))}
    taken = sum(_value(slot, table) for slot in unknown)
    why = f"The row '{shorten(unknown[0].printed_label)}' may have taken a part of its cases."
    for each, slot in _misfits(cells):
        shortfall = each.truth - each.figure.value if each.figure else 0
        shares_number = (found := _LEADING_NUMBER(slot.printed_label)) and found[0] in numbers
        may_be_taken = 0 < shortfall <= _SLACK * taken and (shortfall == taken or not is_copyists_slip(each))
        if shares_number or may_be_taken:
            yield each, Reason.UNKNOWN_ROW, why


def _value(slot: Slot, table: SourceTable) -> Exact:
    style = Style(
        table.record.decimal_mark or ".", odds=table.record.odds, heading=read_heading(slot.heading)
    )
    return figure.value if (figure := read_if_able(slot.cell.meant, style)) else 0


DOUBTS: tuple[Doubt, ...] = (_qualified_labels, _conventions, _unknown_rows)
