"""Chooses among the readings of a figure with marks in it: `44[1]`, `1334[96]`, `0.6(3)`."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from deludo.audit.numbers.drafts import NumberDraft
from deludo.core.checks import Reason
from deludo.notation import Figure, Unreadable, read
from deludo.notation.marks import Mark, unmarked

_NOTE_NAME = re.compile(r"\W{0,2}(\w{1,2})\b").match


class Rival(NamedTuple):
    mark: Mark
    figure: Figure


def read_marked(
    drafts: Sequence[NumberDraft], unsettled: Sequence[NumberDraft], notes: Sequence[str]
) -> None:
    """Choose a reading for each marked figure. `notes` are the table's captions and footnotes.

    A reading that is far from the truth was not meant. Among the others, the rest of the table decides.
    """
    marked = {}
    for draft in unsettled:
        may_be_marked = draft.text.endswith(")") if draft.figure else draft.refusal
        if may_be_marked and not draft.slot.is_unusable and (rivals := _rivals(draft)):
            marked[draft] = _plausible(rivals, draft)
    if not marked:
        return
    evident_marks = {rivals[0].mark for rivals in marked.values() if len(rivals) == 1}
    note_names = {found[1] for note in notes if (found := _NOTE_NAME(note))}
    others = (draft.figure for draft in drafts if draft.figure and draft not in marked)
    precisions = Counter(figure.in_units(1) for figure in others if figure.approximate)
    usual_precision = next((each for each, count in precisions.most_common(1) if count > 1), None)
    preferences = (
        lambda rival: rival.mark is Mark.FOOTNOTE and rival.figure.after.strip(" [](){}^") in note_names,
        lambda rival: rival.mark in evident_marks,
        lambda rival: rival.figure.approximate and rival.figure.in_units(1) == usual_precision,
    )
    for draft, rivals in marked.items():
        for is_preferred in preferences:
            rivals = [*filter(is_preferred, rivals)] or rivals
        if len({draft.fits(rival.figure) for rival in rivals}) == 1:
            draft.accept(rivals[0].figure)
        else:
            ways = " or ".join(rival.mark for rival in rivals)
            cause = f"'{rivals[0].figure.text}' may be read {ways}, and is right in only one way"
            draft.refuse(Reason.ILLEGIBLE, f"{cause}: type the number alone")


def _rivals(draft: NumberDraft) -> list[Rival]:
    """List every way in which the cell can be read."""
    rivals = [Rival(Mark.NONE, draft.figure)] if draft.figure else []
    for mark, bare, kept in unmarked(draft.text):
        with suppress(Unreadable):
            figure = read(bare, draft.style)
            rivals.append(Rival(mark, replace(figure, text=draft.text, after=figure.after + kept)))
    return rivals


def _plausible(rivals: list[Rival], draft: NumberDraft) -> list[Rival]:
    truth = draft.truth
    if truth is None or len(rivals) == 1:
        return rivals
    exact = [rival for rival in rivals if rival.figure.value == truth]
    near = [rival for rival in rivals if draft.fits(rival.figure) or draft.is_near(rival.figure)]
    return exact[:1] or near or [min(rivals, key=lambda rival: abs(rival.figure.value - truth))]
