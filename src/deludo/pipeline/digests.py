"""Digests of the content that a job's result depends on.

Snakemake notices neither a changed import nor a file that is replaced by an older one. It does notice a
changed parameter. Code counts by whole folders, and the import contract says which a job can reach.
"""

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
_BESIDE_THE_RULES = {"pictures", "command", "printed", "audit", "checks"}


def digest(paths: Iterable[Path]) -> str:
    """Of these files and folders, wherever they lie."""
    return sha256("".join(map(_digest_once, paths)).encode()).hexdigest()[:16]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def files_under(path: Path) -> Iterator[Path]:
    """Without what editors and Python leave beside them."""
    if path.name != "__pycache__" and not path.name.endswith("~"):
        yield from [path] if path.is_file() else ()
        for child in sorted(path.glob("[!.#]*")):
            yield from files_under(child)


def dataset_code(dataset: Dataset) -> list[Path]:
    return [*(READING if dataset.source else ()), *_STORING, catalog.FOLDER / catalog.game_of(dataset.name)]


def share_code(dataset: Dataset) -> list[Path]:
    """A caption, an option or a new reason code must not undo hours of work."""
    parts = (part for path in dataset_code(dataset) for part in sorted(path.glob("[!.#]*")) or [path])
    return [part for part in parts if part.stem not in _BESIDE_THE_RULES and any(files_under(part))]


@cache
def _digest_once(path: Path) -> str:
    return ascii([(file.relative_to(path.parent).parts, file_hash(file)) for file in files_under(path)])
