"""The workflow's settings: the defaults with a user's files merged over them, validated."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    WrapValidator,
    create_model,
    model_validator,
)

from deludo.core.errors import DeludoError, within
from deludo.datasets import catalog
from deludo.datasets.ranges import cases
from deludo.sources.validation import with_known_fields
from deludo.sources.yaml_file import YamlFile, read_yaml


def expected(words: str) -> WrapValidator:
    """Gives one plain message for whatever is wrong with a value."""

    def validate(value: Any, handler: Any) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"expected {words}, not {value!r}") from None

    return WrapValidator(validate)


_Folders = list[Annotated[str, Field(min_length=1)]]
_Block = dict[str, str | Annotated[list[str], Field(min_length=1)]]
Ranges = Annotated[
    _Block | Annotated[list[_Block], Field(min_length=1)],
    expected("a block such as {p: 0..52}, or a list of blocks"),
]
Count = Annotated[int, Field(ge=1, le=9999), expected("a whole number from 1 to 9999")]
# These need not exist.
USUAL_FOLDERS = {"source_folders": "sources", "book_folders": "books"}


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fields_are_known(cls, data: Any) -> Any:
        return with_known_fields(data, [*cls.model_fields])


class Config(Settings):
    """deludo's settings. Every scalar is read as text. config.yaml explains each."""

    format: Annotated[Literal["1"], expected("1, the only config format that this deludo knows")] = "1"
    datasets: dict[str, Ranges] = {}
    source_folders: Annotated[_Folders, expected("a list of folders, such as [sources]")] = ["sources"]
    book_folders: Annotated[_Folders, expected("a list of folders, such as [books]")] = ["books"]
    skip_sources: Annotated[list[str], expected("a list of the names of sources")] = []
    stale_notes: Annotated[Literal["warn", "fail"], expected("warn or fail")] = "warn"


def load_config(files: Iterable[Path] = (), overrides: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Each file is checked as it is merged, so that an error names the file that caused it."""
    config = config_model()().model_dump()
    config["datasets"] = {name: dataset.ranges for name, dataset in catalog.datasets().items()}
    layers = [read_yaml(path) for path in {path.resolve(): path for path in files}.values()]
    for file in (*layers, YamlFile("the config given to Snakemake", _as_text(overrides or {}), {})):
        layer = file.validated(config_model(), file.data or {}).model_dump(exclude_unset=True)
        config = _merge(config, layer)
        _check(file, layer, config)
    return config


@cache
def config_model() -> type[Config]:
    """With a section for each game that has long runs."""
    sections: dict[str, Any] = {}
    for game, declared in catalog.long_runs().items():
        ranges = {name: (Ranges, default) for name, default in declared.ranges.items()}
        settings = {name: (Count, default) for name, default in declared.settings.items()}
        sections[game] = _section(game, {"long_runs": _section(f"{game}.long_runs", ranges), **settings})
    return create_model("Config", __base__=Config, __doc__=Config.__doc__, **sections)


def _section(name: str, fields: dict[str, Any]) -> tuple[type[Settings], Any]:
    model = create_model(name, __base__=Settings, **fields)
    return model, Field(default_factory=model)


def _check(file: YamlFile, layer: dict[str, Any], config: dict[str, Any]) -> None:
    for name in layer.get("datasets", {}):
        with within(file.field(("datasets", name))):
            dataset = catalog.find(name)
            dataset.check_limits(*cases(dataset, config["datasets"][name]))
    for game in layer.keys() & catalog.games().keys():
        # Whether a long run fits this machine is asked only when it is to be made.
        for name in layer[game].get("long_runs", {}):
            with within(file.field((game, "long_runs", name))):
                cases(catalog.find(name), config[game]["long_runs"][name])
    for key, usual in USUAL_FOLDERS.items():
        for number, folder in enumerate(layer.get(key, ())):
            if Path(folder) != Path(usual) and not Path(folder).is_dir():
                raise DeludoError(f"{file.field((key, number))}: there is no folder '{folder}'")


def _merge(base: Any, layer: Any) -> Any:
    if isinstance(base, dict) and isinstance(layer, dict):
        return base | {name: _merge(base.get(name), value) for name, value in layer.items()}
    return layer


def _as_text(value: Any) -> Any:
    """Settings that Snakemake parsed, in the form in which our files are read."""
    if isinstance(value, Mapping):
        return {str(name): _as_text(entry) for name, entry in value.items()}
    return [_as_text(entry) for entry in value] if isinstance(value, list | tuple) else str(value)
