"""Ranks the pairs of a table's layouts and the hypotheses for them, and takes those that are borne out."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from math import log2

from msgspec.structs import replace

from deludo.core.dataset import Dataset
from deludo.datasets.values import Values
from deludo.recognise import rule
from deludo.recognise.cases import Cases
from deludo.recognise.costs import cases_asked, cases_said, cost_beside, cost_of
from deludo.recognise.matching import Match, compared
from deludo.recognise.sieve import Proposal, Sieve
from deludo.recognise.styles import styles_of
from deludo.recognise.surroundings import Surroundings
from deludo.recognise.voting import orders_of, proposed, spread, voters
from deludo.tables.labelling import Labeller
from deludo.tables.layouts import Candidate, LabelledFigure, layouts
from deludo.tables.tokens import Frame

MAX_CANDIDATES = 150

_FEWEST_FIGURES = 3
_VOTERS = 14
_TRIED = 10
_FIRST_TRIAL = 60
_MOST_FURTHER_CANDIDATES = 4
_FURTHER_VOTERS = 5
_SECOND_KEY = 3
# Cases that only the words ask for are computed for figures that could tell them from the usual ones.
_PRECISE_DIGITS = 3

Tried = dict[Candidate, list[Match]]


class Recogniser:
    def __init__(self, values: Values) -> None:
        self.values, self._cases = values, Cases(values)
        self.labeller = Labeller(key for dataset in self._cases.datasets for key in dataset.keys)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(self._cases)

    def candidates(self, frame: Frame) -> list[Candidate]:
        """Return the layouts in which enough of the figures differ."""
        directions = (
            islice(each, 2 * MAX_CANDIDATES) for each in layouts(frame, self.labeller, _FEWEST_FIGURES)
        )
        return [x for each in directions for x in islice(filter(_has_variety, each), MAX_CANDIDATES)]

    def recognise(self, candidates: Sequence[Candidate], words: Surroundings) -> list[Match]:
        """Return the matches with the most evidence that share no figure, in the order of the table."""
        choice = log2(len(candidates))
        tried: Tried = {}
        certain: list[Match] = []
        for each in sorted(candidates, key=lambda each: -len(each.labelled)):
            if not _clashes(each, certain):
                tried[each] = self._matches(each, self._sieve, words, choice, _VOTERS)
                certain += [x for x in _taken({each: tried[each]}, words) if rule.is_certain(x)]
        for each in filter(_is_of_ranges, tried):
            tried[each] += self._as_sums(each, words, choice)
        self._add_further_cases(tried, words, choice)
        if taken := _taken(tried, words):
            # One column tells the game of those beside it.
            words.settled |= {match.proposal.dataset: match.proposal.fixed for match in taken}
            for candidate in [each for each in tried if not _clashes(each, taken)]:
                costs = (choice + cost_of(x.proposal, x.style, candidate, words) for x in tried[candidate])
                tried[candidate] = [replace(x, cost=min(x.cost, next(costs))) for x in tried[candidate]]
                tried[candidate] += self._beside(candidate, taken, words)
            taken = _taken(tried, words)
        return sorted(taken, key=lambda match: match.candidate.entries[0].position[::-1])

    def _matches(
        self, candidate: Candidate, sieve: Sieve, words: Surroundings, choice: float, most_voters: int
    ) -> list[Match]:
        return self._compared(proposed(candidate, sieve, words, choice, most_voters)[:_TRIED], candidate)

    def _compared(
        self, untried: Iterable[Match], candidate: Candidate, first: int = _FIRST_TRIAL
    ) -> list[Match]:
        """Try them on a sample first, so that only the best are tried on all of a large table."""
        sample, matches = spread(candidate.entries, first), []
        for match in untried:
            matches.append(tried := compared(match, sample, self._cases))
            if len(tried.fitting) == len(sample) and tried.evidence >= 2 * rule.LEAST_EVIDENCE:
                break  # They come in the order of their promise, and none could fit better.
        if len(sample) == len(candidate.entries):
            return matches
        best = sorted(matches, key=lambda match: -match.evidence)[:2]
        hopeful = (match for match in best if len(match.fitting) > len(match.misfits))
        return [compared(match, candidate.entries, self._cases) for match in hopeful]

    def _as_sums(self, candidate: Candidate, words: Surroundings, choice: float) -> list[Match]:
        """The sieve knows no sums, so ranges such as 7–9 are tried on the cases that the words give."""
        proposals = [
            Proposal(dataset, measure, (len(case),), (*case, 0))
            for dataset in self._cases.datasets
            if dataset.keys[:-1] == dataset.ranged_keys and words.game_word(dataset)
            for case in islice(cases_said(dataset, words), _TRIED)
            for measure in self._cases.measures[dataset]
            if not measure.column.accumulates
        ]
        untried = (
            Match(candidate, each, style, (0,), choice + cost_of(each, style, candidate, words))
            for style in styles_of(candidate, words)
            for each in proposals
            if style.suits(each.measure)
        )
        return self._compared(sorted(untried, key=lambda match: match.cost)[: 2 * _TRIED], candidate)

    def _add_further_cases(self, tried: Tried, words: Surroundings, choice: float) -> None:
        """In the games that the words name, try the cases that they and a few of the labels ask for."""
        named = [each for each in self._cases.datasets if each.clues.reach and words.game_word(each)]
        if not named:
            return
        settled = [x for x in _taken(tried, words) if rule.is_certain(x) or len(x.fitting) == len(x.cells)]
        still_open = [each for each in tried if not _clashes(each, settled) and _is_precise(each, words)]
        longest = sorted(still_open, key=lambda each: -len(each.labelled))[:_MOST_FURTHER_CANDIDATES]
        for candidate in longest:
            tried[candidate] += self._in_further_cases(candidate, named, words, choice)
        paired = [each for each in named if each.clues.has_pair]
        if longest and paired and all(match.misfits for match in _taken(tried, words)):
            for each in _with_second_keys(longest[0], words.numbers):
                tried[each] = self._in_further_cases(each, paired, words, choice + _SECOND_KEY)

    def _in_further_cases(
        self, candidate: Candidate, datasets: Iterable[Dataset], words: Surroundings, choice: float
    ) -> list[Match]:
        chosen = voters(candidate, _FURTHER_VOTERS)
        labels = [label.keys for label, _ in chosen]
        asked = {x: self._cases.affordable(x, cases_asked(x, candidate, labels, words)) for x in datasets}
        if not (wanted := {dataset: cases for dataset, cases in asked.items() if cases}):
            return []
        sieve = Sieve(self._cases, wanted, {*chain.from_iterable(orders_of(candidate, chosen).values())})
        return self._matches(candidate, sieve, words, choice, _FURTHER_VOTERS)

    def _beside(self, candidate: Candidate, taken: Sequence[Match], words: Surroundings) -> list[Match]:
        """Try all that a recognised column's case has, on a column that has the same labels."""
        for known in taken:
            labels = {entry.label_cells: label for label, entry in known.candidate.labelled}
            if 2 * sum(entry.label_cells in labels for entry in candidate.entries) > len(candidate.entries):
                entries = tuple(
                    replace(x, label=labels.get(x.label_cells, x.label)) for x in candidate.entries
                )
                alike = replace(candidate, entries=entries)
                untried = [
                    Match(
                        alike, known.proposal._replace(measure=x), style, known.order, cost_beside(x, style)
                    )
                    for style in styles_of(alike, words)
                    for x in filter(style.suits, self._cases.measures[known.proposal.dataset])
                ]
                if {len(label.keys) for label, _ in alike.labelled} == {known.candidate.width}:
                    return self._compared(sorted(untried, key=lambda x: x.cost), alike, _FURTHER_VOTERS)
        return []


