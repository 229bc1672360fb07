"""A game is one folder: copying it in is all that it takes."""

import shutil
from pathlib import Path

import pytest
from projects import Project

pytestmark = pytest.mark.xdist_group("workflow")
FOLDER = "src/deludo/games/kept_die"
TABLE = "rule,thrown,mean\nhighest,a pair,161/36\nLowest,2 dice,91/36\nhighest,3,119/42\n"


def add_game(project):
    shutil.copytree(Path(__file__).with_name("made_up_game"), project.path / FOLDER)
    project.write("kept.csv", TABLE)
    return project


def test_the_pipeline_knows_it_and_sees_any_change_in_its_folder(project):
    add_game(project)
    assert project.run("deludo", "add-source", "kept.csv", "--against", "dice2.mean").returncode == 0
    own = {"datasets/dice2", "datasets/throws", "audit/sources/kept", "audit/checks", "errata"}
    assert project.stale() == own
    done = project.snakemake()
    assert done.returncode == 0, done.stdout
    for name, words in {
        "datasets/dice2.csv": "highest,2,161/36",
        "datapackage.json": "dice2.parquet",
        "oeis/b000400.txt": "3 216",
        "errata.md": "For `119/42` read `119/24`",
        "report/index.html": "The kept die",
    }.items():
        assert words in (project.path / "results" / name).read_text(encoding="utf-8")
    for file, old, new in [("faces.txt", "6", "7"), ("rules.py", "max", "len")]:
        project.edit(f"{FOLDER}/{file}", old, new)
        assert project.stale() == own
        project.edit(f"{FOLDER}/{file}", new, old)


def test_the_commands_and_the_audit_know_it_beside_a_key_of_the_same_name(tmp_path):
    project = add_game(Project.copy_checkout(tmp_path / "checkout"))
    project.write("exact.csv", "rule,n,m,w\nbust,3,2,1\n")
    project.write("throws.csv", "thrown,all\n2,36\n")
    for command, words in {
        "list": "dice2:",
        "show dice2 --where thrown=2": "161/36",
        "kept": "161/36",
        "audit kept.csv --against dice2.mean": "2 agree (2 exact), 1 erratum",
        "audit throws.csv --against throws.of_6": "1 agrees",
        "audit exact.csv --against gale_exact.winner": "1 agrees",
    }.items():
        assert words in project.run("deludo", *command.split()).stdout


def test_a_dataset_whose_name_is_taken_is_refused(tmp_path):
    project = add_game(Project.copy_checkout(tmp_path / "checkout"))
    project.edit(f"{FOLDER}/game.py", "def dice2", "def gale_grid")
    for stopped in (project.run("deludo", "list"), project.snakemake("--dry-run")):
        assert stopped.returncode != 0
        assert "kept_die: the dataset 'gale_grid' is taken by gale" in stopped.stdout
        assert "Traceback" not in stopped.stdout
