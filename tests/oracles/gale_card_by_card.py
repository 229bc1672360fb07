"""Gale's game one card at a time, as it is played at the table. It shares nothing with the replay."""

from functools import cache
from typing import NamedTuple


class State(NamedTuple):
    m: int
    cards: frozenset
    totals: tuple = (0, 0)
    player: int = 1

    @property
    def champion(self):
        return next((player for player in (1, 2) if self.totals[player - 1] >= self.m), None)

    def take(self, card):
        one, two = self.totals
        one, two = (one + card, two) if self.player == 1 else (one, two + card)
        ahead = one > two if self.player == 1 else two > one
        return State(self.m, self.cards - {card}, (one, two), 3 - self.player if ahead else self.player)


def start(n, m):
    return State(m, frozenset(range(1, n + 1)))


def play_turn(state, cards):
    """The state after a whole turn, or None if these cards in this order are not one."""
    player = state.player
    for card in cards:
        if state.champion or state.player != player or card not in state.cards:
            return None
        state = state.take(card)
    return state if state.player != player else None


@cache
def can_force_win(state, player):
    if state.champion or not state.cards:
        return state.champion == player
    choose = any if state.player == player else all
    return choose(can_force_win(state.take(card), player) for card in sorted(state.cards, reverse=True))


def turns(state, taken=()):
    """Every turn with its cards ascending, and the state after it."""
    for card in sorted(state.cards):
        if not taken or card > taken[-1]:
            later = state.take(card)
            if later.player != state.player:
                yield (*taken, card), later
            else:
                yield from turns(later, (*taken, card))


def winning_lines(state, player):
    """A complete strategy, as the games that it can lead to."""
    if state.champion:
        return [[]]
    options = list(turns(state))
    if state.player == player:
        options = [next(option for option in options if can_force_win(option[1], player))]
    return [[turn, *rest] for turn, later in options for rest in winning_lines(later, player)]
