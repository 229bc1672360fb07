"""A new source needs no code, and a malformed one is named by file, place and cause."""

import pytest

from deludo.audit.run import audit_source, stale_notes
from deludo.core.errors import DeludoError
from deludo.pipeline.bundle import datasets_named, source_folders
from deludo.sources.loading import load_source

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
        ("source.yaml", "title: R", "title:\xa0R", "source.yaml, line 3: a no-break space"),
        ("source.yaml", "    keys", "\xa0\xa0\xa0\xa0keys", "source.yaml, line 11: a no-break space"),
        ("source.yaml", "id: counts", "id: Table I", "line 7: tables.id: use only the lower-case letters"),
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
        ("formulas.yaml", "p/(p + 1)\n", "p!!\n", "formulas.yaml, line 1: mean: .* double factorial"),
        ("formulas.yaml", "p/(p + 1)\n", "7\n  pattern: '{p}'\n", "mean: p is taken from the print"),
        pytest.param("source.yaml", "counts.csv", "c" * 300, "line 10: there is no file", id="long name"),
        ("formulas.yaml", "1..60", "1..10^9", "formulas.yaml, line 1: mean: the range"),
        ("formulas.yaml", "  against: treize_lots.lot\n", "", "line 1: mean: a condition is needed"),
    ],
)
def test_a_malformed_file_is_named_with_place_and_cause(folder, facts, file, old, new, message):
    (folder.parents[1] / "outside.csv").write_text(FILES["counts.csv"])
    (folder / file).write_text(FILES[file].replace(old, new, 1), encoding="utf-8")
    with pytest.raises(DeludoError, match=message):
        audit(folder, facts)


@pytest.mark.parametrize("name", ["formula.yml", "formulas.YAML", "formulas.yaml.txt"])
def test_a_misnamed_file_is_not_passed_over(folder, facts, name):
    (folder / "formulas.yaml").rename(folder / name)
    with pytest.raises(DeludoError, match=r"Did you mean 'formulas\.yaml'"):
        audit(folder, facts)


def test_aliases_cannot_unfold_without_end(folder, facts):
    levels = [f"- &a{n} [{', '.join([f'*a{n - 1}'] * 30)}]" for n in range(1, 9)]
    (folder / "claims.yaml").write_text("\n".join(["- &a0 [x]", *levels]))
    with pytest.raises(DeludoError, match=r"claims\.yaml: its aliases unfold"):
        audit(folder, facts)


def formula(folder, facts, fields):
    (folder / "formulas.yaml").write_text(f"- {{id: it, locator: §3, statement: It., {fields}}}\n", "utf-8")
    return audit(folder, facts)["it"]


@pytest.mark.parametrize("editors", ["against: p^2/p", "against: p, when: 1/p > 0"])
def test_the_print_is_not_blamed_where_the_editors_formula_has_no_value(folder, facts, editors):
    check = formula(folder, facts, f"printed: p, for: {{p: 0..3}}, {editors}")
    assert check.verdict == "agrees"
    assert "1 more could not be tried: the editor's" in check.detail


def test_print_that_divides_by_zero_fails(folder, facts):
    check = formula(folder, facts, "printed: p^2/p, for: {p: 0..3}, against: p")
    assert check.verdict == "erratum"
    assert "at p = 0, where it divides by zero" in check.detail


def test_the_wrong_side_of_a_printed_equation_is_not_given_as_right(folder, facts):
    check = formula(folder, facts, "printed: 24 - 6 = 19, against: 18")
    assert (check.computed_exact, check.detail) == ("18", "Fails, where its sides are 18 and 19.")


def series(folder, facts, stated, name="H", first="1/1 + 1/(1.2) + 1/(1.2.3) + &c."):
    """G sums to e - 1, and the other series to no rational function of e."""
    text = f"""\
- {{id: g, name: G, locator: §4, parts: [{{printed: "{first}", term: 1/k!}}],
   sums: [{{id: sum, locator: §4, statement: Its sum., printed: "{stated}"}}]}}
- {{id: h, name: {name}, locator: §5, parts: [{{printed: "1 + 1/4 + &c.", term: 1/k^2}}]}}
"""
    (folder / "series.yaml").write_text(text, encoding="utf-8")
    return audit(folder, facts)


@pytest.mark.parametrize(
    ("stated", "verdict"),
    [("e - 1", "agrees"), ("e - 1 = G", "agrees"), ("e + 1 = G", "erratum"), ("G = H", "unchecked")],
)
def test_a_stated_sum_may_stand_on_either_side(folder, facts, stated, verdict):
    checks = series(folder, facts, stated)
    assert checks["sum"].verdict == verdict
    assert checks["g/part=1,term=2"].verdict == "agrees", (
        "dots multiply in a series, whatever the source says"
    )


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"stated": "2G = e - 1"}, "line 2: sum: write the sum alone"),
        ({"stated": "G"}, "line 2: sum: write the sum alone"),
        ({"stated": "1.718"}, "line 2: sum: a stated sum must be exact"),
        ({"stated": "e", "name": "G"}, "line 3: h: another series is already named G"),
        ({"stated": "e", "first": "1 + 1 + 1/2 + &c."}, "line 1: g: the general term 1/k! fits fewer"),
        ({"stated": "e", "first": "+ &c."}, "line 1: g: the part .* must be a sum"),
        ({"stated": "e", "first": "1 + 0.5 + &c."}, "line 1: g: .* dots multiply here"),
    ],
)
def test_a_malformed_series_is_refused(folder, facts, fault, message):
    with pytest.raises(DeludoError, match=message):
        series(folder, facts, **fault)
