"""From the label of a row or a column to the variables that it sets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from deludo.printed.notation import Style, Unreadable, read

Variables = dict[str, int | str]
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}").fullmatch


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
            choice = next((choice for choice in self.choices if same_name(choice, value)), None)
            return None if choice is None else {self.name: choice}
        number = _whole_number(value.strip())
        return None if number is None else {self.name: number}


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
