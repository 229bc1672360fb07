"""The two promises. The files beside this one were written by release 99a49be, and are never remade."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from projects import Project
from release import surface

import deludo as package
from deludo.cli import main
from deludo.pipeline.bundle import source_folders

HERE = Path(__file__).parent
PUBLIC = json.loads((HERE / "public.json").read_text(encoding="utf-8"))


def test_every_public_name_keeps_its_signature():
    now = surface.names()
    assert {name: now.get(name) for name in PUBLIC["names"]} == PUBLIC["names"]


def test_every_command_keeps_its_options():
    now = surface.options(main)
    for option, choices in PUBLIC["options"].items():
        assert set(now[option]) >= set(choices), option


@pytest.mark.parametrize("name", PUBLIC["columns"])
def test_every_dataset_keeps_its_columns(name, datasets_folder):
    now = "; ".join(
        f"{field.name}: {field.type}" for field in pq.read_schema(datasets_folder / f"{name}.parquet")
    )
    assert now.startswith(PUBLIC["columns"][name])


def test_stored_datasets_open():
    assert package.load("treize_lots", HERE, exact=True).lot[5] == Fraction(19, 30)
    assert list(package.load("gale_exact", HERE, exact=True).openings) == [[1], [2], []]
    assert list(package.load("gale_diagonals", HERE).proved) == [True, True]
    assert package.load("gale_strategies", HERE, exact=True).turns[0][0] == [1]


def test_stored_audit_rows_open():
    checks = package.load("checks", HERE).set_index("id")
    assert len(checks) == 3382
    assert checks.verdict["montmort/footnote_c"] == "erratum"
    assert set(checks.reason) == set(checks.witness) == set(checks.shared_with) == {""}


def test_a_stored_config_and_source_give_the_released_rows_and_files(tmp_path):
    shutil.copy(HERE / "config.yaml", tmp_path)
    shutil.copytree(HERE / "sources", tmp_path / "sources")
    released = [pq.read_table(HERE / f"results/audit/{name}.parquet") for name in ("checks", "sample")]
    texts = {name for table in released for name in table["source"].to_pylist()}
    later = f"skip_sources=[{','.join(source_folders().keys() - texts)}]"
    done = Project(tmp_path).run("deludo", "run", "--cores", "2", "--config", later)
    assert done.returncode == 0, done.stdout
    assert [path for path in PUBLIC["results"] if not (tmp_path / "results" / path).is_file()] == []
    now = pq.read_table(tmp_path / "results/audit/checks.parquet")
    assert now.column_names[: released[0].num_columns] == released[0].column_names
    rows = now.select(released[0].column_names).to_pylist()
    before = [row for table in released for row in table.to_pylist()]
    # The detail of a wrong number may go on to say why it is wrong.
    for row, old in zip(rows, before, strict=True):
        if row["verdict"] == "erratum" and row["kind"] in ("cell", "figure"):
            row["detail"] = row["detail"][: len(old["detail"])]
    assert rows == before
