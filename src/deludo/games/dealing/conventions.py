"""Other ways in which books count the hands at poker, and the hits in a lottery."""

from collections.abc import Callable
from fractions import Fraction

from deludo.core.dataset import Convention
from deludo.games.dealing.draws import hit_chances
from deludo.games.dealing.poker import HAND_SIZE, SUITS, all_hands, hand_counts
from deludo.games.dealing.suits import SUIT_SIZE

_Counts = dict[str, int]


def _convention(words: str, changed: Callable[[_Counts], _Counts]) -> Convention:
    def values(ranks: int, hand: str) -> dict[str, int | Fraction]:
        usual = hand_counts(ranks)
        count = (usual | changed(usual))[hand]
        return {"count": count, "chance": Fraction(count, all_hands(ranks))}

    return Convention(words, values)


def _including(hand: str, *others: str) -> Callable[[_Counts], _Counts]:
    return lambda counts: {hand: sum(counts[each] for each in (hand, *others))}


def _with_more_runs(runs: int) -> Callable[[_Counts], _Counts]:
    one_suit, mixed_suits = runs * SUITS, runs * (SUITS**HAND_SIZE - SUITS)
    gained = {"straight": mixed_suits, "high_card": -mixed_suits, "flush": -one_suit}
    gained |= {"straight_flush": one_suit, "lesser_straight_flush": one_suit}
    return lambda counts: {hand: counts[hand] + more for hand, more in gained.items()}


def _with_high_pairs(ranks: int) -> Callable[[_Counts], _Counts]:
    def changed(counts: _Counts) -> _Counts:
        high = counts["pair"] * ranks // SUIT_SIZE
        return {"pair": high, "high_card": counts["high_card"] + counts["pair"] - high}

    return changed


def _without_bonus(population: int, marked: int, drawn: int, hits: int) -> dict[str, Fraction]:
    """One further ball is drawn, and it is not the player's missing number."""
    if hits != marked - 1 or hits > drawn or population <= drawn:
        return {}
    [(chance, _)] = hit_chances(population, marked, drawn, [hits]).values()
    return {"chance": chance * (1 - Fraction(1, population - drawn))}


DRAW_CONVENTIONS = (Convention("tickets with the bonus ball are counted apart", _without_bonus),)
POKER_CONVENTIONS = (
    _convention(
        "a royal flush is no straight flush", lambda of: {"straight_flush": of["lesser_straight_flush"]}
    ),
    _convention("any straight flush is called royal", lambda of: {"royal_flush": of["straight_flush"]}),
    _convention("flushes include the straight flushes", _including("flush", "straight_flush")),
    _convention("straights include the straight flushes", _including("straight", "straight_flush")),
    _convention("threes include the full hands", _including("three_of_a_kind", "full_house")),
    _convention(
        "every hand without a pair is counted", _including("high_card", "straight", "flush", "straight_flush")
    ),
    _convention("only a pair of jacks or better counts", _with_high_pairs(4)),
    _convention("only a pair of tens or better counts", _with_high_pairs(5)),
    _convention("the ace is only high", _with_more_runs(-1)),
    _convention("a straight may turn the corner", _with_more_runs(3)),
)
