"""A printed number: what it denotes, and how to print another value in the same way."""

from abc import abstractmethod
from collections import Counter
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.exact import Exact, exact_text

FAR = Fraction(3, 2)
"""A figure that is this many times its true value, or that many times smaller, is no rounding of it."""
_SPARE_DIGITS = 3


class Figure(Struct, frozen=True, kw_only=True, gc=False):
    """One printed number. Each notation is a subclass."""

    text: str
    notation: str
    value: Fraction
    """The quantity denoted: 79/125 for `63.2%`; livres or pounds for money."""
    units: int
    """The printed number in units of its last place; for a fraction, the last numerator, with its sign."""
    approximate: bool = False
    reduced: bool = True
    continues: bool = False
    """It ends in `...` or `&c.`, which says that the digits were cut short rather than rounded."""
    reach: Fraction | None = None
    """As FAR, for a figure that is cut short. A plain decimal has none: 0.01 is 0.019 cut short."""
    relation: str = ""
    """For a bound, how the true value is said to stand to `value`: one of < ≤ > ≥."""
    before: str = ""
    after: str = ""
    """Print that surrounds the number and is kept when another is written: `about `, ` A`, a full stop."""

    @abstractmethod
    def in_units(self, value: Exact) -> Fraction | None:
        """A true value on the scale of `units`, or None if this notation cannot express it."""

    def units_ratio(self, value: Exact) -> tuple[int, int] | None:
        """The numerator and denominator of `in_units`. They need not be in lowest terms, which saves time."""
        units = self.in_units(value)
        return None if units is None else units.as_integer_ratio()

    @property
    def falls(self) -> bool:
        """Whether the printed number grows as the value shrinks."""
        return False

    def loosened(self, round_numbers: bool = True) -> "Figure":
        """The same print, taken as an approximation. In `round_numbers`, final zeros only fill places."""
        return self if self.approximate else replace(self, approximate=True, reach=FAR)

    def suited_to(self, value: Exact) -> "Figure":
        """Where the print leaves open what was rounded, the reading that is fairest to this value."""
        return self

    def is_within(self, factor: Fraction, value: Exact) -> bool:
        return within(factor, self.value, value)

    def write_units(self, units: int) -> str:
        """That many units, in this notation and precision."""
        return self.before + self._write_units(units) + self.after

    def write(self, value: Exact) -> str:
        """The value as this figure should have been printed; as a fraction where the notation fails."""
        text = self._write(Fraction(value))
        return exact_text(value) if text is None else self.before + text + self.after

    def correction(self, value: Exact) -> str:
        """As `write`, but `about` a rounded figure where the exact one is far longer than the print."""
        exact = self.write(value)
        if self.approximate or self.notation not in ("odds", "fraction") or self.before:
            return exact
        if _digits(exact) <= 2 * _digits(self.text) + _SPARE_DIGITS:
            return exact
        rounded = self.loosened(round_numbers=False).suited_to(value).write(value)
        return f"about {rounded}" if _digits(rounded) < _digits(exact) else exact

    @abstractmethod
    def _write_units(self, units: int) -> str: ...

    def _write(self, value: Fraction) -> str | None:
        units = self.in_units(value)
        return None if units is None else self._write_units(nearest(units))


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text)) or len(text.split())


def within(factor: Fraction, one: Exact, other: Exact) -> bool:
    """Whether two numbers have one sign, and neither is `factor` times the other."""
    (a, b), (c, d), (more, less) = one.as_integer_ratio(), other.as_integer_ratio(), factor.as_integer_ratio()
    if not (a and c):
        return a == c
    small, large = sorted((abs(a * d), abs(b * c)))
    return (a > 0) == (c > 0) and large * less < small * more


def nearest(value: Fraction) -> int:
    """The nearest integer; a tie goes away from zero, as printers round."""
    above, below = value.as_integer_ratio()
    size = (2 * abs(above) + below) // (2 * below)
    return -size if above < 0 else size


def as_printed(ratio: Fraction, numerator: int, denominator: int) -> tuple[int, int]:
    """The terms of a ratio: over the printed denominator, or one a mere slip from it; else the lowest."""
    if denominator and denominator % ratio.denominator == 0:
        return ratio.numerator * (denominator // ratio.denominator), denominator
    # A single digit is a slip away from too many numbers.
    if numerator and ratio and denominator > 9 and numerator % ratio.numerator == 0:
        mended = ratio.denominator * (numerator // ratio.numerator)
        printed, right = Counter(exact_text(denominator)), Counter(exact_text(mended))
        if max((printed - right).total(), (right - printed).total()) <= 1:
            return numerator, mended
    return ratio.numerator, ratio.denominator
