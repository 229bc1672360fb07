"""Finds every way to read a table as figures under labels: by columns, side by side, as a grid, or sideways.

A scan ranks them all. An audit is told the keys, and needs one to survive: see `choosing`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise, takewhile

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.majority import most
from deludo.notation.vocabulary import TOTAL
from deludo.tables.label_words import WORDS, unusual_words
from deludo.tables.labelling import Label, Labeller
from deludo.tables.tokens import Frame, Token

_MOST_KEYS = 4
_MOST_BLOCKS = 6
_HEADER_ROWS = 4
_HARMLESS = {"only", "but", "alone"}

# "All hands" is a total, and "All different" is none.
is_total = re.compile(rf"\W*(?!all (?!\w+s\b))(?:{TOTAL})\b", re.I).match
Position = tuple[int, int]
Columns = tuple[int, ...]


class GridCell(Struct, eq=False, gc=False):
    """`words` are the cell's words with its number, which a heading such as `per 1000` needs."""

    token: Token | None
    label: Label | None
    position: Position
    is_number: bool = False
    text: str = ""
    words: str = ""


class RowLabel(Struct, frozen=True, gc=False):
    """`label` is None if the row's is not understood. `text` leaves out the words that every row has."""

    label: Label | None
    text: str
    cells: tuple[GridCell, ...]


class LabelledFigure(Struct, frozen=True, gc=False):
    """A figure with its label. `text` is the figure as it is to be read."""

    text: str
    token: Token
    position: Position
    label: Label | None
    label_text: str
    label_cells: tuple[GridCell, ...]


class Candidate(Struct, frozen=True, eq=False, dict=True):
    """Figures that may tabulate one quantity. `heading` is the words over them, `stub` over their labels."""

    entries: tuple[LabelledFigure, ...]
    heading: str
    stub: str
    is_grid: bool = False

    @cached_property
    def labelled(self) -> list[tuple[Label, LabelledFigure]]:
        return [(each.label, each) for each in self.entries if each.label]

    @cached_property
    def width(self) -> int:
        """The number of keys in a label."""
        return len(self.labelled[0][0].keys)

    @cached_property
    def has_names(self) -> bool:
        return any(isinstance(key, str) for key in self.labelled[0][0].keys)

    @cached_property
    def are_bounds(self) -> bool:
        """Whether most labels say "or more", or the like, as those of a cumulative column do."""
        return most(label.bound for label, _ in self.labelled)

    @cached_property
    def figure_positions(self) -> set[Position]:
        return {each.position for each in self.entries}

    @cached_property
    def label_positions(self) -> set[Position]:
        return {cell.position for each in self.entries for cell in each.label_cells}

    @cached_property
    def is_well_labelled(self) -> bool:
        """Whether most of the labels are understood, and differ."""
        labels = {label.keys for label, _ in self.labelled}
        are_distinct = 4 * len(labels) >= 3 * len(self.labelled) and 2 * len(labels) >= len(self.entries)
        return are_distinct and len({*map(len, labels)}) == 1


def layouts(
    frame: Frame, labeller: Labeller, fewest: int = 1
) -> tuple[Iterator[Candidate], Iterator[Candidate]]:
    """Return the candidates that run down the columns, and those that run along the rows.

    A row with room for less than the `fewest` figures is not read by itself.
    """
    rows = [
        [_grid_cell(token, labeller, (down, across)) for across, token in enumerate(row)]
        for down, row in enumerate(frame)
    ]
    may_be_sideways = rows and len(rows) <= max(len(rows[0]) + _HEADER_ROWS, 3 * _HEADER_ROWS)
    columns = [*zip(*rows, strict=True)]
    upright, sideways = _Finder(columns, labeller), _Finder(rows if may_be_sideways else [], labeller)
    return upright.upright(), sideways.sideways(fewest)


def _grid_cell(token: Token | None, labeller: Labeller, position: Position) -> GridCell:
    if not token:
        return GridCell(None, None, position)
    words = token.cell.text if token.words else token.text
    return GridCell(token, labeller.label(token), position, token.is_number, token.text, words)


