"""Solves a sample of the largest games of results/extended/ again, by a second route.

Run `python tests/gale_trial.py [CELLS]`. From each column past n = 30 it takes CELLS hard targets (default 2)
for each winner, and it takes the first draws of FIRST_DRAWS. One more card is searched, so half the positions
that backward induction solved now fall to the search.
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from deludo.games.gale._race import Race
from deludo.games.gale.limits import tables_for
from deludo.games.gale.rules import DRAW

EXTENDED = Path(__file__).parents[1] / "results" / "extended"
# The tests compare the targets up to n plus this with the diagonals, which have a search of their own.
LAST_DIAGONAL = 100
# By this route, the next takes over ten minutes.
FIRST_DRAWS = range(41, 47)


def published(name: str) -> list[tuple[int, ...]]:
    with (EXTENDED / f"{name}.csv").open(newline="") as stream:
        return [tuple(map(int, row)) for row in list(csv.reader(stream))[1:]]


def sample(cells: int) -> Iterator[tuple[int, ...]]:
    grid = published("gale_grid")
    for n in range(31, grid[-1][0] + 1):
        for winner in (1, 2):
            hard = [m for size, m, won in grid if (size, won) == (n, winner) and m > n + LAST_DIAGONAL]
            yield from ((n, m, winner) for m in Random(n).sample(hard, min(cells, len(hard))))
    yield from ((n, m, DRAW) for n, m in published("gale_first_draws") if n in FIRST_DRAWS)


def main(cells: int) -> None:
    for n, m, winner in sample(cells):
        tables = tables_for(n, m)
        found = Race(tables._replace(small=tables.small + 1)).winner_of_game(m, threads=1)
        if found != winner:
            sys.exit(f"({n}, {m}): the table has {winner}, and the second route finds {found}")
        print(f"({n}, {m}): {winner} again", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2)
