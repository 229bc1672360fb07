import json
import random
from pathlib import Path

import pytest
from lxml.html import fromstring

LOTS = ("--against", "treize_lots.lot")
RIGHT = {3: 2, 4: 9, 5: 44, 6: 265, 7: 1854, 8: 14833, 9: 133496, 10: 1334961}


@pytest.fixture
def collate(deludo):
    def run(*options, **files):
        for name, text in files.items():
            Path(f"{name}.csv").write_text(text, encoding="utf-8")
        return deludo("collate", *(f"{name}.csv" for name in files), *options)

    return run


@pytest.fixture
def with_slips(collate):
    """Each witness is the right table, but for the slips that are given; None leaves a row out."""

    def run(format, **witnesses):
        files = {
            name: "p,orders\n" + "".join(f"{p},{n}\n" for p, n in (RIGHT | slips).items() if n)
            for name, slips in witnesses.items()
        }
        return collate("--against", "treize_lots.derangements", "--format", format, **files).stdout

    return run


def shared(done):
    return {
        row["id"].split("/")[2]: row["shared_with"] for row in json.loads(done.stdout) if row["shared_with"]
    }


def test_variants_are_no_errors(collate):
    done = collate(*LOTS, a="p,lot\n3,2/3\n7,0.632\n4,5/8\n", b="p,lot\n4,5/8\n7,0.6321\n3,4/6\n")
    assert done.exit_code == 0
    assert "3 places in 2 witnesses: 1 with one reading, 2 variants." in done.stdout


def test_a_slip_is_shared_by_value_and_only_for_the_same_thing(collate):
    a, b = "p,lot\n3,2/3\n4,5/9\n5,19/31\n7,177/280\n", "p,lot\n5,38/62\n6,5/9\n3,2/3\n7,177/280\n"
    done = collate(*LOTS, "--format", "json", a=a, b=b)
    assert done.exit_code == 1
    assert shared(done) == {"p=5@a": "b", "p=5@b": "a"}


def test_a_grid_is_aligned_with_its_transpose_and_with_a_long_table(collate):
    files = {"a": "x,2,3\n4,8,13\n5,10,15\n", "b": "y,4,5\n2,8,10\n3,13,15\n", "c": "y,x,z\n3,4,13\n2,5,10\n"}
    axes = ("--rows", "a:x", "--columns", "a:y", "--rows", "b:y", "--columns", "b:x")
    done = collate("--against", "x y", *axes, "--format", "json", **files)
    assert sorted(shared(done).values()) == ["a b", "a c", "b c"]


def test_a_default_key_may_be_printed_by_one_witness_only(collate):
    a, b = "dice,total,ways\n2,7,6\n2,8,7\n2,9,4\n", "faces,dice,total,ways\n6,2,8,7\n6,2,7,6\n6,2,9,4\n"
    assert len(shared(collate("--against", "dice_totals.ways", "--format", "json", a=a, b=b))) == 2


@pytest.mark.parametrize("seed", range(8))
def test_planted_slips_are_shared_as_planted_whatever_the_order_of_rows(collate, seed):
    rng = random.Random(seed)
    printed = {name: {p: RIGHT[p] for p in rng.sample([*RIGHT], 6)} for name in "abcd"}
    for cells in printed.values():
        cells[max(cells)] += rng.choice([1000, 2000])
    files = {
        name: "p,orders\n" + "".join(f"{p},{n}\n" for p, n in cells.items())
        for name, cells in printed.items()
    }
    expected = {
        f"p={p}@{name}": " ".join(other for other in printed if other != name and printed[other].get(p) == n)
        for name, cells in printed.items()
        for p, n in cells.items()
        if n != RIGHT[p]
    }
    done = collate("--against", "treize_lots.derangements", "--format", "json", **files)
    assert shared(done) == {id: others for id, others in expected.items() if others}


def test_what_a_later_witness_mends_keeps_alters_and_introduces(with_slips):
    text = with_slips("text", a={5: 47, 7: 1845, 9: 133469}, b={7: 1845, 9: 133946, 10: 1334916})
    assert "Against a, b mends 1 slip, keeps 1 and introduces 1. It alters 1 without mending." in text
    assert "2 sole slips" in text


def test_shared_errors_group_witnesses_and_a_gap_is_no_evidence(with_slips):
    common, own = {10: 1334916}, {7: 1845, 9: 133469}
    page = fromstring(
        with_slips("html", a=common | own, b=common, c=common | own, d=common | dict.fromkeys(own))
    )
    assert "a and c share 2 errors against b." in page.text_content()
    assert "conflict" not in page.text_content()
    assert [dot.get("class") for dot in page.xpath("//svg/circle")] == [None, "open", None]


def test_no_more_is_claimed_than_the_errors_support(with_slips):
    assert "no grouping is offered" in with_slips("text", a={7: 1845}, b={7: 1845}, c={7: 1845, 9: 133469})
    text = with_slips("text", a={7: 1845}, b={7: 1845, 9: 133469}, c={9: 133469})
    assert "share 1 error against c, which may be chance" in text
    assert "The groups conflict" in text


def test_a_witness_has_its_own_option_and_may_be_named(deludo):
    Path("my table.csv").write_text("p,old,new\n4,5/9,5/8\n")
    files = ("my table.csv", "later:my table.csv")
    done = deludo("collate", *files, *LOTS, "--figures", "old", "--figures", "later:new", "--format", "json")
    assert [(row["witness"], row["printed"]) for row in json.loads(done.stdout)] == [
        ("my_table", "5/9"),
        ("later", "5/8"),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("a.csv",), "give two files or more"),
        (("a.csv", "a.txt"), "have the same siglum, 'a'"),
        (("a.csv", "b.csv"), "b.csv: there is no such file"),
        (("a.csv", "b:a.csv", "--sheet", "x", "--sheet", "y"), "--sheet b:VALUE"),
        (("a.csv", "b:a.csv", "--against", "b:1"), "holds for all the files"),
        (("a.csv", "b:a.csv", "--odds", "b:up"), "Invalid value for '--odds'"),
    ],
)
def test_bad_arguments_are_refused(deludo, arguments, message):
    Path("a.csv").write_text("p,lot\n4,5/8\n")
    done = deludo("collate", *arguments, *LOTS)
    assert done.exit_code == 2
    assert message in done.stderr


def test_a_slip_in_a_shifted_table_is_not_set_against_the_row_of_its_label(with_slips):
    shifted = {p: RIGHT.get(p - 1) for p in RIGHT} | {7: 256}
    text = with_slips("text", a={}, b=shifted)
    assert "for 256 read 265" in text
    assert "1 slip not compared" in text
    assert "introduces 0" in text


@pytest.mark.parametrize(
    ("labels", "verdict"), [("10 II 12", "unreadable"), ("10 XI 12", "agrees"), ("X II XII", "erratum")]
)
def test_a_label_among_figures_is_roman_only_if_it_suits_them(collate, labels, verdict):
    rows = zip(labels.split(), (1334961, 14684570, 176214841), strict=True)
    table = "p,orders\n" + "".join(f"{label},{count}\n" for label, count in rows)
    done = collate("--against", "treize_lots.derangements", "--format", "json", a=table, b=table)
    assert [row["verdict"] for row in json.loads(done.stdout)] == ["agrees", verdict, "agrees"] * 2
