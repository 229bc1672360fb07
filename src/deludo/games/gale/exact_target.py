"""The report's other reading: the target must be hit exactly.

The report leaves overshooting undefined. Under `bust` it loses at once. Under `play_on` it only means
that one can no longer win. Under both, a total of exactly m wins even in the middle of a turn.
"""

from functools import cache

from deludo.core.arguments import whole
from deludo.core.errors import unknown
from deludo.games.gale.limits import MAX_EXACT_CARDS, points
from deludo.games.gale.rules import DRAW, Solution

__all__ = ["solve_exact"]

RULES = ("bust", "play_on")


def solve_exact(rule: str, n: int) -> list[Solution]:
    """The games with cards 1..n and each exact target from 1 to the total of the cards."""
    if rule not in RULES:
        raise unknown("rule", str(rule), RULES)
    n = whole("n", n, 1, limit=MAX_EXACT_CARDS)

    # Each result is a pair of sets of targets, as bits: those that the mover wins, and those he loses.
    def after_taking(card: int, left: int, own: int, other: int) -> tuple[int, int]:
        left, own = left ^ 1 << card, own + card
        won, lost = best_play(left, own, other) if own <= other else best_play(left, other, own)[::-1]
        hit = 1 << own
        overshot = hit - 1 if rule == "bust" else 0
        return won & ~overshot | hit, lost & ~hit | overshot

    @cache
    def best_play(left: int, own: int, other: int) -> tuple[int, int]:
        won, lost = 0, -1 if left else 0
        for card in cards:
            if left >> card & 1:
                won_by_card, lost_by_card = after_taking(card, left, own, other)
                won, lost = won | won_by_card, lost & lost_by_card
        return won, lost

    cards = range(1, n + 1)
    deck = sum(1 << card for card in cards)
    first_cards = {card: after_taking(card, deck, 0, 0)[0] for card in cards}
    _, lost = best_play(deck, 0, 0)
    solutions = []
    for m in range(1, points(n) + 1):
        openings = [card for card, won in first_cards.items() if won >> m & 1]
        solutions.append(Solution(m, 1 if openings else 2 if lost >> m & 1 else DRAW, openings))
    return solutions
