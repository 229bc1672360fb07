"""The cost of a proposal: the bits that it takes to pick it from all that were tried. Words make it cheaper."""

from math import log2

from deludo.audit.scan.arrays import Array
from deludo.audit.scan.manners import Manner
from deludo.audit.scan.sieve import Proposal
from deludo.audit.scan.surroundings import Surroundings, mentions
from deludo.core.dataset import Dataset, Key, KeyValue

_NAMED_GAME = 1
_UNNAMED_GAME = 6
_STEP = 2
_UNSAID_FORM = 3
_NUMBER_NEARBY = 2


def cost_of(proposal: Proposal, manner: Manner, array: Array, words: Surroundings) -> float:
    quantity, dataset = proposal.quantity, proposal.quantity.dataset
    is_named = names_game(proposal, array, words) or mentions(array.heading, [quantity.column.name])
    cost: float = _NAMED_GAME if is_named else _UNNAMED_GAME
    cost += log2(len(dataset.columns)) + _STEP * quantity.steps
    cost += _UNSAID_FORM if any(manner.heading) and not manner.is_said else 0
    for key in (dataset.keys[at] for at in proposal.shown):
        cost += 0 if mentions(array.stub, (key.name, *key.nouns)) else log2(len(dataset.keys))
        cost += _STEP if key.default is not None else 0
    return cost + sum(
        _of_key(dataset, dataset.key(name), value, words) for name, value in proposal.fixed.items()
    )


def names_game(proposal: Proposal, array: Array, words: Surroundings) -> bool:
    dataset = proposal.quantity.dataset
    are_names = any(isinstance(key, str) for key in array.labelled[0][0].keys)
    return bool(are_names or dataset in words.settled or words.game_word(dataset))


def _of_key(dataset: Dataset, key: Key, value: KeyValue, words: Surroundings) -> float:
    said = words.values_of(key)
    if value in (key.default, words.settled.get(dataset, {}).get(key.name)):
        return 0
    if value in said:
        return log2(len(said))
    by_size = log2(len(key.choices)) if isinstance(value, str) else 1 + log2(1 + value)
    by_size += _STEP if key.default is not None else 0
    return min(by_size, _NUMBER_NEARBY + log2(len(words.numbers))) if value in words.numbers else by_size
