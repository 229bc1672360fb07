"""What the audit of one source carries from item to item."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from deludo.audit.numbers.compare import Entry
from deludo.core.checks import Check
from deludo.datasets.values import Address, Facts
from deludo.formulas.evaluator import Evaluator
from deludo.sources.records import Continuation

# Whether a statement would still hold if the datasets had these values.
Allows = Callable[[Mapping[Address, Any]], bool]


@dataclass
class Context:
    """With `computes`, a table's values are worked out where the facts lack them."""

    source: str
    facts: Facts
    computes: bool = False
    let: Mapping[str, str] = field(default_factory=dict)
    dots_multiply: bool = False
    entries: list[Entry] = field(default_factory=list)
    printed: dict[Address, Entry] = field(default_factory=dict)
    statements: list[tuple[Check, Allows]] = field(default_factory=list)
    _ids: Counter[str] = field(default_factory=Counter)

    def evaluator(
        self, let: Mapping[str, str] | None = None, continues: Continuation | None = None
    ) -> Evaluator:
        return Evaluator(self.facts, {**self.let, **(let or {})}, self.dots_multiply, continues)

    def identify(self, item: str, key: str = "") -> str:
        """`source/item/key`, with ~2, ~3, ... where a key comes again."""
        name = "/".join(filter(None, [self.source, item, key]))
        self._ids[name] += 1
        return name if self._ids[name] == 1 else f"{name}~{self._ids[name]}"