def figure_texts(tokens: Sequence[Token]) -> list[str]:
    """Take a number out of its cell only if the other words there are those of the whole column.

    A printer may give them with the first figure alone. Any other words may change the figure.
    """
    if not any(token.words for token in tokens):
        return [token.text for token in tokens]
    words = [_own_words(token.words) if token.is_alone else frozenset() for token in tokens]
    counts = Counter(word for own in words for word in own)
    shared = {word for word, count in counts.items() if 2 * count > len(words) > 1} | _HARMLESS
    if not any(words[1:]) and all(map(str.isalpha, words[0])) and " " in tokens[0].cell.text:
        shared |= words[0]
    return [
        token.text if own <= shared else token.cell.meant for token, own in zip(tokens, words, strict=True)
    ]


@lru_cache(maxsize=2**10)
def _own_words(text: str) -> frozenset[str]:
    return frozenset(filter(None, (word.strip(".,;:—").removesuffix("s") for word in text.lower().split())))


class _Finder:
    """Finds candidates in a table's columns. For a table that is set sideways, those are its rows."""

    def __init__(self, columns: Sequence[Sequence[GridCell]], labeller: Labeller) -> None:
        self._columns, self._nouns = columns, labeller.nouns
        labelled = [at for at, column in enumerate(columns) if _holds_labels(column)]
        self._keys = (*labelled[:1], *(at for at in labelled[1:] if _is_orderly(columns[at])))
        numbers = [sum(cell.is_number for cell in column) for column in columns]
        self._figures = [at for at, count in enumerate(numbers) if count]
        self._used = [at for at, count in enumerate(numbers) if count > 1 or at in self._keys]
        self._long, self._labels = cache(self._read_long), cache(self._read_rows)
        self._column_labels = cache(
            lambda at, is_outer, start: [*self._read_labels(columns[at][start:], is_outer)]
        )

    def upright(self) -> Iterator[Candidate]:
        keys = self._keys
        grid_keys = [keys[:1], keys[1:2], keys[:2]] if len(keys) > 1 else filter(None, [keys])
        for chosen in grid_keys:
            yield from self._grids(chosen, [at for at in self._figures if at > chosen[-1]])
        yield from self._side_by_side()
        for at in self._figures:
            for chosen in _keys_for(at, keys):
                for whole in self._long(chosen, at):
                    yield from (part for part in _split_at_restarts(whole) if part.is_well_labelled)

    def sideways(self, fewest: int) -> Iterator[Candidate]:
        """Labels stand in one row and figures in another. A long row may go on in further pairs."""
        yield from self._side_by_side()
        if self._columns and len(self._columns[0]) < fewest:
            return
        for at in self._used:
            for chosen in _keys_for(at, [key for key in self._keys if key < at]):
                yield from (each for each in self._long(chosen, at) if each.is_well_labelled)

    def _side_by_side(self) -> Iterator[Candidate]:
        """Yield the readings of a long table that is set in several blocks of equal width."""
        used = self._used
        for blocks in range(2, _MOST_BLOCKS + 1):
            size, left_over = divmod(len(used), blocks)
            if left_over or size < 2:
                continue
            own_keys = [offset for offset in range(size) if used[offset] in self._keys]
            for figures in range(size):
                for chosen in _keys_for(figures, own_keys):
                    parts = []
                    for start in range(0, len(used), size):
                        parts.append(
                            self._long(tuple([used[start + at] for at in chosen]), used[start + figures])
                        )
                        if not parts[-1]:
                            break
                    for alike in zip(*parts, strict=False):
                        whole = replace(alike[0], entries=sum((part.entries for part in alike), ()))
                        if len({part.width for part in alike}) == 1 and whole.is_well_labelled:
                            yield whole

    def _grids(self, keys: Columns, figures: list[int]) -> Iterator[Candidate]:
        """Yield the readings in which one of the first rows labels the columns."""
        for header in range(min(_HEADER_ROWS, len(self._columns[0]) - 2)):
            for across in _header_labels(self._columns, header, figures):
                for down in self._labels(keys, header + 1):
                    cells = [
                        (cell, _combined(row, RowLabel(head.label, head.text, (head,))))
                        for number, row in enumerate(down, header + 1)
                        for at, head in across.items()
                        if (cell := self._columns[at][number]).token and row.label
                    ]
                    above = (cell for column in self._columns for cell in column[: header + 1])
                    words = _words_of(cell for cell in above if not cell.label or cell.words != cell.text)
                    if (grid := Candidate(_entries(cells), words, words, is_grid=True)).is_well_labelled:
                        yield grid

    def _read_long(self, keys: Columns, figures: int) -> list[Candidate]:
        """Read one column of figures under the labels in the columns `keys`."""
        column, found = self._columns[figures], []
        for labels in self._labels(keys, 0):
            rows = [*zip(column, labels, strict=True)]
            first = next((n for n, (cell, row) in enumerate(rows) if row.label and cell.is_number), None)
            if first is None:
                continue
            # A row whose name is unknown may stand first, and a heading with a number in it is no row.
            if any(row.label and isinstance(row.label.keys[0], str) for row in labels):
                first = next((n for n in range(first) if _is_named_row(*rows[n])), first)
            entries = _entries([(cell, row) for cell, row in rows[first:] if _is_entry(cell, row)])
            # In a row that is a sentence, the words since the last figure are said of this one.
            leftwards = (self._columns[at][first] for at in reversed(range(figures)) if at not in keys)
            beside = [*takewhile(lambda cell: not (cell.is_number or cell.label), leftwards)][::-1]
            heading = f"{_words_of([*column[:first], *beside])} {entries[0].token.words}".strip()
            stub = _words_of(cell for at in keys for cell in self._columns[at][: first + 1])
            found.append(Candidate(entries, heading, stub))
        return found

    def _read_rows(self, keys: Columns, start: int) -> list[list[RowLabel]]:
        """List each reading of the rows' labels. A column of `2–3` is read as spans, and again as pairs."""
        labels, *further = (self._column_labels(at, at != keys[-1], start) for at in keys)
        for each in further:
            labels = [*map(_combined, labels, each)]
        pairs = [row.label.as_pair if row.label else () for row in labels]
        if further or not most(pairs):
            return [labels]
        paired = zip(labels, pairs, strict=True)
        return [labels, [replace(row, label=Label(pair) if pair else None) for row, pair in paired]]

    def _read_labels(self, column: Sequence[GridCell], is_outer: bool) -> Iterator[RowLabel]:
        """Keep only the labels of the commonest kind, and mark those that are worded unlike the others."""
        known, kinds = [cell for cell in column if cell.label], [*map(_key_types, column)]
        usual = max(dict.fromkeys(filter(None, kinds)), key=kinds.count, default=())
        unusual = [
            unusual_words(x.token.words, self._nouns) if x.token and x.token.words else [] for x in column
        ]
        shared = Counter(word for words in unusual for word in set(words)) if any(unusual) else {}
        # Words that are spelt out once, over ditto marks or blanks, hold for the rows below.
        model = known[0] if _follow_on(known[:2]) and sum(map(bool, unusual)) == 1 else None
        above = None
        for cell, kind, words in zip(column, kinds, unusual, strict=True):
            label = cell.label if kind == usual else None
            own = [] if cell is model else [word for word in words if 2 * shared[word] < len(known)]
            text = cell.words if own and cell.token and cell.token.is_alone else " ".join([cell.text, *own])
            # An outer key is often printed only where it changes.
            if not (is_outer and above and not cell.token):
                above = RowLabel(replace(label, says_more=True) if label and own else label, text, (cell,))
            yield above


