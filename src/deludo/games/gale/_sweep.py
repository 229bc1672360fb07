"""Backward induction over every position, for a run of targets that cannot end in a draw.

A position is (cards taken, the mover's deficit) and holds one bit: whether the mover wins.

- Cards 11..n choose a *row* of the table, which has one 512-bit vector for each deficit.
- Cards 2..10 choose a *lane*, one bit of that vector.
- Card 1 needs no place: the deficit has the parity of the points taken, which tells whether it is gone.

A lane depends on other lanes of its own row, which would forbid solving them together. So each lane
works on its own target, the pass number plus the count of its taken cards: what it needs of the other
lanes is then what they held one pass earlier. Each pass updates the table in place and finishes one target.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from deludo.games.gale._compile import kernel
from deludo.games.gale._vectors import WORDS, load, prefetch, repeat, store

Words = NDArray[np.int64]

LANE_CARDS = 9
FIRST_ROW_CARD = LANE_CARDS + 2
# Rows that one thread solves in a run, so that they find each other in its cache.
CHUNK_CARDS = 9

# The lane masks, by their place in one array: where each lane card is free, where the lane's points
# are even and odd, and where the game goes on, for each slack from 0 to that at which it does in all.
FREE = 0
PARITY = FREE + LANE_CARDS
OPEN = PARITY + 2
FULL_SLACK = LANE_CARDS * (LANE_CARDS - 1) // 2


def winning_openings(n: int, targets: range, threads: int) -> Iterator[list[int]]:
    """Player 1's winning first cards for each of these consecutive targets, none above half the points."""
    row_cards = max(n - FIRST_ROW_CARD + 1, 0)
    stride = (max(n, FIRST_ROW_CARD - 1) + 1) * WORDS
    table = _aligned_zeros(stride << row_cards)
    masks = _lane_masks(n)
    scratch = [_aligned_zeros(stride + 64) for _ in range(threads)]
    chunk_cards = min(CHUNK_CARDS, row_cards)
    layers = _layers(row_cards, chunk_cards)
    # A card that the game lacks counts as taken from the start.
    start_lane = (1 << LANE_CARDS) - (1 << min(n - 1, LANE_CARDS))

    def opening_wins(card: int) -> bool:
        row = 1 << card >> FIRST_ROW_CARD
        lane = start_lane | (1 << card >> 2) % (1 << LANE_CARDS)
        return not int(table[row * stride + card * WORDS + lane // 64]) >> lane % 64 & 1

    with ThreadPoolExecutor(threads) as pool:
        for target in range(targets.start - LANE_CARDS, targets.stop):
            in_lanes = [card for card in range(2, min(n + 1, FIRST_ROW_CARD)) if opening_wins(card)]
            for chunks in layers:
                shares = [
                    (table, masks, scratch[share], chunks[share::threads].copy(), 1 << chunk_cards, n, target)
                    for share in range(min(threads, len(chunks)))
                ]
                others = [pool.submit(_solve_chunks, *share) for share in shares[1:]]
                _solve_chunks(*shares[0])
                for other in others:
                    other.result()
            if target in targets:
                in_rows = [card for card in (1, *range(FIRST_ROW_CARD, n + 1)) if opening_wins(card)]
                yield sorted(in_lanes + in_rows)


def _aligned_zeros(size: int) -> Words:
    """Zeros that start on a cache line, with a vector to spare for loads that overhang."""
    words = np.zeros(size + 2 * WORDS, np.int64)
    return words[-words.ctypes.data // 8 % WORDS :]


def _lane_masks(n: int) -> Words:
    cards = np.arange(2, FIRST_ROW_CARD)
    taken = np.arange(1 << LANE_CARDS)[:, None] >> cards - 2 & 1
    points = taken @ np.where(cards <= n, cards, 0)
    # A lane's target is ahead by one for each card, which makes room for two more points.
    excess = taken @ np.where(cards <= n, cards - 2, 0)
    lanes = [*(taken.T == 0), points % 2 == 0, points % 2 == 1]
    lanes += [excess <= slack for slack in range(FULL_SLACK + 1)]
    packed = np.packbits(lanes, bitorder="little").view("<i8")
    masks = _aligned_zeros(len(packed))
    masks[: len(packed)] = packed
    return masks


def _layers(row_cards: int, chunk_cards: int) -> list[Words]:
    """The first row of each chunk, in groups that depend only on earlier groups."""
    starts = np.arange(0, 1 << row_cards, 1 << chunk_cards, dtype=np.int64)
    counts = np.bitwise_count(starts)
    return [starts[counts == count] for count in range(row_cards - chunk_cards, -1, -1)]


@kernel
def _solve_chunks(
    table: Words, masks: Words, scratch: Words, chunks: Words, rows: int, n: int, target: int
) -> None:
    stride = (max(n, FIRST_ROW_CARD - 1) + 1) * WORDS
    for chunk in range(len(chunks)):
        for row in range(chunks[chunk] + rows - 1, chunks[chunk] - 1, -1):
            room = 2 * target - 2
            deepest = FIRST_ROW_CARD - 1
            free = 0
            for card in range(FIRST_ROW_CARD, n + 1):
                if row >> (card - FIRST_ROW_CARD) & 1:
                    room -= card
                    deepest = card
                else:
                    scratch[stride + free] = card
                    free += 1
            if room < 0:
                continue
            here = row * stride
            deepest = min(deepest, room)
            top = scratch[stride + free - 1] if free else 0
            unsettled = max(0, min(2 * top - room, top, deepest + 1))
            for deficit in range(unsettled):
                store(scratch, deficit * WORDS, repeat(-1))
            for deficit in range(unsettled, deepest + 1):
                wins = repeat(0)
                for place in range(LANE_CARDS):
                    rest = deficit - place - 2
                    later = load(table, here + abs(rest) * WORDS + (1 << place >> 6)) >> repeat(
                        (1 << place) % 64
                    )
                    wins = wins | (later ^ repeat(rest >> 63)) & load(masks, (FREE + place) * WORDS)
                for place in range(free):
                    card = scratch[stride + place]
                    rest = deficit - card
                    there = here + (stride << (card - FIRST_ROW_CARD))
                    wins = wins | load(table, there + abs(rest) * WORDS) ^ repeat(rest >> 63)
                store(scratch, deficit * WORDS, wins)
            after_one = repeat(-1)
            if room > 0:
                after_one = after_one ^ load(scratch, WORDS) & load(
                    masks, (OPEN + min(room - 1, FULL_SLACK)) * WORDS
                )
            for deficit in range(deepest + 1):
                slack = room - deficit
                wins = load(scratch, deficit * WORDS) | after_one & load(
                    masks, (PARITY + (slack & 1)) * WORDS
                )
                after_one = wins & load(masks, (OPEN + min(slack, FULL_SLACK)) * WORDS)
                store(table, here + deficit * WORDS, after_one)
