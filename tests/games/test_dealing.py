import json
from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from looking_up import value
from oracles import dealing as oracle

from deludo.core.dataset import NoValue
from deludo.core.errors import DeludoError, LimitError
from deludo.datasets.catalog import find
from deludo.games.dealing import hand_counts, hit_chances, pattern_chances

DRAWS = st.integers(1, 30).flatmap(lambda n: st.tuples(st.just(n), st.integers(0, n), st.integers(0, n)))


@given(DRAWS, st.integers(0, 20))
def test_any_number_of_hits_agrees_with_dealing(case, hits):
    dealt, keys = oracle.hits(*case), dict(zip(find("draws").key_names, (*case, hits), strict=True))
    assert value("draws.chance", **keys) == dealt.probability(hits)
    assert value("draws.at_least", **keys) == dealt.probability(">=", hits)


@given(DRAWS)
def test_a_whole_draw_agrees_with_dealing(case):
    dealt = oracle.hits(*case)
    expected = {n: (dealt.probability(n), dealt.probability(">=", n)) for n in range(min(case) + 1)}
    assert hit_chances(*case) == expected


def test_lotteries():
    assert value("draws.chance", population=90, marked=5, drawn=5, hits=5) == Fraction(1, 43_949_268)
    assert value("draws.chance", population=90, marked=5, drawn=5, hits=6) == 0
    assert value("draws.at_least", population=10_000, marked=1, drawn=9_000, hits=1) == Fraction(9, 10)


def test_no_more_can_be_drawn_than_there_are():
    with pytest.raises(NoValue):
        value("draws.chance", population=5, marked=2, drawn=6, hits=2)
    with pytest.raises(DeludoError, match="at most the population"):
        hit_chances(5, 6, 2)


def test_too_large_a_draw_is_refused():
    with pytest.raises(LimitError, match="the smaller of marked and drawn"):
        find("draws").check_limits((20_000, 5_001, 5_001))


@pytest.mark.parametrize("ranks", [5, 6, 7, 8])
def test_poker_agrees_with_naming_every_hand(ranks):
    named = oracle.poker_hands(ranks)
    assert hand_counts(ranks) == {hand: named[hand] for hand in find("poker_hands").key("hand").choices}


@given(st.integers(5, 1000))
def test_every_hand_is_of_one_kind(ranks):
    counts = hand_counts(ranks)
    assert sum(counts.values()) - counts["straight_flush"] == comb(4 * ranks, 5)


def test_poker_with_a_full_pack():
    assert value("poker_hands.count", hand="straight_flush") == 40
    assert value("poker_hands.chance", hand="royal_flush") == Fraction(1, 649_740)


@pytest.mark.parametrize(
    ("label", "hand"),
    [
        ("Triplets", "three_of_a_kind"),
        ("Threes.", "three_of_a_kind"),
        ("three-of-a-kind", "three_of_a_kind"),
        ("fours", "four_of_a_kind"),
        ("a full", "full_house"),
        ("Full hands", "full_house"),
        ("flush sequence", "straight_flush"),
        ("common sequences", "straight"),
        ("Flushes", "flush"),
        ("One Pair", "pair"),
        ("pairs", "pair"),
        ("two pair", "two_pairs"),
        ("no pair", "high_card"),
        ("nothing", "high_card"),
        ("three", None),
        ("blaze", None),
    ],
)
def test_a_hand_is_known_by_its_other_names(label, hand):
    assert find("poker_hands").key("hand").choice(label) == hand


def test_suit_patterns_agree_with_dealing():
    dealt = oracle.suit_patterns()
    assert pattern_chances() == {pattern: dealt.probability(pattern) for pattern in dealt}


def test_a_pattern_is_found_by_its_four_lengths():
    def chance(*lengths):
        return value(
            "suit_patterns.chance", **dict(zip(find("suit_patterns").key_names, lengths, strict=True))
        )

    assert chance(13, 0, 0, 0) == Fraction(4, comb(52, 13))
    assert chance(4, 4, 4, 4) == 0
    with pytest.raises(NoValue):
        chance(3, 3, 3, 4)


def test_a_table_of_hands_under_their_old_names_is_audited(deludo, tmp_path):
    (tmp_path / "hands.csv").write_text("hand,count\nfours,624\nfull hands,3744\ntriplets,54921\n")
    done = deludo(
        "audit", "hands.csv", "--against", "poker_hands.count", "--where", "ranks=13", "--format", "json"
    )
    assert [row["verdict"] for row in json.loads(done.stdout)] == ["agrees", "agrees", "erratum"]
