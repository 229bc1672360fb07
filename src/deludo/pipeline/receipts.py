"""Notices a result that is no longer as its job left it. Snakemake sees only that a file exists.

A job leaves a receipt, with the hash of each file that it wrote and a count of the times that they were
found altered. That count is a parameter of the job, so raising it makes Snakemake run the job again.
"""

import json
import sys
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from deludo.core.atomic import write_file
from deludo.pipeline.digests import file_hash, files_under


def write_receipt(outputs: Sequence[str], altered: int) -> None:
    hashes = {str(file): file_hash(file) for output in outputs for file in files_under(Path(output))}
    write_file(_receipt(outputs), json.dumps({"altered": altered, "hashes": hashes}))


@cache
def times_altered(*outputs: str) -> int:
    try:
        receipt: dict[str, Any] = json.loads(_receipt(outputs).read_bytes())
    except (OSError, ValueError):
        _refuse_damage(outputs)
        return 0
    # Snakemake itself sees that an output is missing, and it removes them all before it runs their job.
    if all(Path(output).exists() for output in outputs):
        files = {Path(name): recorded for name, recorded in receipt["hashes"].items()}
        if altered := [str(file) for file in files if not file.is_file() or file_hash(file) != files[file]]:
            names = ", ".join(altered)
            print(f"Warning: changed or lost since the last run, to be made again: {names}", file=sys.stderr)
            receipt = {"altered": receipt["altered"] + 1, "hashes": {}}
            write_file(_receipt(outputs), json.dumps(receipt))
    return receipt["altered"]


def rehearsal_receipt(*recipe: object) -> Path:
    """The file that shows that a source passed its rehearsal with this recipe."""
    return _receipt([ascii(recipe)]).with_suffix(".rehearsed")


def _refuse_damage(outputs: Sequence[str]) -> None:
    """Without a receipt, only a Parquet file's own checksums can tell."""
    for output in outputs:
        if output.endswith(".parquet") and Path(output).is_file():
            from deludo.datasets.parquet import read_table

            read_table(output)


def _receipt(outputs: Sequence[str]) -> Path:
    return Path(".snakemake", "deludo", f"{sha256(ascii(min(outputs)).encode()).hexdigest()[:16]}.json")