def _entries(cells: Sequence[tuple[GridCell, RowLabel]]) -> tuple[LabelledFigure, ...]:
    filled = [(cell.token, cell.position, row) for cell, row in cells if cell.token]
    texts = zip(figure_texts([token for token, _, _ in filled]), filled, strict=True)
    return tuple(
        [LabelledFigure(text, token, at, x.label, x.text, x.cells) for text, (token, at, x) in texts]
    )


def _is_entry(cell: GridCell, row: RowLabel) -> bool:
    """Beside a label, anything but the label's own words stands for a figure, even if it cannot be read."""
    if not row.label:
        return cell.is_number and bool(WORDS(row.text)) and not is_total(row.text)
    own = (each.token.cell for each in row.cells if each.token)
    return bool(cell.token and (cell.is_number or all(cell.token.cell is not each for each in own)))


def _is_named_row(figure: GridCell, row: RowLabel) -> bool:
    is_bare = figure.token and figure.is_number and not figure.token.words
    return bool(is_bare and row.cells[0].text and _is_entry(figure, row))


def _follow_on(two: Sequence[GridCell]) -> bool:
    """Whether the second label follows on from the first, as it would not from a title."""
    values = [cell.label.keys[-1] for cell in two if cell.label and isinstance(cell.label.keys[-1], int)]
    return len(values) == 2 and abs(values[1] - values[0]) == 1


