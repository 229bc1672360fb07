"""The rule for recognition, and the doubts that keep a recognised table's figure from being judged."""

import re
from collections import Counter
from collections.abc import Sequence

from deludo.audit.scan.guessing import names_game
from deludo.audit.scan.matching import FEWEST_TELLING, Match
from deludo.audit.scan.plainness import is_made_of_labels, is_mostly_straight, is_plain
from deludo.audit.scan.surroundings import Surroundings, mentions, says_chance, says_not_computed
from deludo.core.text import listed
from deludo.notation.headings import read_heading

LEAST_EVIDENCE = 14
_LEADING_NUMBER = re.compile(r"[0-9]+").search
_SAMPLE = 200


def is_recognised(match: Match, words: Surroundings) -> bool:
    fitting, misfits = len(match.fitting), len(match.misfits)
    if len(match.telling) < FEWEST_TELLING or match.evidence < LEAST_EVIDENCE:
        return False
    if 2 * misfits > fitting or 2 * fitting < sum(bool(cell.member.label) for cell in match.cells):
        return False
    is_named = names_game(match.proposal, match.array, words)
    if match.manner.is_proportion:
        return is_named and not misfits
    if _is_plain(match):
        return is_named and 4 * misfits <= fitting and _is_headed(match, words)
    return not (misfits and _may_be_offered(match, words))


def with_doubts(match: Match, rivals: Sequence[Match], words: Surroundings) -> Match:
    """`rivals` are other matches of the same figures."""
    dataset = match.proposal.quantity.dataset
    if word := words.variant_word(dataset):
        match = match.excusing(
            match.misfits, f"the text says '{word}', so its game may not be {dataset.name}"
        )
    strange = (cell.member.label_text for cell in match.cells if cell.excuse and not cell.keys)
    numbers = {found[0] for text in strange if (found := _LEADING_NUMBER(text))}
    shared = [
        cell for cell in match.misfits if (at := _LEADING_NUMBER(cell.member.label_text)) and at[0] in numbers
    ]
    match = match.excusing(shared, "another row has its number too, and may take a part of its cases")
    for rival in rivals:
        if len(rival.fitting) >= len(match.fitting):
            fitting = {cell.member.position for cell in rival.fitting}
            explained = [cell for cell in match.misfits if cell.member.position in fitting]
            match = match.excusing(explained, f"it is right if the table is of {described(rival)}")
    return match


def with_strays_excused(match: Match) -> Match:
    """A line of a grid that mostly fails is out of step, or tabulates something else."""
    for axis in (0, 1) if match.array.is_grid else ():
        sizes = Counter(cell.member.position[axis] for cell in match.cells)
        failing = Counter(cell.member.position[axis] for cell in match.misfits)
        lines = {line for line, count in failing.items() if count > 2 and 2 * count > sizes[line]}
        strays = [cell for cell in match.misfits if cell.member.position[axis] in lines]
        match = match.excusing(
            strays, f"most of its {('row', 'column')[axis]} fails, which may be out of step"
        )
    ends = [cell for cell in (match.cells[0], match.cells[-1]) if not any(cell.truths)]
    return match.excusing(ends, "it lies past the possible cases, and may not belong to the table")


def described(match: Match) -> str:
    proposal, manner = match.proposal, match.manner
    shown = [proposal.quantity.dataset.keys[at].name for at in proposal.shown]
    fixed = listed([f"{name} = {value}" for name, value in proposal.fixed.items()])
    form = f", as {manner.words}" if manner.words else ""
    return f"{proposal.quantity.words} by {listed(shown)}{f', with {fixed}' if fixed else ''}{form}"


def _is_plain(match: Match) -> bool:
    """Of the true values, or of the figures as they are rounded."""
    cells = [(cell.member.label.keys, cell) for cell in match.fitting[:_SAMPLE] if cell.member.label]
    figures = {label: cell.figure for label, cell in cells if cell.figure}
    printed = {label: figure.units for label, figure in figures.items()}
    if all(figure.notation == "integer" or figure.text.isdecimal() for figure in figures.values()):
        if is_plain(printed) or is_made_of_labels(printed) or is_mostly_straight(printed):
            return True
    elif all(figure.approximate for figure in figures.values()) and is_plain(printed):
        return True
    return is_plain({label: cell.truths[0] for label, cell in cells})


def _is_headed(match: Match, words: Surroundings) -> bool:
    """Whether the table says that its figures are chances, or the very column of the dataset."""
    quantity, heading = match.proposal.quantity, f"{match.array.heading} {words.caption}"
    if says_not_computed(heading) or (any(match.manner.heading) and not match.manner.is_said):
        return False
    if quantity.is_chance:
        has_signs = not match.fitting[-1].member.figure.text.isdecimal() and match.manner.is_said
        return (
            has_signs
            or bool(says_chance(heading) or any(read_heading(heading)))
            or mentions(heading, quantity.column.name)
        )
    is_of_ways = quantity.is_count and says_chance(heading)
    return not quantity.steps and bool(is_of_ways or mentions(heading, quantity.column.name))


def _may_be_offered(match: Match, words: Surroundings) -> bool:
    """A house pays the true odds on some bets and less on others."""
    if says_not_computed(match.array.heading) and not match.array.is_grid:
        return True
    are_short = all(cell.figure and cell.figure.value > min(cell.truths) for cell in match.misfits)
    is_said_true = says_chance(f"{match.array.heading} {match.array.stub}")
    are_odds = match.manner.heading.odds or match.manner.heading.one_in
    return bool(are_odds and are_short and says_not_computed(words.text) and not is_said_true)
