"""How a rule hands its job to the script of its own name.

A rule starts its script as a shell command, since Snakemake judges a `script:` by its date alone.
"""

import gc
import json
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from deludo.core.errors import DeludoError
from deludo.core.text import one_line
from deludo.pipeline.bundle import BUNDLE
from deludo.pipeline.digests import digest
from deludo.pipeline.receipts import times_altered, write_receipt


class Recipe(NamedTuple):
    """All that a job's result depends on, beside its input files: `settings`, and code or texts."""

    settings: dict[str, Any]
    content: list[Path]


class Job(NamedTuple):
    settings: dict[str, Any]
    input: dict[str, Any]
    output: dict[str, Any]
    threads: int
    all_outputs: list[str]


def describe(rule: str, recipe: Recipe, outputs: Iterable[str]) -> str:
    """The parameter that Snakemake compares with the last run's."""
    content = digest([_script(rule), *recipe.content])
    return json.dumps({**recipe.settings, "content": content, "altered": times_altered(*map(str, outputs))})


def command(rule: str, input: Any, output: Any, threads: int) -> str:
    files = [dict(input.items()), dict(output.items()), threads, list(output)]
    return shlex.join([sys.executable, str(_script(rule)), json.dumps(files)])


@contextmanager
def running() -> Iterator[Job]:
    """The job that this script was started for. Bad input ends it with one message, which the log has too."""
    # Jobs make many small objects and few cycles.
    gc.set_threshold(200_000)
    files, settings, log = sys.argv[1:]
    job = Job(json.loads(settings), *json.loads(files))
    try:
        yield job
        write_receipt(job.all_outputs, job.settings["altered"])
        gc.freeze()  # or Python searches them all once more as it ends
    except DeludoError as error:
        print(f"\nError: {one_line(str(error))}\n", file=sys.stderr)
        with suppress(OSError):
            Path(log).write_text(f"{one_line(str(error))}\n", encoding="utf-8")
        raise SystemExit(1) from None


@contextmanager
def stopping() -> Iterator[None]:
    """In a Snakefile, or before any command starts, bad input ends the run with one message."""
    try:
        yield
    except DeludoError as error:
        raise SystemExit(f"Error: {one_line(str(error))}") from None


def _script(rule: str) -> Path:
    return BUNDLE / "scripts" / f"{rule}.py"
