"""Finds what a faulty entry should have said."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from deludo.games.gale.printed.moves import Card, parse_move
from deludo.games.gale.printed.replay import (
    Flaw,
    Outcome,
    State,
    finishing_turns,
    illegality,
    named_by,
    replay,
    wins,
)
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.rules import Turn

_Cards = tuple[Card, ...]
_NEAR_N = 2  # in a family, the cards down to n - 2 are written as such


class Repair(NamedTuple):
    """Turns of which one at least is right wherever the entry applies."""

    alternatives: tuple[_Cards, ...]
    is_winning: bool

    def __str__(self) -> str:
        return " or ".join(map(_spell, self.alternatives))


def find_repair(scope: Scope, outcome: Outcome) -> Repair | None:
    """Winning turns for a claim; failing that, and for a reply, a legal turn for an illegal one."""
    faults = [fault for fault in outcome.faults_for(scope.judged) if fault.flaw is not Flaw.GAME_OVER]
    if not faults:
        return None
    states = [fault.state for fault in faults] + [each for each in outcome.played if each.n in scope.judged]
    # The largest game comes first, since there n - 1 cannot be mistaken for a small card.
    search = _Search(scope, outcome, sorted(dict.fromkeys(states), key=lambda state: -state.n))
    if outcome.is_claim and (alternatives := search.winning()):
        return Repair(alternatives, is_winning=True)
    if any(fault.flaw is not Flaw.LOSES for fault in faults) and (alternatives := search.legal()):
        return Repair(alternatives, is_winning=False)
    return None


class _Search(NamedTuple):
    scope: Scope
    outcome: Outcome
    states: list[State]

    def winning(self) -> tuple[_Cards, ...]:
        """Few turns that between them win every state; none if some state cannot be won."""
        good_turns = cache(self._good_turns)
        chosen: list[_Cards] = []
        left = self.states
        while left:
            served = {
                cards: {state for state in left if _turn(cards, state.n) in good_turns(state)}
                for cards in self._in_notation(left[0], good_turns(left[0]))
            }
            if not served:
                return ()
            most = max(map(len, served.values()))
            chosen.append(self._best(cards for cards in served if len(served[cards]) == most))
            left = [state for state in left if state not in served[chosen[-1]]]
        return tuple(sorted(chosen, key=self._distance))

    def _good_turns(self, state: State) -> set[Turn]:
        """An entry that ends its line should end the game, where that is possible."""
        finishing = [] if self.outcome.entry.answers else finishing_turns(state.position)
        return set(finishing or (turn for turn in state.position.turns() if wins(state.position, turn)))

    def legal(self) -> tuple[_Cards, ...]:
        """A turn that is legal in the most states, and if possible not in the table yet."""
        first = self.states[0]
        named = named_by((rival.move for rival in self.outcome.rivals), first.n)
        turns = list(first.position.turns())
        fresh = [turn for turn in turns if frozenset(turn) not in named]
        served = {
            cards: sum(not illegality(state, _turn(cards, state.n)) for state in self.states)
            for cards in self._in_notation(first, fresh or turns)
        }
        most = max(served.values(), default=0)
        return (self._best(cards for cards in served if served[cards] == most),) if served else ()

    def _in_notation(self, state: State, turns: Iterable[Turn]) -> list[_Cards]:
        def card(value: int) -> Card:
            near_n = self.scope.is_family and state.n - value <= _NEAR_N
            return Card(state.n - value, below_n=True) if near_n else Card(value)

        return [tuple(map(card, turn)) for turn in sorted(turns)]

    def _best(self, candidates: Iterable[_Cards]) -> _Cards:
        """Choose the turn that suits the entries after it best, and then is nearest to the print."""
        return min(candidates, key=lambda cards: (self._later_faults(cards), self._distance(cards)))

    def _later_faults(self, cards: _Cards) -> int:
        printed = self.outcome.entry
        if not printed.answers:
            return 0
        is_claim = self.outcome.is_claim
        mended = replace(printed, move=parse_move(_spell(cards)))
        setting = self.outcome.setting._replace(after_claim=not is_claim, follows_own_claim=is_claim)
        outcomes = replay([mended], self.states, setting)
        # Entries that are cut off count too, or an early fault would look better than two late ones.
        return sum(bool(later.faults or not later.played) for later in outcomes.values())

    def _distance(self, cards: _Cards) -> tuple[int, int]:
        """The number of cards that differ from the print, then the difference in points."""
        first = self.states[0]
        turn = _turn(cards, first.n)
        printed = self.outcome.entry.move.turns(first.n) or [()]
        return min((len(set(turn) ^ set(other)), abs(sum(turn) - sum(other))) for other in printed)


def _spell(cards: _Cards) -> str:
    return "+".join(map(str, cards))


@lru_cache(maxsize=2**12)
def _turn(cards: _Cards, n: int) -> Turn:
    return tuple(card.value(n) for card in cards)
