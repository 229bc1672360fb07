from collections import Counter

import pytest
from auditing import made_check
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from deludo.audit.store import read_audit, write_audit
from deludo.core.audit import Audit
from deludo.core.checks import Verdict
from deludo.core.text import around_difference
from deludo.games.gale.printed.tables import RANGE_SLIP
from deludo.reports.corrections import corrections, stretches
from deludo.reports.coverage import clean_bills, count_by_verdict
from deludo.reports.findings import findings_of
from deludo.reports.formats import markdown, render
from deludo.reports.formats import text as terminal
from deludo.reports.report import Report

DOCUMENTS = ["markdown", "html", "latex", "tei"]


def made(id, verdict=Verdict.ERRATUM, **fields):
    return made_check(id=id, verdict=verdict, **fields)


def section(report, key):
    return next(each for each in report.found if each.key == key)


def test_sections_come_in_order_of_weight_with_series_c_first(report):
    assert [each.key for each in report.found] == ["series", "numbers", "formulas", "strategies", "ambiguous"]
    assert report.found[0].title == "Series C"
    assert [check.id for check in report.found[0].checks] == ["montmort/series_c_sum", "montmort/footnote_c"]
    assert {check.verdict for check in section(report, "ambiguous").checks} == {Verdict.AMBIGUOUS}
    assert [each.key for each in report.unjudged] == ["unreadable", "unchecked"]


def test_every_check_that_does_not_agree_is_reported_once(report):
    reported = Counter(check.id for each in report.found + report.unjudged for check in each.checks)
    assert reported == Counter(check.id for check in report.checks if check.verdict is not Verdict.AGREES)


def test_a_repeated_slip_is_one_finding_that_keeps_each_places_readings(report):
    [slip] = [finding for finding in section(report, "strategies").findings if finding.places]
    assert slip.detail.startswith(RANGE_SLIP)
    assert len(slip.places) == sum(check.detail.startswith(RANGE_SLIP) for check in report.checks) == 18
    for place in slip.places:
        lines = [slip.readings[number - 1] for number in place.readings]
        assert tuple(lines) == place.check.readings


def test_a_chain_of_carried_errors_hangs_from_its_origin():
    checks = [
        made("c", Verdict.CARRIED, follows_from="b"),
        made("a"),
        made("b", Verdict.CARRIED, follows_from="a"),
        made("orphan", Verdict.CARRIED, follows_from="gone"),
    ]
    found = findings_of(Audit(name="s", author="S", checks=tuple(checks)))
    assert [[check.id for check in finding.checks] for finding in found] == [["a", "c", "b"], ["orphan"]]


def test_a_long_formula_is_corrected_by_its_terms(report):
    [bassette] = [check for check in report.checks if check.id == "struyck/bassette"]
    assert corrections(bassette) == [
        (
            "+ 1/2 × (q.(q - 1))/(p.(p - q + 1).(q - 2))",
            "+ 1/8 × (q.(q - 1).(q - 2))/(p.(p - q + 1).(p - q + 2))",
        )
    ]


TERMS = st.lists(st.sampled_from(["+ aaaa", "- aaaa", "+ (b + 1)/2", "± 3.4.5.6"]), min_size=4, max_size=12)


@given(TERMS, TERMS)
def test_corrections_name_one_place_and_give_the_mended_text(old, new):
    check = made("f", kind="formula", printed=" ".join(old), computed=" ".join(new))
    runs = stretches(check)
    assert " ".join(run.printed for run in runs) == check.printed
    assert " ".join(run.right for run in runs) == check.computed
    assert all(check.printed.count(run.printed) == 1 for run in corrections(check))


def test_only_what_is_wrong_is_corrected():
    for verdict in (Verdict.AMBIGUOUS, Verdict.UNREADABLE, Verdict.UNCHECKED):
        assert corrections(made("x", verdict, printed="1", computed="2")) == []
    assert around_difference("3991580", "3991680") == ("3991", "5", "80")
    assert around_difference("720722", "72072") == ("72072", "2", "")


def test_a_clean_bill_is_given_only_where_it_is_earned(report, audits):
    bills = {text.name: " ".join(clean_bills(text)) for text in report.texts}
    assert [name for name, bill in bills.items() if "for the text" in bill] == ["fisher"]
    assert "all 189 cells agree" in bills["fisher"]
    assert "all 1,060 cells of T(n,k,l) agree" in bills["sanchis_whalen"]
    assert "Table A" not in bills["gale"]
    # In A the total at its foot is an erratum.
    assert [f"table of chances, in {siglum}" in bills["britannica"] for siglum in "AB"] == [False, True]
    first, *rest = audits["fisher"].checks
    for verdict in set(Verdict) - {Verdict.AGREES}:
        assert not list(
            clean_bills(replace(audits["fisher"], checks=(replace(first, verdict=verdict), *rest)))
        )
    half_checked = [made("x", Verdict.UNCHECKED), made("y", Verdict.AGREES)]
    assert not list(clean_bills(Audit(name="s", author="S", checks=tuple(half_checked))))


def test_errata_md_gives_findings_then_coverage_then_the_rest(report):
    text = markdown.render(report)
    marks = ["### Series C", "For `0.109744` read `0.109747`", "## Coverage", "## What could not be checked"]
    assert [text.index(mark) for mark in marks] == sorted(text.index(mark) for mark in marks)
    for check in report.checks:
        assert (f"`{check.id}`" in text) == (check.verdict is not Verdict.AGREES)


@pytest.mark.parametrize("format", DOCUMENTS)
def test_each_document_shows_notes_readings_and_witness(report, format):
    text = render(format, report)
    for words in [
        "Only the edition of 1713 can settle it.",
        "under a bar that the witness lacks",
        "Of p - 2, p - 4, p - 6, ... things",
        "A finding concerns the witness",
        "Model-labelled",
        "Xavier University",
    ]:
        assert words in text
    assert " proved" not in text


@pytest.mark.parametrize("format", DOCUMENTS)
def test_no_source_and_an_empty_source_make_a_document(format):
    assert "No text was audited." in render(format, Report([]))
    assert "Clean bill" not in render(format, Report([Audit(name="s", author="S")]))


def test_the_summary_is_short_and_names_series_c(report):
    lines = terminal.render_summary(report).splitlines()
    assert len(lines) <= len(report.texts) + 5
    assert lines[-2].startswith("Montmort's series C sums to 1 - 1/e")
    assert [line.split()[0] for line in lines if "clean bill" in line] == ["Fisher"]


def test_a_stored_audit_comes_back_whole_and_is_all_that_a_report_needs(report, tmp_path):
    for text in report.texts:
        write_audit(text, tmp_path / text.name)
    stored = Report(map(read_audit, tmp_path.iterdir()))
    assert stored.checks == report.checks
    assert all(render(format, stored) == render(format, report) for format in ("html", "tei"))


def test_counts_rest_on_reasons_and_not_on_words(audits):
    checks = audits["sanchis_whalen"].by_item["row_totals"]
    reworded = [replace(check, sentences=("Other words.",)) for check in checks]
    assert count_by_verdict(reworded) == "10 agree (10 rounded)"
