"""Compiling each kernel once, into a cache of the user's that can fail without harm.

numba's own `cache=True` writes beside the source, misses an edit to an imported module, and raises when
the disk is full or a file is damaged.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import llvmlite
import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from numba.core.typeinfer import register_dispatcher

from deludo.core.atomic import write_file
from deludo.core.errors import DeludoError

# Without its runtime (_nrt) numba counts no references, which a recursive search would pay for in every call.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_DIGEST_BYTES = sha256().digest_size


def kernel(signature: str) -> Callable[[Callable[..., Any]], Any]:
    """Compile or load now, for this signature only. A kernel releases the GIL and cannot allocate."""

    def decorate(function: Callable[..., Any]) -> Any:
        dispatcher = numba.njit(**_OPTIONS)(function)
        dispatcher._cache = _UserCache(f"{function.__module__}.{function.__name__}")
        with register_dispatcher(dispatcher):  # lets it call itself
            dispatcher.compile(signature)
        dispatcher.disable_compile()
        return dispatcher

    return decorate


def _cache_folder() -> Path:
    """`deludo` in NUMBA_CACHE_DIR, or else in XDG_CACHE_HOME or ~/.cache."""
    parent = os.environ.get("NUMBA_CACHE_DIR") or os.environ.get("XDG_CACHE_HOME")
    return Path(parent or Path.home() / ".cache") / "deludo"


@cache
def _sources() -> bytes:
    return b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("_*.py")))


class _UserCache(NullCache):
    """One checksummed file for each kernel, named for all that its machine code depends on."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _path(self, codegen: Any) -> Path:
        platform = (sys.version, numba.__version__, llvmlite.__version__, codegen.magic_tuple())
        return (
            _cache_folder() / f"{self._name}-{sha256(repr(platform).encode() + _sources()).hexdigest()[:24]}"
        )

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # RuntimeError: there is no home folder.
        with suppress(OSError, RuntimeError):
            content = self._path(target_context.codegen()).read_bytes()
            digest, pickled = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
            if sha256(pickled).digest() == digest:
                return CompileResult._rebuild(target_context, *pickle.loads(pickled))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        pickled = dumps(cres._reduce())
        with suppress(OSError, RuntimeError, DeludoError):
            write_file(self._path(cres.codegen), sha256(pickled).digest() + pickled)
