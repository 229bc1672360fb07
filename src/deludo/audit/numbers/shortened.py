"""Figures that are not whole in their own cell, or that have more or fewer digits there than were typed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode

from msgspec.structs import replace

from deludo.audit.numbers.compare import Habit, compare
from deludo.audit.numbers.drafts import NumberDraft
from deludo.core.checks import Reason
from deludo.core.majority import most

Drafts = Sequence[NumberDraft]

_DECIMAL = re.compile(r"([-−]?[0-9]*[.,·]([0-9](?:[0-9 ]*[0-9])?))( ?%)?").fullmatch
_LAST_DIGITS = re.compile(r"(?:[.…]{2,} ?|[…—] ?)?([0-9][0-9 ]*[0-9])(?: ?%)?").fullmatch
_DECIMALS_ALONE = re.compile(r"[.,·]([0-9](?:[0-9 ]*[0-9])?)(?: ?%)?").fullmatch
# What a spreadsheet makes of a typed 63.3% or 6.3e-1.
_AUTOMATIC = re.compile(r"(-?[0-9]+)([.,][0-9]{2})( ?%|E[-+][0-9]{2})").fullmatch
_PADDED = "a spreadsheet may have added its final zeros, and it is right without them: retype it as text"


def join_run_ons(drafts: Drafts, unsettled: Drafts) -> None:
    """Join a long figure to the rest of its digits in the next rows."""
    rests: dict[tuple[int, int], list[NumberDraft]] = defaultdict(list)
    for draft in unsettled:
        if draft.slot.runs_on:
            rests[draft.slot.runs_on].append(draft)
    if not rests:
        return
    for draft in drafts:
        if draft.truth is None or not (rest := rests.get(draft.slot.position)):
            continue
        joined = draft.read("".join(part.slot.cell.text.rstrip("-\\") for part in (draft, *rest)))
        is_complete = draft.fits(draft.figure) or draft.is_near(draft.figure)
        if joined and (draft.fits(joined) or (draft.is_near(joined) and not is_complete)):
            draft.accept(joined)
            draft.is_joined = True
            for part in rest:
                part.is_absorbed = True
        elif not is_complete and rest[0].slot.fault:
            draft.refuse(Reason.ILLEGIBLE, "it may run on to the next row: type it in one cell")


def supply_leading_digits(drafts: Drafts, unsettled: Drafts) -> None:
    """A column or a row of decimals may print its first digits only where they change."""
    if not any(_LAST_DIGITS(draft.text) or _DECIMALS_ALONE(draft.text) for draft in unsettled):
        return
    last_in_column: dict[int, re.Match[str]] = {}
    last_in_row: dict[int, re.Match[str]] = {}
    bare = {
        draft: found for draft in drafts if (found := _DECIMALS_ALONE(draft.text)) and _lacks_whole(draft)
    }
    if len(bare) == 1:  # One figure without its whole part has as likely lost it.
        bare = {}
    for draft in drafts:
        slot, ending = draft.slot, bare.get(draft)
        if not ending and (decimal := _DECIMAL(draft.text)):
            last_in_column[slot.column] = last_in_row[slot.row] = decimal
            continue
        ending = ending or _LAST_DIGITS(draft.text)
        models = [*filter(None, [last_in_row.get(slot.row), last_in_column.get(slot.column)])]
        if not (models and ending) or (draft not in bare and draft.is_near(draft.figure)):
            continue
        for model in models:
            number, places, per_cent = model.groups("")
            dropped = len(places if draft in bare else ending[1])
            if dropped <= len(places):
                _complete(draft, number[:-dropped] + ending[1] + per_cent, ending[1])


def _lacks_whole(draft: NumberDraft) -> bool:
    """Whether the right figure, as it would be printed, is 1 or more."""
    return bool(
        draft.figure and draft.truth is not None and re.match("[1-9]", draft.figure.write(draft.truth))
    )


def _complete(draft: NumberDraft, text: str, printed_digits: str) -> None:
    """Read the cell as the longer `text`, unless it fits already or would then be far off."""
    if draft.truth is None or draft.fits(draft.figure) or not (figure := draft.read(text)):
        return
    figure = replace(figure, text=draft.text)
    rounded, truncated = figure.write(draft.truth), figure.write_units(int(figure.in_units(draft.truth) or 0))
    if draft.fits(figure):
        draft.accept(figure)
    elif any(right.rstrip(" %").endswith(printed_digits) for right in (rounded, truncated)):
        cause = "its digits are right as last ones, but not after those printed before it"
        draft.refuse(Reason.ILLEGIBLE, cause)
    elif draft.is_near(figure):
        draft.accept(figure)


def refuse_padded(drafts: Drafts, unsettled: Drafts) -> None:
    """Refuse a misfit that is right without the final zeros that a spreadsheet may have added.

    In a workbook any cell may be padded. In plain text, most figures of that form must be.
    """
    if not any(_AUTOMATIC(draft.text) for draft in unsettled):
        return
    automatic = {draft: match for draft in drafts if (match := _AUTOMATIC(draft.text))}
    padded = {draft: match for draft, match in automatic.items() if match[2].endswith("0")}
    is_habit = len(padded) > 1 and 2 * len(padded) > len(automatic)
    for draft, match in padded.items():
        if (is_habit or draft.slot.cell.decimal_mark) and draft.is_misfit:
            whole, places, sign = match.groups()
            shorter = {places[:2], places.rstrip("0").rstrip(".,")}
            if any(draft.fits(draft.read(whole + fewer + sign)) for fewer in shorter):
                draft.refuse(Reason.DAMAGED, _PADDED)


def refuse_dropped_zeros(drafts: Drafts) -> None:
    """The General format shows a typed 0.600 as 0.6. Such a figure must be right to the usual places too."""
    general = {draft: draft.slot.cell.text for draft in drafts if draft.slot.cell.drops_zeros}
    places = {draft: len(text.partition(".")[2]) for draft, text in general.items() if "E" not in text}
    usual = mode(places.values()) if places else 0
    if not most(count == usual for count in places.values()):
        return
    for draft, count in places.items():
        if count < usual and draft.truth is not None and draft.fits(draft.figure):
            typed = draft.read(general[draft] + ("" if count else ".") + "0" * (usual - count))
            if typed and not draft.fits(typed):
                why = f"It is wrong if it was typed as {typed.text}, like the others. Retype it as text."
                draft.refuse(Reason.READINGS_DIFFER, why, compare(typed, draft.truth, Habit.UNKNOWN).computed)


def refuse_sideways_dittos(drafts: Drafts, unsettled: Drafts) -> None:
    """In a grid, a ditto mark may repeat the figure on its left, and not the one above."""
    if not any(draft.slot.cell.stands_for for draft in unsettled):
        return
    for left, draft in pairwise(drafts):
        is_ditto_in_row = draft.slot.cell.is_ditto and left.slot.row == draft.slot.row
        if is_ditto_in_row and draft.is_misfit and draft.fits(left.figure):
            cause = "it is right if it repeats the figure before it, but not the one above: type the figure"
            draft.refuse(Reason.ILLEGIBLE, cause)
