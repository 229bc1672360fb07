"""Plays a tree of printed entries from given positions, and records what goes wrong where.

An entry is either a *claim*, a move that is said to win, or a *reply*, which has only to be legal.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from deludo.core.checks import Reason
from deludo.games.gale.printed.moves import Move
from deludo.games.gale.printed.tree import Entry
from deludo.games.gale.rules import DRAW, Position, Turn, winner


class State(Struct, frozen=True):
    """A position of the game with n cards, and one line of play that leads to it, which is no part of it."""

    n: int
    position: Position
    line: tuple[Turn, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and (self.n, self.position) == (other.n, other.position)

    def __hash__(self) -> int:
        return hash((self.n, self.position))

    def after(self, turn: Turn) -> "State":
        return State(self.n, self.position.after(turn), (*self.line, turn))


class Flaw(Enum):
    GAME_OVER = auto()
    RANGE_TOOK_N = auto()
    NO_CARD_FITS = auto()
    ILLEGAL = auto()
    LOSES = auto()


class Fault(NamedTuple):
    state: State
    flaw: Flaw
    why: str

    @property
    def reason(self) -> Reason:
        return Reason.LOSING_MOVE if self.flaw is Flaw.LOSES else Reason.ILLEGAL_MOVE


class Setting(NamedTuple):
    """What the entries before an entry mean for it."""

    after_claim: bool
    follows_own_claim: bool
    after_range: bool = False
    spoilt: frozenset[int] = frozenset()  # the n for which an earlier fault cut off some lines

    @classmethod
    def opening(cls, named_winner: int) -> "Setting":
        return cls(after_claim=named_winner == 2, follows_own_claim=named_winner == 1)


class Outcome(Struct):
    """How an entry fared. `played` holds, for each state, the turns that were followed from it."""

    entry: Entry
    rivals: list[Entry]
    setting: Setting
    is_claim: bool
    played: dict[State, list[Turn]] = {}
    faults: list[Fault] = []

    def faults_for(self, sizes: range) -> list[Fault]:
        return [fault for fault in self.faults if fault.state.n in sizes]

    def played_for(self, sizes: range) -> list[State]:
        """The states that its sound turns lead to."""
        return [each.after(turn) for each, turns in self.played.items() if each.n in sizes for turn in turns]


Outcomes = dict[Entry, Outcome]


def replay(entries: Sequence[Entry], states: Sequence[State], setting: Setting) -> Outcomes:
    """The outcome of these rival entries and of all below them. No line is followed past a fault."""
    outcomes: Outcomes = {}
    for entry in entries:
        rivals = [other for other in entries if other is not entry]
        outcome = outcomes[entry] = Outcome(entry, rivals, setting, _is_claim(entry, rivals, setting))
        for n in dict.fromkeys(state.n for state in states):
            _play(outcome, [state for state in states if state.n == n])
        following = {each.after(turn): None for each, turns in outcome.played.items() for turn in turns}
        spoilt = setting.spoilt | {fault.state.n for fault in outcome.faults}
        below = Setting(outcome.is_claim, setting.after_claim, entry.move.is_range, spoilt)
        outcomes |= replay(entry.answers, list(following), below)
    return outcomes


def _is_claim(entry: Entry, rivals: list[Entry], setting: Setting) -> bool:
    """Among several tries only the marked one is said to win; the sole answer to a try refutes it."""
    if setting.after_claim or entry.is_premise:
        return False
    if any(other.move.win_mark for other in (entry, *rivals)):
        return bool(entry.move.win_mark)
    return setting.follows_own_claim or not (rivals or entry.move.is_range)


def _play(outcome: Outcome, states: list[State]) -> None:
    """Play an entry in the states of one n."""
    still_open = [state for state in states if not state.position.won]
    if still_open and outcome.is_claim:
        for state in still_open:
            _play_claim(outcome, state)
        return
    if still_open:
        fault = _play_reply(outcome, still_open)
    else:
        over = states[0].position
        fault = Fault(states[0], Flaw.GAME_OVER, f"the game is over, as P{3 - over.mover} has {over.other}")
    # It may have been meant for just those lines that an earlier fault cut off.
    if fault and states[0].n not in outcome.setting.spoilt:
        outcome.faults.append(fault)


def _play_claim(outcome: Outcome, state: State) -> None:
    """One winning turn among those that the entry allows is enough."""
    position, turns = state.position, outcome.entry.move.turns(state.n)
    legal = [turn for turn in turns if not illegality(state, turn)]
    legal.sort(key=lambda turn: not position.after(turn).won)
    if best := next((turn for turn in legal if wins(position, turn)), None):
        outcome.played[state] = [best]
    elif legal:
        outcome.faults.append(Fault(state, Flaw.LOSES, _why_it_fails(position, legal[0])))
    elif not turns:
        outcome.faults.append(Fault(state, Flaw.NO_CARD_FITS, "no card meets its conditions"))
    else:
        took_n = outcome.setting.after_range and state.line[-1][-1] == state.n
        flaw = Flaw.RANGE_TOOK_N if took_n and all(state.n in turn for turn in turns) else Flaw.ILLEGAL
        outcome.faults.append(Fault(state, flaw, illegality(state, turns[0])))


def _play_reply(outcome: Outcome, states: list[State]) -> Fault | None:
    """Each turn that a reply spells out must be legal somewhere; a range needs one legal turn."""
    move, first = outcome.entry.move, states[0]
    turns = move.turns(first.n)
    if move.is_catch_all:
        named = named_by((rival.move for rival in outcome.rivals), first.n)
        turns = [turn for turn in turns if frozenset(turn) not in named]
    possible: set[Turn] = set()
    for state in states:
        if legal := [turn for turn in turns if not illegality(state, turn)]:
            outcome.played[state] = legal
            possible.update(legal)
    for turn in move.named_turns(first.n):
        if turn not in possible:
            return Fault(first, Flaw.ILLEGAL, illegality(first, turn))
    return None if possible else Fault(first, Flaw.NO_CARD_FITS, "none of its cards makes a legal turn")


def named_by(moves: Iterable[Move], n: int) -> set[frozenset[int]]:
    """The sets of cards that these moves stand for, other than by a bare "any card"."""
    return {frozenset(turn) for move in moves if not move.is_catch_all for turn in move.turns(n)}


def wins(position: Position, turn: Turn) -> bool:
    return winner(position.after(turn)) == position.mover


def illegality(state: State, turn: Turn) -> str:
    """Why these cards, in this order, are not a turn; empty if they are."""
    position = state.position
    for index, card in enumerate(turn):
        if not 1 <= card <= state.n:
            return f"there is no card {card}"
        if card not in position.cards or card in turn[:index]:
            return f"card {card} is already taken"
    total = position.own
    for card in turn[:-1]:
        total += card
        if total > position.other:
            return f"card {card} already ends the turn, with {total} against {position.other}"
    total += turn[-1]
    return "" if total > position.other else f"{total} does not pass {position.other}, so the turn goes on"


def finishing_turns(position: Position) -> list[Turn]:
    """The turns that reach the target."""
    return [turn for turn in position.turns() if position.own + sum(turn) >= position.m]


def _why_it_fails(position: Position, turn: Turn) -> str:
    after = position.after(turn)
    totals = f"it makes {after.other} against {after.own}"
    if winner(after) == DRAW:
        return f"{totals} and only draws"
    if finishing := finishing_turns(after):
        cards = min(finishing, key=len)
        return f"{totals} and loses, since P{after.mover} takes {spell(cards)} for {after.own + sum(cards)}"
    cards = next(reply for reply in after.turns() if wins(after, reply))
    return f"{totals} and loses, since P{after.mover} then has a winning game with {spell(cards)}"


def spell(*turns: Turn) -> str:
    """Turns as a table prints them: `2, 1+4, 7`."""
    return ", ".join("+".join(map(str, turn)) for turn in turns)
