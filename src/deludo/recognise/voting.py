"""A sample of a candidate's figures votes in the sieve, for the hypotheses that are worth an exact trial."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from math import log2
from operator import itemgetter
from typing import TypeVar

from deludo.core.dataset import Keys
from deludo.notation import Figure
from deludo.recognise.costs import cost_of
from deludo.recognise.index import as_float
from deludo.recognise.matching import Match, precision
from deludo.recognise.sieve import Sieve, Vote
from deludo.recognise.styles import ColumnStyle, styles_of
from deludo.recognise.surroundings import Surroundings
from deludo.tables.labelling import Label
from deludo.tables.layouts import Candidate

_PROPOSALS = 40
_NEAR_CERTAINTY = 1e-7
_MARGIN = 1e-9
_LEAST_PROMISE = 4
# Two long figures are enough to propose a reading for a table of three or four.
_LONG = 10**4

_Item = TypeVar("_Item")


def spread(items: Sequence[_Item], most: int) -> Sequence[_Item]:
    return items if len(items) <= most else [items[n * (len(items) - 1) // (most - 1)] for n in range(most)]


def voters(candidate: Candidate, most: int) -> Sequence[tuple[Label, str]]:
    firm = ((label, entry.text) for label, entry in candidate.labelled if not label.says_more)
    return spread([(label, text) for label, text in firm if text.strip("0.,%")], most)


def proposed(
    candidate: Candidate, sieve: Sieve, words: Surroundings, choice: float, most_voters: int
) -> list[Match]:
    """Return untried matches in the order of their promise: the weight of their votes, less their cost."""
    chosen, found = voters(candidate, most_voters), []
    share = len(chosen) / len(candidate.labelled)
    orders = orders_of(candidate, chosen)
    for style in styles_of(candidate, words):
        ballots = [_ballot(text, style, len(label.others)) for label, text in chosen]
        cast = sum(map(bool, ballots))
        is_long = cast < 5 and any(_is_long(style.figure(text)) for _, text in chosen)
        least = max(2 if is_long else 3, (2 * cast + 4) // 5)
        if cast < least:
            continue
        for order, labels in orders.items():
            for weight, proposal in sieve.proposals(labels, ballots, style.is_count, least, _PROPOSALS):
                if style.suits(proposal.measure):
                    cost = choice + cost_of(proposal, style, candidate, words)
                    if weight / share - cost >= _LEAST_PROMISE:
                        found.append((cost - weight, Match(candidate, proposal, style, order, cost)))
    return [match for _, match in sorted(found, key=lambda each: each[0])]


def _is_long(figure: Figure | None) -> bool:
    return bool(figure and figure.value and precision(figure) >= _LONG)


@lru_cache(maxsize=2**15)
def _ballot(text: str, style: ColumnStyle, other_keys: int) -> list[Vote]:
    """Vote for whatever may have been rounded to the figure. Odds vote once more for their very value."""
    if not ((figure := style.figure(text)) and figure.value):
        return []
    value, votes = as_float(figure.value), []
    # Floats cannot tell one near certainty from another, and its complement is proposed as well.
    weight = 1 if abs(1 - value) < _NEAR_CERTAINTY else log2(2 + precision(figure))
    is_exact = style.is_count or (figure.notation == "fraction" and not figure.approximate)
    units = min(max(abs(figure.units), 1), 10**30)
    if figure.notation in ("odds", "one in", "integer") and units >= 100:
        units = max(int(str(units).rstrip("0")), 10)
    factor = 1 if is_exact else 1 + 1 / units
    ends = [value / factor, value * factor]
    if figure.notation == "odds":
        ends = [end / (end + 1 - value) for end in ends]
        votes.append(_vote(value, value, 1, cell=False))
    return votes + [_vote(min(ends) / n, max(ends) / n, weight, cell=True) for n in {1, 1 + other_keys}]


def _vote(low: float, high: float, weight: float, cell: bool) -> Vote:
    """The margin allows for the error of floats."""
    return Vote(low - _MARGIN * abs(low), high + _MARGIN * abs(high), weight, cell)


def orders_of(candidate: Candidate, chosen: Sequence[tuple[Label, str]]) -> dict[tuple[int, ...], list[Keys]]:
    """Give each order in which a label may have a dataset's keys, with the voters' labels in that order."""
    straight = tuple(range(candidate.width))
    orders = permutations(straight) if candidate.width <= 3 else (straight, straight[::-1])
    labels = [label.keys for label, _ in chosen]
    return {order: labels if order == straight else [*map(itemgetter(*order), labels)] for order in orders}
