import pytest
from auditing import load_source
from msgspec.structs import replace

from deludo.core.errors import DeludoError
from deludo.reports.formats import markdown
from deludo.reports.lead import answers, headlines


def test_series_c_is_answered_with_whose_fault_it_is(report):
    [answer] = answers(report.texts)
    assert answer.sums.startswith("sums to 1 - 1/e = 0.63212..., as Montmort says, if its factor 2 covers")
    assert answer.sums.endswith("= 0.76136... as transcribed.")
    assert answer.blame.endswith("fits neither reading: that fault is the translator's, not Montmort's.")


def test_an_author_who_states_the_wrong_sum_is_not_cleared(audits):
    text = audits["montmort"]
    [answer] = answers([replace(text, checks=tuple(replace(check, by="") for check in text.checks))])
    assert answer.blame == "Montmort's sum, 1 + 1/e, fits neither reading."


def test_headlines_follow_their_ranks_and_take_their_words_from_the_verdicts(report):
    outcomes = [(headline.text.name, headline.outcome) for headline in headlines(report.texts)]
    assert outcomes[:4] == [
        ("gale", "7 of 917 cells are wrong"),
        ("struyck", "wrong as printed, and right once repaired"),
        ("laplace", "for 23780 read 21981"),
        ("montmort", "wrong in 4 digits"),
    ]
    assert ("fisher", "all 189 cells are right") in outcomes


def test_a_highlight_of_no_item_is_refused(copy_source):
    file = copy_source("fisher") / "source.yaml"
    file.write_text(file.read_text("utf-8").replace("items: chances", "items: chance"), "utf-8")
    with pytest.raises(DeludoError, match=r"source\.yaml.*'chance'"):
        load_source(file.parent)


def test_errata_md_opens_with_a_summary_of_one_screen(report):
    summary = markdown.render(report).partition("## Findings")[0]
    assert len(summary.splitlines()) <= 36
    assert summary.splitlines()[2].startswith("**Montmort's series C** sums to")
    assert all(f"| {text.short} |" in summary for text in report.texts)
