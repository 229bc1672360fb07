import shutil

import pytest
from auditing import MODEST, load_source
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from deludo.audit.run import audit_source
from deludo.datasets import catalog
from deludo.datasets.parquet import write_dataset
from deludo.datasets.ranges import cases
from deludo.datasets.values import Values
from deludo.pipeline.bundle import BUNDLE, source_folders

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def datasets_folder(tmp_path_factory):
    """Every dataset as Parquet, on tests/modest.yaml."""
    folder = tmp_path_factory.mktemp("results") / "datasets"
    for name, dataset in catalog.datasets().items():
        rows = dataset.among(source_folders()).rows(cases(dataset, MODEST[name]))
        write_dataset(dataset, rows, MODEST[name], folder / f"{name}.parquet")
    return folder


@pytest.fixture(scope="session")
def stored_values(datasets_folder):
    """For each policy: whether it computes outside the ranges."""
    files = {path.stem: path for path in datasets_folder.glob("*.parquet")}
    return {computes: Values(source_folders(), computes, MODEST, files) for computes in (False, True)}


@pytest.fixture(scope="session")
def audit_of(stored_values):
    return lambda source: audit_source(source, stored_values[source.computes])


@pytest.fixture(scope="session")
def audits(audit_of):
    return {name: audit_of(load_source(folder)) for name, folder in source_folders().items()}


@pytest.fixture(scope="session")
def audited(audits):
    """The checks of each bundled text."""
    return {name: list(audit.checks) for name, audit in audits.items()}


@pytest.fixture
def copy_source(tmp_path):
    return lambda name: shutil.copytree(BUNDLE / "sources" / name, tmp_path / "sources" / name)


@pytest.fixture
def deludo(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback fails the test."""
    from deludo.cli import main

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
