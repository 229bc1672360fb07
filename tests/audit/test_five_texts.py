"""The verdicts on the real transcriptions."""

import re
from collections import Counter

import pytest
from auditing import load_source

from deludo.audit.notes import stale_notes
from deludo.core.checks import FINDINGS, WRONG, Verdict
from deludo.pipeline.bundle import source_folders

WRONG_NUMBERS = {
    "montmort/lots/p=11~2": ("erratum", "1/2 A + 527383/3991680 A"),
    "montmort/advantage_money/p=13": ("erratum", "6 l. 6 s. 5d. 6439/72072"),
    "montmort/letter_advantage/ranks=13,suits=4": ("erratum", "69056823706869897/241347817621535625 A"),
    "sanchis_whalen/tie_again/decks=0": ("erratum", "0.109747"),
    "sanchis_whalen/rouge_wins/decks=0": ("carried", "0.445126"),
    "sanchis_whalen/expectation/decks=0": ("last_place", "-.01096"),
    "gale/table_a/n=17,m=41": ("erratum", "1"),
    "gale/table_a/n=15,m=46": ("erratum", "1"),
    "gale/table_a/n=17,m=49": ("erratum", "2"),
    "gale/table_a/n=15,m=61": ("erratum", "0"),
    "gale/table_b/n=11,m=21": ("erratum", "1"),
    "gale/table_b/n=11,m=22": ("erratum", "2"),
    "gale/table_b/n=12,m=22": ("erratum", "1"),
    "gale/first_draw_10/n=10": ("erratum", "29"),
}

FIVE = ("montmort", "struyck", "sanchis_whalen", "fisher", "gale")


@pytest.fixture(scope="module")
def checks(audited):
    return {check.id: check for name in FIVE for check in audited[name]}


def test_the_wrong_numbers_are_found_and_no_other_is_accused(checks):
    numbers = (check for check in checks.values() if check.kind in ("cell", "figure"))
    assert {c.id: (c.verdict, c.computed) for c in numbers if c.verdict in FINDINGS} == WRONG_NUMBERS


def test_every_cell_of_the_big_tables_is_judged(checks):
    cells = Counter(
        (check.source, re.sub(r"_[1-4]$", "", check.item))
        for check in checks.values()
        if check.kind == "cell" and check.verdict in (Verdict.AGREES, *WRONG)
    )
    assert cells["fisher", "chances"] == 189
    assert cells["sanchis_whalen", "table"] == 1060
    assert (cells["gale", "table_a"], cells["gale", "table_b"]) == (732, 185)


def test_the_wrong_formulas_and_claims(checks):
    stated = [check for check in checks.values() if check.kind in ("formula", "claim")]
    assert {check.id for check in stated if check.verdict in WRONG} == {
        "montmort/footnote_c",
        "montmort/exponential_both_signs",
        "montmort/nicolas_lot_up_to_rank",
        "struyck/last_term_doubled",
        "struyck/bassette",
        "gale/working_a5",
        "gale/diagonal_7",
        "gale/caption_8_15",
    }
    assert all(check.computed for check in stated if check.verdict in WRONG), "each has a repair that holds"


def test_the_ambiguous_formulas_and_claims(checks):
    assert {c.id for c in checks.values() if c.verdict == "ambiguous" and c.kind != "strategy"} == {
        "montmort/series_c_sum",
        "montmort/wins_recurrence",
        "montmort/rencontres_series",
        "montmort/nicolas_fourth",
        "montmort/nicolas_cases",
        "montmort/chances_diminish",
        "struyck/doublet_series",
        "gale/conjecture",
    }


def test_series_c_has_both_readings_and_the_footnote_fits_neither(checks):
    series, footnote = checks["montmort/series_c_sum"], checks["montmort/footnote_c"]
    assert (series.verdict, footnote.verdict) == ("ambiguous", "erratum")
    assert series.computed_exact == "3e/2 + 1/(2e) - 7/2 (as transcribed); 1 - 1/e (bracketed)"
    assert "0.76136" in series.detail
    assert [checks[f"montmort/footnote_{name}"].computed_exact for name in "bdf"] == ["1 - 1/e"] * 3


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("montmort/lots/p=11~2", "One digit differs: 5 for 6. It contradicts the text's own 2523223/3991680"),
        ("montmort/advantage_money/p=13", "A digit is doubled"),
        ("sanchis_whalen/expectation/decks=0", "to 3 places"),
        ("struyck/bassette", "Fails first at p = 5, q = 4"),
        ("struyck/bassette", "holds for q = 2, 3"),
        ("struyck/doublet_series", "holds for q = 3 up to 52"),
        ("gale/conjecture", "holds for n from 1 up to 20"),
        ("gale/diagonal_7", "Fails first at n = 8, where it has 2 and the rules of play give 1"),
        ("struyck/bernoulli_series", "Holds for even p from 4 up to 52, q from 3"),
    ],
)
def test_findings_are_explained(checks, name, said):
    assert said in checks[name].detail


def test_a_carried_error_names_its_origin(checks):
    assert checks["sanchis_whalen/rouge_wins/decks=0"].follows_from == "sanchis_whalen/tie_again/decks=0"


def test_a_wrong_winner_gets_its_grounds_and_no_guess_at_its_cause(checks):
    wrong = checks["gale/table_a/n=17,m=41"]
    assert (wrong.reason, wrong.detail) == ("wrong_value", "Player 1 wins by opening with the 1.")


def test_a_quoted_figure_is_no_new_erratum(checks):
    quoted = checks["montmort/jean_game_two_quoted/ranks=2,suits=1,call=1"]
    assert (quoted.verdict, quoted.computed) == ("unchecked", "1/3 A")


def test_ids_are_unique_and_every_row_can_be_found_and_understood(audited):
    checks = {check.id: check for rows in audited.values() for check in rows}
    assert len(checks) == sum(map(len, audited.values()))
    for check in checks.values():
        assert re.fullmatch(rf"{check.source}/[\w=,./~@-]+", check.id)
        assert check.locator
        assert check.detail or check.verdict in WRONG
        assert "proved" not in check.detail
        assert "outside the range" not in check.detail


def test_every_note_has_its_finding(audits):
    for name, folder in source_folders().items():
        assert stale_notes(load_source(folder), audits[name], "warn") == []
