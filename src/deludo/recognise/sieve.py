"""Finds the few stretches of the datasets that have a table's values at its labels.

It works in floats, and only proposes: each proposal is then tried exactly.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain, combinations
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct, msgpack

from deludo.audit.hypotheses import Measure
from deludo.core.dataset import Case, Dataset, Keys, KeyValue
from deludo.core.user_cache import cached
from deludo.recognise.cases import Cases
from deludo.recognise.index import Arrays, Block, Index

if TYPE_CHECKING:
    from deludo.recognise.indexing import Indexer

_CODE = (
    "games/**/*.py",
    "core/*.py",
    "audit/hypotheses.py",
    "recognise/cases.py",
    "recognise/index*.py",
    "recognise/sieve.py",
)


class Proposal(NamedTuple):
    """The labels give the keys at the indexes `shown`. The other keys are as in `sample`."""

    dataset: Dataset
    measure: Measure
    shown: tuple[int, ...]
    sample: Keys

    @property
    def fixed(self) -> dict[str, KeyValue]:
        return {
            name: self.sample[at] for at, name in enumerate(self.dataset.key_names) if at not in self.shown
        }

    def keys(self, label: Keys) -> Keys:
        keys = [*self.sample]
        for at, value in zip(self.shown, label, strict=True):
            keys[at] = value
        return tuple(keys)


class Vote(Struct, frozen=True):
    """A vote for whatever has a value from `low` up to `high`. Only some count as a `cell`."""

    low: float
    high: float
    weight: float
    cell: bool


class Sieve:
    """Searches the `wanted` cases at some `labels`, or else all the usual cases, whose index is cached."""

    def __init__(
        self,
        cases: Cases,
        wanted: Mapping[Dataset, Iterable[Case]] | None = None,
        labels: Collection[Keys] = (),
    ) -> None:
        self._cases, self._wanted, self._labels = cases, wanted or {}, labels
        self._datasets = [each for each in (wanted or cases.datasets) if cases.measures[each]]
        self._index, self._proposal = cache(self._indexed), cache(_proposal)

    def proposals(
        self,
        labels: Sequence[Keys],
        ballots: Sequence[Sequence[Vote]],
        of_counts: bool,
        least: int,
        most: int,
    ) -> list[tuple[float, Proposal]]:
        """Return the `most` heaviest, with their weights, among those that match at `least` so many cells.

        Each label has its ballot: the votes of its figure.
        """
        index, votes, groups = self._index(len(labels[0]), of_counts), [], list[Collection[int]]()
        floats, spare = index.floats, sum([vote.cell for ballot in ballots for vote in ballot]) - least
        for (start, end), ballot in zip(map(index.extent, labels), ballots, strict=True):
            for vote in ballot:
                first = bisect_left(floats, vote.low, start, end)
                if first < end and floats[first] < vote.high:
                    votes.append(vote)
                    groups.append(index.stretches[first : bisect_left(floats, vote.high, first, end)])
                elif (spare := spare - vote.cell) < 0:
                    return []
        hopeful, groups = _at_enough_cells(votes, groups, least)
        if not (weights := dict.fromkeys(sorted(hopeful), 0.0)):
            return []
        for vote, found in zip(votes, groups, strict=True):
            for stretch in hopeful.intersection(found):
                weights[stretch] += vote.weight
        heaviest = sorted(weights, key=weights.__getitem__, reverse=True)[:most]
        return [(weights[stretch], self._proposal(index, stretch)) for stretch in heaviest]

    def _indexed(self, width: int, of_counts: bool) -> Index:
        blocks = [
            Block(dataset, measure, shown)
            for dataset in self._datasets
            for shown in combinations(range(len(dataset.keys)), width)
            for measure in self._cases.measures[dataset]
            if measure.is_count == of_counts
        ]
        if self._wanted:
            return Index(blocks, self._indexer.arrays(blocks))
        name = f"{'counts' if of_counts else 'chances'}-{width}"
        stored = cached(name, _CODE, lambda: msgpack.encode(self._indexer.arrays(blocks)))
        return Index(blocks, msgpack.decode(stored, type=Arrays))

    @cached_property
    def _indexer(self) -> "Indexer":
        from deludo.recognise.indexing import Indexer

        return Indexer(self._cases, self._wanted, self._labels)


def _proposal(index: Index, stretch: int) -> Proposal:
    block, sample = index.stretch(stretch)
    return Proposal(*block, sample)


def _at_enough_cells(
    votes: Sequence[Vote], groups: Sequence[Collection[int]], least: int
) -> tuple[set[int], list[Collection[int]]]:
    """Find the stretches that match `least` cells, given the group of stretches that match each vote.

    Each must be in one of the shortest groups. The others are returned cut down to what could still win.
    """
    cut = [*groups]
    order = sorted((n for n, vote in enumerate(votes) if vote.cell), key=lambda n: len(groups[n]))
    few = max(len(order) - least + 1, 0)
    counts = Counter(chain.from_iterable(groups[n] for n in order[:few]))
    hopeful = set(counts)
    for needed, n in enumerate(order[few:], 2):
        if not hopeful:
            break
        cut[n] = hopeful.intersection(groups[n])
        counts.update(cut[n])
        hopeful = {each for each in hopeful if counts[each] >= needed}
    return hopeful, cut
