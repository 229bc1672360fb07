"""How the workflow's scripts are started and ended."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from deludo.errors import DeludoError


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


def quote_python_path() -> None:
    """Snakemake 9.27 starts a script with Python's path unquoted, which fails if that holds a space."""
    if shlex.quote(sys.executable) != sys.executable:
        from snakemake.script import PythonScript, ScriptBase

        def execute(script: PythonScript, command: str, **options: Any) -> Any:
            return ScriptBase._execute_cmd(script, command.replace("{py_exec}", "{py_exec:q}"), **options)

        PythonScript._execute_cmd = execute
