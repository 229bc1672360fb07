"""The page in a real browser."""

from collections import Counter

import pytest
from lxml.html import fromstring
from playwright.sync_api import expect, sync_playwright

from deludo.core.checks import Verdict
from deludo.core.text import one_line
from deludo.datasets import catalog
from deludo.reports.formats import html
from deludo.reports.pictures import write_picture
from deludo.reports.report import Report

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
MISPRINT = "gale/table_a/n=17,m=41"
FAULTY_MOVE = "gale/table_k8/row=5.1,turn=2"


@pytest.fixture(scope="module")
def page_file(report, stored_rows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name, picture in catalog.pictures().items():
        write_picture(picture, stored_rows, report.texts, folder / f"{name}.svg")
    pictures = [
        (picture, (folder / f"{name}.svg").read_bytes()) for name, picture in catalog.pictures().items()
    ]
    (folder / "index.html").write_text(html.render(Report(report.texts, pictures=pictures)), encoding="utf-8")
    return folder / "index.html"


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens a file. A console message, an error or a request for anything else fails the test."""
    pages, trouble = [], []

    def open_page(path, anchor="", **options):
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("request", lambda r: r.url.startswith((path.as_uri(), "data:")) or trouble.append(r.url))
        page.goto(path.as_uri() + anchor)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


def by_id(page, id):
    return page.locator(f'[id="{id}"]')


def test_every_check_has_one_anchor_and_every_link_a_target(page_file, report):
    root = fromstring(page_file.read_text(encoding="utf-8"))
    ids = Counter(root.xpath("//@id"))
    assert set(ids.values()) == {1}
    assert {check.id for check in report.checks} <= set(ids)
    assert set(root.xpath("//a/@href")) <= {f"#{id}" for id in ids}


def test_a_flagged_cell_is_marked_by_a_sign_and_linked(page_file, report):
    flags = fromstring(page_file.read_text(encoding="utf-8")).xpath("//table//a[@id]")
    assert {(flag.get("href"), flag.findtext("sup")) for flag in flags} == {
        (f"#{check.id}", html.MARKS[check.verdict])
        for check in report.checks
        if check.cell and check.verdict is not Verdict.AGREES
    }


def test_it_opens_with_series_c_and_shows_its_pictures(visit, page_file):
    page = visit(page_file)
    assert page.locator("article").first.get_attribute("id") == "montmort/series_c_sum"
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 7
    above, below = (row.bounding_box() for row in page.locator("mfrac").first.locator("> mrow").all())
    assert above["y"] < below["y"]


def test_the_filter_shows_one_verdict_and_a_link_undoes_it(visit, page_file, report):
    page = visit(page_file)
    page.check("input[value=ambiguous]")
    shown = page.locator("article:visible").evaluate_all("all => all.map(each => each.id)")
    assert set(shown) == {check.id for check in report.checks if check.verdict is Verdict.AMBIGUOUS}
    expect(by_id(page, "numbers-list")).to_be_hidden()
    page.check("input[value=carried]")
    expect(by_id(page, "sanchis_whalen/rouge_wins/decks=0")).to_be_visible()
    page.evaluate(f"location.hash = '{MISPRINT}'")
    expect(by_id(page, MISPRINT)).to_be_in_viewport()
    expect(page.locator("input[value='']")).to_be_checked()


def test_a_finding_and_its_cell_lead_to_each_other(visit, page_file):
    page = visit(page_file, "#" + FAULTY_MOVE.replace(",", "%2C"))
    expect(by_id(page, FAULTY_MOVE)).to_be_in_viewport()
    by_id(page, FAULTY_MOVE).locator(".back").click()
    expect(by_id(page, f"at:{FAULTY_MOVE}")).to_be_in_viewport()
    by_id(page, f"at:{FAULTY_MOVE}").click()
    expect(by_id(page, FAULTY_MOVE)).to_be_in_viewport()


def test_it_fits_a_phone_and_a_sheet_of_paper(visit, page_file):
    page = visit(page_file, viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    page.set_viewport_size({"width": 670, "height": 1000})  # A4 within the margins
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(by_id(page, f"at:{FAULTY_MOVE}")).to_be_visible()
    expect(page.locator("#filter")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 670


def test_hostile_text_stays_text(visit, hostile, attacks, tmp_path):
    (tmp_path / "hostile.html").write_text(html.render(hostile), encoding="utf-8")
    page = visit(tmp_path / "hostile.html")
    assert page.evaluate("[window.broken, document.scripts.length, document.images.length]") == [None, 1, 0]
    for attack in attacks:
        assert one_line(attack) in by_id(page, "hostile/f").locator(".note").text_content()
