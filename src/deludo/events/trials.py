"""The trials: a throw of dice, a toss of coins, a hand of cards, a draw from an urn."""

import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import Any, NamedTuple

from msgspec import Struct

from deludo.core.dataset import NoValue
from deludo.core.errors import DeludoError, unknown
from deludo.core.exact import exact_text

ACE = 14
SUITS = "SHDC"
Face = int | str  # the number on a die, a card's rank, a coin's side or an urn's kind
# Pairs of a face and a suit, in which None stands for any.
Selection = frozenset[tuple[Face | None, str | None]]

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_PIPS = {word: pips for pips, word in enumerate(_NUMBERS, 1)} | {"ace": 1, "deuce": 2, "trey": 3}
RANKS = {"jack": 11, "knave": 11, "queen": 12, "king": 13, "ace": ACE}
_RANK_SIGNS = {str(rank): rank for rank in range(2, 11)} | {"T": 10, "J": 11, "Q": 12, "K": 13, "A": ACE}
_SUIT_WORDS = {"spade": "S", "heart": "H", "diamond": "D", "club": "C", "red": "HD", "black": "SC"}
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2)


def _faces(*faces: Face) -> Selection:
    return frozenset((face, None) for face in faces)


def _with_plurals(words: Mapping[str, Selection]) -> dict[str, Selection]:
    return {form: chosen for word, chosen in words.items() for form in (word, word + "es"[word != "six" :])}


_WORDS = {
    "dice": _with_plurals({word: _faces(pips) for word, pips in _PIPS.items()}),
    "coins": _with_plurals({"head": _faces("heads"), "tail": _faces("tails")}),
    "cards": _with_plurals(
        {word: _faces(rank) for word, rank in (_PIPS | RANKS | {"one": ACE}).items()}
        | {word: frozenset((None, suit) for suit in suits) for word, suits in _SUIT_WORDS.items()}
        | dict.fromkeys(("court", "picture", "face"), _faces(11, 12, 13))
    ),
}
WORDS = frozenset(word for words in _WORDS.values() for word in words)


class Stack(NamedTuple):
    """Things that are exactly alike. `size` of them can be drawn, and `held` more are in the hand already."""

    face: Face
    suit: str = ""
    size: int = 1
    held: int = 0

    def is_among(self, chosen: Selection) -> bool:
        return not chosen.isdisjoint(((self.face, None), (None, self.suit), (self.face, self.suit)))


class Trial(Struct, frozen=True, dict=True):
    """So many things `drawn` from the stacks. An ordinary die has only a number of `faces`, perhaps vast."""

    name: str
    drawn: int
    puts_back: bool
    listed: tuple[Stack, ...] = ()
    faces: int = 0

    @cached_property
    def stacks(self) -> tuple[Stack, ...]:
        return self.listed or tuple(map(Stack, range(1, self.faces + 1)))

    @cached_property
    def size(self) -> int:
        return self.faces or sum(stack.size for stack in self.listed)

    @cached_property
    def shown(self) -> int:
        """How many things an outcome has, with those that are held."""
        return self.drawn + sum(stack.held for stack in self.listed)

    @property
    def ways(self) -> int:
        return self.size**self.drawn if self.puts_back else comb(self.size, self.drawn)

    @property
    def bits(self) -> int:
        """At least the length of the number of ways, found without working that out."""
        choices = self.drawn if self.puts_back else min(self.drawn, self.size - self.drawn)
        return choices * (self.size - 1).bit_length()

    @cached_property
    def words(self) -> Mapping[str, Selection]:
        return _WORDS.get(self.name) or {str(stack.face): _faces(stack.face) for stack in self.listed}

    def select(self, what: Any) -> Selection:
        """The things that a word, a number, or a text such as "KS QS" names."""
        if isinstance(what, str):
            return frozenset().union(*map(self._named, _parts(what)))
        if self.name == "dice":
            return _faces(what)
        if self.name == "cards" and what in range(1, ACE + 1):
            return _faces(ACE if what == 1 else what)
        raise self._unknown(exact_text(what))

    def _named(self, word: str) -> Selection:
        if chosen := self.words.get(word) or self.words.get(word.lower()):
            return chosen
        if re.fullmatch(r"-?[0-9]{1,18}", word):
            return self.select(int(word))
        if self.name == "cards" and word.upper() in _RANK_SIGNS:
            return _faces(_RANK_SIGNS[word.upper()])
        if self.name == "cards" and len(word) <= 3 and not re.fullmatch("[a-z]{3}", word):
            return frozenset([_card(word)])
        raise self._unknown(word)

    def _unknown(self, word: str) -> DeludoError:
        singulars = [each for each in self.words if not {each[:-1], each[:-2]} & self.words.keys()]
        return unknown(f"name in {self.name}()", word, self.words if self.name == "urn" else singulars)


