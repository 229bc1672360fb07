"""A query is listed with its right value and counted apart. It mends nothing until it is confirmed."""

import pytest
from auditing import made_check
from lxml import etree
from lxml.html import fromstring
from msgspec.structs import replace

from deludo.core.audit import Audit, LaidTable, Witness
from deludo.core.checks import Reason, Ruling, Verdict
from deludo.reports.corrected import corrected_files
from deludo.reports.formats import render
from deludo.reports.formats.text import render_summary
from deludo.reports.page.rendering import render_site
from deludo.reports.report import Report

REQUEST = "under this reading it should be 1854; please look"
TABLE = LaidTable(
    id="t",
    title="Derangements",
    locator="table 1",
    file="t.csv",
    unit="cell",
    rows=[["p", "d"], ["5", "44"], ["6", "256"], ["7", "1900"]],
    header_rows=(0,),
    key_columns=(0,),
)


def cell(row, computed, reason):
    p, printed = TABLE.rows[row]
    values = {"printed": printed, "computed": computed, "verdict": reason.verdict, "reason": reason}
    return made_check(id=f"s/t/p={p}", locator=f"row {p}", kind="cell", cell=(row + 1, 2), **values)


QUERY = cell(3, "1854", Reason.NO_GROUNDS)
OTHERS = (cell(1, "44", Reason.EXACT), cell(2, "265", Reason.DIGITS_TRANSPOSED))
TEXT = Audit(name="s", author="S", checks=(*OTHERS, QUERY), tables=(TABLE,))


def ruled(reason):
    ruling = Ruling("", "", "", QUERY.printed, Verdict.QUERY, QUERY.computed)
    return replace(
        TEXT, checks=(*OTHERS, replace(QUERY, verdict=reason.verdict, reason=reason, ruling=ruling))
    )


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "tei", "html"])
def test_a_document_asks_for_a_look_and_counts_the_query_apart(format):
    document = render(format, Report([TEXT]))
    words = fromstring(document).find(".//main").text_content() if format == "html" else document
    assert REQUEST in words.lower()
    assert "1 erratum, 1 query" in words
    assert "read 1854" not in words
    assert "<corr" not in words.replace('<corr resp="#deludo">265', "")


@pytest.mark.parametrize("format", ["json", "csv"])
def test_a_row_keeps_the_right_value(format):
    [row] = [line for line in render(format, Report([TEXT])).splitlines() if "p=7" in line]
    assert all(word in row for word in ("query", "no_grounds", "1854"))


def test_the_summary_and_the_index_count_queries_apart():
    assert "1 erratum, 1 query." in render_summary(Report([TEXT]))
    table = fromstring(render_site(Report([TEXT]), {})["index.html"]).find_class("texts")[0]
    counts = dict(zip(*([cell.text_content() for cell in row] for row in table.iter("tr")), strict=True))
    assert (counts["Wrong"], counts["Queries"]) == ("1", "1")


@pytest.mark.parametrize("format", ["apparatus-latex", "apparatus-tei"])
def test_only_a_confirmed_query_enters_the_apparatus(format):
    apparatus = render(format, Report([TEXT]))
    assert "265" in apparatus
    assert "1 query." in apparatus
    assert "1900" not in apparatus
    assert "1900" not in render(format, Report([ruled(Reason.WITHDRAWN)]))
    assert "1854" in render(format, Report([ruled(Reason.WRONG_VALUE)]))


def test_only_a_confirmed_query_is_corrected():
    assert corrected_files(TEXT)["t.csv"].split() == ["p,d", "5,44", "6,265", "7,1900"]
    assert corrected_files(ruled(Reason.WRONG_VALUE))["t.csv"].split()[-1] == "7,1854"


def test_a_collation_does_not_take_a_query_for_a_slip():
    right = replace(QUERY, id=f"{QUERY.id}@b", printed="1854", verdict=Verdict.AGREES, reason=Reason.EXACT)
    checks = (replace(QUERY, witness="a", locus=QUERY.id), replace(right, witness="b", locus=QUERY.id))
    report = Report(
        [Audit(name="s", author="S", checks=checks, witnesses=(Witness("a", ""), Witness("b", "")))]
    )
    text = render("text", report)
    assert "1 place in 2 witnesses: 1 query." in text
    assert f"query. {REQUEST}" in text.lower()
    assert not etree.fromstring(render("apparatus-tei", report).encode()).findall(".//{*}app")
