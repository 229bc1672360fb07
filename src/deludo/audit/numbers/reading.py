"""Reads the figures of one table together: their headings, their marks, and how exact they mean to be."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from deludo.audit.numbers import shortened, spellings
from deludo.audit.numbers.approximate import rounded_by_habit
from deludo.audit.numbers.compare import agreement
from deludo.audit.numbers.drafts import NumberDraft, TableStyle
from deludo.audit.numbers.marked import read_marked
from deludo.audit.numbers.truths import Truth
from deludo.audit.printed import COUNTS, Printed
from deludo.core.checks import Reason
from deludo.core.dataset import Kind
from deludo.core.errors import LimitError
from deludo.core.majority import most
from deludo.notation import Unreadable, infer_decimal_mark, read
from deludo.notation.glyphs import shorten
from deludo.notation.headings import heading_of_figure, read_heading, says_about
from deludo.notation.style import NO_HEADING, Heading
from deludo.sources.records import Numbers

SAMPLE = 200
_NO_FIGURES = (Kind.LIST, Kind.FLAG)
_BEFORE_THREE = re.compile(r"[0-9][.,][0-9]{3}(?![0-9])").search


def read_numbers(
    item: Numbers, numbers: Sequence[Printed], truths: Sequence[Truth], captions: Sequence[str]
) -> tuple[list[NumberDraft], list[str]]:
    """Return a draft for each number, and remarks on the choices that were made for the whole table."""
    style, drafts = _drafts(item, numbers, truths)
    remarks = _choose_mark(drafts, style, captions) or _choose_headings(drafts, style, captions)
    for draft, number, truth in zip(drafts, numbers, truths, strict=True):
        _read_as_printed(draft, number.kind, truth)
    unsettled = [draft for draft in drafts if not draft.settled]
    read_marked(drafts, unsettled, captions)
    shortened.join_run_ons(drafts, unsettled)
    shortened.supply_leading_digits(drafts, unsettled)
    shortened.refuse_padded(drafts, unsettled)
    shortened.refuse_dropped_zeros(drafts)
    shortened.refuse_sideways_dittos(drafts, unsettled)
    spellings.read_quarters(unsettled)
    spellings.read_shillings(unsettled)
    _loosen_as_said(drafts, item, captions)
    if not all(draft.figure and draft.figure.notation == "decimal" for draft in unsettled):
        _read_approximations(drafts, truths)
    return drafts, remarks


def _drafts(
    item: Numbers, numbers: Sequence[Printed], truths: Sequence[Truth]
) -> tuple[TableStyle, list[NumberDraft]]:
    style, drafts = TableStyle(item), []
    for number, truth in zip(numbers, truths, strict=True):
        value = None if type(truth.value) in (list, bool) else truth.value
        drafts.append(NumberDraft(number.slot, number.slot.cell.meant, value, number.kind in COUNTS, style))
    # A formula gives counts if all its values are whole.
    worked = [draft for draft, number in zip(drafts, numbers, strict=True) if not number.address]
    gives_counts = all(draft.truth is None or draft.truth.denominator == 1 for draft in worked)
    for draft in worked:
        draft.is_count = gives_counts
    typed = (x.text for x in drafts if not (x.slot.cell.decimal_mark or x.slot.cell.damage))
    style.mark = item.decimal_mark or infer_decimal_mark(typed, all(draft.is_count for draft in drafts))
    return style, drafts


def _choose_mark(drafts: Sequence[NumberDraft], style: TableStyle, captions: Sequence[str]) -> list[str]:
    """Where no cell shows what the decimal mark is, take the one under which most figures fit."""
    if style.mark:
        return []
    sample = islice((draft for draft in drafts if _BEFORE_THREE(draft.text)), SAMPLE)
    unclear = [draft for draft in sample if not draft.is_count and not draft.read(draft.text)]
    if not unclear:
        return []
    for mark in ".,":
        style.mark = mark
        remarks = _choose_headings(drafts, style, captions)
        fitting, _ = _score(unclear)
        if fitting > 1 and 2 * fitting > len(unclear):
            return [*remarks, f"The decimal mark was taken to be '{mark}', as the figures fit it."]
    style.mark = None
    return []


def _choose_headings(drafts: Sequence[NumberDraft], style: TableStyle, captions: Sequence[str]) -> list[str]:
    """A heading applies unless its figures fit better without. A caption must make them fit better."""
    columns: dict[str, list[NumberDraft]] = defaultdict(list)
    for draft in drafts:
        if not draft.is_count and not draft.slot.is_unusable:
            columns[draft.slot.heading].append(draft)
    # One or two figures are too few to set a heading aside, so short columns with one meaning go together.
    groups: dict[str | Heading, list[str]] = defaultdict(list)
    for text, column in columns.items():
        groups[text if len(column) > 2 else read_heading(text)].append(text)
    remarks = []
    in_captions = {heading: text for text in reversed(captions) if any(heading := read_heading(text))}
    for texts in groups.values():
        own, group = read_heading(texts[0]), [draft for text in texts for draft in columns[text]]
        sample = group[:: len(group) // SAMPLE + 1]
        others = _sign_of_first_figure(sample) | in_captions
        if not (any(own) or others):
            continue
        scores = {}
        for heading in dict.fromkeys([own, NO_HEADING, *others]):
            style.headings |= dict.fromkeys(texts, heading)
            scores[heading] = _score(sample)
        best = max(scores, key=scores.__getitem__)
        style.headings |= dict.fromkeys(texts, best)
        if best != own and any(own):
            quoted = shorten(texts[0].strip())
            remarks.append(f"The heading '{quoted}' was set aside: its figures fit only without it.")
        if best != own and any(best):
            remarks.append(f"The figures were read as '{shorten(others[best])}' says.")
    return list(dict.fromkeys(remarks))


def _sign_of_first_figure(column: Sequence[NumberDraft]) -> dict[Heading, str]:
    """A printer may give `%`, `1 in` or `to 1` with the first figure alone, where it acts as a heading."""
    heading = heading_of_figure(column[0].text)
    is_alone = any(heading) and not most(heading_of_figure(draft.text) == heading for draft in column)
    return {heading: column[0].text} if is_alone else {}


def _score(drafts: Sequence[NumberDraft]) -> tuple[int, int]:
    """Count the figures that fit under the table's present style, and those that are near."""
    figures = [(draft, figure) for draft in drafts if (figure := draft.read(draft.text))]
    fitting = sum(draft.fits(figure) or draft.fits(figure.loosened()) for draft, figure in figures)
    return fitting, sum(draft.is_near(figure) for draft, figure in figures)


