"""The rule for recognition, and the doubts that keep a recognised table's figure from being judged."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log2

from deludo.audit.scan.guessing import names_game
from deludo.audit.scan.matching import Compared, Match
from deludo.audit.scan.plainness import is_plain
from deludo.audit.scan.surroundings import Surroundings, mentions
from deludo.core.text import listed

LEAST_EVIDENCE = log2(10_000)
FEWEST_TELLING = 3
_NOT_COMPUTED = re.compile(
    r"\b(?:pays?|paid|pay-?(?:outs?|offs?|ments?|ing)|house|bank|lays?|laid|offer\w*|prizes?|prices?|scores?"
    r"|observed|simulat\w*|experiment\w*|recorded)\b",
    re.I,
).search
_OF_CHANCE = re.compile(r"\b(?:against|ag['’]?st|true|fair|chances?|probab\w*|ways|expect\w*)\b", re.I).search


def is_recognised(match: Match, words: Surroundings) -> bool:
    fitting, misfits = len(match.fitting), len(match.misfits)
    if len(match.telling) < FEWEST_TELLING or match.evidence < LEAST_EVIDENCE:
        return False
    if 2 * misfits > fitting or 2 * fitting < sum(bool(cell.member.label) for cell in match.cells):
        return False
    is_named = names_game(match.proposal, match.array, words)
    if match.manner.is_proportion:
        return is_named and not misfits and "proportion" in words.text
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
    shown = match.proposal.shown

    def labels(cell: Compared) -> list[tuple[int | str, ...]]:
        return [tuple(keys[at] for at in shown) for keys in cell.keys]

    cells = match.fitting[:200]
    truths = {label: truth for cell in cells for label, truth in zip(labels(cell), cell.truths, strict=True)}
    printed = {label: cell.figure.units for cell in cells if cell.figure for label in labels(cell)}
    are_rounded = all(cell.figure and cell.figure.approximate for cell in cells)
    return is_plain(truths) or (are_rounded and is_plain(printed))


def _is_headed(match: Match, words: Surroundings) -> bool:
    """Whether the table says that its figures are chances, or the very column of the dataset."""
    quantity, heading = match.proposal.quantity, f"{match.array.heading} {words.caption}"
    if _NOT_COMPUTED(heading) or (any(match.manner.heading) and not match.manner.is_said):
        return False
    if quantity.is_chance:
        return match.manner.is_said or bool(_OF_CHANCE(heading)) or mentions(heading, [quantity.column.name])
    return not quantity.steps and mentions(heading, [quantity.column.name])


def _may_be_offered(match: Match, words: Surroundings) -> bool:
    """A house pays the true odds on some bets and less on others."""
    if _NOT_COMPUTED(match.array.heading) and not match.array.is_grid:
        return True
    are_short = all(cell.figure and cell.figure.value > min(cell.truths) for cell in match.misfits)
    is_said_true = _OF_CHANCE(f"{match.array.heading} {match.array.stub}")
    are_odds = match.manner.heading.odds or match.manner.heading.one_in
    return bool(are_odds and are_short and _NOT_COMPUTED(words.text) and not is_said_true)
