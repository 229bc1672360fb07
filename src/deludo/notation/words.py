"""Numbers in words, in English, French, Dutch, German or Italian: `two thirds`, `deux contre un`."""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial

from roman import InvalidRomanNumeralError, fromRoman

from deludo.notation.figure import Figure
from deludo.notation.odds import AGAINST, IN_FAVOUR
from deludo.notation.respelt import respelt

_LANGUAGES = ("en", "fr", "nl", "de", "it")
_LONGEST = 300
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_TEENS = [f"{stem}teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")]
_TENS = [f"{stem}ty" for stem in ("twen", "thir", "for", "fif", "six", "seven", "eigh", "nine")]
_ENGLISH = _UNITS + _TEENS + [f"{tens}-{_UNITS[n]}" if n else tens for tens in _TENS for n in range(10)]
_PARTS = {
    2: "half halves demi demie demis moitié halb hälfte helft mezzo metà",
    3: "tiers",
    4: "quarter quarters quart quarts kwart",
}
_DENOMINATORS = {word: number for number, words in _PARTS.items() for word in words.split()}
_ARTICLES = ("a", "an", "the", "la", "le", "une", "ein", "eine", "een")
_PHRASES = {
    r"(?:an? )?(?:evens?|equal)(?: (?:money|chances?|odds|bet|lay|wager))?|à égalité|but à but": "1 to 1",
    r"fifty-fifty|50[-–]50": "1 to 1",
    r"certain(?:ty)?|certitude": "1",
    r"none|nil|aucune?": "0",
}
_JOINTS = {
    "is to|est à|to|à|contre|against|zu|gegen|tegen|tot|contro": " to ",
    "(?:(?:times?|chances?|fois|ways?|cases?|throws?|rolls?|hands?|deals?|outcomes?|combinations?) )?"
    "(?:(?:out of|in|sur)(?: every| each| the| about| nearly)?|of the|every)": " in ",
}
_TIMES = {"once": "1", "twice": "2"}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALED = re.compile(rf"([0-9][0-9,]*(?:[.·][0-9]+)?|[a-z ]+?)[ -]({'|'.join(_SCALES)})s?").fullmatch
_JOINED = re.compile(rf"(.+?) ({'|'.join(_JOINTS)}) (.+)").fullmatch
_ENDING = re.compile(rf"(?:,? (?:{AGAINST}|{IN_FAVOUR}|per ?cent|pour cent))?$").search
_MAY_BE_WORDS = re.compile(r"[^\W\d]{2}|^50[-–]50$").search
_AND = re.compile(r"(.+) (?:and|et|en|und|e) (.+)").fullmatch


@lru_cache(maxsize=2**14)
def number_in_words(text: str) -> int | None:
    """A whole number, if every language that knows the words agrees on it."""
    from text_to_num import text2num

    words = re.sub(r"^an? ", "one ", text.lower().strip())
    if not 1 < len(words) <= _LONGEST or any(map(str.isdigit, words)):
        return None
    # "Five and twenty" is old English.
    units, _, tens = words.replace("-", " ").partition(" and ")
    if units in _UNITS[1:10] and tens in _TENS:
        return _ENGLISH.index(f"{tens}-{units}")
    found = set()
    for language in _LANGUAGES:
        with suppress(ValueError):
            found.add(text2num(words, language))
    return found.pop() if len(found) == 1 else None


def ordinal_in_words(text: str) -> int | None:
    """Of `third`, or of a denominator such as `thirtieths` or `Achtel`."""
    from text_to_num import alpha2digit

    words = re.sub(r"(?<=t)el$|(?<=[td]e)n$", "", text.lower()[:_LONGEST])
    words += "e" if text.lower().endswith("tel") else ""
    written = (re.fullmatch(r"([0-9]+)[^0-9\s]+", alpha2digit(words, each, 0)) for each in _LANGUAGES)
    return next((int(found[1]) for found in written if found and words[:1].isalpha()), None)


def roman_number(text: str) -> int | None:
    """In capitals, or as old accounts have it: `xij`, `iiij`."""
    numeral = (
        text.upper().replace("J", "I").replace("VIIII", "IX").replace("IIII", "IV").replace("XXXX", "XL")
    )
    try:
        return fromRoman(numeral) or None
    except InvalidRomanNumeralError:
        return None


