"""Why a text is no number: illegible print, a slip of the keyboard, or a spreadsheet's doing."""

import re
from decimal import Decimal
from fractions import Fraction

from deludo.core.exact import Exact, exact_text
from deludo.notation.figure import Figure, nearest
from deludo.notation.glyphs import MINUSES, SUPERSCRIPTS, shorten

SPREADSHEET_DIGITS = 15
_RETYPE = "retype it in a cell formatted as text"
_MONTH = (
    r"(?:jan|j[äa]n|gen|ene|f[eé][bv]|m[aä]r|mrz|mrt|a[pbv]r|ma[iyg]|mei|ju[nl]|jui|giu|lug|aug|ao[uû]|ago"
    r"|se[pt]|o[ck]t|ott|out|nov|d[eéi][cz])[a-zéû]{0,6}\.?"
)
_CLOCK = r"[0-9]{1,4}:[0-9]{2}(?::[0-9]{2}(?:[.,][0-9]{1,6})?)?(?:\s?[ap]m|z)?"
_DATE = re.compile(
    rf"""(?: [0-9]{{1,2}}[-./\s]{{1,2}}{_MONTH}(?:[-./\s][0-9]{{2,4}})?
           | {_MONTH}[-./\s][0-9]{{1,4}}(?:,\s[0-9]{{4}})?
           | [0-9]{{1,2}}/[0-9]{{1,2}}/(?:[0-9]{{2}}){{1,2}}
           | [0-9]{{1,2}}([-.])[0-9]{{1,2}}\1(?:19|20)[0-9]{{2}}
           | [0-9]{{2}}([-.])[0-9]{{2}}\2[0-9]{{2}}
           | (?:19|20)[0-9]{{2}}([-/.])[0-9]{{1,2}}\3[0-9]{{1,2}}
           | [0-9]{{1,2}}月[0-9]{{1,2}}日 )(?:[\sT]{_CLOCK})?""",
    re.VERBOSE | re.IGNORECASE,
)
_TIME = re.compile(
    r"[0-9]{1,4}:[0-9]{2}(?::[0-9]{2}(?:[.,][0-9]+)?(?:\s?[ap]m)?|\s?[ap]m)|0[0-9]:[0-9]{2}|[0-9]+:0[0-9]",
    re.I,
)
_ERROR_VALUE = re.compile(r"#[A-ZÄÖÜ¡¿/0_]{3,12}[!?]?|Err:[0-9]{3}")
_ILLEGIBLE = re.compile(r"[?\ufffd□■▯]|illegible|illisible|unreadable|\[[\s.…]*+\]", re.I)
_LOOK_ALIKES = {"O": "0", "o": "0", "l": "1", "I": "1", "|": "1", "S": "5", "B": "8", "Z": "2"}


def spreadsheet_damage(text: str) -> str | None:
    """The reason, if the text is what a spreadsheet leaves of a figure that it misunderstood."""
    if len(text) > 40:
        return None
    if _DATE.fullmatch(text):
        return f"{text} is a date, which is what a spreadsheet makes of a fraction: {_RETYPE}"
    if _TIME.fullmatch(text):
        return f"{text} is a time, which is what a spreadsheet makes of odds: {_RETYPE}"
    if set(text) == {"#"}:
        return "the spreadsheet wrote # signs for a number too wide for its column: widen it and save again"
    if _ERROR_VALUE.fullmatch(text):
        return f"{text} is a spreadsheet's error value: {_RETYPE}"
    return None


def lost_digits(figure: Figure, value: Exact) -> str | None:
    """The reason, if a wrong figure is just what a spreadsheet or a float leaves of the right one.

    Reading cannot tell this, since long integers such as 20! do end in zeros.
    """
    if figure.notation in ("decimal", "scientific"):
        long = len(exact_text(abs(figure.units))) > SPREADSHEET_DIGITS
        if long and 1e-300 < abs(Fraction(value)) < 1e300 and figure.value == Fraction(repr(float(value))):
            return f"it is the nearest floating-point number, which keeps only {SPREADSHEET_DIGITS} digits"
        return None
    excess = len(exact_text(abs(value.numerator))) - SPREADSHEET_DIGITS
    if figure.notation != "integer" or value.denominator != 1 or figure.value == value or excess < 1:
        return None
    size, step = abs(value.numerator), 10**excess
    left = {size // step * step, nearest(Fraction(size, step)) * step}
    if size.bit_length() < 1024:
        left |= {int(float(size)), int(Decimal(repr(float(size))))}
    if (figure.value if value > 0 else -figure.value) not in left:
        return None
    return f"a spreadsheet number keeps only {SPREADSHEET_DIGITS} digits, and the rest are lost: {_RETYPE}"


def reason(text: str) -> str:
    """The likeliest reason why a text fits no notation."""
    shown = shorten(text)
    if _ILLEGIBLE.search(text):
        return f"'{shown}' is marked as illegible, in whole or in part"
    if text.startswith("="):
        return f"'{shown}' is a formula, not a printed number"
    if not any(character.isdigit() for character in text) and text not in _LOOK_ALIKES:
        return f"'{shown}' is no number"
    letters = [character for character in text if character.isalpha() or character == "|"]
    if letters and all(letter in _LOOK_ALIKES for letter in letters) and " l." not in text:
        letter = letters[0]
        return f"'{shown}' has the letter {letter} where the digit {_LOOK_ALIKES[letter]} may be meant"
    if text[0] == "(" and text[-1] == ")":
        return f"the brackets of '{shown}' may mean a minus or an aside: type the number without them"
    if text[-1] in MINUSES + "+":
        return f"the last sign of '{shown}' may only mean a little more or less: put it first, or omit it"
    if text[-1] in SUPERSCRIPTS:
        return f"the raised digits of '{shown}' may be a power or a footnote mark: type the number alone"
    return f"'{shown}' is in no known notation"
