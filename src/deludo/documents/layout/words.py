"""Words where they stand on a page. Lengths are those of a `Box`, and the constants are in ems."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from deludo.core.errors import Box

PAGE_SIDE = 1000
SAME_BASELINE = 0.12
SPACE = 0.15
WIDE_GAP = 0.9
_LEVEL = 0.45
_HAS_DIGIT = re.compile(r"\d").search


class Word(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """A word or a part of one. `size` is its em."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    baseline: float
    size: float

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom


class Text(NamedTuple):
    """The words of a page that run in one direction. They stand upright once the page has had its `turn`."""

    words: list[Word]
    turn: float = 0
    is_machine_read: bool = False


def merged(words: Sequence[Word], text: str) -> Word:
    """One word that covers them all, on the baseline of the first."""
    if len(words) == 1:
        return replace(words[0], text=text)
    _, lefts, tops, rights, bottoms, baselines, sizes = zip(*map(astuple, words), strict=True)
    return Word(text, min(lefts), min(tops), max(rights), max(bottoms), baselines[0], max(sizes))


def measure_of(lines: Iterable[Sequence[Word]]) -> tuple[float, float]:
    """The left and right of them all."""
    filled = [line for line in lines if line]
    return min(line[0].left for line in filled), max(line[-1].right for line in filled)


def box_of(words: Sequence[Word], turn: float, measure: tuple[float, float], is_line: bool) -> Box:
    numbers = ((word.text, Box(*word.bounds)) for word in words if is_line and _HAS_DIGIT(word.text))
    return Box(*merged(words, "").bounds, turn, words[0].size, measure, tuple(numbers))


def rows_of(words: Iterable[Word]) -> list[list[Word]]:
    """The words on each baseline, from the top and from the left."""
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if rows and word.baseline - rows[-1][0].baseline <= SAME_BASELINE * word.size:
            rows[-1].append(word)
        else:
            rows.append([word])
    return [sorted(row, key=lambda word: word.left) for row in rows]


def phrases_of(row: Sequence[Word], gap: float = WIDE_GAP) -> list[list[Word]]:
    """Split a row wherever the gap is wider than this."""
    phrases: list[list[Word]] = []
    right = float("-inf")
    for word in row:
        if word.left - right > gap * word.size:
            phrases.append([])
        phrases[-1].append(word)
        right = max(right, word.right)
    return phrases


def levelled(words: Iterable[Word]) -> list[Word]:
    """Give a machine's words one baseline for each line, by following the line along the page's curve."""
    lines: list[list[Word]] = []

    def step(line: list[Word], word: Word) -> float:
        if line[-1].right > (word.left + word.right) / 2:
            return PAGE_SIDE
        return abs(sum(each.baseline for each in line[-3:]) / len(line[-3:]) - word.baseline)

    for word in sorted(words, key=lambda word: word.left):
        nearest = min(lines, key=lambda line: step(line, word), default=None)
        if nearest and step(nearest, word) < _LEVEL * word.size:
            nearest.append(word)
        else:
            lines.append([word])
    return [replace(word, baseline=line[len(line) // 2].baseline) for line in lines for word in line]
