"""The notation of a move in a strategy table, such as `{1}+10`, `>=5 and <n` or `n or (n-1)`."""

import operator
import re
from collections.abc import Iterable
from itertools import chain, product

from msgspec import Struct

from deludo.core.errors import DeludoError

Cards = tuple[int, ...]

# These bound the number of turns that one entry can stand for.
_MAX_LENGTH = 200
_MAX_FREE_CARDS = 2
_MAX_OPTIONAL_CARDS = 6

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_MIRRORED = str.maketrans("<>", "><")
_WIN_MARK = re.compile(r"\((?:win|P[12] wins)\)$", re.IGNORECASE)
_SIGN = r"[<>]=?"
_CARD = r"(?:[0-9]+|n(?:-[0-9]+)?|\(n-[0-9]+\))"
_RANGE = rf"{_SIGN}{_CARD}(?:and{_SIGN}{_CARD})*"


class Card(Struct, frozen=True):
    """A card by its number, or by how far it lies below n."""

    number: int
    below_n: bool = False

    def value(self, n: int) -> int:
        return n - self.number if self.below_n else self.number

    def __str__(self) -> str:
        if not self.below_n:
            return str(self.number)
        return f"(n-{self.number})" if self.number else "n"


Bound = tuple[str, Card]


class _Named(Struct, frozen=True):
    card: Card
    optional: bool = False

    def choices(self, n: int) -> list[Cards]:
        return [*([()] if self.optional else []), (self.card.value(n),)]


class _Free(Struct, frozen=True):
    bounds: tuple[Bound, ...] = ()
    is_x: bool = False

    def choices(self, n: int) -> list[Cards]:
        return [
            (card,)
            for card in range(1, n + 1)
            if all(_COMPARISONS[sign](card, limit.value(n)) for sign, limit in self.bounds)
        ]


_Term = _Named | _Free


class Move(Struct, frozen=True):
    """One entry: alternatives, each a sequence of cards in the order in which they are taken."""

    alternatives: tuple[tuple[_Term, ...], ...]
    win_mark: str = ""  # "(win)" or "(P2 wins)", as printed

    @classmethod
    def of(cls, cards: Cards) -> "Move":
        return cls((tuple(_Named(Card(card)) for card in cards),))

    @property
    def is_catch_all(self) -> bool:
        """Whether it is a bare "any card", which leaves to its neighbours the cards that they name."""
        return self.alternatives == ((_Free(),),)

    @property
    def is_range(self) -> bool:
        """Whether it leaves a card open, as "any card" and ">=5" do."""
        return any(isinstance(term, _Free) and not term.is_x for term in chain(*self.alternatives))

    def turns(self, n: int) -> list[Cards]:
        """Every sequence of cards that it can mean with n cards, legal or not."""
        return _spell(self.alternatives, n)

    def named_turns(self, n: int) -> list[Cards]:
        """Those of its turns in which no card is left open."""
        return _spell((terms for terms in self.alternatives if _Free not in map(type, terms)), n)


def _spell(alternatives: Iterable[tuple[_Term, ...]], n: int) -> list[Cards]:
    return [
        tuple(chain(*choice))
        for terms in alternatives
        for choice in product(*(term.choices(n) for term in terms))
    ]


def parse_move(text: str) -> Move:
    """Read an entry. Letter case, spaces and a final full stop do not count."""
    if len(text) > _MAX_LENGTH:
        raise DeludoError(f"an entry may have at most {_MAX_LENGTH} characters")
    if re.search(r"[0-9]\s+[0-9]", text):
        raise DeludoError(f"cannot read '{text}' as a move: join the cards of a turn with +")
    bare = text.strip().removesuffix(".")
    mark = match[0] if (match := _WIN_MARK.search(bare)) else ""
    compact = "".join(bare.removesuffix(mark).lower().split())
    body, *conditions = re.split(r",?where|,(?=x[<>])", compact)
    try:
        x = _Free(tuple(chain(*map(_bounds_on_x, conditions))), is_x=True)
        alternatives = tuple(_terms(part, x) for part in re.split(r",?or|,", body))
        if conditions and x not in chain(*alternatives):
            raise DeludoError("it has a condition on X, but no X")
    except DeludoError as error:
        raise DeludoError(f"cannot read '{text}' as a move: {error}") from None
    return Move(alternatives, mark)


def _terms(text: str, x: _Free) -> tuple[_Term, ...]:
    terms = tuple(x if part == "x" else _term(part) for part in text.split("+"))
    optional = sum(isinstance(term, _Named) and term.optional for term in terms)
    if optional == len(terms):
        raise DeludoError("every card is optional")
    if optional > _MAX_OPTIONAL_CARDS or sum(isinstance(term, _Free) for term in terms) > _MAX_FREE_CARDS:
        raise DeludoError(
            f"a turn may leave at most {_MAX_FREE_CARDS} cards open and {_MAX_OPTIONAL_CARDS} optional"
        )
    return terms


def _term(text: str) -> _Term:
    if re.fullmatch(_CARD, text):
        return _Named(_card(text))
    if re.fullmatch(rf"\{{{_CARD}\}}", text):
        return _Named(_card(text[1:-1]), optional=True)
    inner = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    if re.fullmatch(rf"any(?:other)?cards?(?:{_RANGE})?|{_RANGE}", inner):
        return _Free(tuple((sign, _card(card)) for sign, card in re.findall(f"({_SIGN})({_CARD})", inner)))
    raise DeludoError(f"'{text}' is not a card, an optional card or a range" if text else "a card is missing")


def _card(text: str) -> Card:
    return Card(int(text.strip("(n-)") or 0), below_n="n" in text)


def _bounds_on_x(condition: str) -> list[Bound]:
    match = re.fullmatch(rf"(?:({_CARD})({_SIGN}))?x(?:({_SIGN})({_CARD}))?", condition)
    if not match:
        raise DeludoError(f"'{condition}' is not a condition on X")
    left, left_sign, right_sign, right = match.groups()
    bounds = [(left_sign.translate(_MIRRORED), _card(left))] if left else []
    return bounds + ([(right_sign, _card(right))] if right else [])
