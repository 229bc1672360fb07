"""A new source needs no code, and a malformed one is named by file, place and cause."""

import pytest

from deludo.audit.sources import audit_source, stale_notes
from deludo.errors import DeludoError
from deludo.locations import datasets_named, source_folders
from deludo.printed.source import load_source

# Format 1, as users store it. It must open in every later release.
FILES = {
    "source.yaml": """\
format: 1
name: Example
title: Rencontre
citation: A made-up text.
witness: None.
tables:
  - id: counts
    title: Derangements
    locator: Table I
    file: counts.csv
    keys: p
    against: treize_lots.derangements
""",
    "counts.csv": "p,count\n4,9\n5,45\n6,271\n7,1896\n60,1\n",
    "figures.yaml": "- {id: lot, locator: §2, printed: 0.6250, against: treize_lots.lot(p=4)}\n",
    "formulas.yaml": """\
- id: mean
  locator: §3
  printed: p/(p + 1)
  statement: The lot.
  against: treize_lots.lot
  for: {p: 1..60}
  repair: {read: {p + 1: p + 2}}
""",
    "notes.yaml": "- {id: example/counts/p=5, note: A slip of the pen.}\n",
}


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "sources" / "example"
    path.mkdir(parents=True)
    for name, text in FILES.items():
        (path / name).write_text(text, encoding="utf-8")
    return path


def audit(folder, facts):
    return {check.id.removeprefix("example/"): check for check in audit_source(load_source(folder), facts)}


def test_a_new_folder_is_audited(folder, facts):
    checks = audit(folder, facts)
    assert datasets_named(folder) == ["treize_lots"]
    assert "example" in source_folders([folder.parent])
    assert [checks[f"counts/p={p}"].verdict for p in (4, 5, 6, 7, 60)] == [
        *("agrees", "erratum", "carried", "carried", "unchecked")
    ]
    assert checks["counts/p=7"].follows_from == "example/counts/p=5"
    assert checks["counts/p=5"].note == "A slip of the pen."
    assert "outside the range" in checks["counts/p=60"].detail
    assert checks["lot/p=4"].printed == "0.6250"


def test_a_repair_that_fails_is_not_offered(folder, facts):
    formula = audit(folder, facts)["mean"]
    assert (formula.verdict, formula.computed) == ("erratum", "")
    assert "8 more could not be tried" in formula.detail
    assert "Fails first at p = 1" in formula.readings


def test_a_note_without_its_finding_is_reported(folder, facts):
    (folder / "counts.csv").write_text("p,count\n5,44\n")
    source = load_source(folder)
    [message] = stale_notes(source, audit_source(source, facts))
    assert "notes.yaml, line 1: the note on example/counts/p=5" in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(folder, facts, encoding):
    clean = audit(folder, facts)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding=encoding, newline="\r\n")
    assert audit(folder, facts) == clean
    assert datasets_named(folder) == ["treize_lots"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("source.yaml", "format: 1", "format: 2", "source.yaml, line 1: format 2 is not known"),
        ("source.yaml", "witness: None.\n", "", "source.yaml, line 1: witness: this is missing"),
        ("source.yaml", "    keys", "\tkeys", "source.yaml, line 11: not valid YAML"),
        ("source.yaml", "against:", "aganst:", "source.yaml, line 12: tables.aganst: there is no such field"),
        ("source.yaml", "title: R", "name: R", "source.yaml, line 3: 'name' is given twice"),
        ("source.yaml", "counts.csv", "count.csv", "source.yaml, line 10: there is no file 'count.csv'"),
        ("source.yaml", "counts.csv", "../../outside.csv", "source.yaml, line 10: there is no file"),
        ("source.yaml", "treize_lots", "treize_lot", "line 7: counts: .*Did you mean 'treize_lots'"),
        ("source.yaml", "treize_lots.derangements", "rencontres.count", "line 7: counts: .* 'matches'"),
        ("counts.csv", "6,271", "six?,271", "counts.csv, line 4: 'six.' is no value of p"),
        ("counts.csv", "7,1896", "7,1,896", "counts.csv, line 5, column 3: '896' stands under no heading"),
        ("counts.csv", "p,count", "n,count", "counts.csv, line 1: no header names p"),
        ("figures.yaml", "- {", "{", "figures.yaml, line 1: expected a list"),
        ("figures.yaml", "id: lot", "id: mean", "formulas.yaml, line 1: the id 'mean' is already used"),
        ("formulas.yaml", "p/(p + 1)\n", "p/(p + 1\n", "formulas.yaml, line 1: mean: .* stops short"),
        ("formulas.yaml", "1..60", "1..10^9", "formulas.yaml, line 1: mean: the range"),
        ("formulas.yaml", "  against: treize_lots.lot\n", "", "line 1: mean: a condition is needed"),
    ],
)
def test_a_malformed_file_is_named_with_place_and_cause(folder, facts, file, old, new, message):
    (folder.parents[1] / "outside.csv").write_text(FILES["counts.csv"])
    (folder / file).write_text(FILES[file].replace(old, new, 1), encoding="utf-8")
    with pytest.raises(DeludoError, match=message):
        audit(folder, facts)


def test_a_misnamed_file_is_not_passed_over(folder, facts):
    (folder / "formulas.yaml").rename(folder / "formula.yml")
    with pytest.raises(DeludoError, match=r"Did you mean 'formulas\.yaml'"):
        audit(folder, facts)


def test_aliases_cannot_unfold_without_end(folder, facts):
    levels = [f"- &a{n} [{', '.join([f'*a{n - 1}'] * 30)}]" for n in range(1, 9)]
    (folder / "claims.yaml").write_text("\n".join(["- &a0 [x]", *levels]))
    with pytest.raises(DeludoError, match=r"claims\.yaml: its aliases unfold"):
        audit(folder, facts)
