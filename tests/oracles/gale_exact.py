"""Gale's game with an exact target, one card and one target at a time."""

from functools import cache


@cache
def winner(rule, m, cards, totals=(0, 0), player=1):
    """Who wins with best play: 1, 2, or 0 for a draw."""
    outcomes = {after_card(rule, m, cards, card, totals, player) for card in cards}
    return player if player in outcomes else 0 if 0 in outcomes or not cards else 3 - player


def after_card(rule, m, cards, card, totals=(0, 0), player=1):
    one, two = totals
    totals = (one + card, two) if player == 1 else (one, two + card)
    own, other = totals[player - 1], totals[2 - player]
    if own == m:
        return player
    if own > m and rule == "bust":
        return 3 - player
    return winner(rule, m, cards - {card}, totals, 3 - player if own > other else player)
