"""The audit's rows for a table of moves."""

from collections.abc import Iterator

from deludo.core.checks import Check, Verdict
from deludo.games.gale.printed.coverage import Coverage
from deludo.games.gale.printed.repair import Repair, find_repair
from deludo.games.gale.printed.replay import Case, Fault, Flaw, Outcome, Setting, replay, spell
from deludo.games.gale.printed.scope import Scope
from deludo.games.gale.printed.tree import Cell, Entry, Table

RANGE_SLIP = "The range before it includes n, and once that card is taken the answer cannot take it again."


def judge_table(scope: Scope, table: Table) -> list[Check]:
    winner = scope.strategy.winner or 1
    outcomes = replay(table.openings, scope.starts(), Setting.opening(winner))
    checks: list[Check] = []
    line: list[Cell] = []
    for cell in table.cells:
        if cell.entry:
            line = [*line[: cell.turn - 1], cell]
            checks.append(_judge_entry(scope, line, outcomes[cell.entry]))
        else:
            checks += _unplaced(scope, cell)
    return checks + Coverage(scope, winner, outcomes, _before_unplaced(table)).checks(table.openings)


def _before_unplaced(table: Table) -> set[Entry]:
    places = {(cell.row, cell.turn - 1) for cell in table.cells if not cell.entry}
    return {cell.entry for cell in table.cells if cell.entry and (cell.row, cell.turn) in places}


def _check(scope: Scope, cell: Cell, verdict: Verdict, part: int = 0, **columns: str) -> Check:
    row = f"{cell.row}.{cell.sub_row}"
    key = f"row={row},turn={cell.turn}" + (f",part={part}" if part else "")
    place = f"row {cell.row}, sub-row {cell.sub_row}, column {cell.turn}"
    return scope.check(key, place, verdict, cell=f"{cell.index},{cell.turn}", **columns)


def _unplaced(scope: Scope, cell: Cell) -> Iterator[Check]:
    paragraphs = [text for text in cell.text.splitlines() if text.strip()]
    for part, text in enumerate(paragraphs, 1 if len(paragraphs) > 1 else 0):
        statement = f"A move of P{2 - cell.turn % 2}, in a line of play that cannot be told for certain."
        yield _check(
            scope,
            cell,
            Verdict.UNREADABLE,
            part,
            printed=text,
            statement=statement,
            detail=cell.unplaced_because,
        )


def _judge_entry(scope: Scope, line: list[Cell], outcome: Outcome) -> Check:
    cell, computed = line[-1], ""
    if faults := outcome.faults_for(scope.judged):
        repair = find_repair(scope, outcome)
        computed = f"{repair} {outcome.entry.move.win_mark}".strip() if repair else ""
        verdict = Verdict.ERRATUM
        detail = [*_explain(scope, faults), _extent(scope, outcome), _advice(scope, outcome, repair)]
    elif reached := outcome.played_for(scope.judged):
        verdict = Verdict.AGREES
        detail = [_merit(outcome, reached), _extent(scope, outcome)]
    else:
        verdict = Verdict.UNCHECKED
        detail = ["It follows a faulty entry, so there is no position to judge it in."]
    return _check(
        scope,
        cell,
        verdict,
        printed=_one_line(cell),
        statement=_statement(line, outcome),
        computed=computed,
        detail=" ".join(filter(None, detail)),
        readings="\n".join(_readings(scope, cell)),
    )


def _one_line(cell: Cell) -> str:
    return " ".join(cell.text.splitlines())


def _statement(line: list[Cell], outcome: Outcome) -> str:
    before = " | ".join(map(_one_line, line[:-1]))
    when = f"After {before}" if before else "At the start"
    return f"{when}, this is a {'winning' if outcome.is_claim else 'legal'} move for P{2 - len(line) % 2}."


def _readings(scope: Scope, cell: Cell) -> Iterator[str]:
    yield from scope.range_readings()
    for reading in scope.strategy.readings:
        if reading.printed == cell.text:
            yield f"Editor's reading, {reading.read}: {reading.reason}"
    for alignment in scope.strategy.alignments:
        if alignment.row == cell.row and alignment.turn <= cell.turn:
            yield f"Editor's alignment, column {alignment.turn}: {alignment.reason}"


def _explain(scope: Scope, faults: list[Fault]) -> Iterator[str]:
    """The first fault of each kind."""
    for flaw in Flaw:
        fault = next((fault for fault in faults if fault.flaw is flaw), None)
        if fault and flaw is Flaw.RANGE_TOOK_N:
            yield RANGE_SLIP
        elif fault:
            size = f" for n = {fault.case.n}" if scope.is_family else ""
            when = f"after {spell(*fault.case.line)}" if fault.case.line else "at the start"
            charge = "Not a winning move" if flaw is Flaw.LOSES else "Not playable"
            yield f"{charge}{size} {when}: {fault.why}."


def _merit(outcome: Outcome, reached: list[Case]) -> str:
    if not outcome.is_claim:
        return "Legal."
    at_once = all(case.position.won for case in reached)
    return "Legal, and reaches the target." if at_once else "Legal, and wins against any defence."


def _extent(scope: Scope, outcome: Outcome) -> str:
    """For which n the entry holds, and whether a faulty one is right in some of its lines."""
    sizes, last = scope.judged, scope.judged[-1]
    failing = {fault.case.n for fault in outcome.faults}
    sound = {case.n for case in outcome.played} - failing
    sentences = []
    if scope.is_family and last in sound:
        first = next(n for n in range(last, 0, -1) if n - 1 not in sound)
        sentences.append(f"It holds for n from {first} up to {last}, the last n checked.")
    elif scope.is_family and failing.issuperset(sizes):
        sentences.append(f"It fails for every n from {sizes[0]} up to {last}, the last n checked.")
    elif scope.is_family:
        holding = ", ".join(str(n) for n in sizes if n in sound)
        sentences.append(f"Up to {last} it holds for {f'n = {holding}' if holding else 'no n'}.")
    if outcome.is_claim and any(case.n in failing and case.n in sizes for case in outcome.played):
        sentences.append("It is right in the other lines that lead here.")
    return " ".join(sentences)


def _advice(scope: Scope, outcome: Outcome, repair: Repair | None) -> str:
    if not repair or not repair.is_winning:
        lost = "No move wins in every line that leads here." if outcome.is_claim else ""
        return f"{lost} {repair} is legal.".strip() if repair else lost
    choice = ", whichever suits the line," if len(repair.alternatives) > 1 else ""
    sizes = f" for n from {scope.judged[0]} up to {scope.judged[-1]}" if scope.is_family else ""
    return f"{repair}{choice} wins{sizes}."
