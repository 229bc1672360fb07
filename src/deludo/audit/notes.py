"""The editor's notes, each on the check whose id it names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from deludo.audit.judged import identified
from deludo.core.audit import Audit, WrittenNote
from deludo.core.checks import Check, Verdict
from deludo.core.errors import DeludoError
from deludo.sources.records import Note
from deludo.sources.source import Source

_WRITTEN = [name for name in Note.__struct_fields__ if name != "place"]


def with_notes(checks: Sequence[Check], source: Source) -> Iterator[Check]:
    remarks = defaultdict(list)
    for check, note in _matched(checks, source):
        if note.note and _can_be_noted(check):
            remarks[check.id].append(note.note)
    for check in checks:
        yield replace(check, note=" ".join(remarks[check.id])) if check.id in remarks else check


def rulings_on(checks: Sequence[Check], source: Source) -> list[tuple[Check, Note]]:
    rulings: dict[str, tuple[Check, Note]] = {}
    for check, note in _matched(checks, source):
        if note.is_ruling and not _has_lapsed(note, check):
            if check.id in rulings:
                raise DeludoError(f"{note.place}: {note.id} has a ruling at {rulings[check.id][1].place}")
            rulings[check.id] = check, note
    return list(rulings.values())


def with_notes_file(audit: Audit, source: Source) -> Audit:
    """Add every note as it was written, so that a report can offer the file again with more."""
    noted = _noted(source, audit)
    written = tuple(
        WrittenNote(**note.only(*_WRITTEN), check=noted[note.id].id if note.id in noted else "")
        for note in source.notes
    )
    return replace(audit, notes=written, notes_file=source.notes_file)


def stale_notes(source: Source, audit: Audit, policy: str) -> list[str]:
    """A message for each note that has lost its finding, or may. The policy `fail` raises the first loss."""
    noted = _noted(source, audit)
    lost = [
        f"{note.place}: the note on {note.id} has no finding to go with. Mend its id, or remove it"
        for note in source.notes
        if note.id not in noted
    ]
    if lost and policy == "fail":
        raise DeludoError(lost[0])
    kept = (note for note in source.notes if note.id in noted)
    return lost + [f"{note.place}: {words}" for note in kept for words in _warnings(note, noted[note.id])]


def _warnings(note: Note, check: Check) -> Iterator[str]:
    names_cell = f"/{note.id}".removesuffix(f"@{check.witness}").endswith(f"/{_own_id(check)}")
    if check.cell and not names_cell:
        yield f"{note.id} names a position, and would move with the rows. Write {check.id}"
    if note.is_ruling and not check.ruling:
        yield f"the ruling on {note.id} was made on '{note.transcribed}', so it is not applied"
    if not (note.is_ruling and (ruling := check.ruling)):
        return
    if ruling.is_outdated:
        yield (
            f"the ruling on {note.id} was made on '{ruling.made_on}', but the transcription has changed "
            f"to '{ruling.transcribed}'. Look at it again"
        )
    elif ruling.confirmed and check.verdict is Verdict.AGREES:
        yield f"{note.id} is confirmed as an erratum, but it agrees. Remove confirmed"
    elif not ruling.made_on and ruling.verdict is Verdict.AGREES and check.printed == ruling.transcribed:
        yield (
            f"the ruling on {note.id} has no finding to settle, so the transcription may have changed. "
            f"Remove it, or add transcribed: '{ruling.transcribed}'"
        )


def _has_lapsed(note: Note, check: Check) -> bool:
    """Other print than the editor saw is never confirmed. In a scan, its id may now name another figure."""
    has_changed = note.transcribed and note.transcribed.split() != check.printed.split()
    return bool(has_changed and (note.confirmed or check.passage))


def _can_be_noted(check: Check) -> bool:
    return check.verdict is not Verdict.AGREES or bool(check.ruling)


def _noted(source: Source, audit: Audit) -> dict[str, Check]:
    """The check of each note that is not stale, by the note's id."""
    if not source.notes:
        return {}
    by_witness = defaultdict(list)
    for check in audit.checks:
        by_witness[check.witness].append(check)
    matched = (pair for each in source.by_witness for pair in _matched(by_witness[each.siglum], each))
    return {note.id: check for check, note in matched if _can_be_noted(check)}


def _matched(checks: Sequence[Check], source: Source) -> Iterator[tuple[Check, Note]]:
    """Pair the notes with the checks of one witness.

    The source's name at the start of an id is not compared, so a folder or a book may be renamed.
    """
    if not source.notes:
        return
    per_item = Counter(check.item for check in checks)
    names = {check.item: check for check in checks if per_item[check.item] == 1 and not check.cell}
    names |= _by_position(checks, source) | {_own_id(check): check for check in checks}
    for note in source.notes:
        id = note.id.removesuffix(f"@{source.witness.siglum}") if source.witness else note.id
        if id == note.id and source.witness and not source.witness.is_base:
            continue
        if check := names.get(id.partition("/")[2]) or names.get(id):
            yield check, note


def _own_id(check: Check) -> str:
    """A check's id without its source and its witness."""
    return check.id.partition("/")[2].removesuffix(f"@{check.witness}")


def _by_position(checks: Sequence[Check], source: Source) -> dict[str, Check]:
    """Stored notes may name a cell that a formula judges by its number in the table, as `dice~8`."""
    in_cell = {(check.item, check.cell): check for check in checks if check.kind == "cell"}
    named: dict[str, Check] = {}
    for table in source.tables:
        slots = [slot for slot in table.layout.slots if not slot.blank]
        cells = [in_cell.get((table.record.id, slot.position)) for slot in slots]
        ids = identified("", table.record.id, (cell.key if cell else "" for cell in cells))
        named |= {id.removeprefix("/"): cell for id, cell in zip(ids, cells, strict=True) if cell}
    return named
