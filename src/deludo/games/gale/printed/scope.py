"""The games that a strategy is about, and what all its rows of the audit have in common."""

from dataclasses import dataclass

from deludo.core.checks import Check, Verdict
from deludo.games.gale.printed.record import Strategy
from deludo.games.gale.printed.replay import Case
from deludo.games.gale.rules import Position

MAX_N = 16  # also the last n for which a family of games is replayed
MAX_M = 50


@dataclass(frozen=True)
class Scope:
    source: str
    strategy: Strategy

    @property
    def is_family(self) -> bool:
        return self.strategy.k is not None

    @property
    def judged(self) -> range:
        """The numbers of cards for which the strategy has to be right."""
        n = self.strategy.n
        return range(n, n + 1) if n else range(self.strategy.from_n or 1, MAX_N + 1)

    def excess(self) -> str:
        """Why the games are too large to replay, if they are."""
        n = max(self.judged.start, self.judged.stop - 1)
        if n <= MAX_N and self._target(n) <= MAX_M:
            return ""
        return f"the game ({n}, {self._target(n)}) is too large to replay; the limit is ({MAX_N}, {MAX_M})"

    def starts(self) -> list[Case]:
        """A family is also replayed below its range, to tell from which n an entry holds."""
        sizes = range(1, MAX_N + 1) if self.is_family else self.judged
        return [Case(n, Position.start(n, self._target(n))) for n in sizes]

    def _target(self, n: int) -> int:
        return self.strategy.m or n + (self.strategy.k or 0)

    def range_readings(self) -> list[str]:
        reason = self.strategy.from_n_reason
        return [f"Editor's range, n >= {self.strategy.from_n}: {reason}"] if reason else []

    def check(self, key: str, place: str, verdict: Verdict, **columns: str) -> Check:
        strategy = self.strategy
        return Check(
            id=f"{self.source}/{strategy.id}/{key}",
            source=self.source,
            locator=f"{strategy.locator}, {place}" if place else strategy.locator,
            kind="strategy",
            key=f"k={strategy.k}" if self.is_family else f"n={strategy.n},m={strategy.m}",
            item=strategy.id,
            verdict=verdict,
            **columns,
        )
