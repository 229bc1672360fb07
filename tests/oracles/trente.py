"""Trente et Quarante, dealt card by card. A card is (value, is it red)."""

from collections import Counter
from fractions import Fraction
from functools import cache


class RunsOut(Exception):
    pass


def cards_of(shoe):
    kinds = {(value, True): count for value, count in enumerate(shoe.red, start=1)}
    kinds |= {(value, False): count for value, count in enumerate(shoe.black, start=1)}
    return {card: count for card, count in kinds.items() if count}


def coups(shoe):
    """The chance of each (Noir's total, its first card is red, Rouge's total, its first card is red)."""
    kinds = cards_of(shoe)

    @cache
    def row(start):
        ended, dealing = Counter(), {(start, 0, None): Fraction(1)}
        while dealing:
            dealt = Counter()
            for (left, total, first), chance in dealing.items():
                if not any(left):
                    raise RunsOut
                for index, (value, red) in enumerate(kinds):
                    if left[index]:
                        rest = left if shoe.replaced else (*left[:index], left[index] - 1, *left[index + 1 :])
                        state = rest, total + value, red if first is None else first
                        (ended if total + value > 30 else dealt)[state] += chance * left[index] / sum(left)
            dealing = dealt
        return ended

    law = Counter()
    for (left, *noir), chance in row(tuple(kinds.values())).items():
        for (_, *rouge), then in row(left).items():
            law[*noir, *rouge] += chance * then
    return law


def landings(counts):
    """The chance that the first row lands on each total, by following what is left of the shoe."""
    landed, dealing = Counter(), {(tuple(counts), 0): 1}
    deals = 1
    for cards in range(sum(counts), 0, -1):
        deals *= cards
        dealt, ways_by_total = Counter(), Counter()
        for (left, total), ways in dealing.items():
            for index, count in enumerate(left):
                if count:
                    ways_by_total[total + index + 1] += ways * count
                    if total + index + 1 <= 30:
                        dealt[(*left[:index], count - 1, *left[index + 1 :]), total + index + 1] += (
                            ways * count
                        )
        landed.update({total: Fraction(ways, deals) for total, ways in ways_by_total.items()})
        dealing = dealt
    return {total: landed[total] for total in range(1, 41)}


def winning_bets(noir, noir_first_red, rouge, rouge_first_red):
    if noir == rouge:
        return []
    rouge_wins = rouge < noir
    winner_first_red = rouge_first_red if rouge_wins else noir_first_red
    return [
        "rouge" if rouge_wins else "noir",
        "couleur_paper" if winner_first_red == rouge_wins else "inverse_paper",
        "couleur_casino" if noir_first_red == rouge_wins else "inverse_casino",
    ]


def simulate(shoe, times, random):
    """How often each coup, as in `coups`, is dealt from the shoe, shuffled afresh each time."""
    cards = [card for card, count in cards_of(shoe).items() for _ in range(count)]
    seen = Counter()
    for _ in range(times):
        left, coup = len(cards), []
        for _row in range(2):
            total, first = 0, left - 1
            while total <= 30:
                drawn, left = random.randrange(left), left - 1
                cards[drawn], cards[left] = cards[left], cards[drawn]
                total += cards[left][0]
            coup += total, cards[first][1]
        seen[tuple(coup)] += 1
    return seen
