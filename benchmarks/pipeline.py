"""Times a cold default run, compilation included, then an idle run against an empty Snakefile.

Run `python benchmarks/pipeline.py [CHECKOUT]`. An earlier checkout is timed in turn with ours.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

OURS = Path(__file__).resolve().parents[1]
COLD_RUNS = 3
IDLE_RUNS = 15


def seconds(checkout: Path, folder: Path) -> float:
    command = [sys.executable, "-m", "snakemake", "--cores", "4", "--snakefile", f"{checkout}/Snakefile"]
    environment = os.environ | {"NUMBA_CACHE_DIR": f"{folder}/kernels", "PYTHONPATH": f"{checkout}/src"}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
    return time.perf_counter() - start


def cold(checkout: Path) -> float:
    with TemporaryDirectory() as folder:
        return seconds(checkout, Path(folder))


def main(earlier: list[Path]) -> None:
    rounds = [[cold(checkout) for checkout in (OURS, *earlier)] for _ in range(COLD_RUNS)]
    ours, *others = map(statistics.median, zip(*rounds, strict=True))
    print(f"cold run: {ours:.1f} s")
    for checkout, theirs in zip(earlier, others, strict=True):
        print(f"{checkout}: {theirs:.1f} s; ours takes {ours / theirs:.2f} times as long")

    with TemporaryDirectory() as folder, TemporaryDirectory() as other:
        finished, empty = Path(folder), Path(other)
        (empty / "Snakefile").write_text("rule all:\n    input: 'Snakefile'\n")
        seconds(OURS, finished)
        pairs = [(seconds(OURS, finished), seconds(empty, empty)) for _ in range(IDLE_RUNS)]
    idle, bare = map(statistics.median, zip(*pairs, strict=True))
    print(f"nothing to do: {idle:.2f} s; an empty Snakefile: {bare:.2f} s; {idle / bare:.2f} times")


if __name__ == "__main__":
    main([Path(argument).resolve() for argument in sys.argv[1:]])
