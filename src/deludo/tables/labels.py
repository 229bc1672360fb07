"""From the label of a row or a column to the variables that it sets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from deludo.notation import Style, Unreadable, read

Variables = dict[str, int | str]
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}").fullmatch
# Only small ones: C, D and M are far more often the names of things.
_ROMAN = {
    tens + units: 10 * ten + unit
    for ten, tens in enumerate(["", "X", "XX", "XXX", "XL", "L"])
    for unit, units in enumerate(["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"])
    if ten or unit
}
_NUMBER_AND_WORD = re.compile(r"([0-9]{1,18})\s?([a-z]+)\.?").fullmatch
_WITH_REPLACEMENT = {(name, sign) for name in ("decks", "suits") for sign in ("∞", "inf", "infinite")}


@dataclass(frozen=True)
class Axis:
    """`name` is a variable, or a pattern such as `T(n,0,{l})`. `labels` explains those that fit neither."""

    name: str
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    choices: tuple[str, ...] = ()

    def variables(self, label: str) -> Variables | None:
        """What this label sets, or None if it is no label of this axis."""
        for known, meaning in self.labels.items():
            if same_name(known, label):
                return {name: constant(value) for name, value in meaning.items()}
        if "{" in self.name:
            return match_pattern(self.name, label)
        name, _, value = label.rpartition("=")
        if not self.name or (name and not same_name(name, self.name)):
            return None
        if self.choices:
            choice = as_chosen(value, self.choices)
            return {self.name: choice} if choice in self.choices else None
        number = self._number(value.strip())
        return None if number is None else {self.name: number}

    def _number(self, text: str) -> int | None:
        if (self.name, text.lower()) in _WITH_REPLACEMENT:
            return 0
        if worded := _NUMBER_AND_WORD(text.lower()):
            # Another word may name another quantity: "2 decks" is no number of suits.
            things = ("cards", "cartes") if len(self.name) == 1 else (self.name,)
            if worded[2] in ("st", "nd", "rd", "th") or {worded[2], f"{worded[2]}s"} & set(things):
                return int(worded[1])
        return _ROMAN.get(text.removesuffix(".")) or _whole_number(text)


def as_chosen(text: str, choices: tuple[str, ...]) -> str:
    """The choice that this text names, in its own spelling; else the text."""
    return next((choice for choice in choices if same_name(choice, text)), text)


def same_name(one: str, other: str) -> bool:
    """Equal but for case, spaces and underscores."""
    return _bare(one) == _bare(other)


def constant(text: str) -> int | str:
    return int(text) if _WHOLE_NUMBER(text.strip()) else text.strip()


def match_pattern(pattern: str, text: str) -> Variables | None:
    """The whole numbers that stand in `text` where `pattern` has a name in braces."""
    names = re.findall(r"\{(\w+)\}", pattern)
    found = _pattern_regex(pattern).fullmatch("".join(text.split()))
    return dict(zip(names, map(int, found.groups()), strict=True)) if found else None


@cache
def _pattern_regex(pattern: str) -> re.Pattern[str]:
    literals = re.split(r"\{\w+\}", "".join(pattern.split()))
    return re.compile("(-?[0-9]{1,18})(?![0-9])".join(map(re.escape, literals)), re.IGNORECASE)


def _bare(name: str) -> str:
    return "".join(name.replace("_", " ").split()).casefold()


def _whole_number(text: str) -> int | None:
    if _WHOLE_NUMBER(text):
        return int(text)
    if not any(map(str.isdigit, text)):
        return None
    try:
        figure = read(text, Style(whole=True))
    except Unreadable:
        return None
    plain = figure.notation in ("integer", "decimal", "scientific") and figure.value.denominator == 1
    return figure.value.numerator if plain and abs(figure.value) < 10**100 else None
