"""What a token may mean as the label of a row or a column, before its table's layout is known."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.dataset import Key
from deludo.notation.vocabulary import BOUNDS, OR_LESS, OR_MORE
from deludo.notation.words import number_in_words
from deludo.tables.label_words import WORDS, find_name, first_clause, footnote_mark, names_of
from deludo.tables.labels import Axis, Span
from deludo.tables.tokens import Token

MAX_LABEL = 10_000

_MOST_TOGETHER = 24
_LONGEST_NUMBER, _LONGEST = 200, 2_000
_SEVERAL = re.compile(r"[0-9]{1,2}(?:[-–=, ] ?[0-9]{1,2}){2,4}|[A-Za-z]\([a-z0-9, ]+\)").fullmatch
_PAIR = re.compile(r"([0-9]{1,3}) ?(?:[-–:,/]|to|and|&|against|à) ?([0-9]{1,3})").fullmatch
_IS_RUN_TOGETHER = re.compile(r"[1-9]{2}[0-9]{2}").fullmatch
_BOUNDS = {
    "or more": re.compile(rf"\b(?:{OR_MORE}|{BOUNDS['≥']})\b").search,
    "or less": re.compile(rf"\b(?:{OR_LESS}|{BOUNDS['≤']})\b").search,
}


class Label(Struct, frozen=True, gc=False):
    keys: tuple[Any, ...]
    others: tuple[int, ...] = ()
    """Further values of the last key, as in `3 or 18`."""
    as_pair: tuple[int, ...] = ()
    """A rival reading, in which `2–3` is two keys and `4432` is four."""
    bound: str = ""
    """Either "or more" or "or less", if the label says so."""
    says_more: bool = False
    """It has a mark or further words, so its figure may be right and yet not fit."""


class Labeller:
    """Reads labels by the nouns, aliases and names of some keys. Given an `axis`, it keeps to that."""

    def __init__(self, keys: Iterable[Key], axis: Axis | None = None) -> None:
        keys = [*keys]
        self.nouns = frozenset(noun for key in keys for noun in (key.name, *key.nouns))
        aliases = {name: value for key in keys for name, value in key.aliases.items()}
        self._given = axis
        self._axis = axis or Axis(Key("label", "any key", nouns=tuple(self.nouns), aliases=aliases))
        self._names = names_of(keys)
        spelt = {name.lower().rstrip("s.") for key in keys for name in key.synonyms}
        self.names_with_digits = tuple(sorted(name for name in spelt if name[0].isdigit()))
        self._read = cache(self._label)

    def label(self, token: Token | None) -> Label | None:
        if (
            not token
            or token.cell.damage
            or len(token.text) > (_LONGEST_NUMBER if token.is_number else _LONGEST)
        ):
            return None
        return self._read(token.text, token.is_number, token.words.lower())

    def _label(self, text: str, is_number: bool, words: str) -> Label | None:
        label = (None if is_number else self._in_words(text)) or self._in_figures(text.removesuffix(".0"))
        if label and not text.isdecimal():
            label = replace(label, says_more=label.says_more or bool(footnote_mark(text)))
        return label and replace(label, bound=label.bound or _bound_in(words))

    def _in_figures(self, text: str) -> Label | None:
        if _SEVERAL(text):
            numbers = tuple(map(int, re.findall("[0-9]+", text)))
            return Label(numbers) if numbers else None
        pair = tuple(map(int, found.groups())) if (found := _PAIR(text)) else ()
        if _IS_RUN_TOGETHER(text) and [*text] == sorted(text, reverse=True):
            pair = tuple(map(int, text))
        # The reader of numbers is slow to refuse a sentence.
        is_short = len(WORDS(text)) <= 2 or any(map(str.isdigit, text[:1] + text[-1:]))
        value = self._axis.value(text) if is_short else None
        if isinstance(value, Span) and value.bound:
            return Label((value.edge,), bound=value.bound)
        if isinstance(value, Span) and (self._given or len(value.values) <= _MOST_TOGETHER):
            return Label(value.values[:1], value.values[1:], pair)
        if value is not None and self._admits(value):
            return Label((value,), as_pair=pair)
        return Label(pair[:1], as_pair=pair, says_more=True) if pair else None

    def _admits(self, value: Any) -> bool:
        if not self._given:
            return isinstance(value, int) and 0 <= value <= MAX_LABEL
        key = self._given.key
        is_past_limit = isinstance(value, int) and key.high is not None and value > key.high
        return not key.meaning or (key.admits(value) and not is_past_limit)

    def _in_words(self, text: str) -> Label | None:
        if named := find_name(text, self._names, self.nouns):
            return Label((named.choice,), says_more=bool(named.other_words or named.remark))
        clause = first_clause(text)
        numbers = [number for word in WORDS(clause)[:12] if (number := number_in_words(word)) is not None]
        if len(numbers) == 1 and "-" not in clause and self._admits(numbers[0]):
            return Label((numbers[0],), bound=_bound_in(clause))
        return None


def _bound_in(words: str) -> str:
    return next((bound for bound, is_said in _BOUNDS.items() if words and is_said(words)), "")
