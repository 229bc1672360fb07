"""Finds where different texts print the same wrong value for the same thing."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from deludo.core.audit import Audit
from deludo.core.checks import Check


class Parallel(NamedTuple):
    text: Audit
    check: Check

    @property
    def sentence(self) -> str:
        return f"{self.text.short} prints the same wrong value ({self.check.where})."


def parallels_among(texts: Sequence[Audit]) -> dict[str, list[Parallel]]:
    """For a wrong number's id, its first like in each other text."""
    alike: dict[Hashable, dict[str, Parallel]] = defaultdict(dict)
    numbers = ((text, check) for text in texts for check in text.checks if check.kind in ("cell", "figure"))
    slips = [(text, check) for text, check in numbers if check.value and check.computed_exact]
    for text, check in slips:
        alike[_slip(check)].setdefault(text.name, Parallel(text, check))
    return {
        check.id: others
        for text, check in slips
        if (others := [each for each in alike[_slip(check)].values() if each.text is not text])
    }


def _slip(check: Check) -> Hashable:
    """Two formulas are taken for one thing where they start from one value of a dataset, and agree."""
    subject = (check.dataset, check.column, check.key) if check.dataset else "".join(check.formula.split())
    return subject, check.computed_exact, check.value
