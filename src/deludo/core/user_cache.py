"""Keeps what every run would compute alike in the user's cache, under a digest of the code behind it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from mmap import ACCESS_READ, mmap
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from deludo.core.atomic import write_file
from deludo.core.errors import DeludoError

_PACKAGE = Path(__file__).parents[1]
_SEAL_LENGTH = 40


def cached(name: str, code: tuple[str, ...], compute: Callable[[], bytes]) -> memoryview:
    """`code` has patterns for the package's files. A damaged or unwritable cache only costs time."""
    path = user_cache_path("deludo") / name
    with suppress(OSError, ValueError), path.open("rb") as file:
        stored = memoryview(mmap(file.fileno(), 0, access=ACCESS_READ))
        seal, data = stored[:_SEAL_LENGTH], stored[_SEAL_LENGTH:]
        if seal == _seal(data, code):
            return data
    data = memoryview(compute())
    with suppress(OSError, DeludoError):
        write_file(path, _seal(data, code) + data)
    return data


def _seal(data: memoryview, code: tuple[str, ...]) -> bytes:
    return _digest(code) + crc32(data).to_bytes(8)


@cache
def _digest(code: tuple[str, ...]) -> bytes:
    files = sorted(path for pattern in code for path in _PACKAGE.glob(pattern))
    return sha256(b"".join(path.read_bytes() for path in files)).digest()
