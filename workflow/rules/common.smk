# The settings, and what the rules share.

from pathlib import Path

from deludo.games.treize.printed import SERIES_SOURCE
from deludo.pipeline.config import load_config
from deludo.datasets import catalog
from deludo.pipeline.digests import audit_digest, code_digest, dataset_digest, files_digest
from deludo.core.errors import DeludoError
from deludo.intact import refuse_cut_off_files
from deludo.pipeline.bundle import BUNDLE, datasets_named, source_files, source_folders
from deludo.snakemake_mends import mend_snakemake

DATASET = "results/datasets/{dataset}.parquet"
ALL_DATASETS = expand(DATASET, dataset=catalog.datasets())
CHECKS = "results/audit/checks.parquet"

mend_snakemake()
try:
    if workflow.modifier.is_main_snakefile():
        config = load_config(
            [*Path().glob("config.yaml"), *map(Path, workflow.overwrite_configfiles)], config
        )
    else:
        # As a module, ./config.yaml and ./sources are the other workflow's, and a prefix must not move ours.
        config = load_config([], {"source_folders": []} | config)
        config["source_folders"] = [Path(folder).absolute() for folder in config["source_folders"]]
    SOURCES = source_folders(config["source_folders"], config["skip_sources"])
    for folder in ("datasets", "audit", "gale_parts"):
        refuse_cut_off_files(Path("results", folder))
except DeludoError as error:
    raise SystemExit(f"Error: {error}") from None
SERIES_FILE = SOURCES.get(SERIES_SOURCE, BUNDLE / "sources" / SERIES_SOURCE) / "series.yaml"


def datasets_of(game):
    """A wildcard constraint that admits the datasets of one declaring module."""
    return "|".join(dataset.name for dataset in catalog.by_game()[game])
