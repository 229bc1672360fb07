"""What one pass of the audit hands to the next."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from deludo.audit.printed import Printed
from deludo.core.checks import WRONG, Check
from deludo.core.dataset import Address
from deludo.core.exact import exact_text
from deludo.notation import Figure


@dataclass(frozen=True, slots=True)
class Judged:
    """A check, with what it rests on.

    A number has an `address` where it stands for one value of a dataset, and not for something worked from
    it. `implies` is what the print says of the datasets, right or wrong. `read` is what its truth rests on.

    A statement that agrees can tell whether it `would_hold` if the datasets had some other values.
    """

    check: Check
    address: Address | None = None
    figure: Figure | None = None
    truth: Any = None
    implies: Mapping[Address, Any] = field(default_factory=dict)
    printed: Printed | None = None
    read: Sequence[Address] = ()
    would_hold: Callable[[Mapping[Address, Any]], bool] | None = None

    @property
    def is_slip(self) -> bool:
        return self.check.verdict in WRONG

    @property
    def stored(self) -> Check:
        """A slip keeps the value that it denotes, by which it is known again in other words."""
        if not (self.figure and self.is_slip):
            return self.check
        return replace(self.check, value=self.figure.relation + exact_text(self.figure.value))

    def amended(self, **fields: Any) -> "Judged":
        return replace(self, check=replace(self.check, **fields))


def named(address: Address | None) -> dict[str, Any]:
    """The fields by which a check names a value."""
    if not address:
        return {}
    return {"dataset": address.dataset.name, "column": address.column.name, "key": address.key_text}


def identified(source: str, item: str, keys: Iterable[str]) -> list[str]:
    """`source/item/key` for each key, with ~2, ~3, ... where one comes again."""
    seen: Counter[str] = Counter()
    ids = []
    for key in keys:
        seen[key] += 1
        name = f"{source}/{item}/{key}" if key else f"{source}/{item}"
        ids.append(name if seen[key] == 1 else f"{name}~{seen[key]}")
    return ids
