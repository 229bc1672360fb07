"""Whether a strategy has an answer to every reply."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from deludo.core.checks import Check, Verdict
from deludo.games.gale.printed.replay import Case, Outcomes, finishing_turns, illegality, spell, wins
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.printed.tree import Entry
from deludo.games.gale.rules import Turn

_EXAMPLES = 4
_LENIENCE = (
    "A reply of several cards that is not printed counts as answered if the answer printed for its last card,"
    ' or for "any card", wins at once.'
)


@dataclass(frozen=True)
class _Gap:
    """A line that is not followed to the end. `cause` is set where the strategy is not to blame for that."""

    case: Case
    cause: Verdict | None = None


@dataclass(frozen=True)
class Coverage:
    scope: Scope
    winner: int
    outcomes: Outcomes
    before_unplaced: Collection[Entry] = ()  # entries that an unplaced cell may answer
    cut_short: Collection[Entry] = ()  # ends of lines that are already accused of stopping early

    def checks(self, openings: list[Entry]) -> list[Check]:
        """The row for completeness, unless the text offers the moves as mere examples."""
        if self.scope.strategy.coverage == "none":
            return []
        starts = [case for case in self.scope.starts() if case.n in self.scope.judged]
        gaps = [gap for case in starts for gap in self._gaps(case, None, openings)]
        verdict, detail, readings = self._judge(gaps)
        statement = (
            f"P{self.winner} has an answer to every move of P{3 - self.winner}, until the game is won."
        )
        lenience = [_LENIENCE] if self.scope.strategy.is_table else []
        shown = "\n".join([*self.scope.range_readings(), *lenience, *readings])
        return [
            self.scope.check(
                "complete", "as a whole", verdict, statement=statement, detail=detail, readings=shown
            )
        ]

    def _judge(self, gaps: list[_Gap]) -> tuple[Verdict, str, list[str]]:
        if missing := [gap.case for gap in gaps if not gap.cause]:
            detail = self._describe(missing)
            if self.scope.strategy.coverage == "claimed":
                return Verdict.ERRATUM, detail, []
            readings = [
                "As a sketch of the main lines, which the text allows: it need not answer every move.",
                "As a whole strategy: it is incomplete.",
            ]
            return Verdict.AMBIGUOUS, detail, readings
        causes = {gap.cause for gap in gaps}
        if Verdict.UNREADABLE in causes:
            return Verdict.UNREADABLE, "Unplaced entries may hold the only answers that are not found.", []
        if causes:
            return Verdict.UNCHECKED, "A faulty entry stands where the only missing moves would.", []
        sizes = self.scope.judged
        detail = "No move is left unanswered"
        detail += f", for n from {sizes[0]} up to {sizes[-1]}." if self.scope.is_family else "."
        if any(outcome.faults_for(sizes) for outcome in self.outcomes.values()):
            detail += " Faulty entries have rows of their own, and no line is followed past one."
        return Verdict.AGREES, detail, []

    def _describe(self, missing: list[Case]) -> str:
        first = list({case.line: case for case in missing if case.n == missing[0].n}.values())
        examples = "; ".join(map(_with_answer, first[:_EXAMPLES]))
        count = "1 line has" if len(first) == 1 else f"{len(first)} lines have"
        more = f"; and {len(first) - _EXAMPLES} more" if len(first) > _EXAMPLES else ""
        size = f"For n = {first[0].n}, " if self.scope.is_family else ""
        return f"{size}{count} no answer: {examples}{more}."

    def _gaps(self, case: Case, before: Entry | None, entries: Sequence[Entry]) -> Iterator[_Gap]:
        if case.position.won and case.position.mover != self.winner:
            return
        if case.position.mover == self.winner:
            entries = [entry for entry in entries if self.outcomes[entry].is_claim]
            unanswered = [] if entries else [case]
        else:
            unanswered = [case.after(turn) for turn in self._missing_replies(case, entries)]
        if unanswered:
            cause = self._excuse(before, entries)
            yield from (_Gap(later, cause) for later in unanswered)
        for entry in entries:
            for turn in self.outcomes[entry].played.get(case, ()):
                yield from self._gaps(case.after(turn), entry, entry.answers)

    def _excuse(self, before: Entry | None, entries: Sequence[Entry]) -> Verdict | None:
        if before in self.before_unplaced:
            return Verdict.UNREADABLE
        faulty = any(self.outcomes[entry].faults_for(self.scope.judged) for entry in entries)
        return Verdict.UNCHECKED if faulty or (before in self.cut_short and not entries) else None

    def _missing_replies(self, case: Case, entries: Sequence[Entry]) -> Iterator[Turn]:
        printed = {frozenset(turn) for entry in entries for turn in self.outcomes[entry].played.get(case, ())}
        openings = () if case.line else self.scope.strategy.openings
        for turn in case.position.turns():
            if (openings and turn[0] not in openings) or frozenset(turn) in printed:
                continue
            if not (self.scope.strategy.is_table and any(_serves(entry, case, turn) for entry in entries)):
                yield turn


def _serves(entry: Entry, case: Case, turn: Turn) -> bool:
    """Whether an entry for the turn's last card alone, or for "any card", has an answer that wins at once."""
    if turn[-1:] not in entry.move.turns(case.n):
        return False
    later = case.after(turn)
    return any(
        not illegality(later, cards) and later.position.after(cards).won
        for answer in entry.answers
        for cards in answer.move.turns(case.n)
    )


def _with_answer(case: Case) -> str:
    position = case.position
    turns = [] if position.won else finishing_turns(position) or position.turns()
    answer = min((turn for turn in turns if wins(position, turn)), key=len, default=None)
    return f"{spell(*case.line) or 'the start'} ({f'{spell(answer)} wins' if answer else 'nothing wins'})"
