"""Puts lines together from where their characters stand. The constants are in ems.

The order of the text alone would run a fraction or a footnote mark into the number before it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from deludo.documents import inline
from deludo.documents.layout.words import SAME_BASELINE, SPACE, WIDE_GAP, Word, merged, phrases_of, rows_of

# The terms of a displayed fraction stand 0.69 from the line, and the next line at least 1.
_REACH = 0.75
_SMALLER = 0.9
_HAS_WORD = re.compile(r"[^\W\d]{3}").search


def lines_of(pieces: Sequence[Word]) -> list[list[Word]]:
    """The whole words of each line, with what is raised, lowered or stacked taken into them."""
    rows = rows_of(pieces)
    sizes = [max(piece.size for piece in row) for row in rows]
    widths = [sum(piece.right - piece.left for piece in row) for row in rows]
    baselines = [row[0].baseline for row in rows]
    lines: dict[int, list[Word]] = {}

    def is_between(at: int) -> bool:
        """A whole number stands between the terms of its fraction, which may be wider."""
        if not 0 < at < len(rows) - 1:
            return False
        return max(baselines[at] - baselines[at - 1], baselines[at + 1] - baselines[at]) < _REACH * sizes[at]

    # The main row of a line is the largest, and it takes in the rows within its reach.
    largest = max(sizes, default=0) or 1
    ranks = [(-round(20 * size / largest), not is_between(at), -widths[at]) for at, size in enumerate(sizes)]
    for at in sorted(range(len(rows)), key=ranks.__getitem__):
        near = [(abs(baselines[n] - baselines[at]), n) for n in range(at - 3, at + 4) if n in lines]
        distance, host = min(near, default=(0, at))
        lines.setdefault(host if distance < _REACH * sizes[host] else at, []).extend(rows[at])
    parts = (_parts(lines[at], baselines[at], sizes[at]) for at in sorted(lines))
    return [
        [merged(word, "".join(p.text for p in word)) for word in phrases_of([*line], SPACE)] for line in parts
    ]


def text_of(words: Sequence[Word]) -> str:
    """A wide gap is two spaces."""
    gaps = ((word.left - last.right) / word.size for last, word in pairwise(words))
    spaces = ["", *("  " if gap > WIDE_GAP else " " for gap in gaps)]
    return "".join(space + word.text for space, word in zip(spaces, words, strict=False))


def _parts(pieces: list[Word], baseline: float, size: float) -> Iterator[Word]:
    """Each piece on the line, and each cluster of pieces off it, with the line's baseline and size."""

    def height(piece: Word) -> int:
        offset = baseline - piece.baseline
        return 0 if abs(offset) <= SAME_BASELINE * size else 1 if offset > 0 else -1

    right = float("-inf")
    for is_off, group in groupby(sorted(pieces, key=lambda p: p.left), key=lambda p: height(p) != 0):
        if not is_off:
            for piece in group:
                yield replace(piece, baseline=baseline, size=size)
                right = piece.right
            continue
        for cluster in phrases_of([*group], 0.5):
            over, under = (_joined([p for p in cluster if height(p) == side]) for side in (1, -1))
            is_small, gap = cluster[0].size < _SMALLER * size, (cluster[0].left - right) / size
            if over and under:
                is_wrapped_label = not is_small and gap > WIDE_GAP and _HAS_WORD(over + under)
                text = f"{over} {under}" if is_wrapped_label else inline.fraction(over, under)
            elif is_small:
                text = inline.raised(over) if over else inline.lowered(under)
            elif gap < SPACE:
                text = inline.damaged(over or under, "part of it stands off the line")
            else:
                text = over or under
            yield (part := replace(merged(cluster, text), baseline=baseline, size=size))
            right = part.right


def _joined(pieces: list[Word]) -> str:
    return " ".join("".join(piece.text for piece in word) for word in phrases_of(pieces, SPACE))
