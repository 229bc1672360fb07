"""Carries an error from a figure that `worked_from` names by its id, as in `86 × @quaternes`."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from deludo.audit.causes.explain import carried_from, gives
from deludo.audit.judged import Judged
from deludo.core.errors import unknown
from deludo.formulas.evaluator import Evaluator

_CITED = re.compile(r"@([a-z0-9_]+)")


def _named(working: str, earlier: Mapping[str, Any]) -> dict[str, Any]:
    names = _CITED.findall(working)
    for name in names:
        if name not in earlier:
            raise unknown("earlier figure", name, [*earlier])
    return {name: earlier[name] for name in names}


def with_cited(working: str, printed: Mapping[str, object]) -> str:
    """The formula, with each figure that it names in its place."""
    values = _named(working, printed)
    return _CITED.sub(lambda match: f"({values[match[1]]})", working)


def cites(working: str) -> bool:
    return bool(_CITED.search(working))


def carried_by_id(
    judged: Judged, working: str, earlier: Mapping[str, Judged], evaluator: Evaluator
) -> Judged:
    inputs = _named(working, earlier)
    printed = {name: each.figure.value for name, each in inputs.items() if each.figure}
    origins = [each.check for each in inputs.values() if each.is_slip]
    if judged.is_slip and judged.figure and origins and printed.keys() == inputs.keys():
        formula = partial(evaluator.formula(with_cited(working, printed)), {})
        if gives(formula, {}, judged):
            return carried_from(judged, origins[0])
    return judged
