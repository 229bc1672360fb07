"""What an analyst uses: load, show, list, the stored files, the data package and the b-files."""

import json
import math
from fractions import Fraction

import frictionless
import pandas as pd
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import deludo as package
from deludo.core.exact import exact_text, exact_value
from deludo.datasets import catalog
from deludo.datasets.parquet import read_dataset, to_table, write_dataset
from deludo.datasets.publishing import b_file, datapackage
from deludo.datasets.publishing import twin as as_twin


def stored(name, folder):
    return read_dataset(catalog.find(name), folder / f"{name}.parquet")


@pytest.mark.parametrize("name", catalog.datasets())
def test_each_file_describes_itself_and_has_each_key_once(name, datasets_folder):
    table = pq.read_table(datasets_folder / f"{name}.parquet")
    about = json.loads(table.schema.metadata[b"deludo"])
    assert about["format_version"] == 1
    assert {"description", "keys", "columns", "parameters"} <= about.keys()
    assert not table.to_pandas().duplicated(list(about["keys"])).any()


@given(st.fractions(), st.integers(0, 5000))
def test_exact_text_comes_back_whole(value, zeros):
    assert exact_value(exact_text(value * 10**zeros)) == value * 10**zeros


def test_a_float_out_of_range_is_null():
    lots = catalog.find("treize_lots")
    assert to_table(lots, lots.rows([(200,)])).select(["wins_float", "lot_float"]).to_pylist() == [
        {"wins_float": None, "lot_float": pytest.approx(1 - 1 / math.e)}
    ]


def test_partial_sums_near_their_closed_forms(datasets_folder):
    sums = {row[:2]: float(row[3]) for row in stored("treize_series", datasets_folder) if row[2] == 30}
    assert sums.pop(("C", "as_transcribed")) == pytest.approx(math.e + math.cosh(1) - 3.5)
    assert list(sums.values()) == pytest.approx([1 - 1 / math.e] * 4)


def test_load_prefers_results_and_else_computes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(package.load("treize_lots")) == 53
    lots = catalog.find("treize_lots")
    write_dataset(lots, lots.rows([(1,), (60,)]), {}, "results/datasets/treize_lots.parquet")
    for folder in (None, tmp_path, "results"):
        frame = package.load("treize_lots", folder, exact=True)
        assert list(frame.p) == [1, 60]
        assert [type(frame[column][0]) for column in ("wins", "lot")] == [int, Fraction]
        assert frame.wins[1] + frame.derangements[1] == math.factorial(60)
    with pytest.raises(package.DeludoError, match=r"no pharaon\.parquet"):
        package.load("pharaon", "results")
    with pytest.raises(package.DeludoError, match="Did you mean 'rencontres'"):
        package.load("rencontre")


