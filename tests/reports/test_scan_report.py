"""The report of a scan says what was found and what was left, as text and as a page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import DESKTOP, PHONE, broken_numbers, by_id, set_for_print
from lxml.html import fromstring
from msgspec.structs import replace
from playwright.sync_api import expect
from scanned import figure, scanned

from deludo.core.audit import UnrecognisedTable
from deludo.core.checks import Passage, Reason
from deludo.reports.formats import render
from deludo.reports.formats.text import render_summary
from deludo.reports.page.rendering import render_site
from deludo.reports.report import Report

pytestmark = pytest.mark.xdist_group("page")

LARGE = scanned(errata=10, queries=32, right=200, not_understood=300, unrecognised=123)
COMMAND = "deludo audit 'my book.md' --table 2 --against FORMULA"


def as_text(text, **options):
    return render("text", Report([text], **options))


def test_text_opens_with_the_counts_and_gives_every_finding_in_120_lines():
    lines = as_text(LARGE).splitlines()
    assert lines[1:5] == [
        "Found: 10 errata, 32 queries.",
        "Right: 202 figures agree.",
        "Left: 300 figures not understood, 123 tables not recognised.",
        "Checked: 244 of the 544 figures found, and 1 of 124 tables.",
    ]
    assert len(lines) <= 120
    assert lines[7].strip() == (
        "line 342: for 30 to 1 read 35 to 1 (erratum). Taken for: the odds against two sixes with two dice."
    )
    assert "the odds against it are [[30 to 1]], and he" in lines[8]
    assert sum("it should be 35 to 1; please look" in line for line in lines) == 32


@pytest.mark.parametrize("format", ["text", "markdown", "apparatus-tei"])
def test_findings_follow_the_order_of_the_book(format):
    places = ["page 12, line 3", "page 9, line 40", "page 9, line 5"]
    checks = tuple(figure(n, Reason.WRONG_VALUE, locator=place) for n, place in enumerate(places))
    document = render(format, Report([replace(scanned(has_table=False), checks=checks)]))
    assert sorted(places, key=document.index) == places[::-1]


def test_text_shows_what_agrees_and_the_evidence_only_when_asked():
    usual, whole = as_text(LARGE), as_text(LARGE, shows_all=True)
    for words in ("line 9000", "bits of evidence", "chance(dice(2)", "id: line_309", "game 124"):
        assert (words in usual, words in whole) == (False, True)


def test_text_gives_the_next_step_for_what_was_left():
    text = as_text(scanned(not_understood=1, unrecognised=1))
    for words in ("deludo scan 'my book.md' --save book", "sources/book/figures.yaml", "id: line_10"):
        assert words in text
    assert f"The scores of game 2\n      {COMMAND}\n" in text


@pytest.mark.parametrize("format", ["text", "html"])
def test_a_column_that_was_not_understood_is_one_entry_with_its_command(deludo, tmp_path, format):
    ways = {4: (9, 70), 5: (44, 31), 6: (265, 18), 7: (1854, 52), 8: (14833, 97)}
    rows = "".join(f"| {p} | {number} | {page} |\n" for p, (number, page) in ways.items())
    (tmp_path / "b.md").write_text(f"| p | derangements | page |\n|---|---|---|\n{rows}")
    document = deludo("scan", "b.md", "--format", format).stdout
    words = fromstring(document).find(".//main").text_content() if format == "html" else document
    assert "5 of the 10 figures found, and 1 of 1 table" in words
    assert "and 4 more" in words
    assert words.count("deludo audit b.md --table 1 --against FORMULA --figures COLUMN") == 1
    assert "figures.yaml" not in words


@pytest.mark.parametrize("format", ["text", "markdown", "html", "latex", "tei"])
def test_a_clean_bill_says_how_much_was_checked(format):
    report = Report([scanned(unrecognised=16)])
    document = render(format, report)
    assert "and for no more: 2 of the 2 figures found, and 1 of 17 tables." in document
    assert "for the text" not in document
    assert "The scores of game 2" in document


def test_a_run_gives_no_clean_bill_to_a_book_that_was_mostly_left():
    report = Report([scanned(unrecognised=16)])
    assert "16 tables not recognised" in render_summary(report)
    assert "clean bill" not in render_summary(report) + render_site(report, {})["index.html"]


def test_a_book_that_could_not_be_read_says_why_and_counts_nothing():
    failed = replace(scanned(has_table=False), failure="It is cut short", remarks=("It is cut short",))
    pages = {
        name: fromstring(page).find(".//main") for name, page in render_site(Report([failed]), {}).items()
    }
    assert "could not be read" in pages["index.html"].text_content()
    assert "It is cut short" in pages["texts/book.html"].text_content()
    assert not pages["texts/book.html"].find_class("tally")


@pytest.mark.parametrize("format", ["text", "html"])
def test_a_scan_that_finds_nothing_gives_a_next_step(format):
    document = render(format, Report([scanned(has_table=False)]))
    words = fromstring(document).find(".//main").text_content() if format == "html" else document
    assert "deludo tables 'my book.md'" in words
    assert "clean bill" not in words


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_first_screen_has_the_counts_and_the_first_finding(open_page, saved, size):
    page = open_page(saved(render("html", Report([LARGE]))), size)
    assert [" ".join(words.split()) for words in page.locator(".tally li").all_inner_texts()] == [
        *("10 errata", "32 queries", "202 figures agree"),
        *("300 figures not understood", "123 tables not recognised"),
    ]
    first = by_id(page, "book/line_342")
    for part in (first.locator("mark"), first.get_by_text("the odds against two sixes")):
        expect(part).to_be_in_viewport()
    expect(page.get_by_text("bits of evidence")).to_be_hidden()
    page.locator(".tally").get_by_text("not recognised").click()
    expect(page.get_by_text(COMMAND)).to_be_in_viewport()
    page.get_by_role("searchbox").fill('"game 77"')
    expect(page.get_by_text("--table 77")).to_be_in_viewport()


def test_a_books_page_in_a_site_is_accessible_and_keeps_its_numbers_whole(open_page, saved):
    pages = render_site(Report([scanned(1, 1, 1, 1, 1)]), {})
    page = open_page(saved(pages["texts/book.html"]), {"width": 320, "height": 600})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(page).response["violations"] == []
    assert broken_numbers(page) == []
    set_for_print(page)
    assert broken_numbers(page) == []


def test_a_books_own_words_stay_text(attacks):
    words = " ".join(attacks)
    hostile = replace(
        scanned(),
        checks=tuple(
            figure(line, reason, passage=Passage(words, "<b>", words), statement=words)
            for line, reason in enumerate([Reason.NO_GROUNDS, Reason.NOT_UNDERSTOOD, Reason.EXACT])
        ),
        unrecognised=(UnrecognisedTable("-$(x).md", 1, "table 1", words, ((words,),)),),
    )
    root = fromstring(render("html", Report([hostile])))
    assert (len(root.findall(".//script")), root.findall(".//img")) == (2, [])
    assert [each.text_content() for each in root.iter("mark")] == ["<b>"] * 3
    text = as_text(hostile, shows_all=True)
    assert "deludo audit './-$(x).md'" in text
    assert "\x1b" not in text
