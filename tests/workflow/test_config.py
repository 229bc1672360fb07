import pytest

from deludo.core.errors import DeludoError
from deludo.datasets import catalog
from deludo.datasets.ranges import cases
from deludo.pipeline.bundle import BUNDLE
from deludo.pipeline.config import load_config


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "config.yaml").write_text(text)
        return load_config([tmp_path / "config.yaml"])

    return loaded


def test_a_file_merges_over_the_defaults(load):
    ranges = load("datasets:\n  treize_round: {ranks: [2, 5..6]}\n  pharaon: {p: 3..7}\n")["datasets"]
    assert len(cases(catalog.find("treize_round"), ranges["treize_round"])) == 3 * 4
    assert cases(catalog.find("pharaon"), ranges["pharaon"]) == [(4,), (6,)]
    assert load("# nothing\n") == load_config()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2", "line 1: format: expected 1"),
        ("\ndataset: {}", "line 2: dataset: .*Did you mean 'datasets'"),
        ("datasets:\n  pharon: {p: 2}", "line 2: datasets.pharon: .*Did you mean 'pharaon'"),
        ("datasets:\n  pharaon: 52", "line 2: datasets.pharaon: expected a block"),
        ("datasets:\n  pharaon: {p: 2-52}", "line 2: datasets.pharaon: p: '2-52' is neither"),
        ("datasets:\n  pharaon: {p: 7}", "p: '7' is empty or outside"),
        ("datasets:\n  pharaon: {p: 52..2}", "p: '52..2' is empty or outside"),
        ("datasets:\n  pharaon: {q: 2}", "q: takes no range"),
        ("datasets:\n  gale_grid: {n: 1..60}", "n: 60 is past the limit"),
        ("datasets:\n  gale_exact: {rule: burst}", "bust, play_on"),
        ("datasets:\n  treize_game: {ranks: 30, suits: 30}", "line 2: datasets.treize_game: "),
        ("datasets:\n  treize_game: {ranks: 3}", "a range is needed for suits"),
        ("stale_notes: yes", "stale_notes: expected warn or fail"),
        ("datasets: [1", "not valid YAML"),
        ("- 1", "expected lines of the form"),
        ("\nsource_folders: [surces]", "line 2: source_folders: there is no folder 'surces'"),
        ("datasets:\n  rencontres: {p: 0..5000}", "line 2: datasets.rencontres: .* limit of 1,000 MB"),
        ("gale:\n  long_runs:\n    gale_grid: {m: 3}", "line 3: gale.long_runs.gale_grid: m: takes no range"),
        (
            "gale:\n  long_runs:\n    gale_gird: {n: 3}",
            "line 3: gale.long_runs.gale_gird: .*mean 'gale_grid'",
        ),
        ("gale: {targets_per_job: 0}", "gale.targets_per_job: expected a whole number from 1"),
    ],
)
def test_a_bad_value_is_named_with_place_and_cause(load, text, message):
    with pytest.raises(DeludoError, match=rf"config\.yaml, .*{message}"):
        load(text)


def test_values_from_the_command_line_are_checked_too():
    assert load_config([], {"datasets": {"pharaon": {"p": 4}}})["datasets"]["pharaon"] == {"p": "4"}
    with pytest.raises(DeludoError, match=r"the config given to Snakemake: datasets\.pharaon"):
        load_config([], {"datasets": {"pharaon": {"p": 4.5}}})


def test_the_usual_folder_of_sources_may_be_absent(load, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load("source_folders: [./sources]")["source_folders"] == ["./sources"]


def test_the_config_that_is_shipped_holds_the_defaults():
    assert load_config([BUNDLE / "config/config.yaml", BUNDLE / "config.yaml"]) == load_config()


def test_a_key_with_a_default_may_be_left_out_of_a_block(load):
    ranges = load("datasets:\n  trials: [{trials: 4}, {b: 35, trials: 24}]\n")["datasets"]
    assert cases(catalog.find("trials"), ranges["trials"]) == [(1, 1, 4), (1, 35, 24)]
