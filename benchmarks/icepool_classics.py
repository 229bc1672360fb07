"""The classical problems in icepool, as rivals for classics.py.

`python benchmarks/icepool_classics.py NAME NUMBER...` prints the answers in hexadecimal, which has no limit
of length, and then the seconds that they took.
"""

import sys
from fractions import Fraction
from time import perf_counter

from icepool import Die, d6

COIN = Die([0, 1])


def dice_totals(dice: int) -> list[Fraction]:
    return list((dice @ d6).probabilities(">="))


def points(first_needs: int, second_needs: int) -> list[Fraction]:
    return [((first_needs + second_needs - 1) @ COIN).probability(">=", first_needs)]


def duration_of_play(mine: int, theirs: int, games: int) -> list[Fraction]:
    ends = (0, mine + theirs) if theirs else (0,)

    def play(purse: int, won: int) -> int:
        return purse if purse in ends else purse + 2 * won - 1

    last = Die([mine]).map(play, COIN, repeat=games)
    return [Fraction(sum(last.probability(end) for end in ends))]


def pool(players: int) -> list[Fraction]:
    def play(state: tuple[int, int], holder_wins: int) -> tuple[int, int]:
        run, place = state
        if run == players - 1:
            return state
        loser = 1 if holder_wins else 0
        return run + 1 if holder_wins else 1, players - 1 if place == loser else max(place - 1, 0)

    ends = (Die([(0, place)]).map(play, COIN, repeat="inf", star=False) for place in range(players))
    return [end.probability((players - 1, 0)) for end in ends]


if __name__ == "__main__":
    rival = {each.__name__: each for each in (dice_totals, points, duration_of_play, pool)}[sys.argv[1]]
    start = perf_counter()
    answers = rival(*map(int, sys.argv[2:]))
    seconds = perf_counter() - start
    print(*(f"{answer.numerator:x}/{answer.denominator:x}" for answer in answers), seconds)