def _has_variety(candidate: Candidate) -> bool:
    texts = {entry.text for _, entry in candidate.labelled if entry.token.is_number}
    return len(texts) >= _FEWEST_FIGURES


def _is_of_ranges(candidate: Candidate) -> bool:
    ranges = sum(
        bool(label.others) and label.others[0] == label.keys[0] + 1 for label, _ in candidate.labelled
    )
    return candidate.width == 1 and 3 * ranges >= len(candidate.labelled)


def _is_precise(candidate: Candidate, words: Surroundings) -> bool:
    digits = _PRECISE_DIGITS + (not words.speak_of_chance)
    texts = [entry.text for entry in spread(candidate.entries, _VOTERS)]
    return 2 * sum(sum(map(str.isdigit, text)) >= digits for text in texts) >= len(texts)


def _with_second_keys(candidate: Candidate, totals: Iterable[int]) -> Iterator[Candidate]:
    """A lone label may stand for two keys that are equal, or that make up a total."""

    def paired(entry: LabelledFigure, total: int) -> LabelledFigure:
        if not entry.label:
            return entry
        [first] = entry.label.keys
        return replace(entry, label=replace(entry.label, keys=(first, total - first if total else first)))

    if candidate.width == 1 and not (candidate.has_names or any(x.others for x, _ in candidate.labelled)):
        largest = max(label.keys[0] for label, _ in candidate.labelled)
        for total in (0, *(each for each in totals if each >= largest)):
            yield replace(candidate, entries=tuple(paired(each, total) for each in candidate.entries))


def _taken(tried: Tried, words: Surroundings) -> list[Match]:
    taken: list[Match] = []
    ranked = sorted(chain.from_iterable(tried.values()), key=lambda each: -each.evidence)
    for match in ranked:
        if not _clashes(match.candidate, taken) and rule.is_recognised(match, words):
            wholes = (
                each for each in ranked if _continues(each, match) and not _clashes(each.candidate, taken)
            )
            if whole := next(wholes, None):
                whole = replace(whole, cost=whole.cost + whole.evidence - match.evidence)
            taken.append(whole if whole and rule.is_recognised(whole, words) else match)
    return taken


def _continues(whole: Match, part: Match) -> bool:
    """One block of a table may have more evidence than all of it, if the slips lie in another."""
    if (whole.proposal, whole.style) != (part.proposal, part.style):
        return False
    more_fit, more_fail = len(whole.fitting) - len(part.fitting), len(whole.misfits) - len(part.misfits)
    return whole.candidate.figure_positions > part.candidate.figure_positions and more_fit > more_fail


def _clashes(candidate: Candidate, taken: Sequence[Match]) -> bool:
    """A number is a figure of one candidate, or a label of several."""
    figures, labels = candidate.figure_positions, candidate.label_positions
    return not all(
        figures.isdisjoint(other.figure_positions)
        and figures.isdisjoint(other.label_positions)
        and labels.isdisjoint(other.figure_positions)
        for other in (match.candidate for match in taken)
    )
