import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from deludo.audit.run import audit_source
from deludo.datasets import catalog
from deludo.datasets.parquet import write_dataset
from deludo.datasets.ranges import cases
from deludo.datasets.values import Facts
from deludo.games.treize.printed import with_builder
from deludo.pipeline.bundle import BUNDLE, source_folders
from deludo.pipeline.config import load_config
from deludo.sources.loading import load_source

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def datasets_folder(tmp_path_factory):
    """Every dataset as Parquet, on tests/modest.yaml."""
    folder = tmp_path_factory.mktemp("results") / "datasets"
    config = load_config([Path(__file__).with_name("modest.yaml")])
    for name, declared in catalog.datasets().items():
        dataset, ranges = with_builder(declared), config["datasets"][name]
        write_dataset(dataset, dataset.rows(cases(dataset, ranges)), ranges, folder / f"{name}.parquet")
    return folder


@pytest.fixture(scope="session")
def facts(datasets_folder):
    return Facts({path.stem: path for path in datasets_folder.glob("*.parquet")})


@pytest.fixture(scope="session")
def audited(facts):
    """The checks of each of the five texts."""
    return {name: audit_source(load_source(folder), facts) for name, folder in source_folders([]).items()}


@pytest.fixture
def copy_source(tmp_path):
    return lambda name: shutil.copytree(BUNDLE / "sources" / name, tmp_path / "sources" / name)


@pytest.fixture
def deludo(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback fails the test."""
    from deludo.cli import main

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