def _key_types(cell: GridCell) -> tuple[bool, ...]:
    return tuple([isinstance(key, str) for key in cell.label.keys]) if cell.label else ()


def _holds_labels(column: Sequence[GridCell]) -> bool:
    labels, filled = sum(bool(cell.label) for cell in column), sum(bool(cell.token) for cell in column)
    return labels >= min(2, len(column) - 1) and 2 * labels >= filled > 0


def _is_orderly(column: Sequence[GridCell]) -> bool:
    """Labels rise, fall, or take a few values again and again. Figures that look like labels seldom do."""
    keys = [cell.label.keys[0] for cell in column if cell.label and isinstance(cell.label.keys[0], int)]
    turns = min(sum(a < b for a, b in pairwise(keys)), sum(a > b for a, b in pairwise(keys)))
    are_repeated = 3 * len(set(keys)) <= 2 * len(keys)
    return turns <= 1 + len(keys) // 8 or are_repeated or max(keys) - min(keys) < 2 * len(keys)


def _keys_for(figures: int, keys: Sequence[int]) -> list[Columns]:
    """Choose the first columns of labels, the nearest on either side, or several that stand together."""
    left, right = [at for at in keys if at < figures], [at for at in keys if at > figures]
    single: list[Columns] = [(at,) for at in dict.fromkeys([*left[:2], *left[-1:], *right[:1]])]
    side = left or right
    return single + [tuple(side[:count]) for count in range(2, min(len(side), _MOST_KEYS) + 1)]


def _header_labels(
    columns: Sequence[Sequence[GridCell]], row: int, figures: list[int]
) -> Iterator[dict[int, GridCell]]:
    """Yield the labels by column. In a line with nothing in its corner, each stands one column early."""
    if not figures:
        return
    heads = {at: cell for at in figures if (cell := columns[at][row]).label}
    if len({head.label for head in heads.values()}) == len(heads) > 1:
        yield heads
    before = figures[0] - 1
    if len(heads) < len(figures) and columns[before][row].is_number and not columns[figures[-1]][row].token:
        yield {at + 1: cell for at in (before, *figures[:-1]) if (cell := columns[at][row]).label}


def _combined(first: RowLabel, second: RowLabel) -> RowLabel:
    """Make one label of two, such as a row's and a column's."""
    one, other, label = first.label, second.label, None
    if one and other and len(one.keys) + len(other.keys) <= _MOST_KEYS + 1:
        says_more = one.says_more or other.says_more or bool(one.others)
        label = Label(one.keys + other.keys, other.others, (), other.bound, says_more)
    return RowLabel(label, ", ".join(filter(None, [first.text, second.text])), first.cells + second.cells)


def _words_of(cells: Iterable[GridCell]) -> str:
    return " ".join({cell.words: None for cell in cells if cell.words})


def _split_at_restarts(whole: Candidate) -> list[Candidate]:
    """Part tables that were set one under another, each with its own run of the same labels."""
    if whole.is_well_labelled:
        return [whole]
    starts = [0]
    seen: set[object] = set()
    for at, each in enumerate(whole.entries):
        if each.label and each.label.keys in seen:
            starts.append(at)
            seen.clear()
        seen.add(each.label and each.label.keys)
    ends = pairwise([*starts, len(whole.entries)]) if len(starts) <= _MOST_BLOCKS else ()
    return [replace(whole, entries=whole.entries[start:end]) for start, end in ends]
