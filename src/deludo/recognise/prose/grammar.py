"""A grammar of phrases, read from data, and the parser that parts a sentence into them.

english/sentences.grammar explains the notation. A game adds its own words in a `prose.grammar` in its folder.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from deludo.datasets.catalog import FOLDER
from deludo.recognise.prose.words import FIGURE, NUMBER, Lexeme

Features = dict[str, Any]
_SECTION = re.compile(r"\[(\w+)(?: in ([\w ]+))?\]").fullmatch
_SYMBOL = re.compile(r"<\w+(?::\w+\+?)?>|\\.|[()|?*]|[^\s()|?*<]+").findall
_FEATURE = re.compile(r"(\w+)=(?:'([^']*)'|(\S+))").findall
_PLACEHOLDER = re.compile(r"\{(\w+)\}").sub


class Symbol(Struct, frozen=True):
    """A word, or a `<category>` whose meaning is kept as `name`. `repeat` is ?, * or empty."""

    text: str
    is_category: bool = False
    name: str = ""
    repeat: str = ""


class Rule(Struct, frozen=True):
    """It holds only in its `games`, if it has any."""

    symbols: Sequence[Symbol]
    features: Features
    games: Sequence[str] = ()


class Phrase(Struct, frozen=True):
    """A word that is in no phrase has the feature `unknown`."""

    words: Sequence[Lexeme]
    features: Features


class Grammar(Struct):
    rules: dict[str, list[Rule]] = field(default_factory=lambda: defaultdict(list))
    _by_first_word: dict[str, dict[str, list[Rule]]] = {}
    _openings: dict[tuple[str, str, str], list[tuple[Rule, set[str]]]] = {}

    def add(self, text: str) -> None:
        category, games = "", [""]
        for line in re.sub(r"\n[ \t]+", " ", re.sub(r"(?m)^#.*", "", text)).splitlines():
            if section := _SECTION(line):
                category, games = section[1], (section[2] or "").split()
            elif line:
                pattern, _, meaning = line.partition(" -> ")
                features = {name: quoted or plain for name, quoted, plain in _FEATURE(meaning)}
                choices = self._choices(iter(_SYMBOL(pattern)))
                self.rules[category] += [Rule(symbols, features, games) for symbols in choices]

    def _choices(self, signs: Iterator[str]) -> list[list[Symbol]]:
        """Reads up to a closing bracket. Each group in brackets becomes a category of its own."""
        choices: list[list[Symbol]] = [[]]
        while (sign := next(signs, ")")) != ")":
            if sign == "|":
                choices.append([])
            elif sign in "?*":
                choices[-1][-1] = replace(choices[-1][-1], repeat=sign)
            elif sign == "(":
                rules = [Rule(symbols, {}) for symbols in self._choices(signs)]
                self.rules[group := f"({len(self.rules)})"] = rules
                choices[-1].append(Symbol(group, True))
            elif sign[0] == "<":
                category, _, name = sign[1:-1].partition(":")
                choices[-1].append(Symbol(category, True, name))
            else:
                choices[-1].append(Symbol(sign.removeprefix("\\")))
        return choices

    def starting(self, category: str) -> dict[str, list[Rule]]:
        """The rules of a category, by the words with which they can begin."""
        if category not in self._by_first_word:
            firsts = [(rule, self._first_words(rule.symbols)) for rule in self.rules[category]]
            index = self._by_first_word[category] = {word: [] for _, words in firsts for word in words}
            numbers = {word for word in index if word.isdigit()}
            for rule, words in firsts:
                for word in words | numbers if NUMBER in words else words:
                    index[word].append(rule)
        return self._by_first_word[category]

    def openings(self, category: str, word: Lexeme) -> list[tuple[Rule, set[str]]]:
        """The rules that can begin with a word, each with the words that can come second in it."""
        if (key := (category, word.text, word.kind)) not in self._openings:
            index = self.starting(category)
            rules = index.get(word.text) or index.get(word.kind, [])
            self._openings[key] = [(rule, self._second_words(rule.symbols, word)) for rule in rules]
        return self._openings[key]

    def _second_words(self, symbols: Sequence[Symbol], first: Lexeme) -> set[str]:
        """They include `_NO_MORE` if the first word is enough."""
        words: set[str] = set()
        for n, symbol in enumerate(symbols):
            if symbol.is_category and symbol.text not in _BUILT_IN:
                within = set().union(*(seconds for _, seconds in self.openings(symbol.text, first)))
            else:
                within = {_NO_MORE} if {first.text, first.kind} & self._first_words([symbol]) else set()
            if _NO_MORE in within:
                rest = symbols[n if symbol.repeat == "*" else n + 1 :]
                if not all(each.repeat for each in rest):
                    within.remove(_NO_MORE)
                within |= self._first_words(rest)
            words |= within
            if not symbol.repeat:
                break
        return words

    def _first_words(self, symbols: Sequence[Symbol]) -> set[str]:
        words: set[str] = set()
        for symbol in symbols:
            if not symbol.is_category:
                words.add(symbol.text)
            else:
                words.update(
                    [_BUILT_IN[symbol.text]] if symbol.text in _BUILT_IN else self.starting(symbol.text)
                )
            if not symbol.repeat:
                break
        return words

    def phrases(self, words: Sequence[Lexeme], game: str) -> list[Phrase]:
        """The words are read in the terms of the `game`, unless they name another themselves."""
        noise = self.starting("noise")
        words = [word for word in words if word.text not in noise]
        phrases = self._parted(words, game)
        named = [each.features["game"] for each in phrases if "game" in each.features]
        return self._parted(words, named[-1]) if named and named[-1] != game else phrases

    def _parted(self, words: Sequence[Lexeme], game: str) -> list[Phrase]:
        """From left to right, each as long as can be. Among equals, the rule that was read first wins."""
        parser, phrases, at = _Parser(self, [*words, _END, _END], game), [], 0
        while at < len(words):
            end, features = max(parser.matches("phrase", at) or [(at + 1, _UNKNOWN)], key=itemgetter(0))
            phrases.append(Phrase(words[at:end], features))
            at = end
        return phrases


_BUILT_IN = {"number": NUMBER, "count": NUMBER, "figure": FIGURE}
_END = Lexeme("", 0, 0)
_NO_MORE = "<no more>"
_UNKNOWN = {"unknown": "1"}
_Match = tuple[int, Features]


class _Parser(Struct):
    """Top-down, and it remembers each category at each place."""

    grammar: Grammar
    words: Sequence[Lexeme]
    game: str
    known: dict[tuple[str, int], list[_Match]] = {}

    def matches(self, category: str, at: int) -> list[_Match]:
        word = self.words[at]
        if category in _BUILT_IN:
            meaning = {"value": word.text} if category == "number" else {"figure": word}
            return [(at + 1, meaning)] if word.kind == _BUILT_IN[category] else []
        if (known := self.known.get((category, at))) is None:
            second = self.words[at + 1].text, self.words[at + 1].kind, _NO_MORE
            known = self.known[category, at] = [
                (end, _meaning(rule, features))
                for rule, seconds in self.grammar.openings(category, word)
                if not seconds.isdisjoint(second) and (not rule.games or self.game in rule.games)
                for end, features in self._sequence(rule.symbols, at)
                if end > at
            ]
        return known

    def _sequence(self, symbols: Sequence[Symbol], start: int) -> list[_Match]:
        """Every way in which the symbols match from `start`, the greediest first."""
        reached: list[_Match] = [(start, {})]
        for symbol in symbols:
            further = step = self._after(symbol, reached)
            while symbol.repeat == "*" and (step := self._after(symbol, step)):
                further = step + further
            if not (reached := further + reached if symbol.repeat else further):
                break
        return reached

    def _after(self, symbol: Symbol, reached: list[_Match]) -> list[_Match]:
        if not symbol.is_category:
            return [(at + 1, so_far) for at, so_far in reached if self.words[at].text == symbol.text]
        return [
            (end, both)
            for at, so_far in reached
            for end, features in self.matches(symbol.text, at)
            if (both := merged(so_far, _named(features, symbol.name)) if features else so_far) is not None
        ]


def merged(first: Features, second: Features) -> Features | None:
    """Lists are joined. None if the two give one feature different values."""
    if not first:
        return second
    both = first | second
    for name in first.keys() & second.keys():
        if isinstance(first[name], tuple):
            both[name] = first[name] + second[name]
        elif first[name] != second[name]:
            return None
    return both


def without(features: Features, names: Container[str]) -> Features:
    return {name: each for name, each in features.items() if name not in names}


def _named(features: Features, name: str) -> Features:
    """The name goes to the `value`, or to all the features where there is none."""
    if not name:
        return features
    rest = without(features, {"value"}) if "value" in features else {}
    meaning = features.get("value", features)
    return rest | ({name[:-1]: (meaning,)} if name.endswith("+") else {name: meaning})


def _meaning(rule: Rule, found: Features) -> Features:
    if not rule.features:
        return found
    own = {
        name: _PLACEHOLDER(lambda named: str(found.get(named[1], named[0])), text) if "{" in text else text
        for name, text in rule.features.items()
    }
    return {name: each for name, each in found.items() if name[0] != "_"} | own


@cache
def english() -> Grammar:
    grammar = Grammar()
    general = sorted(Path(__file__).with_name("english").glob("*.grammar"))
    for path in [*sorted(FOLDER.glob("*/prose.grammar")), *general]:
        grammar.add(path.read_text(encoding="utf-8"))
    return grammar
