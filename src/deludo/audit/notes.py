"""The editor's notes, each on the check whose id it names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deludo.core.audit import Audit
from deludo.core.checks import Check, Verdict
from deludo.core.errors import DeludoError
from deludo.sources.source import Source


def with_notes(checks: Sequence[Check], source: Source) -> Iterator[Check]:
    current = _current_ids(checks) if source.notes else {}
    notes = {current.get(note.id): note.note for note in source.notes}
    for check in checks:
        is_noted = check.id in notes and check.verdict is not Verdict.AGREES
        yield replace(check, note=notes[check.id]) if is_noted else check


def stale_notes(source: Source, audit: Audit, policy: str) -> list[str]:
    """A message for each note that has lost its finding, or may. The policy `fail` raises the first loss."""
    current, noted = _current_ids(audit.checks), {check.id for check in audit.checks if check.note}
    lost = [
        f"{note.place}: the note on {note.id} has no finding to go with. Mend its id, or remove it"
        for note in source.notes
        if current.get(note.id) not in noted
    ]
    if lost and policy == "fail":
        raise DeludoError(lost[0])
    return lost + [
        f"{note.place}: {note.id} names a position, and would move with the rows. Write {current[note.id]}"
        for note in source.notes
        if current.get(note.id) in noted and current[note.id] != note.id
    ]


def _current_ids(checks: Sequence[Check]) -> dict[str, str]:
    return {check.former_id: check.id for check in checks} | {check.id: check.id for check in checks}
