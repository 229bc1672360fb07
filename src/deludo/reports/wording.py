"""The words that every format shares."""

import re
from collections.abc import Sequence

from deludo.audit.checks import Verdict

MEANINGS = {
    Verdict.ERRATUM: "wrong",
    Verdict.CARRIED: "wrong, but correctly worked from an earlier printed figure",
    Verdict.LAST_PLACE: "an approximate figure, one unit off in its last place",
    Verdict.AMBIGUOUS: "true under one reading and false under another",
    Verdict.UNREADABLE: "illegible or damaged, so neither right nor wrong",
    Verdict.UNCHECKED: "not judged, for the reason given",
    Verdict.AGREES: "exact, or right to the printed precision",
}
CAVEAT = (
    "A finding concerns the witness, the copy that was transcribed. It blames the author, the printer, the "
    "translator or the extraction only where an editor's note gives evidence. Formulas and claims are tried "
    "exactly over the range that is stated with each, and nothing is asserted beyond it."
)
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


def label(verdict: Verdict) -> str:
    return verdict.replace("_", " ")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z0-9])", text) if text else []
