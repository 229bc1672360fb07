"""How a rule hands its job to the script of its own name.

A rule starts its script as a shell command, since Snakemake judges a `script:` by its date alone.
"""

import gc
import json
import shlex
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from deludo.core.errors import DeludoError
from deludo.core.text import one_line
from deludo.pipeline.bundle import BUNDLE
from deludo.pipeline.digests import digest
from deludo.pipeline.receipts import is_up_to_date, write_receipt


class Recipe(NamedTuple):
    """All that a job's result depends on, beside the results that it reads.

    `content` is its code and its texts. `places` tell the job where those texts lie, which changes no result.
    """

    settings: dict[str, Any]
    content: list[Path]
    places: Mapping[str, Any] = {}

    def digest(self, rule: str) -> str:
        return digest([_script(rule), *self.content], self.settings)


class Job(NamedTuple):
    settings: dict[str, Any]
    input: dict[str, Any]
    output: dict[str, Any]
    threads: int
    recipe: str


class Batch(NamedTuple):
    """Several jobs of one rule, which one process does in turn."""

    rule: str
    name: str
    jobs: list[Job]

    @property
    def inputs(self) -> list[str]:
        return sorted({path for job in self.jobs for path in _paths(job.input)})

    @property
    def outputs(self) -> list[str]:
        return [path for job in self.jobs for path in _paths(job.output)]

    def command(self, threads: int) -> str:
        return command(self.rule, (job._replace(threads=threads) for job in self.jobs))

    @property
    def is_out_of_date(self) -> bool:
        return not any(is_up_to_date(job.recipe, *_paths(job.output)) for job in self.jobs)


def job_of(
    rule: str, recipe: Recipe, input: Mapping[str, Any], output: Mapping[str, Any], threads: int
) -> Job:
    results = {name: paths for name, paths in input.items() if name != "out_of_date"}
    return Job(
        {**recipe.settings, **recipe.places}, results, dict(output.items()), threads, recipe.digest(rule)
    )


def command(rule: str, jobs: Iterable[Job]) -> str:
    return shlex.join([sys.executable, str(_script(rule)), json.dumps(list(jobs))])


def collect_garbage_seldom() -> None:
    """Our work makes millions of objects and few cycles, and looking among them for garbage is slow."""
    gc.set_threshold(2_000_000)


def run(work: Callable[[Job], None]) -> None:
    """Do the jobs that this script was started for. Bad input ends it with one message, and no traceback."""
    collect_garbage_seldom()
    jobs, log = sys.argv[1:]
    try:
        for job in map(Job._make, json.loads(jobs)):
            work(job)
            write_receipt(job.recipe, _paths(job.input), _paths(job.output))
    except Exception as error:
        message = (
            f"Error: {one_line(str(error))}\n" if isinstance(error, DeludoError) else traceback.format_exc()
        )
        print(f"\n{message}", file=sys.stderr)
        with suppress(OSError):
            Path(log).write_text(message, encoding="utf-8")
        raise SystemExit(1) from None
    gc.freeze()  # Otherwise Python searches all objects once more as it ends.


@contextmanager
def stopping() -> Iterator[None]:
    """In a Snakefile, or before any command starts, bad input ends the run with one message."""
    try:
        yield
    except DeludoError as error:
        raise SystemExit(f"Error: {one_line(str(error))}") from None


def _paths(named: Mapping[str, Any]) -> list[str]:
    return [path for paths in named.values() for path in ([paths] if isinstance(paths, str) else paths)]


def _script(rule: str) -> Path:
    return BUNDLE / "scripts" / f"{rule}.py"
