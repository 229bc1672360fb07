"""An error that is carried from a figure which no dataset holds."""

import json
from pathlib import Path

import pytest

SOURCE = "{format: 1, name: Example, title: Lottery, citation: A made-up text., witness: None.}"


@pytest.fixture
def audit(deludo):
    def run(first, second, working="88 × @pairs", against="90!/87!"):
        Path("example").mkdir()
        Path("example/source.yaml").write_text(SOURCE, encoding="utf-8")
        Path("example/figures.yaml").write_text(
            f"- {{id: pairs, locator: p. 1, printed: {first}, against: 90 × 89}}\n"
            f"- {{id: threes, locator: p. 2, printed: {second}, against: {against},\n"
            f"   worked_from: {working}}}\n",
            encoding="utf-8",
        )
        return deludo("audit", "example", "--format", "json")

    return run


@pytest.mark.parametrize(
    ("first", "second", "verdict", "origin"),
    [
        (8100, 712800, "carried", "example/pairs"),
        (8100, 712900, "erratum", ""),
        (8100, 704880, "agrees", ""),
        (8010, 712800, "erratum", ""),
        ("8?00", 712800, "erratum", ""),
    ],
)
def test_it_is_carried_only_if_the_wrong_figure_gives_it(audit, first, second, verdict, origin):
    row = json.loads(audit(f"'{first}'", second).stdout)[1]
    assert (row["verdict"], row["follows_from"]) == (verdict, origin)


@pytest.mark.parametrize("name", ["pair", "threes"])
def test_only_an_earlier_figure_can_be_named(audit, name):
    result = audit(8010, 704880, f"88 × @{name}")
    assert "figures.yaml, line 2" in result.stderr
    assert "earlier figure" in result.stderr


@pytest.mark.parametrize(
    ("working", "verdict"),
    [("sqrt(@pairs + 1)", "carried"), ("sqrt(@pairs + 9)", "erratum"), ("sqrt(-@pairs)", "erratum")],
)
def test_the_working_may_be_irrational(audit, working, verdict):
    assert json.loads(audit(8100, "90.0056", working, "sqrt(8011)").stdout)[1]["verdict"] == verdict
