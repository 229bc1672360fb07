"""Finds what a table says of itself, with no model of its game: totals, running totals and restatements.

A printed figure stands for an interval, since it may be rounded or cut short. The arithmetic is exact.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import reduce
from itertools import combinations, pairwise, permutations
from operator import add
from typing import NamedTuple

from deludo.documents.sheet import Cell
from deludo.notation import Figure, Style, infer_decimal_mark
from deludo.notation.figure import FAR, within
from deludo.notation.headings import read_heading
from deludo.notation.reader import read_if_able
from deludo.notation.style import NO_HEADING
from deludo.tables.layouts import Position, is_total
from deludo.tables.slots import InBook

Interval = tuple[Fraction, Fraction]
Intervals = Mapping[Position, Interval]
Strip = dict[int, Position]
"""The figures of a column by their rows, or those of a row by their columns."""

_ZERO, _ONE = (Fraction(0), Fraction(0)), (Fraction(1), Fraction(1))
_HALF = Fraction(1, 2)
_ROUGH, _SHARP = Fraction(3, 2), Fraction(27, 25)
_SAMPLE = 200
_MOST_STRIPS = 12
_FEWEST_TELLING = 3
_SHARES = ("per cent", "per mille", "parts", "odds", "one in", "fraction")


class RelationKind(Enum):
    """The value says what a relation's result is."""

    TOTAL = "the total of its column or row"
    RUNNING_TOTAL = "the running total"
    RESTATEMENT = "the same quantity in another form"


class Relation(NamedTuple):
    """The `result` is the sum of the `parts`, or that sum's complement, times `scale`.

    The relations of one pair of columns have the same `series`.
    """

    kind: RelationKind
    parts: tuple[Position, ...]
    result: Position
    series: Position
    scale: Interval = _ONE
    is_complement: bool = False

    @property
    def positions(self) -> tuple[Position, ...]:
        return *self.parts, self.result

    def implied(self, target: Position, intervals: Intervals) -> Interval:
        """Return what the target would have to be, given the other figures."""
        others = [intervals[at] for at in self.parts if at != target]
        low, high = (reduce(add, ends) for ends in zip(*others or [_ZERO], strict=True))
        if target == self.result:
            low, high = (1 - high, 1 - low) if self.is_complement else (low, high)
            return (low, high) if self.scale is _ONE else (low * self.scale[0], high * self.scale[1])
        least, most = intervals[self.result][0] / self.scale[1], intervals[self.result][1] / self.scale[0]
        least, most = (1 - most, 1 - least) if self.is_complement else (least, most)
        return least - high, most - low

    def holds(self, intervals: Intervals) -> bool:
        return overlap([self.implied(self.result, intervals), intervals[self.result]]) is not None


def overlap(intervals: Sequence[Interval]) -> Interval | None:
    low, high = max(each[0] for each in intervals), min(each[1] for each in intervals)
    return (low, high) if low <= high else None


def interval_of(figure: Figure) -> Interval:
    """Return the values that may have been rounded, or cut short, to this figure."""
    value = figure.value
    if figure.notation in ("odds", "one in"):
        figure = figure.loosened().suited_to(value)
    if not figure.approximate:
        return value, value
    # A notation such as odds has uneven units, so the size of one is measured at this value.
    nudge = (value * (1 - value) or Fraction(1)) / 10**9
    here, further = figure.in_units(value), figure.in_units(value + nudge)
    if here is None or further is None or here == further:
        return value, value
    unit = nudge / (further - here) * (-1 if value < 0 else 1)
    ends = value - unit * (1 if figure.reach else _HALF), value + unit
    return min(ends), max(ends)


def read_figures(printed: Sequence[tuple[Cell, InBook]]) -> dict[Position, Figure]:
    """Read figures of which nothing is known but their headings. Bounds and damaged cells are left out."""
    mark = infer_decimal_mark((cell.meant for cell, _ in printed), whole=False) or "."
    figures = {}
    for cell, in_book in printed:
        heading = next(filter(any, map(read_heading, (in_book.heading, in_book.label))), NO_HEADING)
        style = Style(cell.decimal_mark or mark, heading=heading)
        figure = None if cell.damage else read_if_able(cell.meant, style)
        if figure and not figure.relation:
            figures[in_book.position] = figure
    return figures


def has_relations(printed: Sequence[tuple[Cell, InBook]]) -> bool:
    """Whether a table of no known game says anything of itself that can be checked."""
    figures = read_figures(printed)
    intervals = {at: interval_of(figure) for at, figure in figures.items()}
    return bool(find_relations([in_book for _, in_book in printed], figures, intervals))


