"""Text that is safe to show, and small turns of English."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import compress, zip_longest
from operator import eq

# Controls, changes of writing direction, and code points that XML or UTF-8 cannot hold.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_NO_DIGITS = re.compile(r"\D+")


def visible(text: str) -> str:
    """The text with each character that would act on a terminal or a parser spelt out."""
    return text if text.isprintable() else _UNSAFE.sub(lambda found: code_point(found[0]), text)


def one_line(text: str) -> str:
    return text if text.isprintable() else visible(re.sub(r"\r\n|[\n\t]", " ", text))


def digits_of(text: str) -> str:
    return _NO_DIGITS.sub("", text)


def code_point(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def aligned(rows: Sequence[Sequence[str]], widest: int) -> list[str]:
    """Columns line up as far as a row's first text past `widest`. Nothing is cut, and no column is empty."""
    used = [any(column) for column in zip(*rows, strict=True)]
    heads, tails = [], []
    for row in (list(compress(row, used)) for row in rows):
        cut = next((n for n, text in enumerate(row) if len(text) > widest), len(row))
        heads.append(row[:cut])
        tails.append("  ".join(row[cut:]))
    widths = [max(map(len, column)) + 2 for column in zip_longest(*heads, fillvalue="")]
    return [
        ("".join(map(str.ljust, head, widths)) + tail).rstrip()
        for head, tail in zip(heads, tails, strict=True)
    ]


def around_difference(text: str, other: str) -> tuple[str, str, str]:
    """The text before, within and after the part in which it differs from the other."""
    start = _shared_start(text, other)
    end = len(text) - _shared_start(text[start:][::-1], other[start:][::-1])
    return text[:start], text[start:end], text[end:]


def _shared_start(one: str, other: str) -> int:
    return [*map(eq, one, other), False].index(False)


def slug(words: str) -> str:
    """Make a name that is fit for ids and files."""
    letters = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "_", letters).strip("_") or "own"


def same_name(one: str, other: str) -> bool:
    """Tell whether two names are equal but for case, spaces and underscores."""
    return _bare(one) == _bare(other)


def _bare(name: str) -> str:
    return "".join(name.replace("_", " ").split()).casefold()
