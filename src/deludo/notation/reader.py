"""Find a text's notation, and what a whole table shows of its decimal mark."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from deludo.core.errors import DeludoError, LimitError
from deludo.notation.decimals import positional, read_positional, read_scientific
from deludo.notation.figure import Figure
from deludo.notation.glyphs import MINUSES, RAISED_POINTS, tidy
from deludo.notation.marks import without_marks
from deludo.notation.money import read_money
from deludo.notation.numerals import NUMERAL, numerals_in
from deludo.notation.odds import read_odds, read_odds_to_one
from deludo.notation.old_money import read_roman_money, read_shillings
from deludo.notation.ratios import read_cases, read_one_in, read_parts, read_per_cent
from deludo.notation.reasons import reason, spreadsheet_damage
from deludo.notation.repeating import read_repeating
from deludo.notation.style import MAX_DIGITS, NO_HEADING, Style, Unreadable
from deludo.notation.sums import read_sum
from deludo.notation.vocabulary import ABOUT, BOUNDS, NOTE_SIGNS
from deludo.notation.words import read_words

_MAX_LENGTH = 3 * MAX_DIGITS
_FILLERS = MINUSES + RAISED_POINTS + ".…⋯⋮_─ \t\r\n\xa0\u2002\u2003\u2009\u202f"
_BARE_NUMBER = re.compile(r"(-?)([0-9]++(?:(?:[.,]|(?P<slash>/))[0-9]++)?)").fullmatch
_ABOUT = re.compile(rf"(?:{ABOUT})\s?", re.I)
_BOUND = re.compile(rf"(?:{'|'.join(f'({words})' for words in BOUNDS.values())})\s?", re.I)
_REVERSED = dict(zip("≤≥<>", "≥≤><", strict=True))
_NOTHING = ("NA", "NaN", "nan", "<NA>")  # as R and pandas write an empty cell
_AFTERWORD = re.compile(
    r"[, ] ?(?:\(?(?P<about>(?:very )?near(?:ly)?|approx(?:imately)?|about|environ)\.?\)?|[\[(]sic[\])])$",
    re.I,
)
_CONTINUES = re.compile(r"(?<=[0-9])(?:\s?(?:\.\s?){3,4}|\s?…\.?|,?\s?(?:&c|etc)\.?)(?=\s?%$|$)")
_IS_HYPHENED = re.compile(r"[0-9][0-9,.]*[-–][0-9]+").fullmatch
_TRAILING_MARKS = f".{NOTE_SIGNS}"
_NUMERALS = re.compile(rf"(?<![^\W\d]){NUMERAL}")
_ALL_DIGITS_ALIKE = bytes.maketrans(b"23456789", b"1" * 8)


def is_blank(text: str) -> bool:
    """Whether the cell prints no number: it is empty, or holds only dashes or dots."""
    return not text[:1].isdigit() and (text in _NOTHING or not tidy(text).strip(_FILLERS))


def read(text: str, style: Style) -> Figure:
    """The figure that a text prints. Raises Unreadable with the reason, or LimitError."""
    if len(text) > MAX_DIGITS:
        _check_length(text)
    bare = style.heading is NO_HEADING and _BARE_NUMBER(text)
    if bare and (figure := read_sum(text, style) if bare["slash"] else positional(bare, style)):
        return figure
    found = _figure_or_reason(text, style)
    if isinstance(found, str):
        raise Unreadable(found)
    return found


@lru_cache(maxsize=2**14)  # A scan and its audit try each text in several styles, and each more than once.
def _figure_or_reason(text: str, style: Style) -> Figure | str:
    body = tidy(text)
    if is_blank(body):
        return "no number is printed"
    if "\n" in body or "\r" in body:
        return "the cell holds more than one line"
    if damage := spreadsheet_damage(body):
        return damage
    if not (found := _read_marked(body, style)):
        return reason(body)
    return found if found.text == text else replace(found, text=text)


def infer_decimal_mark(texts: Iterable[str], whole: bool) -> str | None:
    """The mark that the unambiguous cells of a table show; None if they show none, or both."""
    shapes = {
        text.encode(errors="replace").translate(_ALL_DIGITS_ALIKE): text
        for text in texts
        if not text.isdigit()
    }
    marks: set[str | None] = set()
    for text in shapes.values():
        if len(text) > _MAX_LENGTH:
            continue
        found = [numerals_in(numeral) for numeral in _NUMERALS.findall(tidy(text))]
        shown = {one[0].implied_mark for one in found if len(one) == 1} - {None}
        if not shown <= marks and is_readable(text, Style(whole=whole)):
            marks |= shown
    return marks.pop() if len(marks) == 1 else None


def read_if_able(text: str, style: Style) -> Figure | None:
    """The figure, with or without its marks, or None if the text is unreadable or past the limit."""
    try:
        return read(text, style)
    except DeludoError:
        bare = without_marks(text)
        return None if bare == text else read_if_able(bare, style)


def is_readable(text: str, style: Style) -> bool:
    try:
        read(text, style)
    except DeludoError:
        return False
    return True


def _check_length(text: str) -> None:
    if len(text) > _MAX_LENGTH:
        raise LimitError(f"a figure of {len(text):,} characters is past the limit of {MAX_DIGITS:,} digits")
    digits = sum(map(str.isdigit, text))
    if digits > MAX_DIGITS:
        raise LimitError(f"a figure of {digits:,} digits is past the limit of {MAX_DIGITS:,}")


def _read_marked(text: str, style: Style) -> Figure | None:
    """A figure with what may surround it: `about`, `<`, a trailing `...`, a full stop, a footnote mark."""
    if word := _AFTERWORD.search(text):
        figure = _read_opening(text[: word.start()], style)
        if figure and word["about"]:
            return replace(figure, after=figure.after + word[0]).loosened()
        return figure
    return _read_opening(text, style)


def _read_opening(text: str, style: Style) -> Figure | None:
    if about := _ABOUT.match(text):
        figure = _read_ending(text[about.end() :], style)
        return figure and replace(figure, before=about[0] + figure.before).loosened()
    if (bound := _BOUND.match(text)) and (figure := _read_ending(text[bound.end() :], style)):
        relation = [*BOUNDS][(bound.lastindex or 1) - 1]
        return replace(figure, relation=_REVERSED[relation] if figure.falls else relation)
    return _read_ending(text, style)


def _read_ending(text: str, style: Style) -> Figure | None:
    if figure := _read_bare(text, style):
        return figure
    if dots := _CONTINUES.search(text):
        figure = _read_bare(text[: dots.start()] + text[dots.end() :], style)
        # After an integer or a sum, dots stand for digits or terms that are not given.
        if not figure or figure.notation not in ("decimal", "per cent"):
            return None
        return replace(figure, continues=True, after=dots[0] if dots.end() == len(text) else "")
    body = text.rstrip(_TRAILING_MARKS + " ")
    if body == text or ".." in text[len(body) :]:
        return None
    figure = _read_bare(body, style)
    return figure and replace(figure, after=figure.after + text[len(body) :])


def _read_bare(text: str, style: Style) -> Figure | None:
    if figure := read_repeating(text, style.heading.scale or 1) or _read_headed(text, style):
        return figure
    for notation in _NOTATIONS:
        if figure := notation(text, style):
            return figure
    return read_words(text, lambda digits: _read_bare(digits, style))


def _read_headed(text: str, style: Style) -> Figure | None:
    """A number that leaves it to its heading to say what it is."""
    scale, one_in, odds = style.heading
    if odds or (style.odds and _IS_HYPHENED(text)):
        return read_odds(text, style) or read_odds_to_one(text, style)
    return read_parts(text, style, scale) if scale else read_cases(text, style) if one_in else None


def _read_stakes(text: str, style: Style) -> Figure | None:
    """An integer or a decimal before the stake letter."""
    if not style.unit or not text.endswith(style.unit):
        return None
    number = text.removesuffix(style.unit).rstrip()
    figure = read_positional(number, style)
    return figure and replace(figure, after=text[len(number) :])


_NUMBERS = (read_positional, read_per_cent, read_scientific, _read_stakes, read_one_in, read_sum)
_NOTATIONS = (*_NUMBERS, read_odds, read_shillings, read_money, read_roman_money)
