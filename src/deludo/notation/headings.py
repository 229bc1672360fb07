"""What a heading says of the figures under it: per cent, in 1000, 1 in, odds against, about."""

import re
from functools import lru_cache

from deludo.core.text import digits_of
from deludo.notation.glyphs import FROM_SCRIPTS, SUPERSCRIPTS, tidy
from deludo.notation.odds import AGAINST
from deludo.notation.ratios import PER_CENT, PER_MILLE
from deludo.notation.style import NO_HEADING, Heading
from deludo.notation.words import number_in_words

_LONGEST = 300
_PER_MILLE = re.compile(PER_MILLE).search
_PER_CENT = re.compile(rf"%|(?<![a-z])(?:{PER_CENT}|pc\b)").search
_IN = r"(?:in|out of|sur|op|su|von)\b"
_ONE_IN = re.compile(
    rf"(?<![\w.,])(?:1|one|once|une?|een|eins)[ -](?:(?:chance|time|fois|kans) )?{_IN}(?! ?[0-9])"
    r"|^1 ?[/:] ?[nx]?$"
).search
_PARTS = re.compile(rf"(?:\b(?:per|pour|pro|{_IN})|(?<![a-z])[×x*]) ?(?:every |an? )?(.+)")
_POWER_OF_TEN = re.compile(
    rf"(?:10 ?\^ ?[({{]?|1e\+?)[-−]?([0-9]{{1,2}})|10⁻?([{SUPERSCRIPTS}]{{1,2}})"
).match
_WHOLE = re.compile(r"[0-9]{1,3}(?:[,.' ][0-9]{3}){1,5}(?![0-9])|[0-9]{1,18}").match
_ODDS = re.compile(r"\b(?:odds|cotes?)\b|(?:\bto|:) ?(?:1|one)\b").search
_AGAINST = re.compile(rf"\b(?:{AGAINST})\b").search
_ABOUT = re.compile(
    r"[≈~]|\b(?:approx|about|nearly|nearest|rough|rounded|round n|circa|ca\.|environ|etwa|ongeveer)"
).search


@lru_cache(maxsize=2**10)
def read_heading(text: str) -> Heading:
    words = _plain(text)
    if _PER_MILLE(words) or _PER_CENT(words):
        return Heading(scale=1000 if _PER_MILLE(words) else 100)
    if _ONE_IN(words):
        return Heading(one_in=True)
    if _AGAINST(words) or _ODDS(words):
        return Heading(odds="against" if _AGAINST(words) else "on")
    if re.search(r"\bppm\b", words):
        return Heading(scale=10**6)
    while parts := _PARTS.search(words):
        if (scale := _scale(words := parts[1])) > 1:
            return Heading(scale=scale)
    return NO_HEADING


def heading_of_figure(text: str) -> Heading:
    """What the words around a figure would say as a heading: `1 in` of `1 in 6.75`."""
    if text[-1:].isdigit() and " " not in text:
        return NO_HEADING
    heading = read_heading(re.sub(r"(?<=\sin) .*", "", text[:_LONGEST]))
    return heading if heading.scale in (0, 100, 1000) else NO_HEADING


def says_about(text: str) -> bool:
    return bool(_ABOUT(_plain(text)))


def _plain(text: str) -> str:
    return " ".join(tidy(text[:_LONGEST]).lower().replace("_", " ").split())


def _scale(words: str) -> int:
    """The number with which these words start."""
    if power := _POWER_OF_TEN(words):
        return 10 ** int((power[1] or power[2]).translate(FROM_SCRIPTS))
    if whole := _WHOLE(words):
        return int(digits_of(whole[0]))
    first = re.findall(r"[^\W\d]+", words)[:3]
    numbers = (number_in_words(" ".join(first[:count])) for count in (3, 2, 1))
    return next(filter(None, numbers), 0)
