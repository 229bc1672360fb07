"""Slips planted in copies of the transcriptions are found, and mended errata go away."""

import csv
import random

import pytest
from auditing import load_source
from msgspec.structs import replace

from deludo.audit.notes import stale_notes
from deludo.core.checks import FINDINGS

# File, text, the text with a slip, the finding that must appear, and what it must say to read.
SLIPS = {
    "montmort": [
        ("lots.csv", "p = 8,3641/5760", "p = 8,3614/5760", "lots/p=8", "3641/5760 A"),
        ("lots.csv", "111/840", "112/840", "lots/p=7~2", "1/2 A + 111/840 A"),
        ("first_match.csv", ",2428,", ",2482,", "first_match/p=8,place=6", "2428"),
        ("wins.csv", "76,6,-1", "76,6,+1", "wins/p=6~2", "-1"),
        ("thirteen_cards.csv", "1145396460", "114539646", "thirteen_cards/p=13,matches=2", "1145396460"),
        ("deals_second.csv", "2a + y", "2a + x", "deals_second/order=312", ""),
        ("figures.yaml", '"15/24 A"', '"16/24 A"', "lot_four_unreduced/p=4", "15/24 A"),
        ("figures.yaml", "is to eleven", "is to twelve", "odds_five/p=5", "nineteen is to eleven"),
        ("figures.yaml", "a + 16/57", "a + 15/57", "game_three/ranks=3,suits=1,call=1", "a + 16/57 a"),
        ("figures.yaml", '"-3/19 a"', '"3/19 a"', "game_three_x/ranks=3,suits=1,call=3", "-3/19 a"),
        ("series.yaml", "+ 25/(", "+ 24/(", "series_c/part=1,term=5", "5/144"),
        ("series.yaml", "printed: D = B", "printed: D = 1 + 1/e", "series_d_sum", "1 - 1/e"),
        ("formulas.yaml", "(p - 1) + d)/p", "(p - 1) - d)/p", "lot_recurrence", ""),
        ("formulas.yaml", "- r/(1.2.3)", "- r/(1.2.4)", "jean_lot", ""),
        ("formulas.yaml", "(1.2.3.4), &c.", "(1.2.3.5), &c.", "choices", ""),
        ("formulas.yaml", "2.p - 3.p - 4, &c.", "2.p - 4, &c.", "orders_less_wins", ""),
        ("formulas.yaml", "B = ± 1 ∓ p ±", "B = ± 1 ± p ±", "wins_series", ""),
    ],
    "struyck": [
        ("figures.yaml", "21/682", "21/628", "example_four/p=34,q=4", "21/682"),
        ("formulas.yaml", "+ 1/16 ×", "+ 1/12 ×", "bernoulli_series", ""),
        ("formulas.yaml", "q × (q - 1) × r × (r - 1) × 1", "q × (q - 1) × r × (r + 1) × 1", "doublet_p", ""),
        ("formulas.yaml", "× 4) etc. (q terms)", "× 5) etc. (q terms)", "binomial_sum", ""),
    ],
    "sanchis_whalen": [
        ("table_1.csv", "154,133,016", "154,133,061", "table_1/n=32,k=0,l=16", "154,133,016"),
        ("table_4.csv", ',4,0\n"T(n,3,5)', ',4,4\n"T(n,3,5)', "table_4/n=40,k=3,l=4", "0"),
        ("row_totals.csv", "0.0837498", "0.0837499", "row_totals/decks=0,total=37", "0.0837498"),
        ("figures.yaml", '"1.1"', '"1.3"', "loss_in_cents/decks=0", "1.1"),
        ("formulas.yaml", "l - 1), m, 2, 9)", "l - 1), m, 1, 9)", "total_32", ""),
        ("claims.yaml", "..., 40}", "..., 39}", "totals_31_to_40", ""),
    ],
    "fisher": [
        ("chances.csv", "8 q,,,,,,,,0,0", "8 q,,,,,,,,0,28", "chances/a=8,b=8,b_changes=0,a_changes=0", "0"),
        ("figures.yaml", "times out of eight", "times out of seven", "b_frequency_in_words/ranks=13,suits=4",
         "three times out of eight"),
        ("formulas.yaml", "- 16pp'", "- 15pp'", "polynomial", ""),
        ("claims.yaml", "... 12 times", "... 16 times", "deals", ""),
    ],
    "gale": [
        ("table_a.csv", "\n3,,0,", "\n3,,1,", "table_a/n=2,m=3", "0"),
        ("table_a.csv", "\n2,,1,", "\n2,,,", "table_a/blanks", ""),
        ("table_b.csv", "\n16,,,,,,,,3,*", "\n16,,,,,,,,3,4", "table_b/n=9,m=16", "*"),
        ("figures.yaml", '"19"', '"18"', "first_draw_8/n=8", "19"),
        ("claims.yaml", "printed: k=3, player 1", "printed: k=3, player 2", "diagonal_3", ""),
        ("claims.yaml", "2n + m + 5)", "2n + m + 4)", "hypothesis_1", ""),
    ],
}  # fmt: skip
MENDS = {
    "montmort": [
        ("lots.csv", "3991580", "3991680", "lots/p=11~2"),
        ("figures.yaml", "720722", "72072", "advantage_money/p=13"),
        ("figures.yaml", "87189897", "06869897", "letter_advantage/ranks=13,suits=4"),
    ],
    "struyck": [("formulas.yaml", "printed: if q = 1", "printed: if q = 2", "last_term_doubled")],
    "sanchis_whalen": [("figures.yaml", "-.01095", "-.01096", "expectation/decks=0")],
    "gale": [
        ("figures.yaml", '"28"', '"29"', "first_draw_10/n=10"),
        ("claims.yaml", "printed: P2 can", "printed: P1 can", "caption_8_15"),
    ],
}


