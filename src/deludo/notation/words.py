"""Numbers below a hundred in English words, as running text has them: `nineteen is to eleven`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from deludo.core.exact import Exact
from deludo.notation.figure import Figure

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_TEENS = [f"{stem}teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")]
_TENS = [f"{stem}ty" for stem in ("twen", "thir", "for", "fif", "six", "seven", "eigh", "nine")]
_WORDS = _UNITS + _TEENS + [f"{tens}-{_UNITS[n]}" if n else tens for tens in _TENS for n in range(10)]
_JOINTS = {"is to": " to ", "to": " to ", "times out of": "/", "out of": "/"}
_PHRASE = re.compile(rf"([a-z-]+)(?: ({'|'.join(_JOINTS)}) ([a-z-]+))?")


@dataclass(frozen=True, slots=True, kw_only=True)
class _Worded(Figure):
    in_digits: Figure
    joint: str

    def in_units(self, value: Exact) -> Fraction | None:
        return self.in_digits.in_units(value)

    def _write_units(self, units: int) -> str:
        return self._spelt(self.in_digits.write_units(units))

    def _write(self, value: Fraction) -> str:
        return self._spelt(self.in_digits.write(value))

    def _spelt(self, digits: str) -> str:
        numbers = digits.split(_JOINTS[self.joint]) if self.joint else [digits]
        if not all(number.isdigit() and len(number) < 3 for number in numbers):
            return digits
        return f" {self.joint} ".join(_WORDS[int(number)] for number in numbers)


def read_words(text: str, read_digits: Callable[[str], Figure | None]) -> Figure | None:
    phrase = _PHRASE.fullmatch(text.lower())
    words = [word for word in (phrase[1], phrase[3]) if word] if phrase else []
    if not phrase or not set(words) <= set(_WORDS):
        return None
    joint = phrase[2] or ""
    figure = read_digits(_JOINTS.get(joint, "").join(str(_WORDS.index(word)) for word in words))
    return figure and _Worded(
        text=text,
        notation="words",
        value=figure.value,
        units=figure.units,
        reduced=figure.reduced,
        in_digits=figure,
        joint=joint,
    )
