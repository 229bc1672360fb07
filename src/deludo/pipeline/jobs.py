"""What every script of the workflow does around its work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deludo.core.errors import DeludoError


@contextmanager
def logged(log: str) -> Iterator[None]:
    """End the job on bad input with its one message, on the terminal and in the log."""
    try:
        yield
    except DeludoError as error:
        print(f"\nError: {error}\n", file=sys.stderr)
        with suppress(OSError):
            Path(log).write_text(f"{error}\n", encoding="utf-8")
        raise SystemExit(1) from None
