"""The patterns of english.patterns, each compiled when it is first wanted."""

import re
from functools import cache
from pathlib import Path

from deludo.notation import glyphs, vocabulary

_SIGNS = {
    "about": vocabulary.ABOUT,
    "less": vocabulary.BOUNDS["<"],
    "more": vocabulary.BOUNDS[">"],
    "slash": f"[{glyphs.SLASHES}]",
    "raised": f"[{glyphs.SUPERSCRIPTS}]",
    "lowered": f"[{glyphs.SUBSCRIPTS}]",
    "vulgar": f"[{''.join(glyphs.VULGAR_FRACTIONS)}]",
}


@cache
def _entries() -> dict[str, str]:
    text = Path(__file__).with_suffix(".patterns").read_text(encoding="utf-8")
    entries = dict(_SIGNS)
    for name, written in re.findall(r"(?m)^(\w+) = (.*)", re.sub(r"\n +", "", text)):
        entries[name] = re.sub(r"(?<!\?P)<(\w+)>", lambda named: f"(?:{entries[named[1]]})", written)
    return entries


def folded(text: str) -> str:
    """The text in small letters, each in its place. A search is much quicker if it need not ignore case."""
    return text.replace("İ", "i").lower().replace("ſ", "s").replace("ı", "i")


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_entries()[name], re.IGNORECASE)
