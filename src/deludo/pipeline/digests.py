"""Digests of the content that a job's result depends on.

Snakemake notices neither a changed import nor a file that is replaced by an older one. It does notice a
changed parameter. Code counts by whole folders, and the import contract says which a job can reach.
"""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path

from deludo.core.dataset import Dataset
from deludo.datasets import catalog
from deludo.pipeline.bundle import PACKAGE

READING = [PACKAGE / layer for layer in ("core", "notation", "tables", "formulas", "sources")]
AUDITING = [*READING, PACKAGE / "datasets", PACKAGE / "audit"]
_STORING = [PACKAGE / "core", PACKAGE / "datasets/parquet.py", PACKAGE / "datasets/ranges.py"]
# A caption or an option is no reason to solve a game again.
_BESIDE_THE_RULES = ("pictures", "command", "printed")


def digest(paths: Iterable[Path]) -> str:
    """Of these files and folders, wherever they lie."""
    return sha256("".join(map(_digest_once, paths)).encode()).hexdigest()[:16]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def files_under(path: Path) -> Iterator[Path]:
    """Without what editors and Python leave beside them."""
    if path.is_file():
        yield path
    for child in sorted(path.glob("[!.#]*")):
        if child.name != "__pycache__" and not child.name.endswith("~"):
            yield from files_under(child)


def dataset_code(dataset: Dataset) -> list[Path]:
    folder = catalog.FOLDER / catalog.game_of(dataset.name)
    if dataset.source:
        return [*READING, *_STORING, folder]
    beside = tuple(str(folder / name) + end for name in _BESIDE_THE_RULES for end in (".py", os.sep))
    return [*_STORING, *(path for path in files_under(folder) if not str(path).startswith(beside))]


@cache
def _digest_once(path: Path) -> str:
    return ascii([(file.relative_to(path.parent).parts, file_hash(file)) for file in files_under(path)])
