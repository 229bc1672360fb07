"""The rule for recognition."""

from fractions import Fraction
from functools import lru_cache

from deludo.notation.headings import read_heading
from deludo.recognise.costs import names_game
from deludo.recognise.matching import Match
from deludo.recognise.surroundings import (
    Surroundings,
    mentions,
    says_chance,
    says_not_computed,
)
from deludo.recognise.trivial_sequences import is_made_of_labels, is_mostly_straight, is_trivial

LEAST_EVIDENCE = 14

_LEAST_IF_ANNOUNCED = 10
_FEW_GUESSES = 8
_FEWEST_TELLING = 3
_SAMPLE = 200


def is_recognised(match: Match, words: Surroundings) -> bool:
    fitting, misfits, candidate = len(match.fitting), len(match.misfits), match.candidate
    if match.evidence < _LEAST_IF_ANNOUNCED or misfits > fitting:
        return False
    is_named = names_game(match.proposal, candidate, words)
    # In a short table, one slip leaves only two figures to tell.
    are_two_enough = is_named and match.evidence >= 3 * LEAST_EVIDENCE // 2
    if len(match.telling) < _FEWEST_TELLING - are_two_enough:
        return False
    # Where the words say what a column is, a house rule or a slip must not hide it.
    is_announced = is_named and match.cost <= _FEW_GUESSES and words.announce_chances(candidate)
    labelled = sum(bool(cell.entry.label) and (cell.fits or not cell.is_excusable) for cell in match.cells)
    if (3 if is_announced else 2) * fitting < labelled:
        return False
    if not is_announced and (match.evidence < LEAST_EVIDENCE or 2 * misfits > fitting):
        return False
    if says_not_computed(candidate.heading) and not candidate.is_grid and (misfits or not is_named):
        return False
    if match.style.is_proportion:
        return is_named and not misfits
    if _is_trivial(match):
        return (
            is_named and (4 * misfits <= fitting or misfits == 1 < fitting - 1) and _is_headed(match, words)
        )
    return not _may_be_offered(match, words)


def is_certain(match: Match) -> bool:
    """Whether so much fits that no other layout or case need be tried on its figures."""
    return match.evidence >= 3 * LEAST_EVIDENCE and len(match.fitting) >= len(match.cells) - 2 >= 4


@lru_cache(maxsize=2**6)  # The matches of a table are ranked several times.
def _is_trivial(match: Match) -> bool:
    """Whether the true values, or the figures as they are rounded, follow a simple rule."""
    cells = [(cell.entry.label.keys, cell) for cell in match.fitting[:_SAMPLE] if cell.entry.label]
    figures = {label: cell.figure for label, cell in cells if cell.figure}
    printed = {label: figure.units for label, figure in figures.items()}
    if all(figure.notation == "integer" or figure.text.isdecimal() for figure in figures.values()):
        if is_trivial(printed) or is_mostly_straight(printed) or is_made_of_labels(printed):
            return True
    elif all(figure.approximate for figure in figures.values()) and is_trivial(printed):
        return True
    return is_trivial({label: cell.truths[0] for label, cell in cells})


def _is_headed(match: Match, words: Surroundings) -> bool:
    """Whether the table says that its figures are chances, or the very column of the dataset."""
    measure, heading = match.proposal.measure, f"{match.candidate.heading} {words.caption}"
    if says_not_computed(heading) or (any(match.style.heading) and not match.style.is_said):
        return False
    names_column = mentions(heading, measure.column.name)
    if measure.is_chance:
        has_signs = not match.fitting[-1].entry.text.isdecimal() and match.style.is_said
        return has_signs or names_column or bool(says_chance(heading) or any(read_heading(heading)))
    return not measure.steps and bool(names_column or (measure.is_count and says_chance(heading)))


def _may_be_offered(match: Match, words: Surroundings) -> bool:
    """A house pays the true odds on some bets, and less on others."""
    misfits = [(cell.figure, Fraction(cell.truths[0])) for cell in match.misfits if cell.figure]
    are_short_odds = all(
        figure.notation in ("odds", "one in") and abs(2 * figure.value - 1) < abs(2 * truth - 1)
        for figure, truth in misfits
    )
    is_said_true = says_chance(f"{match.candidate.heading} {match.candidate.stub}")
    return bool(misfits[1:] and are_short_odds and says_not_computed(words.text) and not is_said_true)
