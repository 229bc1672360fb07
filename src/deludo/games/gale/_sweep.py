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
from typing import Any

import numba
import numpy as np

from deludo.games.gale._compile import kernel
from deludo.games.gale._intrinsics import (
    WORDS,
    count_bits,
    highest_bit,
    load,
    lowest_bit,
    prefetch,
    repeat,
    store,
)
from deludo.games.gale._tables import Words, zeros

LANE_CARDS = 9
FIRST_ROW_CARD = LANE_CARDS + 2
# A chunk is rows that one thread solves in a run, so that they find each other in its cache.
# Chunks are as long as leaves about this many for each thread, and no shorter than the minimum.
CHUNKS_PER_THREAD = 64
MIN_CHUNK_CARDS = 9
ROWS_AHEAD = 2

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
    table = zeros(stride << row_cards)
    masks = _lane_masks(n)
    scratch = [zeros(stride + 2 * n) for _ in range(threads)]
    spread_cards = (threads * CHUNKS_PER_THREAD - 1).bit_length()
    chunk_cards = min(max(row_cards - spread_cards, MIN_CHUNK_CARDS), row_cards)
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


def _lane_masks(n: int) -> Words:
    cards = np.arange(2, FIRST_ROW_CARD)
    taken = np.arange(1 << LANE_CARDS)[:, None] >> cards - 2 & 1
    points = taken @ np.where(cards <= n, cards, 0)
    # A lane's target is ahead by one for each card, which makes room for two more points.
    excess = taken @ np.where(cards <= n, cards - 2, 0)
    lanes = [*(taken.T == 0), points % 2 == 0, points % 2 == 1]
    lanes += [excess <= slack for slack in range(FULL_SLACK + 1)]
    packed = np.packbits(lanes, bitorder="little").view("<i8")
    masks = zeros(len(packed))
    masks[: len(packed)] = packed
    return masks


def _layers(row_cards: int, chunk_cards: int) -> list[Words]:
    """The first row of each chunk, in groups that depend only on earlier groups."""
    starts = np.arange(0, 1 << row_cards, 1 << chunk_cards, dtype=np.int64)
    counts = np.bitwise_count(starts)
    return [starts[counts == count] for count in range(row_cards - chunk_cards, -1, -1)]


@numba.njit(inline="always")
def _after_lane_card(table: Words, vector: int, place: int) -> Any:
    """The vector at this index, with each lane moved to that which lacks card `place` + 2."""
    return load(table, vector + (1 << place >> 6)) >> repeat(1 << place & 63)


@kernel("void(int64[::1], int64[::1], int64[::1], int64[::1], int64, int64, int64)")
def _solve_chunks(
    table: Words, masks: Words, scratch: Words, chunks: Words, rows: int, n: int, target: int
) -> None:
    """One pass over `rows` rows from each of `chunks`. Bit i of a row's number is card 11 + i, taken."""
    stride = (max(n, FIRST_ROW_CARD - 1) + 1) * WORDS
    keeping, passing = scratch[stride:], scratch[stride + n :]
    all_cards = (2 << n) - 1 & -1 << FIRST_ROW_CARD
    for chunk in range(len(chunks)):
        for row in range(chunks[chunk] + rows - 1, chunks[chunk] - 1, -1):
            # The game goes on while the points taken and the deficit together are at most 2m - 2.
            # Where it is over the mover has lost, which the table's first zeros already say.
            room = 2 * target - 2
            cards = taken = row << FIRST_ROW_CARD
            while cards:
                room -= lowest_bit(cards)
                cards &= cards - 1
            if room < 0:
                continue
            free = all_cards ^ taken
            here = row * stride
            # No deficit exceeds the largest card taken. At the smallest, the top card wins outright.
            deepest = min(room, highest_bit(taken | 1 << FIRST_ROW_CARD - 1))
            top = highest_bit(free | 1)
            outright = max(0, min(min(2 * top - room, top), deepest + 1))
            for deficit in range(outright):
                store(scratch, deficit * WORDS, repeat(-1))

            # A card up to the deficit keeps the turn. A larger one passes it, and wins if the opponent loses.
            # Either way the vector that it leads to is a fixed place, plus or minus the deficit.
            choices = 0
            cards = free
            while cards:
                card = lowest_bit(cards)
                cards &= cards - 1
                there = here + (stride << card - FIRST_ROW_CARD)
                keeping[choices], passing[choices] = there - card * WORDS, there + card * WORDS
                choices += 1
            for deficit in range(outright, deepest + 1):
                wins = repeat(0)
                # The two loops differ only in that the first has no negation to pay for.
                if deficit >= FIRST_ROW_CARD - 1:
                    for place in range(LANE_CARDS):
                        later = _after_lane_card(table, here + (deficit - place - 2) * WORDS, place)
                        wins = wins | later & load(masks, (FREE + place) * WORDS)
                else:
                    for place in range(LANE_CARDS):
                        rest = deficit - place - 2
                        later = _after_lane_card(table, here + abs(rest) * WORDS, place) ^ repeat(rest >> 63)
                        wins = wins | later & load(masks, (FREE + place) * WORDS)
                small = count_bits(free & (2 << deficit) - 1)
                choice = 0
                while choice < small:
                    wins = wins | load(table, keeping[np.uint64(choice)] + deficit * WORDS)
                    choice += 1
                while choice < choices:
                    there = passing[np.uint64(choice)] - deficit * WORDS
                    wins = wins | load(table, there) ^ repeat(-1)
                    prefetch(table, there - ROWS_AHEAD * stride)
                    choice += 1
                prefetch(table, here + deficit * WORDS - ROWS_AHEAD * stride)
                store(scratch, deficit * WORDS, wins)

            # Card 1 leads to the deficit one less in this same row, or from a tie to the opponent's 1.
            after_one = repeat(-1)
            if room:
                still_open = load(masks, (OPEN + min(room - 1, FULL_SLACK)) * WORDS)
                after_one = after_one ^ load(scratch, WORDS) & still_open
            for deficit in range(deepest + 1):
                slack = room - deficit
                one_is_free = load(masks, (PARITY + (slack & 1)) * WORDS)
                still_open = load(masks, (OPEN + min(slack, FULL_SLACK)) * WORDS)
                after_one = (load(scratch, deficit * WORDS) | after_one & one_is_free) & still_open
                store(table, here + deficit * WORDS, after_one)
