"""Gale's game, turn by turn, in plain Python: the rules, and best play for small games.

Cards 1..n lie face up. The mover takes cards until his total is greater than the opponent's. The
first total of at least m wins; if the cards run out it is a draw.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from deludo.core.arguments import whole
from deludo.core.errors import DeludoError

DRAW = 0
Turn = tuple[int, ...]


class Solution(NamedTuple):
    """The game with target m under best play: 1, 2 or DRAW, and player 1's winning first cards."""

    m: int
    winner: int
    openings: list[int]


class Moment(NamedTuple):
    """Play at any moment, even within a turn. Bit c of `free` is card c, and `own` is the mover's total."""

    free: int
    mover: int = 1
    own: int = 0
    other: int = 0

    @classmethod
    def start(cls, n: int) -> "Moment":
        return cls((2 << n) - 2)

    @property
    def cards(self) -> list[int]:
        return [card for card in range(self.free.bit_length()) if self.free >> card & 1]

    def take(self, card: int) -> "Moment":
        free, total = self.free ^ 1 << card, self.own + card
        if total > self.other:
            return Moment(free, 3 - self.mover, self.other, total)
        return Moment(free, self.mover, total, self.other)


def played(n: int, m: int, cards: Iterable[int]) -> Moment:
    """The state once these cards have been taken in this order. An illegal one is refused."""
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise DeludoError(f"the cards taken must be a list of whole numbers, not {cards!r}")
    state = Moment.start(n)
    for card in (whole("a card", card, 1, n) for card in cards):
        if card not in state.cards:
            raise DeludoError(f"card {card} is taken twice")
        if state.other >= m:
            raise DeludoError(f"card {card} comes after player {3 - state.mover} has won with {state.other}")
        state = state.take(card)
    return state


class Position(NamedTuple):
    """The start of a turn: player `mover` (1 or 2) has `own` points against `other`."""

    m: int
    cards: frozenset[int]
    mover: int = 1
    own: int = 0
    other: int = 0

    @classmethod
    def start(cls, n: int, m: int) -> "Position":
        return cls(m, frozenset(range(1, n + 1)))

    @property
    def won(self) -> bool:
        """Whether the turn that led here reached the target."""
        return self.other >= self.m

    def after(self, turn: Turn) -> "Position":
        return Position(self.m, self.cards - set(turn), 3 - self.mover, self.other, self.own + sum(turn))

    def turns(self) -> Iterator[Turn]:
        """Every set of cards that can make a whole turn, each ascending, smallest cards first.

        A set can if it takes the lead and does not do so without its largest card.
        """
        cards = sorted(self.cards)

        def extend(taken: Turn, total: int, first: int) -> Iterator[Turn]:
            for index in range(first, len(cards)):
                card = cards[index]
                if total + card > self.other:
                    yield (*taken, card)
                else:
                    yield from extend((*taken, card), total + card, index + 1)

        return extend((), self.own, 0)


@lru_cache(maxsize=1 << 20)
def winner(position: Position) -> int:
    """Who wins from here with best play: 1, 2, or DRAW."""
    mover, opponent = position.mover, 3 - position.mover
    if position.won:
        return opponent
    following = [position.after(turn) for turn in position.turns()]
    if any(later.won for later in following):
        return mover
    best = opponent if following else DRAW
    for later in following:
        outcome = winner(later)
        if outcome == mover:
            return mover
        if outcome == DRAW:
            best = DRAW
    return best


def winning_turns(position: Position) -> Iterator[Turn]:
    """The turns after which the mover wins against any defence."""
    return (turn for turn in position.turns() if winner(position.after(turn)) == position.mover)
