import shutil

import pytest
from projects import Project

from deludo.pipeline.bundle import BUNDLE


@pytest.fixture(scope="session")
def finished(tmp_path_factory):
    """A copy of the checkout in which the real workflow has run, on tests/modest.yaml."""
    project = Project.copy_checkout(tmp_path_factory.mktemp("workflow") / "a folder")
    project.adopt_config(BUNDLE / "tests" / "modest.yaml")
    project.first_run = project.snakemake()
    assert project.first_run.returncode == 0, project.first_run.stdout
    return project


@pytest.fixture
def project(finished, tmp_path):
    """The finished project, put back as it was after the test."""
    saved = shutil.copytree(finished.path, tmp_path / "saved", symlinks=True)
    yield finished
    shutil.rmtree(finished.path)
    saved.rename(finished.path)
