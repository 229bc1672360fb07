"""A zero-sum game in which each player chooses, for each rank, how often to change it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from deludo.core.exact import Exact

Strategy = Sequence[Exact]


class Payoff(Struct, frozen=True, dict=True):
    """What a player gains: base + own . x + other . y + x . both . y, for his x and his opponent's y."""

    base: int
    own: Sequence[int]
    other: Sequence[int]
    both: Sequence[Sequence[int]]

    @cached_property
    def opposed(self) -> "Payoff":
        """The same game, as the opponent sees it."""
        return Payoff(
            -self.base,
            [-gain for gain in self.other],
            [-gain for gain in self.own],
            [[-gain for gain in column] for column in zip(*self.both, strict=True)],
        )

    def value(self, x: Strategy, y: Strategy) -> Exact:
        return self.base + _dot(self.own, x) + _dot(self._replies(x), y)

    def guarantee(self, x: Strategy) -> Exact:
        """The gain against the best of all replies, which is chosen rank by rank."""
        return self.base + _dot(self.own, x) + sum(min(0, gain) for gain in self._replies(x))

    def thresholds_reaching(self, value: Exact) -> list[Fraction]:
        """The corners of the set of thresholds that guarantee the game's `value`, in ascending order."""
        ranks = len(self.own)
        return [t for t in self._corners() if self.guarantee(threshold_strategy(t, ranks)) == value]

    def _replies(self, x: Strategy) -> list[Exact]:
        """What the opponent's changing each rank adds to the gain."""
        return [gain - _dot(column, x) for gain, column in zip(self.other, self.opposed.both, strict=True)]

    def _corners(self) -> Iterator[Fraction]:
        """The whole thresholds, and those where the best reply turns. The guarantee is linear between."""
        ranks = len(self.own)
        replies = (self._replies(threshold_strategy(t, ranks)) for t in range(ranks + 1))
        for t, (starts, ends) in enumerate(pairwise(replies)):
            turns = {
                Fraction(start, start - end)
                for start, end in zip(starts, ends, strict=True)
                if start * end < 0
            }
            yield from (t + part for part in sorted({Fraction(0), *turns}))
        yield Fraction(ranks)


def threshold_strategy(threshold: Exact, ranks: int) -> list[Exact]:
    """Change every rank up to floor(threshold), and the next as often as the fractional part says."""
    changed, part = divmod(threshold, 1)
    return [1 if below < changed else (part or 0) if below == changed else 0 for below in range(ranks)]


def optimal_strategies(payoff: Payoff) -> tuple[list[Fraction], list[Fraction]]:
    """An optimal strategy for the player and one for his opponent. The caller certifies them."""
    mine: dict[int, int] = {}
    theirs: dict[int, int] = {}
    # The simplex method is slow in exact arithmetic, so it gets only the ranks that dominance leaves open.
    while _settle(payoff, mine, theirs) | _settle(payoff.opposed, theirs, mine):
        pass
    return _maximin(payoff, mine, theirs), _maximin(payoff.opposed, theirs, mine)


def _dot(gains: Sequence[Exact], strategy: Strategy) -> Exact:
    return sum(gain * share for gain, share in zip(gains, strategy, strict=True) if share)


def _settled_gain(payoff: Payoff, rank: int, theirs: dict[int, int]) -> int:
    """What changing `rank` gains, if the opponent changes none of his open ranks."""
    return payoff.own[rank] + sum(payoff.both[rank][other] * choice for other, choice in theirs.items())


def _settle(payoff: Payoff, mine: dict[int, int], theirs: dict[int, int]) -> bool:
    """Fix each rank where one choice is no worse whatever the opponent does with his open ranks."""
    before = len(mine)
    for rank, row in enumerate(payoff.both):
        if rank not in mine:
            gain = _settled_gain(payoff, rank, theirs)
            swings = [swing for other, swing in enumerate(row) if other not in theirs]
            if gain + sum(max(0, swing) for swing in swings) <= 0:
                mine[rank] = 0
            elif gain + sum(min(0, swing) for swing in swings) >= 0:
                mine[rank] = 1
    return len(mine) > before


def _maximin(payoff: Payoff, mine: dict[int, int], theirs: dict[int, int]) -> list[Fraction]:
    """Maximise the guarantee over the open ranks, by a linear program."""
    ranks = range(len(payoff.own))
    strategy = [Fraction(mine.get(rank, 0)) for rank in ranks]
    free, replies = [r for r in ranks if r not in mine], [r for r in ranks if r not in theirs]
    if not free:
        return strategy
    from sympy.solvers.simplex import linprog

    # The unknowns are the free shares, then for each open reply `lift` + min(0, what that reply adds).
    # The lift keeps all of them positive and the origin feasible, so the solver needs no first phase.
    gains = [_settled_gain(payoff, rank, theirs) for rank in free]
    adds = [-_settled_gain(payoff.opposed, rank, mine) for rank in replies]
    lift = sum(map(abs, adds)) + sum(abs(payoff.both[r][other]) for r in free for other in replies)
    unknowns = range(len(free) + len(replies))
    rows = [[int(row == column) for column in unknowns] for row in unknowns]
    rows += [[-payoff.both[r][other] for r in free] + [int(o == other) for o in replies] for other in replies]
    bounds = [1] * len(free) + [lift] * len(replies) + [lift + add for add in adds]
    _, best = linprog([-gain for gain in gains] + [-1] * len(replies), rows, bounds)
    for rank, share in zip(free, best, strict=False):
        strategy[rank] = Fraction(str(share))
    return strategy
