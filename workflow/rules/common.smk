"""The settings, and what the rules share."""

from pathlib import Path

from deludo.config import load_config
from deludo.datasets import catalog
from deludo.digests import dataset_digest
from deludo.errors import DeludoError
from deludo.locations import source_folders

DATASET = "results/datasets/{dataset}.parquet"
ALL_DATASETS = expand(DATASET, dataset=catalog.datasets())

# As a module of another workflow, the config.yaml in the working folder is not ours.
config_files = []
if workflow.modifier.is_main_snakefile():
    config_files = [*Path().glob("config.yaml"), *map(Path, workflow.overwrite_configfiles or [])]
try:
    config = load_config(config_files, config)
    SOURCES = source_folders(config["source_folders"], config["skip_sources"])
except DeludoError as error:
    raise SystemExit(f"Error: {error}") from None


def datasets_of(game):
    """A wildcard constraint that admits the datasets of one declaring module."""
    return "|".join(dataset.name for dataset in catalog.by_game()[game])
