"""Find a text's notation, and what a whole table shows of its decimal mark."""

import re
from collections.abc import Iterable
from dataclasses import replace

from deludo.core.errors import DeludoError, LimitError
from deludo.notation.decimals import read_positional, read_scientific
from deludo.notation.figure import Figure
from deludo.notation.glyphs import MINUSES, RAISED_POINTS, tidy
from deludo.notation.money import read_money
from deludo.notation.numerals import NUMERAL, numerals_in
from deludo.notation.ratios import read_odds, read_one_in, read_per_cent
from deludo.notation.reasons import reason, spreadsheet_damage
from deludo.notation.style import MAX_DIGITS, Style, Unreadable
from deludo.notation.sums import read_sum
from deludo.notation.words import read_words

_MAX_LENGTH = 3 * MAX_DIGITS
_FILLERS = MINUSES + RAISED_POINTS + ".…⋯⋮_─ \t\r\n\xa0\u2002\u2003\u2009\u202f"
_BARE_NUMBER = re.compile(r"-?[0-9]+(?:(?:[.,]|(?P<slash>/))[0-9]+)?").fullmatch
_ABOUT = re.compile(r"(?:[≈~≃∼≅]|about|approx\.?|nearly|circa|ca?\.|environ)\s?", re.I)
_AFTERWORD = re.compile(r"[, ] ?(?:(?P<about>(?:very )?near(?:ly)?|approx|environ)\.?|[\[(]sic[\])])$", re.I)
_CONTINUES = re.compile(r"(?<=[0-9])(?:\s?(?:\.\s?){3,4}|\s?…\.?|,?\s?(?:&c|etc)\.?)(?=\s?%$|$)")
_TRAILING_MARKS = ".*†‡§"
_NUMERALS = re.compile(rf"(?<![^\W\d]){NUMERAL}")
_ALL_DIGITS_ALIKE = str.maketrans("23456789", "1" * 8)


def is_blank(text: str) -> bool:
    """Whether the cell prints no number: it is empty, or holds only dashes or dots."""
    return not text[:1].isdigit() and not tidy(text).strip(_FILLERS)


def read(text: str, style: Style) -> Figure:
    """The figure that a text prints. Raises Unreadable with the reason, or LimitError."""
    if len(text) > MAX_DIGITS:
        _check_length(text)
    bare = _BARE_NUMBER(text)
    if bare and (figure := (read_sum if bare["slash"] else read_positional)(text, style)):
        return figure
    body = tidy(text)
    if is_blank(body):
        raise Unreadable("no number is printed")
    if "\n" in body or "\r" in body:
        raise Unreadable("the cell holds more than one line")
    if damage := spreadsheet_damage(body):
        raise Unreadable(damage)
    found = _read_marked(body, style)
    if not found:
        raise Unreadable(reason(body))
    return found if found.text == text else replace(found, text=text)


def infer_decimal_mark(texts: Iterable[str], whole: bool) -> str | None:
    """The mark that the unambiguous cells of a table show; None if they show none, or both."""
    shapes = {text.translate(_ALL_DIGITS_ALIKE): text for text in texts if not text.isdigit()}
    marks: set[str | None] = set()
    for text in shapes.values():
        if len(text) > _MAX_LENGTH:
            continue
        found = [numerals_in(numeral) for numeral in _NUMERALS.findall(tidy(text))]
        shown = {one[0].implied_mark for one in found if len(one) == 1} - {None}
        if not shown <= marks and _is_readable(text, Style(whole=whole)):
            marks |= shown
    return marks.pop() if len(marks) == 1 else None


def _is_readable(text: str, style: Style) -> bool:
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
    """A figure with what may surround it: `about`, a trailing `...`, a full stop, a footnote mark."""
    if word := _AFTERWORD.search(text):
        figure = _read_ending(text[: word.start()], style)
        if figure and word["about"]:
            return replace(figure, approximate=True, after=figure.after + word[0])
        return figure
    if about := _ABOUT.match(text):
        figure = _read_ending(text[about.end() :], style)
        return figure and replace(figure, approximate=True, before=about[0] + figure.before)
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
    for notation in (read_positional, read_per_cent, read_scientific, _read_stakes, read_sum):
        if figure := notation(text, style):
            return figure
    return (
        read_one_in(text, style)
        or read_odds(text, style)
        or read_money(text, style)
        or read_words(text, lambda digits: _read_bare(digits, style))
    )


def _read_stakes(text: str, style: Style) -> Figure | None:
    """An integer or a decimal before the stake letter."""
    if not style.unit or not text.endswith(style.unit):
        return None
    number = text.removesuffix(style.unit).rstrip()
    figure = read_positional(number, style)
    return figure and replace(figure, after=text[len(number) :])
