"""Compiling each kernel once, into a cache of the user's that can fail without harm."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from time import monotonic, sleep
from typing import Any

import numba
from llvmlite.binding import get_host_cpu_name
from numba.extending import register_jitable

from deludo.core.errors import DeludoError

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
_SETTINGS_LOCK = Lock()
# A process that is suspended while it compiles must not hold up the others for ever.
_PATIENCE_SECONDS = 60


def kernel(signature: str) -> Callable[[Callable[..., Any]], Any]:
    """Compile or load now, for this signature only. A kernel releases the GIL."""
    config: Any = numba.config
    if config.DISABLE_JIT:
        raise DeludoError("Gale's solver cannot run without numba's compiler. Unset NUMBA_DISABLE_JIT")

    def decorate(function: Callable[..., Any]) -> Any:
        # Any trouble with the cache costs only the caching. A fault in the kernel itself is raised below.
        with suppress(Exception), _SETTINGS_LOCK:
            folder = _cache_folder() / function.__name__
            with _in_turn(folder), _caching_in(folder):
                return numba.njit(signature, cache=True, **_OPTIONS)(function)
        return numba.njit(signature, **_OPTIONS)(function)

    return decorate


def inlined(function: Callable[..., Any]) -> Any:
    """A part of a kernel, compiled into it."""
    return register_jitable(forceinline=True, error_model="numpy")(function)


def _cache_folder() -> Path:
    """numba misses an edit to an imported module, and may mix up two machines that compile at once."""
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("_*.py"))]
    digest = sha256(repr((code, numba.__version__, get_host_cpu_name())).encode()).hexdigest()
    parent = os.environ.get("NUMBA_CACHE_DIR") or os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(parent, "deludo", digest[:16])


@contextmanager
def _in_turn(folder: Path) -> Iterator[None]:
    """Of jobs that start together, one compiles and the rest load. Without file locks, each compiles."""
    with ExitStack() as held:
        with suppress(ImportError, OSError):
            import fcntl

            folder.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context((folder / "lock").open("a"))
            deadline = monotonic() + _PATIENCE_SECONDS
            while monotonic() < deadline:
                try:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    sleep(0.05)
        yield


@contextmanager
def _caching_in(folder: Path) -> Iterator[None]:
    """numba would run damaged machine code, so a file is kept only if an empty one bears its checksum."""
    for file in folder.glob("*/*.nb[ic]"):
        if not (folder / sha256(file.read_bytes()).hexdigest()).exists():
            file.unlink()
    config: Any = numba.config
    config.reload_config()  # or the compiler's own reload would be undone below
    before = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES
    # With its other locators, numba would fall back on writing beside the source.
    config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = str(folder), "UserProvidedCacheLocator"
    try:
        yield
    finally:
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = before
    for file in folder.glob("*/*.nb[ic]"):
        (folder / sha256(file.read_bytes()).hexdigest()).touch()
