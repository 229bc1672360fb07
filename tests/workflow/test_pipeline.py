"""The real workflow: end to end, what reruns, and what bad input says."""

import sys
from pathlib import Path

import pytest

from deludo.audit.store import read_checks
from deludo.datasets import catalog

pytestmark = pytest.mark.xdist_group("workflow")
GATHERED = {"audit/checks", "errata"}


def test_a_run_ends_with_the_report(finished, audited):
    results = finished.path / "results"
    assert {path.stem for path in results.glob("datasets/*.parquet")} == set(catalog.datasets())
    assert read_checks(results / "audit/checks.parquet") == [c for rows in audited.values() for c in rows]
    assert "527383/3991680" in (results / "errata.md").read_text(encoding="utf-8")
    assert (results / "oeis/b000166.txt").read_text().startswith("0 1\n1 0\n2 1\n")
    assert "results/errata.md" in finished.first_run.stdout.rpartition("steps (100%) done")[2]
    assert finished.stale() == set()


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("sources/fisher/chances.csv", ",27,", ",28,", {"audit/sources/fisher", *GATHERED}),
        (
            "sources/montmort/series.yaml",
            "k^2/",
            "k^3/",
            {"datasets/treize_series", "audit/sources/montmort", *GATHERED},
        ),
        ("config.yaml", "p: 3..51", "p: 3..53", {"datasets/bassette", "audit/sources/struyck", *GATHERED}),
        ("config.yaml", "n: 1..6", "n: 1..5", {"datasets/gale_exact"}),
        (
            "src/deludo/games/le_her/program.py",
            "import",
            "import ",
            {f"datasets/le_her_{name}" for name in ("chances", "payoffs", "solutions")}
            | {"audit/sources/fisher", *GATHERED},
        ),
        (
            "src/deludo/games/gale/rules.py",
            "import",
            "import ",
            {f"datasets/{dataset.name}" for dataset in catalog.by_game()["gale"]}
            | {"audit/sources/gale", *GATHERED},
        ),
    ],
)
def test_an_edit_reruns_exactly_what_depends_on_it(project, file, old, new, expected):
    project.edit(file, old, new)
    assert {name for name in project.stale() if not name.startswith("gale_parts")} == expected


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("config.yaml", "p: 3..51", "p: many", "datasets.bassette: p: 'many' is neither"),
        ("sources/fisher/chances.csv", "\nJ,", "\nKnave,", "chances.csv, line 13: 'Knave' is no value of a"),
        (
            "sources/struyck/notes.yaml",
            "struyck/bassette",
            "struyck/basset",
            "notes.yaml, line 1: the note on",
        ),
    ],
)
def test_bad_input_stops_with_file_place_and_cause(project, file, old, new, message):
    project.edit(file, old, new)
    stopped = project.snakemake()
    assert stopped.returncode != 0
    assert message in stopped.stdout
    assert "Traceback" not in stopped.stdout


def test_python_may_lie_in_a_folder_with_a_space(project, tmp_path):
    (tmp_path / "an env").symlink_to(sys.prefix)
    python = tmp_path / "an env" / Path(sys.executable).relative_to(sys.prefix)
    target = "results/datasets/bassette.parquet"
    done = project.run(python, "-m", "deludo", "run", "--force", target)
    assert done.returncode == 0, done.stdout
    assert "1 of 1 steps" in done.stdout
