"""The kernels' large tables, and searches on them that Ctrl-C can stop."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

Task = TypeVar("Task")
Found = TypeVar("Found")
Words = NDArray[np.int64]

CACHE_LINE = 64
# Odd, with well-mixed bits: 2^64 over the golden ratio, as a signed word.
SCRAMBLE = -0x61C8864680B583EB


def zeros(size: int, dtype: DTypeLike = np.int64) -> NDArray[Any]:
    """`size` zeros that start on a cache line, and one line more. numpy asks for huge pages."""
    length = size * np.dtype(dtype).itemsize + CACHE_LINE
    memory = np.zeros(length + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + length].view(dtype)


def search_each(
    search: Callable[[Task], Found], tasks: Iterable[Task], stop: Callable[[], None], threads: int = 1
) -> list[Found]:
    """Run searches aside, so that this thread can hear Ctrl-C and make them `stop`."""
    with ThreadPoolExecutor(threads) as pool:
        try:
            return list(pool.map(search, tasks))
        except BaseException:
            stop()
            raise
