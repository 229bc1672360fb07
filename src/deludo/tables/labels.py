"""From the label of a row or a column to the variables that it sets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from roman import toRoman

from deludo.core.dataset import Key
from deludo.core.text import same_name
from deludo.notation import Style, Unreadable, read

Labelled = dict[str, int | str]
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}").fullmatch
# Only small ones: C, D and M are far more often the names of things.
_ROMAN = {toRoman(number): number for number in range(1, 60)}
_NUMBER_AND_WORD = re.compile(r"([0-9]{1,18})\s?([a-z]+)\.?").fullmatch


@dataclass(frozen=True)
class Axis:
    """The key's name is a variable, or a pattern such as `T(n,0,{l})`. `labels` explains any others."""

    key: Key
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.key.name

    def variables(self, label: str) -> Labelled | None:
        """What this label sets, or None if it is no label of this axis."""
        for known, meaning in self.labels.items():
            if same_name(known, label):
                return {name: constant(value) for name, value in meaning.items()}
        if "{" in self.name:
            return match_pattern(self.name, label)
        name, _, value = label.rpartition("=")
        if not self.name or (name and not same_name(name, self.name)):
            return None
        if self.key.choices:
            return {self.name: choice} if (choice := self.key.choice(value)) else None
        number = self._number(value.strip())
        return None if number is None else {self.name: number}

    def _number(self, text: str) -> int | None:
        if text.lower() in self.key.aliases:
            return self.key.aliases[text.lower()]
        if worded := _NUMBER_AND_WORD(text.lower()):
            # Any other word may name another quantity.
            things = {self.name, *self.key.nouns}
            if worded[2] in ("st", "nd", "rd", "th") or {worded[2], f"{worded[2]}s"} & things:
                return int(worded[1])
        return _ROMAN.get(text.removesuffix(".")) or _whole_number(text)


def constant(text: str) -> int | str:
    return int(text) if _WHOLE_NUMBER(text.strip()) else text.strip()


def match_pattern(pattern: str, text: str) -> Labelled | None:
    """The whole numbers that stand in `text` where `pattern` has a name in braces."""
    names = re.findall(r"\{(\w+)\}", pattern)
    found = _pattern_regex(pattern).fullmatch("".join(text.split()))
    return dict(zip(names, map(int, found.groups()), strict=True)) if found else None


@cache
def _pattern_regex(pattern: str) -> re.Pattern[str]:
    literals = re.split(r"\{\w+\}", "".join(pattern.split()))
    return re.compile("(-?[0-9]{1,18})(?![0-9])".join(map(re.escape, literals)), re.IGNORECASE)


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
