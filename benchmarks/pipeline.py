"""Times a cold default run, compilation included, then an idle run against an empty Snakefile."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from deludo import SNAKEFILE

PAIRS = 15


def seconds(snakefile: str | Path, folder: Path) -> float:
    command = [sys.executable, "-m", "snakemake", "--cores", "4", "--snakefile", str(snakefile)]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "kernels")}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as ours, TemporaryDirectory() as other:
        empty = Path(other, "Snakefile")
        empty.write_text("rule all:\n    input: 'Snakefile'\n")
        print(f"cold run: {seconds(SNAKEFILE, Path(ours)):.0f} s")
        pairs = [(seconds(SNAKEFILE, Path(ours)), seconds(empty, Path(other))) for _ in range(PAIRS)]
        idle, bare = map(statistics.median, zip(*pairs, strict=True))
        print(f"nothing to do: {idle:.2f} s; an empty Snakefile: {bare:.2f} s; {idle / bare:.2f} times")


if __name__ == "__main__":
    main()
