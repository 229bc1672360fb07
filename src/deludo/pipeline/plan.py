"""What a run has to make: its sources, checked before any job, and the recipe of each job."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deludo.audit.rehearsal import rehearse
from deludo.core.atomic import write_file
from deludo.core.errors import DeludoError, unknown, within
from deludo.core.game import Share
from deludo.datasets import catalog
from deludo.datasets.ranges import cases
from deludo.datasets.values import Values
from deludo.pipeline.bundle import PACKAGE, source_folders
from deludo.pipeline.certificates import checkers
from deludo.pipeline.digests import AUDITING, dataset_code, digest, share_code
from deludo.pipeline.jobs import Recipe
from deludo.pipeline.receipts import rehearsal_receipt
from deludo.sources.loading import load_source


class Plan:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        # Absolute, so that a module's prefix does not move them.
        self._folders = source_folders(Path(parent).absolute() for parent in config["source_folders"])
        for name in config["skip_sources"]:
            if name not in self._folders:
                raise DeludoError(f"skip_sources: {unknown('source', name, self._folders)}")
        self.sources, self.datasets_of = {}, {}
        for name, folder in self._folders.items():
            if name not in config["skip_sources"]:
                self.sources[name] = source = load_source(folder, catalog.datasets(), catalog.notations())
                self.datasets_of[name] = source.datasets_named(catalog.datasets())
                self._rehearse(name)
        self.long_runs = {name: game for game, each in catalog.long_runs().items() for name in each.ranges}

    def shares(self, dataset: str, long_run: bool = False) -> list[Share]:
        """Of its ranges in the config, or those of its long run. A dataset that is not split has none."""
        if not (game := self.long_runs.get(dataset)):
            return []
        settings, split = dict(self.config[game]), catalog.long_runs()[game].split
        long_ranges = settings.pop("long_runs")
        wanted = cases(catalog.find(dataset), (long_ranges if long_run else self.config["datasets"])[dataset])
        return [share for case in wanted for share in split(dataset, *case, **settings)]

    def share(self, dataset: str, name: str) -> Share:
        shares = {each.name: each for each in (*self.shares(dataset), *self.shares(dataset, long_run=True))}
        if name not in shares:
            raise unknown(f"share of {dataset}", name, shares)
        with within(f"config: {self.long_runs[dataset]}.long_runs.{dataset}"):
            catalog.find(dataset).check_limits(shares[name].case)
        return shares[name]

    def compute_dataset(self, dataset: str) -> Recipe:
        declared = catalog.find(dataset)
        settings = {"dataset": dataset, "ranges": self.config["datasets"][dataset], **self._texts([dataset])}
        if dataset in self.long_runs:
            settings["quick"] = [share.case for share in self.shares(dataset) if share.is_quick]
        texts = [self._folders[declared.source]] if declared.source else []
        return Recipe(settings, [*dataset_code(declared), *texts])

    def compute_share(self, game: str, dataset: str, share: str) -> Recipe:
        name, case, options, *_ = self.share(dataset, share)
        settings = {"dataset": dataset, "share": name, "case": case, "options": options}
        return Recipe(settings, share_code(catalog.find(dataset)))

    def audit_source(self, source: str) -> Recipe:
        files, named = self.sources[source].files, self.datasets_of[source]
        names = {file.name for file in files}
        games = {name for name, game in catalog.games().items() if game.notations.keys() & names}
        code = [catalog.FOLDER / game for game in sorted(games.union(map(catalog.game_of, named)))]
        settings = {"folder": str(self._folders[source]), "stale_notes": self.config["stale_notes"]}
        ranges = {name: self.config["datasets"][name] for name in named}
        return Recipe({**settings, "ranges": ranges, **self._texts(named)}, [*AUDITING, *code, *files])

    def gather_checks(self) -> Recipe:
        return Recipe({}, AUDITING)

    def publish_datasets(self, **wildcards: str) -> Recipe:
        code = [PACKAGE / "core", PACKAGE / "datasets", catalog.FOLDER]
        return Recipe({**wildcards, "version": version("deludo")}, code)

    def draw_pictures(self) -> Recipe:
        return Recipe({}, [*AUDITING, PACKAGE / "reports", catalog.FOLDER])

    def render_report(self) -> Recipe:
        return Recipe({}, [*self.draw_pictures().content, PACKAGE / "pipeline/certificates.py", *checkers()])

    tabulate_long_run = publish_datasets

    def marked_sources(self) -> list[str]:
        """Those whose errata some picture marks."""
        marked = {name for each in catalog.pictures().values() if each.marks_errata for name in each.datasets}
        return [name for name, named in self.datasets_of.items() if marked.intersection(named)]

    def _rehearse(self, name: str) -> None:
        """Once for each state of its text, code and settings, so a run with nothing to do stays quick."""
        source, (settings, content) = self.sources[name], self.audit_source(name)
        if not (passed := rehearsal_receipt(digest(content), settings)).exists():
            rehearse(source, Values(self._folders, source.computes, self.config["datasets"]))
            write_file(passed, "")

    def _texts(self, datasets: list[str]) -> dict[str, Any]:
        names = (catalog.find(dataset).source for dataset in datasets)
        return {"sources": {name: str(self._folders[name]) for name in names if name}}
