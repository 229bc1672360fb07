"""Loads a source folder, or says in which file and line it is malformed."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from deludo.core.errors import DeludoError, unknown
from deludo.games.gale.printed.record import Strategy
from deludo.sources import records
from deludo.sources.yaml_file import Steps, YamlFile, read_yaml

Model = TypeVar("Model", bound=BaseModel)
_LISTS: dict[str, type[BaseModel]] = {
    "figures": records.TextFigure,
    "series": records.Series,
    "formulas": records.Assertion,
    "claims": records.Assertion,
    "strategies": Strategy,
    "notes": records.Note,
}
# Notepad adds .txt to a name without showing it.
_LOOKS_LIKE_YAML = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)
_PLAINER = {
    "missing": "this is missing",
    "string_too_short": "this is empty",
    "string_type": "expected text; put it in quotes if it starts with [ or {, or holds ': '",
    "model_type": "expected lines of the form 'field: value'",
    "dict_type": "expected lines of the form 'name: value'",
    "tuple_type": "expected a list",
}
_PATTERNS = {
    "^[a-z0-9_]+$": "use only the lower-case letters a to z, digits and _",
    "^[A-Z]$": "expected one capital letter",
}


@dataclass(frozen=True)
class Source:
    name: str
    folder: Path
    description: records.Description
    figures: tuple[records.TextFigure, ...] = ()
    series: tuple[records.Series, ...] = ()
    formulas: tuple[records.Assertion, ...] = ()
    claims: tuple[records.Assertion, ...] = ()
    strategies: tuple[Strategy, ...] = ()
    notes: tuple[records.Note, ...] = ()

    @property
    def tables(self) -> tuple[records.Table, ...]:
        return self.description.tables


def load_source(folder: Path) -> Source:
    known = [f"{name}.yaml" for name in ("source", *_LISTS)]
    for path in sorted(folder.glob("[!.~#]*")):
        if path.name not in known and _LOOKS_LIKE_YAML.search(path.name):
            raise DeludoError(f"{path}: {unknown('kind of source file', path.name, known)}")
    ids: dict[str, str] = {}
    lists = {name: _load_list(folder, name, ids) for name in _LISTS}
    return Source(folder.name, folder, _load_description(folder, ids), **lists)


def load_series(folder: Path) -> tuple[records.Series, ...]:
    return _load_list(folder, "series", {})


@contextmanager
def located(item: records.Item) -> Iterator[None]:
    """Lay an error in an item's formulas at the item's file and line."""
    try:
        yield
    except DeludoError as error:
        raise type(error)(f"{item.place}: {item.id}: {error}" if item.place else str(error)) from None


def _load_description(folder: Path, ids: dict[str, str]) -> records.Description:
    file = read_yaml(folder / "source.yaml")
    version = file.data.get("format") if isinstance(file.data, dict) else None
    if version != str(records.FORMAT_VERSION):
        found = f"format {version} is not known to this deludo" if version else "the format is not stated"
        raise DeludoError(f"{file.place(['format'])}: {found}; it reads 'format: {records.FORMAT_VERSION}'")
    return _validated(records.Description, file, (), file.data, ids)


def _load_list(folder: Path, name: str, ids: dict[str, str]) -> tuple[Any, ...]:
    path = folder / f"{name}.yaml"
    if not path.exists():
        return ()
    file = read_yaml(path)
    if not isinstance(file.data or [], list):
        raise DeludoError(f"{file.place()}: expected a list, each entry starting with '- id:'")
    seen = {} if name == "notes" else ids
    return tuple(_validated(_LISTS[name], file, (n,), entry, seen) for n, entry in enumerate(file.data or []))


def _validated(model: type[Model], file: YamlFile, steps: Steps, data: Any, ids: dict[str, str]) -> Model:
    try:
        record = model.model_validate(data)
    except ValidationError as error:
        # A misspelt field also leaves one missing; the spelling is the more useful news.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        field = ".".join(str(step) for step in fault["loc"] if isinstance(step, str))
        cause = _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        if fault["type"] == "extra_forbidden":
            cause = "there is no such field; docs/sources.md lists them"
        if fault["type"] == "string_pattern_mismatch":
            cause = _PATTERNS.get(fault["ctx"]["pattern"], cause)
        place = file.place((*steps, *fault["loc"]))
        raise DeludoError(": ".join(filter(None, [place, field, cause]))) from None
    return _placed(record, file, steps, ids)


def _placed(record: Model, file: YamlFile, steps: Steps, ids: dict[str, str]) -> Model:
    """The record knowing its line, once its id is seen to be new and its file to be in the folder."""
    fields, place = vars(record), file.place(steps)
    if "id" in fields:
        if fields["id"] in ids:
            raise DeludoError(f"{place}: the id '{fields['id']}' is already used at {ids[fields['id']]}")
        ids[fields["id"]] = place
    if "file" in fields:
        folder = file.path.parent.resolve()
        path = Path(os.path.realpath(folder / fields["file"].replace("\0", "")))
        is_file = os.path.isfile(path)  # noqa: PTH113  Path.is_file raises on a name that is too long.
        if not (path.is_relative_to(folder) and is_file) or "\0" in fields["file"]:
            raise DeludoError(
                f"{file.place((*steps, 'file'))}: there is no file '{fields['file']}' in this folder"
            )
    update: dict[str, Any] = {"place": place} if "place" in fields else {}
    for name in {"tables", "sums"} & set(fields):
        update[name] = tuple(
            _placed(each, file, (*steps, name, n), ids) for n, each in enumerate(fields[name])
        )
    return record.model_copy(update=update)