def read_words(text: str, read_digits: Callable[[str], Figure | None]) -> Figure | None:
    words = text.lower()
    if len(words) > _LONGEST or not _MAY_BE_WORDS(words):
        return None
    for phrase, digits in _PHRASES.items():
        if re.fullmatch(phrase, words) and (figure := read_digits(digits)):
            return respelt(text, figure, str)
    ending = (_ENDING(words) or [""])[0]
    joined = _JOINED(words := re.sub("-(to|in)-", r" \1 ", words.removesuffix(ending)))
    sides, joint = ([joined[1], joined[3]], joined[2]) if joined else ([words], "")
    scaled = [_scaled(side) for side in sides]
    numbers = [
        large or (side if side[:1].isdigit() else _quantity(side))
        for side, large in zip(sides, scaled, strict=True)
    ]
    plain = next((plain for pattern, plain in _JOINTS.items() if re.fullmatch(pattern, joint)), "")
    # "One out of eight" is exact, and "one in eight" is not.
    plain = "/" if joint.endswith("out of") and all(map(str.isdigit, numbers)) else plain
    digits = plain.join(numbers) + ending
    if not all(numbers) or digits == text.lower():
        return None
    figure = read_digits(digits)
    if figure and any(scaled):
        figure = figure.loosened()
    is_english = all(side in _ENGLISH for side in sides)
    return figure and respelt(text, figure, partial(_spelt, plain, joint, ending, is_english, sides))


def _scaled(words: str) -> str:
    """The digits of a round number such as `1.5 million` or `half a million`; empty if it is none."""
    if not (found := _SCALED(words)):
        return ""
    if found[1][0].isdigit():
        many = Fraction(found[1].replace(",", "").replace("·", "."))
    else:
        many = Fraction({"half a": "1/2", "a": "1"}.get(found[1]) or _quantity(found[1]) or 0)
    value = many * _SCALES[found[2]]
    return str(value) if value and value.denominator == 1 else ""


def _quantity(words: str) -> str:
    """A whole number, a fraction or a mixed number, in digits; empty if it is none."""
    if words in _TIMES:
        return _TIMES[words]
    if (whole := number_in_words(words)) is not None:
        return str(whole)
    if fraction := _fraction(words):
        return fraction
    mixed = _AND(words)
    whole, fraction = (number_in_words(mixed[1]), _fraction(mixed[2])) if mixed else (None, "")
    return f"{whole} {fraction}" if whole and fraction else ""


def _fraction(words: str) -> str:
    """Empty unless the words can be parted in just one way, a space parting more than a hyphen."""
    if words in _DENOMINATORS:
        return f"1/{_DENOMINATORS[words]}"
    found = set()
    for gap in re.finditer(" " if " " in words else "-", words):
        above, below = words[: gap.start()], words[gap.end() :]
        numerator = 1 if above in _ARTICLES else number_in_words(above)
        if numerator and (denominator := _DENOMINATORS.get(below) or ordinal_in_words(below)):
            found.add(f"{numerator}/{denominator}")
    return found.pop() if len(found) == 1 else ""


def _spelt(plain: str, joint: str, ending: str, is_english: bool, sides: list[str], digits: str) -> str:
    """In words where they are English and short; otherwise in digits, with the text's own joint."""
    numbers = digits.removesuffix(ending).split(plain) if joint else [digits.removesuffix(ending)]
    if is_english and all(number.isdigit() and len(number) < 3 for number in numbers):
        numbers = [_ENGLISH[int(number)] for number in numbers]
    elif is_english:
        return digits
    elif len(numbers) == len(sides):
        numbers = list(map(_in_the_manner_of, sides, numbers))
    return f" {joint} ".join(numbers) + (ending if digits.endswith(ending) else "")


def _in_the_manner_of(side: str, number: str) -> str:
    """Keeps `once`, and the `million` of a round number."""
    if _TIMES.get(side) == number:
        return side
    if (found := _SCALED(side)) and number.isdigit() and 1000 * int(number) % _SCALES[found[2]] == 0:
        many = Decimal(number) / _SCALES[found[2]]
        return f"{many:f} {side[found.start(2) :]}" if many >= 1 and len(f"{many:f}") < 6 else number
    return number