def find_relations(
    places: Sequence[InBook], figures: Mapping[Position, Figure], intervals: Intervals
) -> list[Relation]:
    """Find the relations that hold down the table's columns or along its rows, but for a few slips."""
    found: list[Relation] = []
    for axis in (0, 1):
        totals = {each.position for each in places if is_total(each.heading if axis else each.label)}
        strips: dict[int, Strip] = defaultdict(dict)
        for position in sorted(each.position for each in places):
            strips[position[1 - axis]][position[axis]] = position
        sums = [each for strip in strips.values() for each in _totals([*strip.values()], totals, intervals)]
        # A column that is headed "Total" may as well hold the totals of dice.
        failing = sum(not each.holds(intervals) for each in sums)
        found += sums if axis == 0 or failing <= max(1, len(sums) // 3) else []
        terms = figures.keys() - totals
        bodies = [{n: at for n, at in strip.items() if at in terms} for strip in strips.values()]
        bodies = [body for body in bodies if len(body) >= _FEWEST_TELLING]
        if len(bodies) <= _MOST_STRIPS:
            for one, other in permutations(bodies, 2):
                if figures[next(iter(one.values()))].notation != "odds":  # They are too rough to show a sum.
                    found += _running_totals(one, other, intervals)
            for one, other in combinations(bodies, 2):
                found += _restatements(one, other, figures, intervals)
    return found


def _totals(strip: list[Position], totals: set[Position], intervals: Intervals) -> Iterator[Relation]:
    """A total sums the figures since the last total, or all before it. One that is far off is no sum."""
    for end, total in enumerate(strip):
        if total not in totals:
            continue
        start = max((n + 1 for n in range(end) if strip[n] in totals), default=0)
        runs = (strip[start:end], [at for at in strip[:end] if at not in totals])
        tried = [Relation(RelationKind.TOTAL, tuple(run), total, total) for run in runs if run[1:]]
        tried = [each for each in tried if all(at in intervals for at in each.positions)]
        for each in sorted(tried, key=lambda each: not each.holds(intervals))[:1]:
            summed, stated = each.implied(total, intervals)[1], intervals[total][1]
            largest = max(intervals[at][1] for at in each.parts)
            # One slip may make a sum ten times too large, but a mean or a count of rows is smaller still.
            is_plausible = summed > stated > summed - largest or largest < stated < 10 * summed
            if is_plausible or within(FAR, summed, stated):
                yield each


def _running_totals(terms: Strip, sums: Strip, intervals: Intervals) -> list[Relation]:
    rows = [n for n in terms if n in sums]
    # Sums rise or fall throughout, but for a slip or two.
    rises = sum(intervals[sums[a]] < intervals[sums[b]] for a, b in pairwise(rows[:20]))
    falls = sum(intervals[sums[a]] > intervals[sums[b]] for a, b in pairwise(rows[:20]))
    if min(rises, falls) > 2 or max(rises, falls) < _FEWEST_TELLING:
        return []
    order = rows if rises > falls else rows[::-1]
    series = sums[order[0]]
    steps = [
        Relation(RelationKind.RUNNING_TOTAL, (sums[a], terms[b]), sums[b], series) for a, b in pairwise(order)
    ]
    holding, failing = [], 0
    for step in steps[:_SAMPLE]:
        if step.holds(intervals):
            holding.append(step)
        elif (failing := failing + 1) > max(2, len(steps[:_SAMPLE]) // 5):
            return []
    # A step tells nothing if its term is lost in the rounding of the sums.
    telling = (step for step in holding if not overlap([intervals[step.parts[0]], intervals[step.result]]))
    if len({intervals[step.parts[1]] for step in telling}) < _FEWEST_TELLING:
        return []
    first = Relation(RelationKind.RUNNING_TOTAL, (terms[order[0]],), series, series)
    return [first, *steps] if first.holds(intervals) or steps[0] not in holding else steps


def _restatements(
    one: Strip, other: Strip, figures: Mapping[Position, Figure], intervals: Intervals
) -> list[Relation]:
    """Two columns restate each other if one is a share, and the other is in proportion to it."""
    pairs = [(one[n], other[n]) for n in one if n in other]
    pairs = [pair for pair in pairs if all(intervals[at][0] > 0 for at in pair)]
    if len(pairs) < _FEWEST_TELLING:
        return []
    if not all(_may_be_share(figures[share]) for share, _ in pairs[:_FEWEST_TELLING]):
        pairs = [(share, result) for result, share in pairs]
    if not all(_may_be_share(figures[share]) for share, _ in pairs[:_FEWEST_TELLING]):
        return []
    for is_complement in (False, True):
        # Equal pairs, as a symmetrical table has, tell no more than one.
        distinct = dict.fromkeys((intervals[a], intervals[b]) for a, b in pairs)
        ratios = [_ratio(share, result, is_complement) for share, result in distinct]
        # No table gives one thing twice in one form, so such a column is an observation or an estimate.
        is_alike = len({figures[at].notation for at in pairs[0]}) == 1 and not is_complement
        if (scale := _common_ratio(ratios)) and not (is_alike and overlap([scale, _ONE])):
            kind, series = RelationKind.RESTATEMENT, pairs[0][1]
            return [Relation(kind, (share,), result, series, scale, is_complement) for share, result in pairs]
    return []


def _common_ratio(ratios: Sequence[Interval]) -> Interval | None:
    """Find a ratio that nearly all share. It takes four narrow ones to show that a fifth is off."""
    by_width = sorted(ratios, key=lambda each: each[1] / each[0])
    seeds = [_ONE, *by_width[:_FEWEST_TELLING]]
    seed = max(seeds, key=lambda seed: sum(bool(overlap([each, seed])) for each in ratios))
    agreeing = [each for each in by_width if overlap([each, seed])]
    failing = len(ratios) - len(agreeing)
    # A ratio of 1 was not fitted to the figures, so it needs fewer of them, and rougher ones will do.
    widest, head_start = (_ROUGH, 1) if seed is _ONE else (_SHARP, 0)
    telling = head_start + sum(high < widest * low for low, high in agreeing)
    is_borne_out = telling >= max(_FEWEST_TELLING, (_FEWEST_TELLING + 1) * failing) and failing <= max(
        1, len(ratios) // 5
    )
    return overlap([seed, *agreeing]) if is_borne_out else None


def _may_be_share(figure: Figure) -> bool:
    return figure.notation in _SHARES or (figure.notation in ("decimal", "scientific") and figure.value < 1)


def _ratio(share: Interval, result: Interval, is_complement: bool) -> Interval:
    tiny = Fraction(1, 10**60)
    low, high = (max(1 - share[1], tiny), max(1 - share[0], tiny)) if is_complement else share
    return result[0] / high, result[1] / low
