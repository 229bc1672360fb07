"""Tries one proposal on a candidate, exactly, and weighs the evidence for it. Evidence is counted in bits."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from math import comb, log2

from msgspec import Struct
from msgspec.structs import replace

from deludo.audit.hypotheses import explained_by
from deludo.core.dataset import Convention, Keys
from deludo.core.exact import Exact
from deludo.notation import Figure
from deludo.recognise.cases import Cases
from deludo.recognise.index import as_float
from deludo.recognise.sieve import Proposal
from deludo.recognise.styles import ColumnStyle
from deludo.tables.labelling import Label
from deludo.tables.layouts import Candidate, LabelledFigure

# Once one figure of a smooth run matches, the next has only about so many gaps' room to miss in.
_GAPS_OF_ROOM = 4
_MOST_BITS = 40


class Compared(Struct, frozen=True, gc=False):
    """`keys` and `truths` have one member for each value of the label, and none if it has no true value.

    A misfit that `is_excusable`, by its label or by a convention of the game, tells nothing either way.
    """

    entry: LabelledFigure
    figure: Figure | None = None
    keys: Sequence[Keys] = ()
    truths: Sequence[Exact] = ()
    fits: bool = False
    is_excusable: bool = False

    @property
    def is_misfit(self) -> bool:
        return bool(self.figure and not self.fits and not self.is_excusable)


class Match(Struct, frozen=True, eq=False, dict=True):
    """`order` takes a label's keys to the dataset's. `cost` is the bits of all that had to be guessed."""

    candidate: Candidate
    proposal: Proposal
    style: ColumnStyle
    order: tuple[int, ...]
    cost: float
    cells: Sequence[Compared] = ()

    @cached_property
    def fitting(self) -> list[Compared]:
        return [cell for cell in self.cells if cell.fits]

    @cached_property
    def misfits(self) -> list[Compared]:
        return [cell for cell in self.cells if cell.is_misfit]

    @cached_property
    def telling(self) -> list[float]:
        """The bits of each figure that fits and is no 0, no 1 and no repetition."""
        bits, seen = [], set()
        earlier: list[float] = []
        for figure in (cell.figure for cell in self.fitting if cell.figure):
            terms = figure.value.as_integer_ratio()
            if terms not in seen and (surprise := _surprise(figure, earlier, self)):
                bits.append(surprise)
            seen.add(terms)
            earlier.append(as_float(figure.value))
        return bits

    @cached_property
    def evidence(self) -> float:
        """The bits of evidence, minus the cost of the guesses and of choosing which figures are slips."""
        repeated = sum(len(cell.keys) for cell in self.fitting if all(cell.truths)) - len(self.telling)
        slips = log2(comb(len(self.fitting) + len(self.misfits), len(self.misfits)))
        return sum(self.telling) + min(repeated, len(self.telling)) - slips - self.cost


def compared(match: Match, entries: Sequence[LabelledFigure], cases: Cases) -> Match:
    """Compare these entries, and excuse the misfits that the audit will doubt."""
    tried = replace(match, cells=[_compare(match, each, cases) for each in entries])
    if not (tried.misfits and 2 * len(tried.fitting) >= len(tried.misfits) and tried.telling[1:]):
        return tried
    dataset, measure = match.proposal.dataset, match.proposal.measure

    def fits_under(convention: Convention, cell: Compared) -> bool:
        rows = ({**(cases.row(dataset, keys) or {}), **convention.values(*keys)} for keys in cell.keys)
        truths = [measure.of(row) for row in rows]
        return cell.fits if truths == cell.truths else _fits(match.style, cell.figure, truths)

    excused = {cell.entry.position for cell in _out_of_place(tried)}
    for convention in dataset.clues.conventions:
        misfits = [cell for cell in tried.misfits if cell.entry.position not in excused]
        excused |= {
            cell.entry.position for cell in explained_by(convention, misfits, tried.fitting, fits_under)
        }
    cells = [
        replace(cell, is_excusable=True) if cell.entry.position in excused else cell for cell in tried.cells
    ]
    return replace(tried, cells=cells) if excused else tried


def _out_of_place(match: Match) -> Iterator[Compared]:
    """Yield the misfits past the possible cases, and those in a grid's line that mostly fails."""
    for cells in (match.cells, match.cells[::-1]):
        yield from (cell for cell in takewhile(lambda cell: not any(cell.truths), cells) if cell.is_misfit)
    if not match.candidate.is_grid:
        return
    for axis in (0, 1):
        lines: dict[int, list[Compared]] = {}
        for cell in match.cells:
            lines.setdefault(cell.entry.position[axis], []).append(cell)
        for line in lines.values():
            failing = [cell for cell in line if cell.is_misfit]
            yield from failing if len(failing) > 2 and 2 * len(failing) > len(line) else ()


def in_order(label: Label, order: Sequence[int]) -> Iterator[Keys]:
    for last in (label.keys[-1], *label.others):
        keys = (*label.keys[:-1], last)
        yield tuple([keys[at] for at in order])


def precision(figure: Figure) -> int:
    """Count the like figures that there are of about its size."""
    if figure.notation not in ("fraction", "odds") or figure.approximate:
        return abs(figure.units)
    above, below = figure.value.as_integer_ratio()
    if figure.notation == "odds" and above != below:
        below -= above
    return max(abs(above * below), min(abs(figure.units), below**2))


def _compare(match: Match, entry: LabelledFigure, cases: Cases) -> Compared:
    if not (label := entry.label):
        return Compared(entry)
    proposal = match.proposal
    keys = [proposal.keys(each) for each in in_order(label, match.order)]
    rows = [cases.row(proposal.dataset, each) for each in keys]
    truths = [proposal.measure.of(row) for row in rows if row]
    if len(truths) < len(rows):
        return Compared(entry)
    figure = None if entry.token.cell.damage else match.style.figure(entry.text)
    is_excusable = label.says_more or bool(label.bound and not match.candidate.are_bounds)
    return Compared(entry, figure, keys, truths, _fits(match.style, figure, truths), is_excusable)


def _fits(style: ColumnStyle, figure: Figure | None, truths: Sequence[Exact]) -> bool:
    """A figure for several keys is right for each, or for all together."""
    if not figure:
        return False
    is_sum = len(truths) > 1 and style.fits(figure, sum(truths))
    return is_sum or all(style.fits(figure, truth) for truth in truths)


def _surprise(figure: Figure, earlier: Sequence[float], match: Match) -> float:
    """The bits that it would take to guess the figure from those before it."""
    steps, signed = float(min(precision(figure), 2**100)), as_float(figure.value)
    above, below = figure.value.as_integer_ratio()
    if figure.relation or abs(above) in (0, below) or steps < 2:
        return 0
    if not 0 < (value := abs(signed)) < float("inf"):
        return _MOST_BITS  # It is past the range of floats, so it has very many digits.
    size = min(value, abs(below - abs(above)) / below) if match.proposal.measure.is_chance else value
    # The nines of 0.9998 tell nothing, but odds of 5000 to 1 on are as precise as those against.
    room = per_size = steps if figure.notation == "odds" else steps * size / value
    if earlier and size:
        room *= min(1, _GAPS_OF_ROOM * abs(signed - earlier[-1]) / size)
    if earlier[1:] and size and figure.approximate and not match.style.is_proportion:
        # Any smooth curve that starts alike goes on alike, to a few places.
        bend = abs(signed - 2 * earlier[-1] + earlier[-2])
        room = min(room, max(per_size * bend / size, 0.5))
    return log2(1 + 2 * min(room, 2**_MOST_BITS))
