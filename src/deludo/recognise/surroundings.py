"""What the words in and round a table say of its game, its keys and its form."""

import re
from functools import cache, cached_property, lru_cache

from deludo.core.dataset import Dataset, KeyValue
from deludo.documents.sheet import Sheet
from deludo.notation.headings import read_heading
from deludo.notation.style import Heading
from deludo.notation.words import number_in_words
from deludo.tables.label_words import WORDS
from deludo.tables.layouts import Candidate
from deludo.tables.tokens import Frame

_LONGEST = 3_000
_MOST_NUMBERS = 8
_HEADER_WORDS = 4
_NUMBER = re.compile(r"(?<![\w.,/])[0-9]{1,5}(?![\w/]|[.,][0-9])")
_SHARE = re.compile(r"(?<![\w.,/])([0-9]{1,3})(?:/| in | out of )([0-9]{1,3})\b|\b0\.([0-9]{1,2})\b")
_WORD = re.compile(r"[^\W\d_]{3,}")
says_not_computed = re.compile(
    r"\b(?:pays?|paid|pay-?(?:outs?|offs?|ments?|ing)|the house|^house|house (?:odds|edge)"
    r"|bank|lays?|laid|offer\w*|prizes?"
    r"|prices?|scores?|observed|simulat\w*|experiment\w*|recorded|empirical|computer|poisson)\b",
    re.I,
).search
says_chance = re.compile(
    r"\b(?:against|ag['’]?st|true|fair|chances?|probab\w*|ways|out of|combina\w*|cases|expect\w*)\b", re.I
).search

_NAMES_A_MEASURE = re.compile(r"odds|per ?cent|%|\bof [0-9]|theor|calculat|exact", re.I).search


class Surroundings:
    def __init__(self, sheet: Sheet, frame: Frame) -> None:
        context = sheet.context
        # Rows of figures say little, and their numbers are no keys that the table leaves out.
        cells = (
            token.cell.text if number < 3 and token.words else token.words if token.is_number else token.text
            for number, row in enumerate(frame[:50])
            for token in filter(None, row)
        )
        self.caption = " ".join([context.caption, sheet.name])
        self._before = context.before
        # The header of a run of lines is one text over all the columns, and is often left outside it.
        above = [*context.before.split()[-_HEADER_WORDS:], *(row[0].text for row in frame[:1] if row[0])]
        self.header = " ".join(above) if sheet.is_lines else ""
        parts = [self.caption, *dict.fromkeys(cells), context.before, *context.headings[-2:]]
        self._printed = f"{' | '.join(parts)[:_LONGEST]} | {context.after}".lower()
        self._file = " ".join(WORDS(sheet.path.stem)).lower()
        words = f"{self._printed} | {self._file}"
        self.speak_of_chance = bool(says_chance(words)) or "odds" in words
        self.name_chances = bool(re.search(r"odds|chance|probab|per ?cent|%|\btimes\b", words))
        self.speak_of_proportion = "proportion" in words
        self.game_word, self.values_of = cache(self._game_word), cache(self._values_of)
        self.settled: dict[Dataset, dict[str, KeyValue]] = {}
        """The fixed keys of what was recognised in other columns of the table."""

    def announce_chances(self, candidate: Candidate) -> bool:
        """Whether its heading, or the sign of its figures, says what the candidate holds."""
        return _announces(f"{self.header} {candidate.heading} {candidate.entries[0].text[-1:]}")

    @cached_property
    def text(self) -> str:
        """All the words, in lower case, with their numbers in digits."""
        return f"{_in_digits(self._printed)} | {self._file}"

    @cached_property
    def numbers(self) -> list[int]:
        """With the two sides of each share, since 1 in 6 is 1 against 5."""
        found = []
        for part, whole, decimals in _SHARE.findall(self.text):
            above, below = (int(decimals), 10 ** len(decimals)) if decimals else (int(part), int(whole))
            found += [above, below - above] if above < below else []
        return [*dict.fromkeys([*found, *map(int, _NUMBER.findall(self.text))])][:_MOST_NUMBERS]

    @cached_property
    def headings(self) -> list[Heading]:
        """What the caption and the sentence before the table say of its figures."""
        return [read_heading(self.caption), read_heading(self._before[-200:])]

    @cached_property
    def _spaced(self) -> str:
        return self.text.replace("_", " ").replace("-", " ")

    def _game_word(self, dataset: Dataset) -> str:
        starts = (*dataset.clues.words, dataset.name.replace("_", " "))
        found = any(word in self._spaced for word in starts) and _starts(starts).search(self._spaced)
        return next((each[0] for each in (found, *self._shorthands(dataset)) if each), "")

    def _shorthands(self, dataset: Dataset) -> list[re.Match[str]]:
        return [*re.finditer(dataset.clues.shorthand, self.text)] if dataset.clues.shorthand else []

    def _values_of(self, dataset: Dataset, name: str) -> list[int]:
        """Find the values that stand beside a key's name or noun: `3 dice`, `6-sided`, `q = 4`, `2d6`."""
        nouns = [word.removesuffix("s") for word in (name, *dataset.key(name).nouns) if len(word) > 2]
        found = [x[name] or "1" for x in self._shorthands(dataset) if name in x.groupdict()]
        if name in self.text:
            found += re.findall(rf"\b{re.escape(name)} ?[=:] ?([0-9]{{1,5}})\b", self.text)
        if any(noun in self.text for noun in nouns):
            counted = "|".join(map(re.escape, nouns))
            found += re.findall(rf"\b([0-9]{{1,5}})(?: \w+)?[ -](?:{counted})[sd]?\b", self.text)
        return [*dict.fromkeys(map(int, found))][:_MOST_NUMBERS]


@lru_cache(maxsize=2**12)
def mentions(text: str, *names: str) -> bool:
    words = {word.removesuffix("s") for word in WORDS(text.lower())}
    return any(set(WORDS(name.removesuffix("s"))) <= words for name in names)


@lru_cache(maxsize=2**8)
def _announces(heading: str) -> bool:
    return bool(says_chance(heading) or _NAMES_A_MEASURE(heading))


@cache
def _starts(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, words)) or '(?!)'})\w*")


def _in_digits(text: str) -> str:
    def digits(word: re.Match[str]) -> str:
        number = number_in_words(word[0])
        return word[0] if number is None else str(number)

    return _WORD.sub(digits, text)
