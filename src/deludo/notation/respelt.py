"""A figure that is read by way of another spelling: words, Roman numerals, or `12/6d`."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from deludo.core.exact import Exact
from deludo.notation.figure import Figure


class _Respelt(Figure, frozen=True, kw_only=True):
    plain: Figure
    spell: Callable[[str], str]

    @property
    def falls(self) -> bool:
        return self.plain.falls

    def in_units(self, value: Exact) -> Fraction | None:
        return self.plain.in_units(value)

    def is_within(self, factor: Fraction, value: Exact) -> bool:
        return self.plain.is_within(factor, value)

    def loosened(self, round_numbers: bool = True) -> Figure:
        return self._around(self.plain.loosened(round_numbers))

    def suited_to(self, value: Exact) -> Figure:
        return self._around(self.plain.suited_to(value))

    def _around(self, plain: Figure) -> Figure:
        return respelt(self.text, plain, self.spell, self.before, self.after)

    def _write_units(self, units: int) -> str:
        return self.spell(self.plain.write_units(units))

    def _write(self, value: Fraction) -> str:
        return self.spell(self.plain.write(value))


def respelt(
    text: str, plain: Figure, spell: Callable[[str], str], before: str = "", after: str = ""
) -> Figure:
    """`spell` turns what the `plain` figure writes back into the form of the text."""
    shared: dict[str, Any] = {name: getattr(plain, name) for name in Figure.__struct_fields__}
    shared.update(text=text, before=before, after=after)
    return _Respelt(**shared, plain=plain, spell=spell)