def dice(drawn: Any, faces: Any = None, marked: Any = None) -> Trial:
    drawn = _count("the number of dice", drawn)
    if marked is None:
        return Trial("dice", drawn, True, faces=_count("faces", 6 if faces is None else faces, least=1))
    marks = _parts(marked) if isinstance(marked, str) else []
    if not marks or not all(re.fullmatch(r"-?[0-9]{1,18}", mark) for mark in marks):
        raise DeludoError('marked takes a whole number for each face, in quotes: marked="2 2 4 4 6 6"')
    if faces not in (None, len(marks)):
        raise DeludoError(f"marked has {len(marks)} faces, so leave out faces")
    sizes = sorted(Counter(map(int, marks)).items())
    return Trial("dice", drawn, True, tuple(Stack(face, size=size) for face, size in sizes))


def coins(drawn: Any) -> Trial:
    return Trial("coins", _count("the number of coins", drawn), True, (Stack("heads"), Stack("tails")))


def cards(
    drawn: Any, pack: Any = 52, packs: Any = 1, held: Any = "", out: Any = "", put_back: Any = 0
) -> Trial:
    """The ace comes first among the ranks, since a sequence may start with it."""
    if (pack := _count("pack", pack)) not in range(4, 53, 4):
        raise NoValue(f"a pack has four equal suits and at most 52 cards, not {pack}; use urn for any other")
    packs, ranks = _count("packs", packs, least=1), [ACE, *range(ACE + 1 - pack // 4, ACE)]
    if not isinstance(held, str) or not isinstance(out, str):
        raise DeludoError('held and out take cards in quotes: held="AS AH"')
    in_hand, seen = Counter(map(_card, _parts(held))), Counter(map(_card, _parts(f"{held} {out}")))
    for word in _parts(f"{held} {out}"):
        if _card(word)[0] not in ranks:
            raise DeludoError(f"a pack of {pack} has no {word}")
        if seen[_card(word)] > packs:
            raise DeludoError(f"held and out name {word} {seen[_card(word)]} times, with packs={packs}")
    stacks = (Stack(r, suit, packs - seen[r, suit], in_hand[r, suit]) for r in ranks for suit in SUITS)
    return _drawn_from("cards", drawn, tuple(stacks), put_back)


def urn(drawn: Any, /, put_back: Any = 0, **kinds: Any) -> Trial:
    if not kinds:
        raise DeludoError("an urn needs its kinds, as in urn(2, white=3, black=5)")
    stacks = (Stack(kind, size=_count(kind, size)) for kind, size in kinds.items())
    return _drawn_from("urn", drawn, tuple(stacks), put_back)


MAKERS: dict[str, Any] = {"dice": dice, "coins": coins, "cards": cards, "urn": urn}


def _drawn_from(name: str, drawn: Any, stacks: tuple[Stack, ...], put_back: Any) -> Trial:
    if put_back not in (0, 1):
        raise DeludoError("put_back is 1 if each is put back before the next is drawn, and otherwise 0")
    trial = Trial(name, _count("the number drawn", drawn), bool(put_back), stacks)
    if trial.drawn > trial.size and not (put_back and trial.size):
        raise NoValue(f"it draws {exact_text(trial.drawn)} where there are only {exact_text(trial.size)}")
    return trial


def _count(what: str, value: Any, least: int = 0) -> int:
    if type(value) not in (int, Fraction):
        raise DeludoError(f"{what} must be a whole number")
    if value.denominator != 1 or value < least:
        raise NoValue(f"{what} must be a whole number from {least}, not {exact_text(value)}")
    return value.numerator


def _parts(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _card(word: str) -> tuple[int, str]:
    plain = word.upper().translate(_SUIT_SIGNS)
    if plain[:-1] not in _RANK_SIGNS or plain[-1] not in SUITS:
        raise DeludoError(f"'{word}' is no card. Write a rank (2 to 10, J, Q, K, A) and a suit (S, H, D, C)")
    return _RANK_SIGNS[plain[:-1]], plain[-1]
