"""Loads a source folder, or says in which file and line it is malformed."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from deludo.core.dataset import Dataset
from deludo.core.errors import DeludoError, unknown
from deludo.core.game import Notations
from deludo.documents.parts import Selection
from deludo.documents.reader import read_sheet
from deludo.documents.sheet import as_field
from deludo.sources import records
from deludo.sources.cuttings import CUTTINGS_FILE, read_cuttings
from deludo.sources.source import Source, lay_out_table
from deludo.sources.validation import Record
from deludo.sources.witnesses import Excerpt, witnesses_of
from deludo.sources.yaml_file import Steps, YamlFile, comments_by_entry, read_yaml

_LISTS: dict[str, type[Record]] = {
    "figures": records.TextFigure,
    "series": records.Series,
    "formulas": records.Assertion,
    "claims": records.Assertion,
    "corrections": records.Correction,
}
# The other lists, and the notations of games, are transcribed from the base witness alone.
_COLLATED = ("figures", "formulas", "claims")
# Notepad adds .txt to a name without showing it.
_LOOKS_LIKE_YAML = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)


def load_source(folder: Path, datasets: Mapping[str, Dataset], notations: Notations) -> Source:
    known = [*(f"{name}.yaml" for name in ("source", *_LISTS, "notes")), *notations]
    if not (folder / "source.yaml").is_file():
        raise DeludoError(f"{folder}: there is no source.yaml. A run skips a folder whose name starts with _")
    for path in sorted(folder.glob("[!.~#]*")):
        if path.name not in known and _LOOKS_LIKE_YAML.search(path.name):
            raise DeludoError(f"{path}: {unknown('kind of source file', path.name, known)}")
    file = _read_description(folder / "source.yaml")
    if file.data["format"] == str(records.FORMAT_VERSION):
        source = _load_witness(folder, file, None, known, datasets, notations)
        _refuse_stray_highlights(file, [source])
        return source
    excerpts = witnesses_of(file)
    sources = [
        replace(
            _load_witness(folder, each.description(file), each, known, datasets, notations),
            witness=each.witness,
            siglum=each.witness.siglum if len(excerpts) > 1 else "",
        )
        for each in excerpts
    ]
    _refuse_second_declarations(sources)
    _refuse_stray_highlights(file, sources)
    base = next(source for source in sources if source.witness and source.witness.is_base)
    files = dict.fromkeys(file for source in sources for file in source.files)
    return replace(base, witnesses=tuple(sources), files=tuple(files))


def _load_witness(
    folder: Path,
    file: YamlFile,
    excerpt: Excerpt | None,
    known: list[str],
    datasets: Mapping[str, Dataset],
    notations: Notations,
) -> Source:
    ids: dict[str, str] = {}
    is_base = not excerpt or excerpt.witness.is_base
    lists: dict[str, Any] = {
        name: _load_list(folder / f"{name}.yaml", model, ids, excerpt if name in _COLLATED else None)
        for name, model in _LISTS.items()
        if is_base or name in _COLLATED
    }
    present = {
        name: notation() for name, notation in notations.items() if is_base and (folder / name).exists()
    }
    notated = [
        (each, record)
        for name, each in present.items()
        for record in _load_list(folder / name, each.record, ids)
    ]
    about = _placed(file.validated(records.Description, file.data), file, (), ids)
    tables = []
    for table in about.tables:
        part = Selection(table.table or 0, table.lines, table.pages)
        sheet = read_sheet(folder / table.file, table.sheet, table.encoding, as_field, part)
        tables.append(lay_out_table(table, sheet, about.let, datasets, is_own_file=False))
        tables[-1].refuse_faults()
    named = [record.file for record in (*about.tables, *(record for _, record in notated))]
    named.append(CUTTINGS_FILE)
    return Source(
        Path(os.path.abspath(folder)).name,  # noqa: PTH100  A link keeps its own name.
        about,
        tuple(tables),
        **lists,
        notes=load_notes(folder / "notes.yaml"),
        notes_file="notes.yaml",
        notated=tuple((notation, notation.read(record, folder)) for notation, record in notated),
        files=tuple(folder / name for name in dict.fromkeys([*known, *named]) if (folder / name).exists()),
        cuttings=read_cuttings(folder / CUTTINGS_FILE) if is_base else {},
    )


def load_notes(path: Path) -> tuple[records.Note, ...]:
    """Each keeps its comments, so that none is lost when a report writes the file again."""
    notes = _load_list(path, records.Note, {})
    comments = comments_by_entry(path) if notes else {}
    return tuple(replace(note, comments=comments.get(n, ())) for n, note in enumerate(notes))


def load_series(folder: Path) -> tuple[records.Series, ...]:
    return _load_list(folder / "series.yaml", records.Series, {})


def _read_description(path: Path) -> YamlFile:
    file = read_yaml(path)
    version = file.data.get("format") if isinstance(file.data, dict) else None
    one, several = str(records.FORMAT_VERSION), str(records.WITNESSES_FORMAT)
    if version not in (one, several):
        found = f"format {version} is not known to this deludo" if version else "the format is not stated"
        raise DeludoError(
            f"{file.place(['format'])}: {found}; it reads 'format: {one}' and 'format: {several}'"
        )
    if version == one and "witnesses" in file.data:
        raise DeludoError(f"{file.field(('witnesses',))}: this needs 'format: {several}'")
    return file


def _declared(sources: list[Source]) -> Iterator[Any]:
    for source in sources:
        yield from source.description.tables
        yield from (*source.figures, *source.formulas, *source.claims, *source.series, *source.corrections)


def _refuse_second_declarations(sources: list[Source]) -> None:
    places: dict[str, str] = {}
    for item in _declared(sources):
        if (first := places.setdefault(item.id, item.place)) != item.place:
            raise DeludoError(f"{item.place}: the id '{item.id}' is already used at {first}")


def _refuse_stray_highlights(file: YamlFile, sources: list[Source]) -> None:
    ids = [item.id for item in _declared(sources)]
    for n, highlight in enumerate(sources[0].description.highlights):
        if lacking := [item for item in highlight.items if item not in ids]:
            raise DeludoError(f"{file.place(('highlights', n, 'items'))}: {unknown('id', lacking[0], ids)}")


def _load_list(
    path: Path, model: type[Record], ids: dict[str, str], excerpt: Excerpt | None = None
) -> tuple[Any, ...]:
    if not os.path.exists(path):  # noqa: PTH110  Path.exists raises on a name that is too long.
        return ()
    file = read_yaml(path)
    if not isinstance(file.data or [], list):
        raise DeludoError(f"{file.place()}: expected a list, each entry starting with '- id:'")
    file = excerpt.items(file) if excerpt else file
    entries = enumerate(file.data or [])
    return tuple(_placed(file.validated(model, entry, (n,)), file, (n,), ids) for n, entry in entries)


def _placed(record: Any, file: YamlFile, steps: Steps, ids: dict[str, str]) -> Any:
    """The record knowing its line, once its id is seen to be new and its file to be in the folder."""
    fields, place = asdict(record), file.place(steps)
    if "id" in fields:
        if fields["id"] in ids:
            raise DeludoError(f"{place}: the id '{fields['id']}' is already used at {ids[fields['id']]}")
        ids[fields["id"]] = place
    update: dict[str, Any] = {"place": place} if "place" in fields else {}
    if "file" in fields:
        folder, given = Path(file.name).parent.resolve(), fields["file"]
        # Path.is_file raises on a name that is too long.
        if not (os.path.isfile(folder / given) and (folder / given).resolve().is_relative_to(folder)):  # noqa: PTH113
            raise DeludoError(f"{file.place((*steps, 'file'))}: there is no file '{given}' in this folder")
        update["file"] = (folder / given).resolve().relative_to(folder).as_posix()
    for name in fields.keys() & {"tables", "sums"}:
        entries = enumerate(fields[name])
        update[name] = tuple(_placed(each, file, (*steps, name, n), ids) for n, each in entries)
    return replace(record, **update)
