from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import pharaon as oracle

from deludo.games.pharaon import bassette_advantages, doublets, pharaon_advantages


def game(p):
    return (bassette_advantages, oracle.bassette_gain) if p % 2 else (pharaon_advantages, oracle.pharaon_gain)


@pytest.mark.parametrize("p", range(2, 14))
def test_advantages_agree_with_every_set_of_places(p):
    advantages, gain = game(p)
    assert advantages(p) == {q: oracle.by_every_set(gain, p, q) for q in range(1, p + 1)}


@given(st.integers(2, 120).flatmap(lambda p: st.tuples(st.just(p), st.integers(1, p))))
def test_advantages_agree_with_turning_cards(case):
    p, q = case
    advantages, gain = game(p)
    assert advantages(p)[q] == oracle.by_turning_cards(gain, p, q)


def test_pharaon_with_34_cards():
    assert [pharaon_advantages(34)[q] for q in (1, 3, 4)] == [
        Fraction(1, 34),
        Fraction(1, 44),
        Fraction(21, 682),
    ]


@pytest.mark.parametrize(("p", "q"), [(p, q) for p in (2, 4, 6) for q in range(1, p + 1)] + [(8, 3)])
def test_doublets_agree_with_every_order(p, q):
    counts = Counter()
    for order in permutations(range(p)):
        first = next(place for place, card in enumerate(order) if card < q)
        if first % 2 == 0 and order[first + 1] < q:
            counts[first // 2 + 1] += 1
    assert doublets(p, q) == {pair: counts[pair] for pair in range(1, p // 2 + 1)}