def _read_as_printed(draft: NumberDraft, kind: Kind | None, truth: Truth) -> None:
    slot = draft.slot
    if slot.set_aside:
        draft.refuse(Reason.SET_ASIDE, slot.set_aside)
    elif slot.fault:
        draft.refuse(Reason.NOT_UNDERSTOOD if slot.in_book else Reason.UNPLACED, slot.fault)
    elif slot.cell.damage:
        draft.refuse(Reason.DAMAGED, slot.cell.damage)
    elif kind not in _NO_FIGURES:
        try:
            draft.figure = figure = read(draft.text, draft.style)
            is_bare = figure.notation in ("decimal", "integer") and draft.text[-1].isdigit()
            if is_bare and draft.truth is not None and not (figure.relation or slot.runs_on or truth.real):
                draft.settled = agreement(figure, draft.truth)
        except Unreadable as cause:
            draft.refuse(Reason.ILLEGIBLE, ". ".join(filter(None, [str(cause), slot.cell.hint])))
        except LimitError as error:
            raise error.at(slot.cell.place) from None


def _loosen_as_said(drafts: Sequence[NumberDraft], item: Numbers, captions: Sequence[str]) -> None:
    """Take figures as approximate where the table's words say so."""
    # "About" in a title more often means "concerning".
    is_said = item.approximate or any(says_about(text.lower().replace("about", "")) for text in captions)
    headings = {text for text in {draft.slot.heading for draft in drafts} if is_said or says_about(text)}
    if not headings:
        return
    for draft in drafts:
        if draft.figure and not draft.figure.relation and draft.slot.heading in headings:
            draft.accept(draft.figure.loosened())


def _read_approximations(drafts: Sequence[NumberDraft], truths: Sequence[Truth]) -> None:
    """Take figures as approximate where the table's habit says so. A decimal is so already."""
    pairs = {n: (x.figure, x.truth) for n, x in enumerate(drafts) if x.figure and x.truth is not None}
    rounded, undecided = rounded_by_habit(pairs)
    for n, (figure, _) in pairs.items():
        drafts[n].may_be_approximate = n in undecided
        if n in rounded:
            drafts[n].accept(rounded[n])
        elif truths[n].real and not figure.relation:
            # No figure can equal an irrational value, but that does not make 1850 a round number.
            drafts[n].accept(figure.loosened(round_numbers=False))
