"""Reads the labels of a table that no dataset explains, as sentences are read."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from deludo.documents.document import JoinedLine, Line, Paragraph
from deludo.documents.sheet import Sheet
from deludo.notation.english import pattern
from deludo.recognise.printed_table import PrintedFigure
from deludo.recognise.prose.choosing import Choice, Chooser
from deludo.recognise.prose.reader import read_paragraphs
from deludo.recognise.surroundings import says_not_computed

MOST_ROWS = 200


def labelled_columns(
    sheet: Sheet, figures: Sequence[PrintedFigure], chooser: Chooser
) -> Iterator[tuple[list[PrintedFigure], dict[str, Any]]]:
    """Yield each column that mostly fits what its labels say, with the fields of its record."""
    columns = defaultdict(list)
    for each in figures:
        columns[each.in_book.position[1]].append(each)
    for column in columns.values():
        if len(column) > MOST_ROWS or len({each.in_book.label for each in column}) < len(column):
            continue
        read: dict[str, Choice] = {}
        for draft in read_paragraphs(
            [_as_paragraph(sheet, each) for each in column], chooser, keeps_all=True
        ):
            if choice := draft.fitting or min(draft.choices, key=lambda each: each.gap, default=None):
                read[column[draft.paragraph].in_book.label] = choice
        fitting = [choice for choice in read.values() if choice.fits]
        # Odds that are paid, and what was observed, need not be the true values.
        words = f"{column[0].in_book.heading} {sheet.context.caption} {sheet.context.before}"
        if len(read) - len(fitting) > 1 and says_not_computed(words):
            continue
        if len({choice.figure.value for choice in fitting}) > 1 and 3 * len(fitting) >= 2 * len(read):
            [(side, _)] = Counter(choice.fields.get("odds") for choice in fitting).most_common(1)
            labels = {
                label: {"against": x.fields["against"], "statement": x.fields["statement"]}
                for label, x in read.items()
                if label
            }
            fields = {"keys": ("row",), "row_labels": labels, "odds": side, "decimal_mark": "."}
            yield (
                [x._replace(keys=[x.in_book.label if x.in_book.label in labels else ""]) for x in column],
                fields,
            )


def _as_paragraph(sheet: Sheet, figure: PrintedFigure) -> Paragraph:
    """Make a sentence of it, as in `[Odds against] Two sixes: 35 to 1`."""
    cell, (_, label, heading, _, _), _ = figure
    corner = "".join(each.text for each in sheet.rows[0][:1] if each.text != label)
    named = f"{corner} {label}" if label.isdigit() else label
    lead = f"[{heading}] " * bool(heading) + f"{named.replace('. ', ', ').rstrip('.')}: "
    is_count = pattern("heads_counts").search(heading) and cell.text.replace(",", "").isdecimal()
    headings = (*sheet.context.headings, sheet.context.before, sheet.context.caption, corner)
    return Paragraph(lead + cell.text + " ways" * bool(is_count), headings, [JoinedLine(0, Line(cell), 0)])
