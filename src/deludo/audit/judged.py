"""What one pass of the audit hands to the next."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deludo.audit.printed import Printed
from deludo.core.checks import WRONG, Check, Reason, Verdict
from deludo.core.dataset import Address
from deludo.core.exact import exact_text
from deludo.notation import Figure


class Judged(Struct, frozen=True, gc=False):
    """A check, with what later passes need to know of how it was made."""

    check: Check
    address: Address | None = None
    """Set where a number stands for one value of a dataset, and not for something worked from it."""
    figure: Figure | None = None
    truth: Any = None
    implies: Mapping[Address, Any] = {}
    """The values that the datasets would have if the print were right."""
    printed: Printed | None = None
    read: Sequence[Address] = ()
    """The values that were looked up to find the truth."""
    would_hold: Callable[[Mapping[Address, Any]], bool] | None = None
    """For a statement that agrees: whether it still would if the datasets had these other values."""

    @property
    def agrees(self) -> bool:
        return self.check.verdict is Verdict.AGREES

    @property
    def is_slip(self) -> bool:
        """Whether it is accused so far: an erratum, a carried error or a wrong last place."""
        return self.check.verdict in WRONG

    @property
    def stored(self) -> Check:
        """The check as it is saved. A slip keeps its value, to be matched with those of other witnesses."""
        if not (self.figure and self.is_slip):
            return self.check
        return replace(self.check, value=self.figure.relation + exact_text(self.figure.value))

    def amended(self, **fields: Any) -> "Judged":
        return replace(self, check=replace(self.check, **fields))

    def with_sentence(self, sentence: str) -> "Judged":
        return self.amended(sentences=(*self.check.sentences, sentence))

    def withheld(self, reason: Reason, *sentences: str) -> "Judged":
        """Replace the verdict, and drop the figure and its truth so that no later pass builds on them."""
        return Judged(replace(self.check, verdict=reason.verdict, reason=reason, sentences=sentences))


def amended(cells: Sequence[Judged], by_id: Mapping[str, Judged]) -> list[Judged]:
    """Put some cells in the places of those that have their ids."""
    return [by_id.get(each.check.id, each) for each in cells] if by_id else [*cells]


def address_fields(address: Address | None) -> dict[str, Any]:
    """The fields by which a check names a value."""
    if not address:
        return {}
    return {"dataset": address.dataset.name, "column": address.column.name, "key": address.key_text}


def identified(source: str, item: str, keys: Iterable[str]) -> list[str]:
    """Make the id `source/item/key` for each key, with ~2, ~3, ... where a key is repeated."""
    prefix = f"{source}/{item}"
    ids = [f"{prefix}/{key}" if key else prefix for key in keys]
    if len(set(ids)) < len(ids):
        seen: Counter[str] = Counter()
        for n, name in enumerate(ids):
            seen[name] += 1
            ids[n] = name if seen[name] == 1 else f"{name}~{seen[name]}"
    return ids
