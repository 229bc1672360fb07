"""From the label of a row or a column to the variables that it sets."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import Struct

from deludo.core.dataset import Key
from deludo.core.exact import Exact
from deludo.core.text import same_name
from deludo.notation import Style, Unreadable, read
from deludo.notation.glyphs import MINUSES, tidy
from deludo.notation.marks import unmarked, without_marks
from deludo.notation.vocabulary import BOUNDS, NOTE_SIGNS, OR_LESS, OR_MORE
from deludo.notation.words import number_in_words, ordinal_in_words, roman_number
from deludo.tables.label_words import Names, find_name, footnote_mark, names_of, unusual_words

MAX_SPAN = 1_000
OPEN_SPAN = 24
_LONGEST = 200
_FURTHEST_STEP = 5
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}").fullmatch
# Only small ones: C, D and M are far more often the names of things, and l is a misread 1.
_ROMAN = re.compile(r"[IVXL]+J?|[ivxj]+").fullmatch
_LARGEST_ROMAN = 59
_ORDINAL = re.compile(r"([0-9]{1,18})\s?(?:st|nd|rd|th|er|re|e|[eè]me|[°º])").fullmatch
_AND_NOUN = re.compile(r"(.*?[0-9]|.+\s)([^\W\d]+)").fullmatch
_SPAN = re.compile(
    rf"(?:from |de )?(.+?)\s?(?:[{MINUSES}]{{1,2}}|\.\.+|…|\s(?:to|through|à|bis|tot)\s)\s?(.+)"
)
_LIST = re.compile(r",\s(?:(?:and|or)\s)?|\s(?:and|or|&|et|ou)\s").split
_OR_MORE_LABEL = re.compile(
    rf"(?:{BOUNDS['≥']}|({BOUNDS['>']}))\s?(.+)"
    rf"|(.+?),?\s?(?:\+|&c\.?|etc\.?|et seqq?\.?|ff\.|(?:[-–—]|to)\s?∞|{OR_MORE})",
    re.I,
).fullmatch
_OR_LESS_LABEL = re.compile(rf"(?:{BOUNDS['≤']}|({BOUNDS['<']}))\s?(.+)|(.+?) {OR_LESS}", re.I).fullmatch
_AFTER_LABEL = re.compile(r"\s?(?:\([^()]*\)|,?\s?%)$")


class Span(NamedTuple):
    """Several values of a key under one label. Its `bound` may be "or more" or "or less"."""

    values: tuple[int, ...]
    bound: str = ""

    @property
    def is_open(self) -> bool:
        """Whether it has no end, as in `7 and over`. `values` are then the first few."""
        return self.bound == "or more"

    @property
    def edge(self) -> int:
        """The value that a bound names."""
        return self.values[0 if self.is_open else -1]


Variables = dict[str, Exact | str | Span]


class Axis(Struct, frozen=True, dict=True):
    """The key along a table's rows or columns, which reads their labels.

    The key's name is a variable, or a pattern such as `T(n,0,{l})`. `labels` gives the meaning of any others.
    """

    key: Key
    labels: Mapping[str, Mapping[str, str]] = {}

    @property
    def name(self) -> str:
        return self.key.name

    @cached_property
    def _names(self) -> Names:
        return names_of([self.key])

    @property
    def nouns(self) -> tuple[str, ...]:
        return self.name, *self.key.nouns

    def qualifications(self, label: str) -> tuple[str, str]:
        """Return the words that may make the label another key's, and any mark or remark that it has."""
        if label.isdecimal() or self.labels or (self.key.choices and self.key.choice(label)):
            return "", ""
        if named := self.key.choices and find_name(without_marks(label), self._names, self.nouns):
            return " ".join(named.other_words), footnote_mark(label) or named.remark
        words = [] if self.readings(label) else unusual_words(label, self.nouns)
        # The reader of numbers passes over a final † or *, so such a label is read and yet has a mark.
        is_unmarked = self._literally(label) and not label.rstrip(".").endswith(tuple(NOTE_SIGNS))
        return " ".join(words), "" if is_unmarked else footnote_mark(label)

    def variables(self, label: str) -> Variables | None:
        """Return what the label sets, or None if it has no reading or several."""
        found = self.readings(label)
        return found[0] if len(found) == 1 else None

    def value(self, label: str) -> Exact | str | Span | None:
        """Return what the label sets this axis's own key to."""
        return (self.variables(label) or {}).get(self.name)

    def readings(self, label: str) -> list[Variables]:
        """List all that the label may set: `1[2]` is 1 with a footnote, or 12."""
        if (plain := self._literally(label)) is not None:
            return [plain]
        found = [self._literally(each.text) for each in unmarked(label) if not re.match("0[0-9]", each.text)]
        if not any(found) and "%" in label:
            found = [self._literally(_AFTER_LABEL.sub("", label))]
        return [each for n, each in enumerate(found) if each is not None and each not in found[:n]]

    def among(self, label: str, readings: list[Variables], neighbours: list[str]) -> list[Variables]:
        """Keep the readings of a label that suit the labels before and after it."""
        if len(readings) < 2:
            return [] if self._is_stray_roman(label, neighbours) else readings
        around = [value for value in map(self.value, neighbours) if isinstance(value, int)]
        reach = _FURTHEST_STEP * self.key.step

        def is_near(value: object) -> bool:
            return isinstance(value, int) and any(abs(value - other) <= reach for other in around)

        return [each for each in readings if is_near(each.get(self.name))]

    def _is_stray_roman(self, label: str, neighbours: list[str]) -> bool:
        """Whether it only looks Roman: among figures, II is as likely an old-style 11, and x a mark."""
        bare = label.removesuffix(".")
        if not _ROMAN(bare) or bare in "Ii" or any(_ROMAN(each.removesuffix(".")) for each in neighbours):
            return False
        number = roman_number(bare)
        if not number or self.variables(label) != {self.name: number} or self.labels:
            return False
        figures = filter(_WHOLE_NUMBER, (each.removesuffix(".") for each in neighbours))
        return any(abs(int(each) - number) > self.key.step for each in figures)

    def _literally(self, label: str) -> Variables | None:
        """Read a label as it stands, with no marks taken off."""
        for known, meaning in self.labels.items():
            if same_name(known, label):
                return {name: constant(value) for name, value in meaning.items()}
        if "{" in self.name:
            return None if (numbers := match_pattern(self.name, label)) is None else {**numbers}
        name, _, value = ("", "", label) if ">=" in label or "<=" in label else label.rpartition("=")
        if not self.name or (name and not same_name(name, self.name)):
            return None
        if self.key.choices:
            named = find_name(value, self._names, self.nouns)
            choice = self.key.choice(value) or (named and named.choice)
            return {self.name: choice} if choice else None
        number = int(value) if _WHOLE_NUMBER(value) else self._number_or_span(tidy(value))
        return None if number is None else {self.name: number}

    def _number_or_span(self, text: str) -> Exact | Span | None:
        if text.lower() in self.key.aliases:
            return self.key.aliases[text.lower()]
        if len(text) > _LONGEST:
            return None
        # A variable of no dataset may be a fraction, such as a chance.
        number = _number(self._without_noun(text), may_be_fraction=not self.key.meaning)
        return self._span(text) if number is None else number

    def _without_noun(self, text: str) -> str:
        """Take the key's noun off a label, as in `6 cards`. Any other word may name another quantity."""
        worded = _AND_NOUN(text.removesuffix("."))
        is_noun = worded and {worded[2].lower(), f"{worded[2].lower()}s"} & {*self.nouns}
        return worded[1].strip() if worded and is_noun else text

    def _span(self, text: str) -> Span | None:
        """Read `7 or more`, `up to 6`, `7–13` or `3, 4 and 5`."""

        def whole(part: str) -> int | None:
            number = _number(self._without_noun(part.strip()), may_be_fraction=False)
            return None if number is None else int(number)

        text = self._without_noun(text.removeprefix(self.name).strip())
        opened = _OR_MORE_LABEL(text)
        if opened and (first := whole(opened[2] or opened[3])) is not None:
            start = first + 1 if opened[1] else first  # "Over 6" starts at 7.
            values = self._admitted(start, start + OPEN_SPAN * self.key.step - 1)
            limited = tuple(value for value in values if self.key.high is None or value <= self.key.high)
            return Span(limited or values[:1], "or more") if values else None
        # Only a dataset's key is known to start somewhere.
        closed = _OR_LESS_LABEL(text) if self.key.meaning else None
        if closed and (last := whole(closed[2] or closed[3])) is not None:
            end = last - 1 if closed[1] else last
            values = self._admitted(self.key.low, end) if last < MAX_SPAN else ()
            return Span(values, "or less") if values else None
        if ends := _SPAN.fullmatch(text):
            first, last = whole(ends[1]), whole(ends[2])
            if first is None or last is None or not 0 < last - first < MAX_SPAN:
                return None
            return Span(values) if (values := self._admitted(first, last)) else None
        listed = [number for part in _LIST(text) if (number := whole(part)) is not None]
        return Span(tuple(listed)) if 1 < len(listed) == len(_LIST(text)) else None

    def _admitted(self, first: int, last: int) -> tuple[int, ...]:
        return tuple(filter(self.key.admits, range(first, last + 1)))


