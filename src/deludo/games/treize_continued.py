"""The continued game of Treize.

A match wins a stake and sends the call back to 1, on the cards that are left. A miss on the last call
loses a stake and ends the game. When the cards run out the deck is shuffled and the count carries on.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb, factorial, perm
from typing import NamedTuple

from flint import fmpq_mat, fmpz_poly

from deludo.errors import DeludoError
from deludo.games.arguments import whole
from deludo.games.treize_limits import MAX_CONTINUED_CARDS, MAX_CONTINUED_RANKS, check_continued_deck

__all__ = ["Deal", "advantages", "play"]


class Deal(NamedTuple):
    """The net stakes won on one deck, and the call that opens the next: 0 if the game has ended."""

    stakes: int
    next_call: int


def play(cards: Sequence[int], ranks: int, call: int = 1) -> Deal:
    """Turn `cards`, given by their ranks, until the game ends or they run out."""
    ranks = whole("ranks", ranks, 1)
    call = whole("call", call, 1, ranks)
    if not hasattr(cards, "__len__"):
        raise DeludoError(f"cards must be a sequence of ranks, not {cards!r}")
    stakes = 0
    for card in [whole("a card", card, 1, ranks) for card in cards]:
        if card == call:
            stakes, call = stakes + 1, 1
        elif call == ranks:
            return Deal(stakes - 1, 0)
        else:
            call += 1
    return Deal(stakes, call)


def advantages(ranks: int = 13, suits: int = 4) -> dict[int, Fraction]:
    """The dealer's expected gain in stakes from a fresh deck, for each first call 1..ranks.

    The game as played starts on call 1. `suits=0` draws with replacement. With a single rank every
    card matches and the game never ends, so there must be two.
    """
    ranks = whole("ranks", ranks, 2, limit=MAX_CONTINUED_RANKS)
    suits = whole("suits", suits, 0, limit=MAX_CONTINUED_CARDS)
    check_continued_deck(ranks, suits)
    if not suits:
        return _with_replacement(ranks)
    calls = range(1, ranks + 1)
    orders = factorial(ranks * suits)
    histories = _Histories(ranks, suits)
    # advantage[call] = stakes won on this deck + the sum of chance[call, next] * advantage[next]
    equations, stakes = [], []
    for call in calls:
        going_on = [histories.going_on(call, next_call) for next_call in calls]
        losses = orders - sum(going_on)
        stakes.append([histories.matches(call) - losses])
        equations.append([orders * (call == next_call) - going_on[next_call - 1] for next_call in calls])
    solution = fmpq_mat(equations).solve(fmpq_mat(stakes)).entries()
    return {call: Fraction(int(value.p), int(value.q)) for call, value in zip(calls, solution, strict=True)}


def _with_replacement(ranks: int) -> dict[int, Fraction]:
    loss = {call: Fraction(ranks - 1, ranks) ** (ranks - call + 1) for call in range(1, ranks + 1)}
    # From call 1 the dealer plays 1 / loss rounds on average, and loses only the last.
    afresh = 1 / loss[1] - 2
    return {call: (1 - chance) * (1 + afresh) - chance for call, chance in loss.items()}


class _Histories:
    """Counts the orders of one deck by what happens on it.

    A history is an opening run from the first call to a match, then full runs from 1 to a match, then
    perhaps a tail of misses that the end of the deck cuts short. The orders that give a history depend
    only on its hits and misses at each rank, so histories are summed rank by rank, from the top.

    A miss is any card less a card of the rank called. Sums are therefore polynomials, whose
    coefficient j counts, with signs, the ways to give j places a card of the rank called there.
    """

    def __init__(self, ranks: int, suits: int) -> None:
        self._ranks, self._suits, self._cards = ranks, suits, ranks * suits
        self._sweep = cache(self._sweep_from)

    def going_on(self, call: int, next_call: int) -> int:
        """The orders on which the game outlasts the deck, with `next_call` to come."""
        tail = next_call - 1
        return self._orders(self._sweep(self._ranks, 0, self._cards - tail, call, False, tail, True))

    def matches(self, call: int) -> int:
        """The matches on all the orders together: each is the end of one history without a tail."""
        return self._orders(self._sweep(self._ranks, 0, self._cards, call, False, 0, False))

    def _orders(self, forced: fmpz_poly) -> int:
        return sum(int(ways) * factorial(self._cards - j) for j, ways in enumerate(forced.coeffs()))

    def _sweep_from(
        self, rank: int, runs: int, room: int, call: int, opened: bool, tail: int, fill: bool
    ) -> fmpz_poly:
        """Sum over the ways to end runs at `rank` and below.

        `runs` full runs end above this rank, and so does the opening run if `opened`. It starts at
        `call`, which is 0 once the sweep has passed it. The tail misses on 1..tail. `room` cards belong
        to no run yet, and with `fill` all of them must be used.
        """
        if not rank:
            return fmpz_poly([1])
        misses = runs + opened + (tail == rank)
        last_chance = call == rank
        # Forget what the lower ranks cannot feel, so that different calls and tails share their sums.
        call_below, tail_below = 0 if last_chance else call, min(tail, rank - 1)
        total = fmpz_poly()
        for opening_hit in (0,) if opened or not call else (1,) if last_chance else (0, 1):
            opened_below = bool(call_below and (opened or opening_hit))
            usable_below = self._suits * rank * (rank - 1) // 2
            for hits in range(self._suits - opening_hit + 1):
                left = room - hits * rank - opening_hit * (rank - call + 1)
                if left < 0:
                    break
                if fill and left > usable_below:
                    continue
                left = min(left, usable_below)
                below = self._sweep(rank - 1, runs + hits, left, call_below, opened_below, tail_below, fill)
                if below:
                    total += below * _rank_factor(self._suits, hits + opening_hit, misses, runs, hits)
        return total


@cache
def _rank_factor(suits: int, hits: int, misses: int, longer_runs: int, new_runs: int) -> fmpz_poly:
    """The cards for the hits and misses at one rank, times the places of its runs among the longer ones."""
    forced = [(-1) ** j * comb(misses, j) * perm(suits, hits + j) for j in range(suits - hits + 1)]
    return fmpz_poly([0] * hits + forced) * comb(longer_runs + new_runs, new_runs)
