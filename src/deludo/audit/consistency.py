"""Checks a scanned table against itself.

Its relations give a true value to totals whose terms are known, find the figure that breaks them, and are
themselves claims. A table that merely adds up is not thereby right, so its figures stay unchecked.
"""

from collections import ChainMap, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from msgspec.structs import replace

from deludo.audit.judged import Judged
from deludo.audit.numbers.compare import Habit, compare, fits
from deludo.audit.numbers.judge import outcome
from deludo.audit.numbers.truths import Truth
from deludo.audit.relations import (
    Interval,
    Relation,
    RelationKind,
    find_relations,
    interval_of,
    overlap,
    read_figures,
)
from deludo.core.checks import Check, Reason, Verdict
from deludo.core.exact import Exact
from deludo.tables.layouts import Position

_MOST_TERMS_SHOWN = 40
_MOST_DIGITS = 30


class BookTable:
    """The judged figures of all the columns of one printed table, by their positions in it."""

    def __init__(self, name: str, cells: Sequence[Judged], wholes: set[Exact]) -> None:
        """`wholes` are the numbers of all cases in its game, which a total may give without being a sum."""
        self.name, self.wholes = name, wholes
        self.cells: dict[Position, Judged] = {}
        known, unknown, places = {}, [], []
        for each in cells:
            if each.printed and (in_book := each.printed.slot.in_book):
                self.cells[in_book.position] = each
                places.append(in_book)
                if each.figure and not each.figure.relation:
                    known[in_book.position] = each.figure
                else:
                    unknown.append((each.printed.slot.cell, in_book))
        self.figures = read_figures(unknown) | known
        # A lone column that a game explains has nothing to be checked against.
        related = self.figures if unknown or len({each.check.item for each in cells}) > 1 else {}
        self._intervals = {at: self._interval(at) for at in related}
        self.relations = find_relations(places, related, self._intervals)
        self._relations_of: dict[Position, list[Relation]] = defaultdict(list)
        for relation in self.relations:
            for position in relation.positions:
                self._relations_of[position].append(relation)
        self._failing = {each for each in self.relations if not each.holds(self._intervals)}

    def judge_unknown_figures(self) -> None:
        """Give a verdict to each figure that no game explains, where the other figures settle it."""
        for relation in self.relations:
            terms = [self.cells[at].truth for at in relation.parts]
            is_sum = relation.kind is not RelationKind.RESTATEMENT
            if is_sum and None not in terms and self._is_unjudged(relation.result):
                self._judge(relation.result, sum(terms), relation)
        for relation in self.relations:
            if relation in self._failing and not any(map(self._does_not_fit, relation.positions)):
                repairs = {at: self._repair(at) for at in relation.positions if self._is_unjudged(at)}
                possible = [(at, repair) for at, repair in repairs.items() if repair]
                if len(possible) == 1:
                    [(position, (low, high))] = possible
                    self._judge(position, _roundest(low, high), relation, is_exact=low == high)

    def _interval(self, position: Position) -> Interval:
        """Odds are taken as rounded, unless a game has shown them to be exact."""
        figure = self.figures[position]
        if figure.notation == "odds" and self.cells[position].check.reason in (
            Reason.EXACT,
            Reason.UNREDUCED,
        ):
            return figure.value, figure.value
        return interval_of(figure)

    def _is_unjudged(self, position: Position) -> bool:
        return self.cells[position].check.reason is Reason.NOT_UNDERSTOOD

    def _does_not_fit(self, position: Position) -> bool:
        return not (self.cells[position].agrees or self._is_unjudged(position))

    def _repair(self, position: Position) -> Interval | None:
        """Find the values of one figure that would mend what fails round it, and break nothing else."""
        own = self._relations_of[position]
        suspects = {at for relation in own if relation in self._failing for at in relation.positions}
        near = {relation for at in suspects for relation in self._relations_of[at]}
        if not (near & self._failing) <= set(own):
            return None
        repair = overlap([each.implied(position, self._intervals) for each in own])
        if repair and self.figures[position].notation == "integer":
            repair = overlap([(Fraction(ceil(repair[0])), Fraction(floor(repair[1])))])
        return repair

    def _judge(self, position: Position, truth: Exact, relation: Relation, is_exact: bool = True) -> None:
        figure, cell = self.figures[position], self.cells[position]
        statement = relation.kind.value.capitalize() if position == relation.result else ""
        gives_all_cases = relation.kind is RelationKind.TOTAL and figure.value in {1, *self.wholes}
        if gives_all_cases and not fits(figure, truth):
            truth, statement = figure.value, "All the cases, whether the table lists them or not"
        elif relation not in self._failing and all(self.cells[at].agrees for at in relation.parts):
            truth = truth if fits(figure, truth) else figure.value  # It sums the figures as they are rounded.
        if figure.notation in ("odds", "one in") or (figure.notation == "integer" and not is_exact):
            figure = figure.loosened(round_numbers=False)
        fields = outcome(compare(figure, truth, Habit.UNKNOWN), Truth(truth, ()))
        if fields["reason"].verdict is not Verdict.AGREES and relation not in self._failing:
            fields["sentences"] += ("It follows from the figures that are printed.",)
        fields["statement"] = statement or "What the table's other figures make it"
        fields["computed_exact"] = fields["computed_exact"] if is_exact else ""
        if not (is_exact or fits(figure, truth)) and abs((figure.in_units(truth) or 1) % 10) == 0:
            fields["computed"] = (
                f"about {fields['computed']}"  # The other figures do not give its last digits.
            )
        check = replace(cell.check, **fields)
        self.cells[position] = Judged(check, figure=figure, truth=truth, printed=cell.printed)

    def contradictions(self, position: Position) -> list[Relation]:
        """List the relations that fail as they are printed, and would hold if this figure were right."""
        failing = (each for each in self._relations_of[position] if each in self._failing)
        return [each for each in failing if self._holds_if_right(each, position)]

    def is_borne_out(self, position: Position) -> bool:
        """Whether other figures fit this one as it is printed, and would not fit the right value."""
        holding = (each for each in self._relations_of[position] if each not in self._failing)
        return not all(self._holds_if_right(each, position) for each in holding)

    def _holds_if_right(self, relation: Relation, position: Position) -> bool:
        truth = Fraction(self.cells[position].truth)
        low, high = self._intervals[position]
        # A value that was worked from rounded figures is no finer than the figure that it mends.
        slack = 0 if self.cells[position].check.computed_exact else high - low
        return relation.holds(ChainMap({position: (truth - slack, truth + slack)}, self._intervals))

    def claims(self) -> Iterator[Judged]:
        """Yield a claim for each series that holds, and for each failure with no culprit."""
        series: dict[tuple[RelationKind, Position], list[Relation]] = defaultdict(list)
        for relation in self.relations:
            if any(map(self._is_unjudged, relation.positions)):
                series[relation.kind, relation.series].append(relation)
        for relations in series.values():
            failing = [each for each in relations if each in self._failing]
            for each in failing:
                if not any(map(self._does_not_fit, each.positions)):
                    why = "One of these figures is off, or the table means more than it says."
                    yield self._claim(each, Reason.INCONSISTENT, why)
            if not failing:
                why = "the table agrees with itself, which does not make it right"
                yield self._claim(relations[-1], Reason.HOLDS, why)

    def _claim(self, relation: Relation, reason: Reason, sentence: str) -> Judged:
        result, figure = self.cells[relation.result].check, self.figures[relation.result]
        terms = [self.cells[at].check.printed for at in relation.parts]
        terms = terms if len(terms) <= _MOST_TERMS_SHOWN else [terms[0], "...", terms[-1]]
        joint = ", or " if relation.kind is RelationKind.RESTATEMENT else " = "
        printed = f"{' + '.join(terms)}{joint}"
        nominal = {at: (self.figures[at].value,) * 2 for at in relation.parts}
        implied = sum(relation.implied(relation.result, nominal), Fraction()) / 2
        figure = figure.loosened(round_numbers=False) if relation.kind is RelationKind.RESTATEMENT else figure
        row, column = relation.result
        key = f"{relation.kind.name.lower()}={row + 1},{column + 1}"
        key += f",with={relation.parts[-1][1] + 1}" if relation.kind is RelationKind.RESTATEMENT else ""
        return Judged(
            Check(
                id=f"{result.source}/{self.name}/{key}",
                source=result.source,
                locator=result.locator,
                kind="claim",
                item=self.name,
                printed=printed + result.printed,
                statement=f"That {result.printed} is {relation.kind.value}",
                computed=printed + (result.printed if reason is Reason.HOLDS else figure.write(implied)),
                verdict=reason.verdict,
                reason=reason,
                sentences=(sentence,),
                passage=result.passage,
            )
        )


def _roundest(low: Fraction, high: Fraction) -> Fraction:
    """Return a number of the fewest digits near the middle, so as to claim no more than is known."""
    middle = (low + high) / 2
    rounded = (round(middle, places) for places in range(-_MOST_DIGITS, _MOST_DIGITS) if low < high)
    return next((each for each in rounded if abs(each - middle) <= (high - low) / 4), middle)
