"""The audit's rows for a table of moves."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from deludo.core.checks import Check, Reading, Reason
from deludo.games.gale.printed.coverage import Coverage
from deludo.games.gale.printed.repair import Repair, find_repair
from deludo.games.gale.printed.replay import Fault, Flaw, Outcome, Setting, State, replay, spell
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.printed.tree import Entry, MoveCell, MoveTable

RANGE_SLIP = "The range before it includes n, and once that card is taken the answer cannot take it again."


def judge_table(scope: Scope, table: MoveTable) -> list[Check]:
    winner = scope.strategy.winner or 1
    outcomes = replay(table.openings, scope.starts(), Setting.opening(winner))
    checks: list[Check] = []
    line: list[MoveCell] = []
    for cell in table.cells:
        if cell.entry:
            line = [*line[: cell.turn - 1], cell]
            checks.append(_judge_entry(scope, line, outcomes[cell.entry]))
        else:
            checks += _unplaced(scope, cell)
    return checks + Coverage(scope, winner, outcomes, _before_unplaced(table)).checks(table.openings)


def _before_unplaced(table: MoveTable) -> set[Entry]:
    places = {(cell.row, cell.turn - 1) for cell in table.cells if not cell.entry}
    return {cell.entry for cell in table.cells if cell.entry and (cell.row, cell.turn) in places}


def _check(scope: Scope, cell: MoveCell, reason: Reason, *detail: str, part: int = 0, **fields: Any) -> Check:
    row = f"{cell.row}.{cell.sub_row}"
    key = f"row={row},turn={cell.turn}" + (f",part={part}" if part else "")
    place = f"row {cell.row}, sub-row {cell.sub_row}, column {cell.turn}"
    return scope.check(key, place, reason, *detail, cell=(cell.index, cell.turn), **fields)


def _unplaced(scope: Scope, cell: MoveCell) -> Iterator[Check]:
    paragraphs = [text for text in cell.text.splitlines() if text.strip()]
    for part, text in enumerate(paragraphs, 1 if len(paragraphs) > 1 else 0):
        said = f"A move of P{2 - cell.turn % 2}, in a line of play that cannot be told for certain."
        yield _check(scope, cell, Reason.UNPLACED, cell.why_unplaced, part=part, printed=text, statement=said)


def _judge_entry(scope: Scope, line: list[MoveCell], outcome: Outcome) -> Check:
    cell, computed = line[-1], ""
    if faults := outcome.faults_for(scope.judged):
        repair = find_repair(scope, outcome)
        computed = f"{repair} {outcome.entry.move.win_mark}".strip() if repair else ""
        reason = min(faults, key=lambda fault: fault.flaw.value).reason
        detail = [*_explain(scope, faults), *_extent(scope, outcome), *_advice(scope, outcome, repair)]
    elif reached := outcome.played_for(scope.judged):
        reason, detail = Reason.HOLDS, [_merit(outcome, reached), *_extent(scope, outcome)]
    else:
        reason = Reason.AFTER_FAULT
        detail = ["It follows a faulty entry, so there is no position to judge it in."]
    check = _check(scope, cell, reason, *detail, printed=_one_line(cell), statement=_statement(line, outcome))
    return replace(check, computed=computed, readings=tuple(_readings(scope, cell)))


def _one_line(cell: MoveCell) -> str:
    return " ".join(cell.text.splitlines())


def _statement(line: list[MoveCell], outcome: Outcome) -> str:
    before = " | ".join(map(_one_line, line[:-1]))
    when = f"After {before}" if before else "At the start"
    return f"{when}, this is a {'winning' if outcome.is_claim else 'legal'} move for P{2 - len(line) % 2}."


def _readings(scope: Scope, cell: MoveCell) -> Iterator[Reading]:
    yield from scope.range_readings()
    for reading in scope.strategy.readings:
        if reading.printed == cell.text:
            yield Reading(reading.reason, f"Editor's reading, {reading.read}:")
    for alignment in scope.strategy.alignments:
        if alignment.row == cell.row and alignment.turn <= cell.turn:
            yield Reading(alignment.reason, f"Editor's alignment, column {alignment.turn}:")


def _explain(scope: Scope, faults: list[Fault]) -> Iterator[str]:
    """Explain the first fault of each kind."""
    for flaw in Flaw:
        fault = next((fault for fault in faults if fault.flaw is flaw), None)
        if fault and flaw is Flaw.RANGE_TOOK_N:
            yield RANGE_SLIP
        elif fault:
            size = f" for n = {fault.state.n}" if scope.is_family else ""
            when = f"after {spell(*fault.state.line)}" if fault.state.line else "at the start"
            charge = "Not a winning move" if flaw is Flaw.LOSES else "Not playable"
            yield f"{charge}{size} {when}: {fault.why}."


def _merit(outcome: Outcome, reached: list[State]) -> str:
    if not outcome.is_claim:
        return "Legal."
    at_once = all(state.position.won for state in reached)
    return "Legal, and reaches the target." if at_once else "Legal, and wins against any defence."


def _extent(scope: Scope, outcome: Outcome) -> Iterator[str]:
    """For which n the entry holds, and whether a faulty one is right in some of its lines."""
    sizes, last = scope.judged, scope.judged[-1]
    failing = {fault.state.n for fault in outcome.faults}
    sound = {state.n for state in outcome.played} - failing
    if scope.is_family and last in sound:
        first = next(n for n in range(last, 0, -1) if n - 1 not in sound)
        yield f"It holds for n from {first} up to {last}, the last n checked."
    elif scope.is_family and failing.issuperset(sizes):
        yield f"It fails for every n from {sizes[0]} up to {last}, the last n checked."
    elif scope.is_family:
        holding = ", ".join(str(n) for n in sizes if n in sound)
        yield f"Up to {last} it holds for {f'n = {holding}' if holding else 'no n'}."
    if outcome.is_claim and any(state.n in failing and state.n in sizes for state in outcome.played):
        yield "It is right in the other lines that lead here."


def _advice(scope: Scope, outcome: Outcome, repair: Repair | None) -> Iterator[str]:
    if repair and repair.is_winning:
        choice = ", whichever suits the line," if len(repair.alternatives) > 1 else ""
        sizes = f" for n from {scope.judged[0]} up to {scope.judged[-1]}" if scope.is_family else ""
        yield f"{repair}{choice} wins{sizes}."
        return
    if outcome.is_claim:
        yield "No move wins in every line that leads here."
    if repair:
        yield f"{repair} is legal."
