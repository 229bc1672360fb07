"""A complete winning strategy, line by line, as the report lists them."""

from collections.abc import Iterator, Sequence
from functools import cache

from deludo.core.arguments import whole
from deludo.games.gale.limits import MAX_STRATEGY_CARDS
from deludo.games.gale.rules import DRAW, Position, Turn, winner, winning_turns

__all__ = ["in_brackets", "winning_strategy"]

Line = tuple[Turn, ...]


def winning_strategy(n: int, m: int) -> list[Line]:
    """The winner's turns against every defence, in as few lines as can be; no lines for a draw.

    Each line is a whole game. Of equally brief turns the winner takes the one with the fewest cards,
    then the smallest.
    """
    start = Position.start(whole("n", n, 1, limit=MAX_STRATEGY_CARDS), whole("m", m, 1))
    champion = winner(start)

    @cache
    def choices(position: Position) -> list[Turn]:
        if position.mover != champion:
            return list(position.turns())
        finishing = [turn for turn in position.turns() if position.after(turn).won]
        turns = finishing or winning_turns(position)
        return [min(turns, key=lambda turn: (count_lines(position.after(turn)), len(turn), turn))]

    @cache
    def count_lines(position: Position) -> int:
        return 1 if position.won else sum(count_lines(position.after(turn)) for turn in choices(position))

    def lines(position: Position, played: Line) -> Iterator[Line]:
        if position.won:
            yield played
            return
        for turn in choices(position):
            yield from lines(position.after(turn), (*played, turn))

    return [] if champion == DRAW else list(lines(start, ()))


def in_brackets(line: Sequence[Sequence[int]]) -> str:
    """A line in the report's notation: `( 1 ) ( 10 ) ( 3  9 )`."""
    return " ".join(f"( {'  '.join(map(str, turn))} )" for turn in line)
