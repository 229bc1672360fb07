"""The characters that printers and keyboards have used for each sign."""

import re
import unicodedata
from fractions import Fraction

MINUSES = "-−–—‐‑‒―﹣"  # The hyphen is first, so that these can open a character class.
RAISED_POINTS = "·⋅∙•‧˙・"
APOSTROPHES = "'’‘ʼ′`´٬"
SLASHES = "/⁄∕"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
VULGAR_FRACTIONS = {
    character: Fraction(unicodedata.numeric(character)).limit_denominator(10)
    for character in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
}

TO_SUPERSCRIPT = str.maketrans("0123456789+-−", SUPERSCRIPTS + "⁺⁻⁻")
TO_SUBSCRIPT = str.maketrans("0123456789", SUBSCRIPTS)
FROM_SCRIPTS = str.maketrans(SUPERSCRIPTS + SUBSCRIPTS + "⁺⁻", "0123456789" * 2 + "+-")

_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_ARABIC_AND_DEVANAGARI = {zero + digit: str(digit) for zero in (0x660, 0x6F0, 0x966) for digit in range(10)}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\xad"))
_PLAIN = _FULL_WIDTH | _ARABIC_AND_DEVANAGARI | _INVISIBLE | {ord("٫"): "·", ord("٪"): "%"}
_RUN_OF_SPACES = re.compile(r"(\s)[^\S\r\n]+")


def tidy(text: str) -> str:
    """The text with ASCII digits, single spaces and nothing invisible."""
    if not text.isascii():
        text = text.translate(_PLAIN)
    if text.isprintable() and "  " not in text:
        return text.strip()
    return _RUN_OF_SPACES.sub(r"\1", text.strip())


def shorten(text: str) -> str:
    """The text, cut to fit in a message."""
    return text if len(text) <= 60 else f"{text[:28]}…{text[-28:]}"
