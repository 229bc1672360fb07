"""Source format 2: a folder's files, each rewritten as format 1 would have it for one witness."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from deludo.core.audit import Witness
from deludo.core.errors import DeludoError, unknown
from deludo.sources.records import WitnessList
from deludo.sources.yaml_file import Steps, YamlFile

# These say what an item stands for, which cannot differ between witnesses.
_DECLARED_ONCE = ("id", "against", "let", "for", "when", "cells", "rule_of_thumb", "witnesses")
_LAYOUT = {"keys", "rows", "columns", "pattern"}
_PART_OF_FILE = {"sheet", "encoding", "table", "lines", "pages"}


def witnesses_of(file: YamlFile) -> list["Excerpt"]:
    """Those that a source.yaml lists, oldest first. Without a year for each, they stay as listed."""
    for name in ("witness", "ocr"):
        if name in file.data:
            raise DeludoError(f"{file.field((name,))}: in format 2 this is said of each, under witnesses")
    listed = file.validated(
        WitnessList, {k: v for k, v in file.data.items() if k in WitnessList.__struct_fields__}
    )
    sigla = [each.siglum for each in listed.witnesses]
    for n, siglum in enumerate(sigla):
        if siglum in sigla[:n]:
            raise DeludoError(f"{file.place(('witnesses', n))}: the siglum '{siglum}' is already used")
    if len(sigla) > 1 and not listed.base:
        raise DeludoError(
            f"{file.place(('witnesses',))}: base is missing. Name the witness whose ids carry no siglum: "
            f"the one that was transcribed first, as in 'base: {sigla[0]}'"
        )
    if (base := listed.base or sigla[0]) not in sigla:
        raise DeludoError(f"{file.place(('base',))}: {unknown('witness', base, sigla)}")
    witnesses = [Witness(**asdict(each), is_base=each.siglum == base) for each in listed.witnesses]
    years = {each: found[0] for each in witnesses if (found := re.search(r"\d{4}(-\d\d)*", each.date))}
    if len(years) == len(witnesses):
        witnesses.sort(key=years.__getitem__)
    return [Excerpt(each, sigla, base) for each in witnesses]


class Excerpt(Struct, frozen=True):
    """Takes from a file what one witness prints. Every value keeps its line, for messages."""

    witness: Witness
    sigla: Sequence[str]
    base: str

    def description(self, file: YamlFile) -> YamlFile:
        data = {name: value for name, value in file.data.items() if name not in WitnessList.__struct_fields__}
        data |= {"witness": self.witness.description, "ocr": self.witness.ocr}
        if not isinstance(data.get("tables"), list):
            return replace(file, data=data)
        tables, lines = self._entries(file, data["tables"], ("tables",), "file")
        return YamlFile(file.name, data | {"tables": tables}, file.lines | lines)

    def items(self, file: YamlFile) -> YamlFile:
        entries, lines = self._entries(file, file.data or [], (), "printed")
        return YamlFile(file.name, entries, file.lines | lines)

    def _entries(
        self, file: YamlFile, entries: list[Any], start: Steps, field: str
    ) -> tuple[list[Any], dict[Steps, int]]:
        """`field` is the one that holds the print."""
        lines_of: dict[Steps, dict[Steps, int]] = defaultdict(dict)
        for steps, line in file.lines.items():
            lines_of[steps[: len(start) + 1]][steps[len(start) + 1 :]] = line
        kept: list[Any] = []
        lines: dict[Steps, int] = {}
        for n, entry in enumerate(entries):
            if (own := self._entry(file, entry, (*start, n), field)) is None:
                continue
            old = lines_of[*start, n]
            moved = {
                steps[2:] or (field,): line
                for steps, line in old.items()
                if steps[:2] == ("witnesses", self.witness.siglum)
            }
            lines |= {(*start, len(kept), *steps): line for steps, line in (old | moved).items()}
            kept.append(own)
        return kept, lines

    def _entry(self, file: YamlFile, entry: Any, steps: Steps, field: str) -> Any:
        """None if this witness lacks it. What names no witness is the base's."""
        if not isinstance(entry, dict) or "witnesses" not in entry:
            return entry if self.witness.is_base else None
        siglum, named, at = self.witness.siglum, entry["witnesses"], (*steps, "witnesses")
        if not (named and isinstance(named, dict)):
            raise DeludoError(f"{file.field(at)}: expected lines of the form 'SIGLUM: {field.upper()}'")
        for name in named:
            if name not in self.sigla:
                raise DeludoError(f"{file.place((*at, name))}: {unknown('witness', name, self.sigla)}")
        shared = {name: value for name, value in entry.items() if name != "witnesses"}
        if siglum not in named:
            return shared if self.witness.is_base and field in shared else None
        own = named[siglum] if isinstance(named[siglum], dict) else {field: named[siglum]}
        if self.witness.is_base and field in shared and field in own:
            raise DeludoError(f"{file.place((*at, siglum))}: {field} is given twice for {siglum}, the base")
        if not self.witness.is_base and field not in own:
            raise DeludoError(f"{file.field((*at, siglum))}: {field} is missing")
        if name := next((name for name in own if name in _DECLARED_ONCE), None):
            raise DeludoError(f"{file.field((*at, siglum, name))}: this is declared once, for all witnesses")
        if _declares_meaning(shared) and not _declares_meaning(own):
            first = shared if field in shared else named.get(self.base, next(iter(named.values())))
            shared["meant_of"] = first.get(field, "") if isinstance(first, dict) else first
        replaced = _LAYOUT if _LAYOUT & own.keys() else set()
        if "file" in shared and "file" in own:
            replaced = replaced | _PART_OF_FILE
        return {name: value for name, value in shared.items() if name not in replaced} | own


def _declares_meaning(fields: dict[str, Any]) -> bool:
    readings = fields["readings"] if isinstance(fields.get("readings"), list) else []
    return any(isinstance(each, dict) and "means" in each for each in (fields, *readings))