def edit(folder, edits):
    for file, old, new, *_ in edits:
        text = (folder / file).read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")


def findings(checks):
    return {check.id.partition("/")[2]: check for check in checks if check.verdict in FINDINGS}


@pytest.mark.parametrize("name", SLIPS)
def test_each_planted_slip_is_found_and_nothing_else(name, copy_source, audit_of, audited):
    folder = copy_source(name)
    edit(folder, SLIPS[name])
    found = findings(audit_of(load_source(folder)).checks)
    new = {key: check.computed for key, check in found.items() if key not in findings(audited[name])}
    assert new == {key: read for *_, key, read in SLIPS[name]}


@pytest.mark.parametrize("name", MENDS)
def test_mending_an_erratum_removes_it(name, copy_source, audit_of, audited):
    folder = copy_source(name)
    edit(folder, MENDS[name])
    source = load_source(folder)
    audit = audit_of(source)
    gone = findings(audited[name]).keys() - findings(audit.checks).keys()
    assert gone == {key for *_, key in MENDS[name]}
    assert len(stale_notes(source, audit, "warn")) == sum(
        bool(findings(audited[name])[key].note) for key in gone
    )


@pytest.mark.parametrize("name", ["montmort", "sanchis_whalen", "fisher", "gale"])
def test_a_changed_digit_in_any_cell_is_found(name, copy_source, audit_of, audited):
    """A fifth of the cells of every table, drawn with a fixed seed."""
    chance, folder = random.Random(1713), copy_source(name)
    source, planted = load_source(folder), set()
    for table in source.description.tables:
        rows = list(csv.reader((folder / table.file).read_text(encoding="utf-8").splitlines()))
        for check in audited[name]:
            digits = [at for at, char in enumerate(check.printed) if char.isdigit()]
            sure = check.detail in ("exact", "equal, but not in lowest terms")
            if check.item == table.id and check.kind == "cell" and digits and sure and chance.random() < 0.2:
                row, column = check.cell
                at = chance.choice(digits)
                other = chance.choice([digit for digit in "123456789" if digit != check.printed[at]])
                rows[row - 1][column - 1] = check.printed[:at] + other + check.printed[at + 1 :]
                planted.add(check.id.partition("/")[2])
        with (folder / table.file).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    found = findings(
        audit_of(replace(load_source(folder), formulas=(), claims=(), series=(), notated=())).checks
    )
    assert len(planted) > 15
    assert found.keys() - findings(audited[name]).keys() == planted