def constant(text: str) -> int | str:
    return int(text) if _WHOLE_NUMBER(text.strip()) else text.strip()


def match_pattern(pattern: str, text: str) -> dict[str, int] | None:
    """Return the whole numbers that stand in `text` where `pattern` has a name in braces."""
    names = re.findall(r"\{(\w+)\}", pattern)
    found = _pattern_regex(pattern).fullmatch("".join(text.split()))
    return dict(zip(names, map(int, found.groups()), strict=True)) if found else None


@cache
def _pattern_regex(pattern: str) -> re.Pattern[str]:
    literals = re.split(r"\{\w+\}", "".join(pattern.split()))
    return re.compile("(-?[0-9]{1,18})(?![0-9])".join(map(re.escape, literals)), re.IGNORECASE)


def _number(text: str, may_be_fraction: bool) -> Exact | None:
    bare = text.removesuffix(".")
    if ordinal := _ORDINAL(bare.lower()):
        return int(ordinal[1])
    if _ROMAN(bare):
        return number if (number := roman_number(bare)) and number <= _LARGEST_ROMAN else None
    if bare.replace("-", "").replace(" ", "").isalpha():
        return ordinal_in_words(bare) if (number := number_in_words(bare)) is None else number
    try:
        figure = read(text, Style(whole=not may_be_fraction))
    except Unreadable:
        return None
    value: Fraction = figure.value
    if figure.relation or figure.before or abs(value) > 10**100 or value.denominator > 10**100:
        return None
    if figure.notation in ("integer", "decimal", "scientific") and value.denominator == 1:
        return value.numerator
    return value if may_be_fraction and figure.notation in ("decimal", "fraction", "per cent") else None
