"""Keeps a cut-off Parquet file from passing for a result. Snakemake sees only that a file exists."""

import os
from pathlib import Path

from deludo.core.errors import DeludoError

_MARK = b"PAR1"


def refuse_cut_off_files(results: Path) -> None:
    """Looks only at the ends of each file, to be quick. Damage within is caught by checksums on reading."""
    damaged = [str(path) for path in sorted(results.rglob("*.parquet")) if not _has_both_ends(path)]
    if damaged:
        them = "it" if len(damaged) == 1 else "them"
        raise DeludoError(
            f"{', '.join(damaged)}: cut off or damaged. Delete {them} and run the workflow again"
        )


def _has_both_ends(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(len(_MARK))
            file.seek(-len(_MARK), os.SEEK_END)
            return start == file.read() == _MARK and file.tell() > 2 * len(_MARK)
    except FileNotFoundError:
        return True  # A running job has just cleared it.
    except OSError:
        return False
