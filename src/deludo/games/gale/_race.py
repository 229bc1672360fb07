"""Search with a transposition table: who wins a race in which each player has his own goal.

With T points in all, a player stops the other from reaching m by reaching m or T - m + 1 himself.
So a game that may be drawn is two races, neither of which can be.
"""

import numpy as np
from numpy.typing import NDArray

from deludo.games.gale._compile import kernel
from deludo.games.gale._intrinsics import count_bits, highest_bit, lowest_bit, prefetch
from deludo.games.gale._tables import SCRAMBLE, search_each, zeros
from deludo.games.gale.limits import points
from deludo.games.gale.rules import DRAW

# An entry is 32 bits, so threads can share a table without locks. From the top: the count of free cards,
# the 17 bits of their scrambled set that the bucket does not give, the deficit, who moves, and the result.
# Scrambling is one to one, so an entry names its position exactly.
BUCKET = 8
COUNT_SHIFT = 25
REST_BITS = 17
# As a plain literal, it would make numba compile the recursion twice and break its cache.
ANY_CARD = np.int64(1)


def winner(n: int, m: int, table_bits: int, threads: int) -> int:
    """Who wins the game (n, m), for m up to the total of the cards."""
    denial = min(m, points(n) - m + 1)
    deck = (2 << n) - 2
    if denial == m:
        return 1 if _movers_win(n, [(deck, 0, m, m)], table_bits, threads)[0] else 2
    positions = [(deck, 0, m, denial), (deck, 0, denial, m)]
    first_wins, first_holds = _movers_win(n, positions, table_bits, threads)
    return 1 if first_wins else DRAW if first_holds else 2


def winning_openings(n: int, m: int, table_bits: int, threads: int) -> list[int]:
    """Player 1's winning first cards in the game (n, m)."""
    denial = min(m, points(n) - m + 1)
    cards = range(1, min(n + 1, m))
    replies = [((2 << n) - 2 - (1 << card), card, denial, m - card) for card in cards]
    refuted = _movers_win(n, replies, table_bits, threads)
    return [card for card, lost in zip(cards, refuted, strict=True) if not lost] + list(range(m, n + 1))


def _movers_win(
    n: int, positions: list[tuple[int, int, int, int]], table_bits: int, threads: int
) -> list[int]:
    bucket_bits = max(table_bits - BUCKET.bit_length() + 1, n - REST_BITS, 1)
    table = zeros(BUCKET << bucket_bits, np.int32)
    shape = max(n, bucket_bits), bucket_bits
    return search_each(lambda position: _mover_wins(table, *shape, *position, 1), positions, table, threads)


@kernel("int64(int32[::1], int64, int64, int64, int64, int64, int64, int64)")
def _mover_wins(
    table: NDArray[np.int32],
    set_bits: int,
    bucket_bits: int,
    free: int,
    deficit: int,
    need: int,
    other_need: int,
    first: int,
) -> int:
    """Bit c of `free` is card c. The cards below `first` are known to lose."""
    rest_bits = set_bits - bucket_bits
    set_mask = (1 << set_bits) - 1
    bucket_mask = (1 << bucket_bits) - 1

    # The most that one turn can bring is the top card after cards that just fail to take the lead.
    top = highest_bit(free)
    if need <= top:
        return 1
    if need <= top + deficit:
        within = (2 << deficit) - 1
        small = (free ^ 1 << top) & within
        sums = 1
        while small:
            sums |= sums << lowest_bit(small)
            small &= small - 1
        if (sums & within) >> need - top:
            return 1

    scrambled = (free >> 1) * SCRAMBLE & set_mask
    state = deficit << 1 | (need - deficit > other_need)
    bucket = ((scrambled >> rest_bits) + deficit & bucket_mask) * BUCKET
    entry = count_bits(free) << COUNT_SHIFT | (scrambled & (1 << rest_bits) - 1) << 8 | state << 1
    found = 0
    for place in range(BUCKET):
        stored = table[bucket + place]
        found |= stored if stored | 1 == entry | 1 else 0
    if found or table[-1]:
        return found & 1

    choices = free >> first << first
    ahead = choices
    while ahead:
        card = lowest_bit(ahead)
        scrambled = ((free ^ 1 << card) >> 1) * SCRAMBLE & set_mask
        prefetch(table, ((scrambled >> rest_bits) + abs(deficit - card) & bucket_mask) * BUCKET)
        ahead &= ahead - 1

    wins = 0
    while choices and not wins:
        card = lowest_bit(choices)
        choices &= choices - 1
        left = free ^ 1 << card
        if card <= deficit:
            # A smaller card after this one was already tried in the other order.
            wins = _mover_wins(
                table, set_bits, bucket_bits, left, deficit - card, need - card, other_need, card
            )
        else:
            wins = 1 - _mover_wins(
                table, set_bits, bucket_bits, left, card - deficit, other_need, need - card, ANY_CARD
            )

    # The entry with the fewest free cards is the cheapest to work out again.
    cheapest = bucket
    for place in range(bucket + 1, bucket + BUCKET):
        cheapest = place if table[place] < table[cheapest] else cheapest
    table[cheapest] = entry | wins
    return wins
