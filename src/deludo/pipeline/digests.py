"""Content digests for a rule's `params`.

Snakemake reruns a job neither when a module that it imports changes, nor when an input is replaced by
an older file. It does when a parameter changes.
"""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from deludo.datasets import catalog
from deludo.pipeline.bundle import PACKAGE, datasets_named

_IMPORT = re.compile(r"^\s*(?:from (deludo[\w.]*) import (\([^)]*\)|.*)|import (deludo[\w.]*))", re.M)


def files_digest(paths: Iterable[Path]) -> str:
    digest = sha256()
    for path in paths:
        digest.update(path.name.encode(errors="surrogateescape") + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def code_digest(*modules: str, without: tuple[str, ...] = ()) -> str:
    """Of these modules and all of deludo that they import, but for packages named in `without`."""
    found: set[str] = set()
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if module not in found and not module.startswith(without):
            found.add(module)
            waiting.extend(_imports(module))
    return files_digest(sorted(path for module in found if (path := _file(module))))


@cache
def dataset_digest(name: str) -> str:
    """Of the code that declares, computes and stores one dataset."""
    game = next(game for game, declared in catalog.by_game().items() if catalog.find(name) in declared)
    return code_digest(f"deludo.games.{game}.game", "deludo.datasets.parquet", "deludo.datasets.ranges")


def audit_digest(folder: Path) -> str:
    """Of the code that audits a source. A game counts only where the source's verdicts rest on it."""
    replays = (folder / "strategies.yaml").exists()
    audit = code_digest(
        "deludo.audit.run", "deludo.audit.store", without=() if replays else ("deludo.games",)
    )
    return " ".join([audit, *map(dataset_digest, datasets_named(folder))])


@cache
def _file(module: str) -> Path | None:
    # The top package only gathers the public names.
    if module == "deludo":
        return None
    stem = PACKAGE.joinpath(*module.split(".")[1:])
    return next((path for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()), None)


@cache
def _imports(module: str) -> list[str]:
    path = _file(module)
    modules = []
    for parent, names, whole in _IMPORT.findall(path.read_text(encoding="utf-8") if path else ""):
        modules += [parent or whole, *(f"{parent}.{name}" for name in re.findall(r"\w+", names))]
    return modules
