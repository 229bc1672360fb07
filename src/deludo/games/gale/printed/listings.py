"""The audit's rows for a listing of whole games in brackets."""

from deludo.core.checks import Check, Verdict
from deludo.games.gale.printed.coverage import Coverage
from deludo.games.gale.printed.repair import find_repair
from deludo.games.gale.printed.replay import Flaw, Outcome, Outcomes, Setting, finishing_turns, replay, spell
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.printed.tree import Entry, Line, Listing
from deludo.games.gale.rules import Position, Turn


def judge_listing(scope: Scope, listing: Listing) -> list[Check]:
    winner, then = listing.winner, scope.strategy.then
    outcomes = replay(listing.openings, scope.starts(), Setting.opening(winner))
    statement = f"Every turn is legal, each of P{winner}'s keeps the win, and the last one wins the game."
    if then:
        statement = f"These turns are legal, and P{winner} then wins the game by taking {spell(then)}."
    checks: list[Check] = []
    origins: dict[Entry, Check] = {}
    cut_short: set[Entry] = set()
    for row, line in enumerate(listing.lines, 1):
        check = scope.check(
            f"row={row}",
            f"line {row}",
            Verdict.ERRATUM,
            printed=line.text,
            statement=statement,
            cell=f"{row},1",
        )
        checks.append(check)
        faulty = next((entry for entry in line.entries if outcomes[entry].faults), None)
        if faulty:
            check.computed, check.detail = _mend(scope, line, outcomes[faulty])
            if origins.setdefault(faulty, check) is not check:
                check.verdict, check.follows_from = Verdict.CARRIED, origins[faulty].id
        elif (end := _end(scope, line, outcomes)).won and end.mover == winner:
            check.detail = f"It is P{3 - winner} who wins, with {end.other} against {end.own}."
        elif end.won:
            check.verdict = Verdict.AGREES
            check.detail = f"P{winner} wins with {end.other} against {end.own}."
        else:
            cut_short.add(line.entries[-1])
            check.detail = f"The line stops at {end.other} against {end.own}, short of {end.m}."
            if end.mover == winner and (finishing := finishing_turns(end)):
                check.computed = _brackets([*line.turns, min(finishing, key=len)])
    return checks + Coverage(scope, winner, outcomes, cut_short=cut_short).checks(listing.openings)


def _end(scope: Scope, line: Line, outcomes: Outcomes) -> Position:
    return outcomes[line.entries[-1]].played_for(scope.judged)[0].position


def _mend(scope: Scope, line: Line, outcome: Outcome) -> tuple[str, str]:
    """The line with its first faulty turn mended, and what is wrong with that turn."""
    fault = outcome.faults[0]
    index = len(fault.case.line)
    detail = f"Turn {index + 1}, {_brackets([line.turns[index]])}: {fault.why}."
    if fault.flaw is Flaw.GAME_OVER:
        return _brackets(line.turns[:index]), detail
    repair = find_repair(scope, outcome)
    if not repair:
        return "", f"{detail} No turn wins here."
    turn = tuple(card.number for card in repair.alternatives[0])
    rest = [] if fault.case.position.after(turn).won else line.turns[index + 1 :]
    detail += f" {_brackets([turn])} {'wins' if repair.is_winning else 'is legal'}."
    return _brackets([*line.turns[:index], turn, *rest]), detail


def _brackets(turns: list[Turn]) -> str:
    return " ".join(f"( {'  '.join(map(str, turn))} )" for turn in turns)
