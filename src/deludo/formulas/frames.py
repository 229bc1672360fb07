"""What a compiled formula runs in. Each node of its tree becomes a rule: a function of a frame."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deludo.core.dataset import Address
from deludo.formulas.budget import Budget

Variables = Mapping[str, Any]


class Frame(Struct, frozen=True):
    """The variables, and what belongs to one evaluation alone.

    `calls` are the definitions that are being worked out. An error leaves them as they stood. Inside a
    chance, ways or mean, `drawings` are the trials of that question.
    """

    variables: Variables
    budget: Budget
    instead: Mapping[Address, Any]
    read: list[Address]
    calls: list[tuple[str, Variables]]
    trusted: list[int] | None
    drawings: dict[Any, Any] | None = None

    def given(self, variables: Variables) -> "Frame":
        self.budget.spend(2 + (len(self.variables) >> 4))
        return replace(self, variables={**self.variables, **variables})


Rule = Callable[[Frame], Any]
