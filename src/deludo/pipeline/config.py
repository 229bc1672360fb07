"""The workflow's settings: the bundled defaults with a user's files merged over them, validated."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema

from deludo.core.errors import DeludoError, unknown
from deludo.datasets import catalog
from deludo.datasets.ranges import cases
from deludo.pipeline.bundle import BUNDLE
from deludo.sources.yaml_file import Steps, YamlFile, read_yaml

DEFAULTS = BUNDLE / "config.yaml"


def load_config(files: Iterable[Path] = (), overrides: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Each file is checked as it is merged, so that a fault is laid at the right door."""
    config: dict[str, Any] = {}
    for path in {path.resolve(): path for path in (DEFAULTS, *files)}.values():
        file = read_yaml(path)
        config = _checked(config, file.data or {}, file)
    config = _checked(config, _as_text(overrides or {}), None)
    if missing := [name for name in catalog.datasets() if name not in config["datasets"]]:
        raise DeludoError(f"{DEFAULTS}: datasets: a range is needed for {', '.join(missing)}")
    return config


def _checked(base: dict[str, Any], layer: Any, file: YamlFile | None) -> dict[str, Any]:
    def fault(steps: Steps, cause: object) -> DeludoError:
        place = file.place(steps) if file else "the config given to Snakemake"
        return DeludoError(": ".join(filter(None, [place, ".".join(map(str, steps)), str(cause)])))

    if error := jsonschema.exceptions.best_match(_validator().iter_errors(layer)):
        steps = tuple(error.absolute_path)
        if error.validator == "additionalProperties":
            known = error.schema["properties"]
            name = next(name for name in error.instance if name not in known)
            raise fault((*steps, name), unknown("setting", name, known))
        raise fault(steps, f"expected {error.schema['description']}, not {error.instance!r}")
    merged = _merge(base, layer)
    for name in layer.get("datasets", {}):
        try:
            cases(catalog.find(name), merged["datasets"][name])
        except DeludoError as cause:
            raise fault(("datasets", name), cause) from None
    return merged


@cache
def _validator() -> jsonschema.Draft202012Validator:
    import yaml

    schema = (BUNDLE / "workflow/schemas/config.schema.yaml").read_text(encoding="utf-8")
    return jsonschema.Draft202012Validator(yaml.safe_load(schema))


def _merge(base: Any, layer: Any) -> Any:
    if isinstance(base, dict) and isinstance(layer, dict):
        return base | {name: _merge(base.get(name), value) for name, value in layer.items()}
    return layer


def _as_text(value: Any) -> Any:
    """Settings that Snakemake parsed, in the form in which our files are read."""
    if isinstance(value, Mapping):
        return {str(name): _as_text(entry) for name, entry in value.items()}
    return [_as_text(entry) for entry in value] if isinstance(value, list | tuple) else str(value)
