"""Treize, played card by card."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import cycle, permutations


def deck(ranks, suits):
    return [rank for rank in range(1, ranks + 1) for _ in range(suits)]


def match_places(ranks, suits):
    """For every order of the deck, the places that match when 1..ranks is called over and over."""
    for order in permutations(deck(ranks, suits)):
        called = zip(order, cycle(range(1, ranks + 1)))
        yield [place for place, (card, call) in enumerate(called, start=1) if card == call]


def first_match_by_states(p):
    """Call p different cards, knowing only how many of the cards still to be called are in the deck."""
    counts, alive = {}, {p: Fraction(1)}
    for place in range(1, p + 1):
        left = p - place + 1
        counts[place], after = 0, Counter()
        for to_come, chance in alive.items():
            here = Fraction(to_come, left)
            counts[place] += chance * here / left
            for later, weight in ((to_come - 1, chance * here), (to_come, chance * (1 - here))):
                if weight:
                    after[later - 1] += weight * later / left
                    after[later] += weight * (left - to_come) / left
        alive = after
    return counts


def round_by_states(ranks, suits):
    """The chance of a match in one round, knowing how many cards are left of each rank still to be called."""

    @cache
    def no_match(to_call, cards):
        if not to_call:
            return 1
        total = 0
        # The calls may come in any order, so take the scarcest rank next.
        called, *later = to_call
        for index, count in enumerate(later):
            if count:
                total += count * no_match(
                    tuple(sorted([*later[:index], count - 1, *later[index + 1 :]])), cards - 1
                )
        total += (cards - called - sum(later)) * no_match(tuple(later), cards - 1)
        return Fraction(total, cards)

    return 1 - no_match((suits,) * ranks, ranks * suits)


def one_deck(ranks, suits, afterwards):
    """The dealer's gain for each first call, if going on to a fresh deck is worth `afterwards[call]`."""

    @cache
    def gain(cards, call):
        if not any(cards):
            return afterwards[call]
        total = 0
        for rank, count in enumerate(cards, start=1):
            if count:
                rest = (*cards[: rank - 1], count - 1, *cards[rank:])
                if rank == call:
                    total += count * (1 + gain(rest, 1))
                else:
                    total += count * (-1 if call == ranks else gain(rest, call + 1))
        return Fraction(total, sum(cards))

    return {call: gain((suits,) * ranks, call) for call in range(1, ranks + 1)}


def simulate(ranks, suits, call, random):
    """The stakes won in one whole game."""
    cards, left, stakes = deck(ranks, suits), 0, 0
    while True:
        left = left or len(cards)
        drawn, left = random.randrange(left), left - 1
        cards[drawn], cards[left] = cards[left], cards[drawn]
        if cards[left] == call:
            stakes, call = stakes + 1, 1
        elif call == ranks:
            return stakes - 1
        else:
            call += 1
