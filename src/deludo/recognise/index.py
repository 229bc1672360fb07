"""The values of some datasets in floats, sorted so that those of one label and size can be found at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import Struct

from deludo.audit.hypotheses import Measure
from deludo.core.dataset import Dataset, Keys, KeyValue

_RADIX = 1_000_003


class Block(NamedTuple):
    """A measure, with the indexes of the keys that a table's labels give."""

    dataset: Dataset
    measure: Measure
    shown: tuple[int, ...]


class Arrays(Struct):
    """The values of a block that differ only in the keys that are shown make one *stretch*.

    Each field holds the bytes of an array, so that a search needs no NumPy, which is slow to import.
    """

    floats: memoryview
    """Every value, by its label and then by its size."""
    stretches: memoryview
    """The number of each value's stretch."""
    labels: memoryview
    """The code of each label."""
    firsts: memoryview
    """Where the values of each label begin, and where the last end."""
    starts: memoryview
    """The first stretch of each block."""
    samples: memoryview
    """The codes of the keys of one row of each stretch, all padded to one length."""


class Index:
    def __init__(self, blocks: Sequence[Block], arrays: Arrays) -> None:
        self._blocks, self.floats, self.stretches = (
            blocks,
            arrays.floats.cast("d"),
            arrays.stretches.cast("i"),
        )
        self._labels, self._firsts = arrays.labels.cast("q"), arrays.firsts.cast("q")
        self._starts, self._samples = arrays.starts.cast("q"), arrays.samples.cast("I")
        self.extent = cache(self._extent)

    def _extent(self, label: Keys) -> tuple[int, int]:
        """Where the values at this label begin and end."""
        code = label_code(label)
        return self._firsts[bisect_left(self._labels, code)], self._firsts[bisect_right(self._labels, code)]

    def stretch(self, number: int) -> tuple[Block, Keys]:
        """Return its block, and the keys of one of its rows."""
        block = self._blocks[bisect_right(self._starts, number) - 1]
        width = len(self._samples) // self._starts[-1]
        codes = zip(block.dataset.keys, self._samples[number * width :], strict=False)
        return block, tuple(
            next((x for x in key.choices if key_code(x) == code), code) for key, code in codes
        )


def as_float(value: Any) -> float:
    try:
        above, below = value.as_integer_ratio()
        return above / below
    except (OverflowError, AttributeError):
        return float("nan")


def key_code(value: KeyValue) -> int:
    return crc32(value.encode()) if isinstance(value, str) else value


def label_code(label: Keys) -> int:
    return (joined(map(key_code, label)) + 2**63) % 2**64 - 2**63


def joined(columns: Iterable[Any]) -> Any:
    """Make one number of several keys. It wraps at 64 bits, where a clash only costs a vain proposal."""
    code: Any = 0
    for column in columns:
        code = code * _RADIX + column
    return code
