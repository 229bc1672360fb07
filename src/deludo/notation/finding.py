"""Finds the chances that English prose states, and tells them from dates, scores, ranges and measures."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from deludo.notation.english import folded, pattern
from deludo.notation.reader import is_readable, read
from deludo.notation.style import Style

ENGLISH = Style(decimal_mark=".", odds="on")
REACH = 600
"""How many characters of a sentence are looked at, on either side of a figure."""
_LONGEST_HEDGE = 30


class FigureForm(StrEnum):
    ODDS = auto()
    EVENS = auto()
    ONE_IN = auto()
    PER_CENT = auto()
    FRACTION = auto()
    DECIMAL = auto()
    COUNT = auto()


class Found(NamedTuple):
    """`text[start:end]` is the figure with its hedge, and its first number begins at `number`."""

    start: int
    number: int
    end: int
    form: FigureForm

    @property
    def is_hedged(self) -> bool:
        return self.start < self.number


def sentence_starts(text: str) -> list[int]:
    """The offset of each sentence, and last the length of the text."""
    return [0, *(end.end() for end in pattern("sentence_end").finditer(text)), len(text)]


def find_figures(text: str) -> Iterator[Found]:
    """The chances in a paragraph. `read` takes each as it is printed, in the style ENGLISH."""
    printed, text = text, text.replace("_", " ")  # Plain text marks italics so.
    if not (candidates := [*_candidates(text)]):
        return
    is_of_chance = bool(pattern("of_chance").search(printed))
    if not (is_of_chance or pattern("of_play").search(printed)):
        return
    starts = sentence_starts(text)
    for found in candidates:
        n = bisect_right(starts, found.start)
        before = text[max(starts[n - 1], found.start - REACH) : found.start]
        after = text[found.end : min(starts[n], found.end + REACH)]
        if _is_chance(found.form, before, text[found.number : found.end], after, is_of_chance):
            yield found


def _candidates(text: str) -> Iterator[Found]:
    """Yield whatever has the form of a chance."""
    spaced, end = f" {folded(text)}", 0
    while match := pattern("figure").search(spaced, end):
        number, end = match.start(), match.end() - 1
        hedge = pattern("hedge").search(text, max(number - _LONGEST_HEDGE, 0), number)
        yield Found(hedge.start() if hedge else number, number, end, FigureForm(str(match.lastgroup)))


def _is_chance(form: FigureForm, before: str, printed: str, after: str, is_of_chance: bool) -> bool:
    near, sentence = before[-120:], before + printed + after
    is_measure = form not in (FigureForm.ODDS, FigureForm.ONE_IN) and pattern("measure").match(after)
    if is_measure or pattern("before_no_chance").search(near) or not is_readable(printed, ENGLISH):
        return False
    value, ends_phrase = read(printed, ENGLISH).value, bool(pattern("end_of_phrase").match(after))
    is_named, is_in_play = (bool(pattern(name).search(sentence)) for name in ("of_chance", "of_play"))
    if not 0 < value < 1:
        return False
    if form is FigureForm.ODDS:
        if pattern("ratio").search(near):
            return ends_phrase and (is_named or (is_of_chance and near.endswith("as ")))
        # A range runs upwards, so falling numbers need fewer signs of being odds.
        signs = is_of_chance + is_in_play + (" to " in printed and 2 * value > 1)
        return ends_phrase and bool(is_named or signs > 1 or pattern("side").match(after))
    if form is FigureForm.ONE_IN:
        return (is_of_chance or is_in_play) and not _is_in_an_event(near, printed, after)
    if form is FigureForm.FRACTION and printed[0].isalpha():
        return is_named and ends_phrase  # In "a third throw" the word is an ordinal.
    is_frequency = form is FigureForm.EVENS or bool(pattern("frequency").search(sentence))
    return is_named or is_frequency or (is_of_chance and form is not FigureForm.PER_CENT)


def _is_in_an_event(near: str, printed: str, after: str) -> bool:
    """As in "the chance of a six once in four throws is ...", or "a total of 9 in 25 ways"."""
    event, is_of_trials = pattern("in_an_event").search(near), pattern("trials").match(after)
    is_open = event and not pattern("states").search(event[0])
    if is_open and (is_of_trials or pattern("states").search(after.partition(",")[0])):
        return True
    is_face = is_of_trials and pattern("before_a_face").search(near) and not printed.startswith("on")
    return bool(is_face or (" in " in printed and pattern("ways").match(after)))