def test_damage_within_a_file_is_caught(tmp_path, datasets_folder):
    content = bytearray((datasets_folder / "rencontres.parquet").read_bytes())
    content[len(content) // 2] ^= 1
    (tmp_path / "rencontres.parquet").write_bytes(content)
    with pytest.raises(package.DeludoError, match=r"rencontres\.parquet: damaged"):
        package.load("rencontres", tmp_path)


def test_show(deludo):
    assert deludo("show", "treize_lots", "--where", "p=4").stdout.split()[4:] == [
        "4",
        "15",
        "9",
        "5/8",
        "(0.625)",
    ]
    shown = deludo("show", "rencontres", "--where", "p=4,60", "--where", "matches=4", "--format", "json")
    assert [row["p"] for row in json.loads(shown.stdout)] == [4, 60]
    assert len(deludo("show", "pharaon", "--where", "q=52", "--format", "csv").stdout.splitlines()) == 2
    for where, message in [
        ("p=7", "outside this key's values"),
        ("p=999999", "past the limit"),
        ("r=1", "no pharaon key"),
    ]:
        refused = deludo("show", "pharaon", "--where", where)
        assert (refused.exit_code, message in refused.stderr) == (2, True)


def test_list(deludo):
    listed = deludo("list").stdout
    assert all(f"{name}:" in listed for name in catalog.datasets())
    assert "2, 4, ..." in deludo("list", "pharaon").stdout


def test_the_data_package_is_valid_and_notices_a_changed_file(tmp_path, datasets_folder):
    files = []
    for name, dataset in catalog.datasets().items():
        parquet, twin = tmp_path / f"{name}.parquet", tmp_path / f"{name}.csv"
        parquet.write_bytes((datasets_folder / parquet.name).read_bytes())
        twin.write_text(as_twin(dataset, stored(name, datasets_folder)))
        files.append((dataset, parquet, twin))
    descriptor = tmp_path / "datapackage.json"
    descriptor.write_text(datapackage(files, tmp_path))
    (tmp_path / "bassette.csv").write_text((tmp_path / "bassette.csv").read_text().replace("2/9", "2/7"))
    report = frictionless.validate(descriptor)
    assert len(report.tasks) == 2 * len(files)
    assert [task.name for task in report.tasks if not task.valid] == ["bassette"]


@pytest.mark.parametrize(
    ("sequence", "offset", "start"),
    [
        ("b000166", 0, "1 0 1 2 9 44"),
        ("b002467", 0, "0 1 1 4 15 76"),
        ("b008290", 0, "1 0 1 1 0 1 2 3 0 1"),
        ("b047920", 0, "1 1 0 2 1 1 6 4 3 2"),
        ("gale_first_draws", 1, "2 3 4 6 9 12"),
    ],
)
def test_b_files(sequence, offset, start, datasets_folder):
    entry = catalog.b_files()[sequence]
    text = b_file(entry, catalog.find(entry.dataset), stored(entry.dataset, datasets_folder))
    assert text.startswith("".join(f"{index} {term}\n" for index, term in enumerate(start.split(), offset)))


def test_a_b_file_ends_at_the_first_gap():
    lots = catalog.find("treize_lots")
    assert b_file(catalog.b_files()["b000166"], lots, lots.rows([(0,), (1,), (3,)])) == "0 1\n1 0\n"
    assert b_file(catalog.b_files()["b000166"], lots, lots.rows([(2,)])) == ""


@pytest.mark.parametrize("exact", [False, True])
def test_a_file_from_before_a_column_was_added_opens(tmp_path, exact):
    lots = catalog.find("treize_lots")
    older = replace(lots, columns=lots.columns[:2])
    write_dataset(older, [row[:3] for row in lots.rows([(4,)])], {}, tmp_path / "treize_lots.parquet")
    [row] = package.load("treize_lots", tmp_path, exact=exact).to_dict("records")
    assert int(row["derangements" if exact else "derangements_exact"]) == 9
    assert pd.isna(row["lot" if exact else "lot_exact"])


def test_one_case_is_loaded_and_one_column_shown(deludo):
    lots = package.load("treize_lots", exact=True, p=range(60, 62))
    assert [*lots.p] == [60, 61]
    assert lots.derangements[1] == 61 * lots.derangements[0] - 1
    with pytest.raises(package.DeludoError, match="key 'cards'"):
        package.load("treize_lots", cards=4)
    header, line = deludo("show", "treize_lots.lot", "--where", "p=60").stdout.splitlines()
    assert header.split() == ["p", "lot"]
    assert line.split() == ["60", "0.6321205588", f"({lots.lot[0]})"]


def test_keys_outside_the_stored_rows_are_computed(datasets_folder):
    trials = package.load("trials", datasets_folder, exact=True, a=1, b=35, trials=24)
    assert trials.equals(package.load("trials", exact=True, a=1, b=35, trials=24))
    assert len(trials) > 0
    assert list(package.load("treize_lots", datasets_folder, p="51..54").p) == [51, 52, 53, 54]


def test_the_poker_hands_that_are_no_subtotal_make_up_all_hands():
    assert package.load("poker_hands", exact=True, ranks=13).query("is_subtotal == False").chance.sum() == 1
