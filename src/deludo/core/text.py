"""Text that is safe to show, and small turns of English."""

import re
from collections.abc import Sequence

# Controls, changes of writing direction, and code points that XML or UTF-8 cannot hold.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def visible(text: str) -> str:
    """The text with each character that would act on a terminal or a parser spelt out."""
    return _UNSAFE.sub(lambda found: code_point(found[0]), text)


def one_line(text: str) -> str:
    return visible(re.sub(r"\r\n|[\n\t]", " ", text))


def code_point(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
