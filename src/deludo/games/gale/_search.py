"""Search with a transposition table: who wins a race in which each player has his own goal."""

import numpy as np
from numpy.typing import NDArray

from deludo.games.gale._compile import kernel

Words = NDArray[np.int64]


def first_player_wins(n: int, first_goal: int, second_goal: int) -> bool:
    table = np.zeros((2, 1 << min(24, max(10, n * 3 // 4 if first_goal > n + 50 else 17))), np.int64)
    return bool(_search(table[0], table[1], np.zeros((6, n + 2), np.int64), n, first_goal, second_goal))


@kernel
def _search(lows: Words, highs: Words, work: Words, n: int, need: int, other_need: int) -> int:
    after, before, cards, deficits, slots = work[0], work[1], work[2], work[3], work[4]
    for card in range(n + 1):
        after[card] = card + 1
        before[card + 1] = card
    low = high = depth = deficit = mover = card = 0
    while True:
        top = before[n + 1]
        result = -1
        if need <= top:
            result = 1
        elif need <= top + min(deficit, 62):
            sums = 1
            each = after[0]
            while each < top and each <= min(deficit, 62):
                sums |= sums << each
                each = after[each]
            if (sums & (2 << min(deficit, 62)) - 1) >> (need - top):
                result = 1
        if result < 0:
            mixed = (low + high * 0x2545F4914F6CDD1D) * 0x1E3779B97F4A7C15
            slot = ((mixed >> 32) + (mixed >> 50) + deficit * 2 + mover) & len(lows) - 1
            slots[depth] = slot
            if lows[slot] >> 2 == low and lows[slot] & 2 and highs[slot] == high:
                result = lows[slot] & 1
        while True:
            if result < 0:
                card = after[card]
                if card <= n:
                    break
                result = 0
                lows[slots[depth]], highs[slots[depth]] = low << 2 | 2, high
            if depth == 0:
                return result
            depth -= 1
            card, deficit = cards[depth], deficits[depth]
            after[before[card]] = before[after[card]] = card
            if card <= 61:
                low ^= 1 << card - 1
            else:
                high ^= 1 << card - 62
            if card > deficit:
                need, other_need, mover, result = other_need, need, 1 - mover, 1 - result
            need += card
            if result:
                lows[slots[depth]], highs[slots[depth]] = low << 2 | 3, high
            else:
                result = -1
        cards[depth], deficits[depth] = card, deficit
        depth += 1
        after[before[card]], before[after[card]] = after[card], before[card]
        if card <= 61:
            low ^= 1 << card - 1
        else:
            high ^= 1 << card - 62
        need -= card
        deficit -= card
        if deficit < 0:
            need, other_need, mover, deficit, card = other_need, need, 1 - mover, -deficit, 0
