"""Gale's game, turn by turn, in plain Python: the rules, and best play for small games.

Cards 1..n lie face up. The mover takes cards until his total is greater than the opponent's. The
first total of at least m wins; if the cards run out it is a draw.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

DRAW = 0
Turn = tuple[int, ...]


class Solution(NamedTuple):
    """The game with target m under best play: 1, 2 or DRAW, and player 1's winning first cards."""

    m: int
    winner: int
    openings: list[int]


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
