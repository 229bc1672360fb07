"""Parts a sentence into the words that the grammar reads. A number or a figure is one word."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from deludo.notation.english import pattern
from deludo.notation.finding import Found
from deludo.notation.words import number_in_words

NUMBER, FIGURE = "<number>", "<figure>"
_MOST_DIGITS = 40


class Lexeme(Struct, frozen=True, gc=False):
    """The `text` is in lower case, and that of a number is in digits."""

    text: str
    start: int
    end: int
    kind: str = ""
    found: Found | None = None


def words_of(text: str, start: int, end: int, figures: Sequence[Found] = ()) -> Iterator[Lexeme]:
    for figure in figures:
        yield from words_of(text, start, figure.start)
        yield Lexeme("", figure.start, figure.end, FIGURE, figure)
        start = figure.end
    for match in pattern("word").finditer(text, start, end):
        word = match[0].lower().replace("ſ", "s").replace("’", "'").replace(". ", ".")
        if match.lastgroup == "number":
            digits = (
                re.sub(r"[,\s]", "", word)
                if word[0].isdigit()
                else str(number_in_words(word.replace(",", "")))
            )
            yield Lexeme(
                digits, *match.span(), NUMBER if digits.isdigit() and len(digits) <= _MOST_DIGITS else ""
            )
        elif match[0] in "ABC" and text[start : match.start()].strip():  # Players and events are so named.
            yield Lexeme("person", *match.span())
        elif match.lastgroup != "note":
            yield Lexeme(word, *match.span())
