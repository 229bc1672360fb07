"""Lays out a printed formula for MathML and LaTeX, sign by sign.

It works on the signs and not on a parse, since much old notation has none: "1.2.3...n - 1" is set as it
stands. Nothing is regrouped. A slash becomes the line of a fraction only where both of its sides are beyond
doubt, and only then are the round brackets that stand for that line dropped.
"""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.checks import Check, Verdict
from deludo.formulas.expression import MAX_LENGTH, MAX_NESTING

WIDEST_UNBROKEN = 60
_TOKEN = re.compile(
    r"(?P<gap> *)(?:(?P<word>&c\.|etc\.|(?:up|to|if|or|in|of|sqrt|cbrt)\b|[a-z]{2}(?= [a-z]{4})"
    r"|(?=[A-Za-z]*[aeiou])[A-Za-z]{3,})"
    r"|(?P<number>[0-9]+)|(?P<letter>[A-Za-z])|(?P<sign>\.\.\.|[-+−–±∓=<>≤≥≠×·*/^!'.,;:…()\[\]]))"
)
_CLOSING = {"(": ")", "[": "]"}
_BETWEEN_TERMS = frozenset("-+−–±∓=<>≤≥≠")
_BINDING = frozenset(["/", "^", ".", "·", "...", "…"])


class Piece(Struct, frozen=True):
    """A group has its brackets as `text` and one part; a fraction or a power has two parts."""

    kind: Literal["number", "letter", "word", "sign", "group", "fraction", "power"]
    text: str = ""
    spaced: bool = False
    parts: tuple[tuple["Piece", ...], ...] = ()

    @property
    def sign(self) -> str:
        return self.text if self.kind == "sign" else ""

    @property
    def is_factor(self) -> bool:
        return self.sign in ("", "!", "'")

    @property
    def holds_fraction(self) -> bool:
        return any(piece.kind == "fraction" or piece.holds_fraction for part in self.parts for piece in part)

    @property
    def length(self) -> int:
        return len(self.text) + self.spaced + sum(piece.length for part in self.parts for piece in part)


Run = tuple[Piece, ...]


class _Doubtful(Exception):
    pass


def is_formula(check: Check) -> bool:
    return check.kind == "formula" and check.verdict is not Verdict.UNREADABLE


def lay_out(text: str) -> list[Run] | None:
    """The runs between which a line may break, or None if the text had better stay plain."""
    try:
        pieces = _arranged(_tokens(text.strip()), "", 0)
    except _Doubtful:
        return None
    runs: list[list[Piece]] = []
    for piece in _opened(pieces):
        if not runs or (piece.spaced and runs[-1][-1].sign not in _BETWEEN_TERMS):
            runs.append([replace(piece, spaced=False)])
        else:
            runs[-1].append(piece)
    return [tuple(run) for run in runs] or None


def _tokens(text: str) -> Iterator[Piece]:
    position = 0
    while position < len(text):
        found = _TOKEN.match(text, position)
        if not found or len(text) > MAX_LENGTH:
            raise _Doubtful
        kind = next(name for name in ("word", "number", "letter", "sign") if found[name])
        yield Piece(kind, found[kind], bool(found["gap"]))  # type: ignore[arg-type]
        position = found.end()


def _arranged(tokens: Iterator[Piece], closing: str, depth: int) -> Run:
    pieces = []
    for token in tokens:
        if token.sign in _CLOSING and depth < MAX_NESTING:
            inner = _arranged(tokens, _CLOSING[token.sign], depth + 1)
            pieces.append(Piece("group", token.sign + _CLOSING[token.sign], token.spaced, (inner,)))
        elif closing and token.sign == closing:
            break
        elif token.sign in (*_CLOSING, *_CLOSING.values()):
            raise _Doubtful
        else:
            pieces.append(token)
    else:
        if closing:
            raise _Doubtful
    return _with_fractions(_with_powers(pieces))


def _with_powers(pieces: list[Piece]) -> list[Piece]:
    done: list[Piece] = []
    position = 0
    while position < len(pieces):
        piece, *after = pieces[position : position + 3]
        position += 1
        if piece.sign != "^":
            done.append(piece)
            continue
        if not (done and after) or done[-1].sign or after[0].sign or after[0].spaced:
            raise _Doubtful
        # In x^0.5, x^n! or x^2^3, more belongs to the exponent.
        if after[1:] and after[1].sign in ("^", ".", "!", "'"):
            raise _Doubtful
        base = done.pop()
        done.append(Piece("power", "", base.spaced, (_tight([base]), _bare([after[0]]))))
        position += 1
    return done


def _with_fractions(pieces: list[Piece]) -> Run:
    done: list[Piece] = []
    position = 0
    while position < len(pieces):
        if pieces[position].sign == "/" and (sides := _sides(pieces, position)):
            start, end = sides
            above, below = pieces[start:position], pieces[position + 1 : end]
            del done[-len(above) :]
            done.append(Piece("fraction", "", above[0].spaced, (_bare(above), _bare(below))))
            position = end
        else:
            done.append(pieces[position])
            position += 1
    return tuple(done)


def _sides(pieces: list[Piece], slash: int) -> tuple[int, int] | None:
    """Where the numerator starts and the denominator ends: factors written together, over a single one."""
    start, end = slash, slash + 2
    while start and pieces[start - 1].is_factor and not pieces[start].spaced:
        start -= 1
    if start == slash or end > len(pieces) or pieces[start].sign:
        return None
    if pieces[slash + 1].sign or pieces[slash + 1].spaced:
        return None
    if end < len(pieces) and pieces[end].sign in ("!", "'"):
        end += 1
    if start and not _apart(pieces[start - 1], pieces[start]):
        return None
    ends_a_list_item = pieces[end + 1 :] and pieces[end].sign in (",", ";") and pieces[end + 1].spaced
    if end < len(pieces) and not (ends_a_list_item or _apart(pieces[end - 1], pieces[end])):
        return None
    widths = (sum(piece.length for piece in side) for side in (pieces[start:slash], pieces[slash + 1 : end]))
    return (start, end) if max(widths) <= WIDEST_UNBROKEN else None


def _apart(left: Piece, right: Piece) -> bool:
    if {left.sign, right.sign} & _BETWEEN_TERMS:
        return True
    return right.spaced and not {left.sign, right.sign} & _BINDING and {left.kind, right.kind} != {"number"}


def _tight(pieces: list[Piece]) -> Run:
    return (replace(pieces[0], spaced=False), *pieces[1:])


def _bare(pieces: list[Piece]) -> Run:
    """Without the round brackets that only held it together on one line."""
    return pieces[0].parts[0] if len(pieces) == 1 and pieces[0].text == "()" else _tight(pieces)


def _opened(pieces: Run) -> Iterator[Piece]:
    """A long group gives up its tall brackets, so that a line can break within it."""
    for piece in pieces:
        if piece.kind == "group" and piece.length > WIDEST_UNBROKEN:
            yield Piece("sign", piece.text[0], piece.spaced)
            yield from _opened(piece.parts[0])
            yield Piece("sign", piece.text[1])
        else:
            yield piece
