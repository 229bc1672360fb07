"""What must be guessed of a table, and its cost: the bits that pick one proposal from all. Words lower it."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import log2

from deludo.audit.hypotheses import Measure
from deludo.core.dataset import Case, Dataset, Key, Keys, KeyValue
from deludo.recognise.sieve import Proposal
from deludo.recognise.styles import ColumnStyle
from deludo.recognise.surroundings import Surroundings, mentions
from deludo.tables.layouts import Candidate

_NAMED_GAME = 1
_UNNAMED_GAME = 6
_STEP = 2
_UNSAID_FORM = 3
_UNSAID_CHANCE = 5
_NUMBER_NEARBY = 2
_BORNE_OUT = 6


def cost_of(proposal: Proposal, style: ColumnStyle, candidate: Candidate, words: Surroundings) -> float:
    measure, dataset = proposal.measure, proposal.dataset
    is_headed = mentions(candidate.heading, measure.column.name)
    game_is_named = names_game(proposal, candidate, words)
    is_named = is_headed or game_is_named
    cost: float = _NAMED_GAME if is_named else _UNNAMED_GAME
    is_of_chances = game_is_named and (measure.is_chance or measure.is_count)
    cost -= _BORNE_OUT if is_of_chances and words.announce_chances(candidate) else 0
    cost += 0 if is_named or words.speak_of_chance or style.is_count else _UNSAID_CHANCE
    cost += 0 if is_headed else log2(len(dataset.columns))
    cost += _STEP * len(measure.steps)
    cost += _UNSAID_FORM if any(style.heading) and not style.is_said else 0
    for key in (dataset.keys[at] for at in proposal.shown):
        cost += 0 if mentions(candidate.stub, key.name, *key.nouns) else log2(len(dataset.keys))
        cost += _STEP if key.default is not None else 0
    keys = enumerate(zip(dataset.keys, proposal.sample, strict=True))
    return cost + sum([_of_key(dataset, *each, words) for at, each in keys if at not in proposal.shown])


def cost_beside(measure: Measure, style: ColumnStyle) -> float:
    """Beside a recognised column the game and its case are known, and the other column bears them out."""
    return _STEP * len(measure.steps) + _UNSAID_FORM * (any(style.heading) and not style.is_said) - _BORNE_OUT


def names_game(proposal: Proposal, candidate: Candidate, words: Surroundings) -> bool:
    dataset = proposal.dataset
    return bool(candidate.has_names or dataset in words.settled or words.game_word(dataset))


def cases_said(dataset: Dataset, words: Surroundings) -> Iterator[Case]:
    """Yield the cases for which the words, or a default, give every key."""
    values = ([*words.values_of(dataset, key.name), key.default] for key in dataset.ranged_keys)
    return product(*([value for value in dict.fromkeys(each) if value is not None] for each in values))


def cases_asked(
    dataset: Dataset, candidate: Candidate, labels: Sequence[Keys], words: Surroundings
) -> Iterator[Case]:
    """Yield the cases that the words give outright, and then those made of any numbers near the table."""
    keys = dataset.ranged_keys
    every = [value for label, _ in candidate.labelled for value in label.keys if isinstance(value, int)]
    near: list[KeyValue] = [*words.numbers, *([max(every), min(every)] if every else [])]
    said: list[list[KeyValue]] = [
        [*words.values_of(dataset, key.name), *([] if key.default is None else [key.default])] for key in keys
    ]
    unsaid_freed = [values or near for values in said]
    all_freed = [[*dict.fromkeys([*values, *near])] for values in said]
    defaults_freed = [(unsaid_freed if key.default is None else all_freed)[at] for at, key in enumerate(keys)]
    # A key that has a default is seldom the one that a table runs through.
    places = [at for at, key in enumerate(keys) if key.default is None]
    counts = range(max(candidate.width - (len(dataset.keys) - len(keys)), 0), min(candidate.width, 2) + 1)
    placings = [shown for count in counts for shown in permutations(places, count)]
    for options, shown in product((said, unsaid_freed, defaults_freed, all_freed), placings):
        given = [values for label in labels for values in permutations(label, len(shown))]
        # It picks each key from the fixed values, or from the label's, which follow them.
        picks = [len(keys) + shown.index(at) if at in shown else at for at in range(len(keys))]
        for fixed in product(*([0] if at in shown else each for at, each in enumerate(options))):
            for values in given:
                yield tuple(map((fixed + values).__getitem__, picks))


def _of_key(dataset: Dataset, key: Key, value: KeyValue, words: Surroundings) -> float:
    if value in (key.default, words.settled.get(dataset, {}).get(key.name)):
        return 0
    if value in (said := words.values_of(dataset, key.name)):
        return log2(len(said))
    by_size = log2(len(key.choices)) if isinstance(value, str) else 1 + log2(1 + value)
    by_size += _STEP if key.default is not None else 0
    return min(by_size, _NUMBER_NEARBY + log2(len(words.numbers))) if value in words.numbers else by_size
