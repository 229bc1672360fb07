from fractions import Fraction
from itertools import accumulate, islice
from math import comb

import pytest
from made_up_tables import HANDS, MARKUPS, MadeUp, decoys, true_tables
from scan import Trial

from deludo.core.checks import MISFITS, WRONG, Verdict

pytestmark = pytest.mark.xdist_group("scan")
TWO_DICE = {total: 6 - abs(total - 7) for total in range(2, 13)}
THREE_DICE = dict(enumerate([1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1], 3))
SLIPPED = THREE_DICE | {8: 12}
AT_MOST = dict(zip(THREE_DICE, accumulate(THREE_DICE.values()), strict=True))
POKER = {"Royal flush": 4, **HANDS, "Straight flush": 36}
LOTTO = [(6, 13983816), ("5 + bonus", 2330636), (5, 55491), (4, 1032), (3, 57), (2, 7.6), (1, 2.4), (0, 2.3)]


def table(title, header, rows):
    return MARKUPS[".md"](title, [header.split("|"), *([*map(str, row)] for row in rows)])


def lines(rows):
    return "\n".join(["With three dice the chances of each throw are as we show here.", "", *rows, ""])


def share(needs, other):
    games = needs + other - 1
    return Fraction(sum(comb(games, won) for won in range(needs, games + 1)), 2**games)


def ruined(capital):
    return 1 - (1 - (19 / 18) ** capital) / (1 - (19 / 18) ** 20)


# Each has the number of its figures, and the one that is wrong.
FOUND = {
    "two dice": (table("Two dice", "Total|Ways", (TWO_DICE | {9: 5}).items()), 11, "5"),
    "jack pots nearby": (
        table("Poker, opened on jacks or better", "Hand|Ways", (HANDS | {"Full house": 3474}).items()),
        len(HANDS),
        "3474",
    ),
    "from a data frame": (table("", "total|ways", ((t / 1, w / 1) for t, w in SLIPPED.items())), 16, "12.0"),
    "slips in one block": (
        table(
            "Two dice",
            "Total|Chance|Total|Chance",
            (
                (t, f"{TWO_DICE[t] / 36:.5f}", t + 5, "0.81111" if t == 4 else f"{TWO_DICE[t + 5] / 36:.5f}")
                for t in range(2, 7)
            ),
        ),
        10,
        "0.81111",
    ),
    "with a total": (table("", "Throw|Ways", [*SLIPPED.items(), ("Total", 216)]), 17, "12"),
    "sentences": (lines(f"The number {t} is thrown in {w} ways." for t, w in SLIPPED.items()), 16, "12"),
    "list": (lines(f"- {t}: {w} chances in 216" for t, w in SLIPPED.items()), 16, "12 chances in 216"),
    "two lines": (
        lines(
            f"{head}  " + "  ".join(map(str, row))
            for head, row in (("Throw", SLIPPED), ("Ways", SLIPPED.values()))
        ),
        16,
        "12",
    ),
    "at most": (
        table(
            "Three dice", "At most|Chance", ((t, f"{w / 216:.4f}") for t, w in (AT_MOST | {8: 65}).items())
        ),
        16,
        "0.3009",
    ),
    "decimal commas": (
        table(
            "Trois dés",
            "Points|Probabilité",
            ((t, f"{w / 216:.4f}".replace(".", ",")) for t, w in SLIPPED.items()),
        ),
        16,
        "0,0556",
    ),
    "one in": (
        table(
            "Poker",
            "Hand|One in",
            ((hand, 649 if n == 3744 else f"{round(comb(52, 5) / n):,}") for hand, n in POKER.items()),
        ),
        9,
        "649",
    ),
    "grid": (
        table(
            "Division of stakes",
            "A wants|1|2|3|4",
            ((m, *("11/16" if (m, n) == (2, 4) else share(m, n) for n in range(1, 5))) for m in range(1, 5)),
        ),
        16,
        "11/16",
    ),
    "patterns run together": (
        table(
            "Bridge",
            "Pattern|%",
            [(4432, 21.55), (5332, 15.52), (5431, 12.39), (5422, 10.58), (4333, 10.54), (6322, 5.64)],
        ),
        6,
        "12.39",
    ),
    "equal keys": (
        table(
            "Ruin with like stakes, and skill as 2 to 1",
            "Counters|Chance",
            ((m, "35/36" if m == 5 else f"{2**m}/{2**m + 1}") for m in range(1, 10)),
        ),
        9,
        "35/36",
    ),
    "fixed total": (
        table(
            "Ruin with 18 chances to 19, in playing for 20",
            "Capital|Chance",
            ((m, f"{ruined(m) + 0.03 * (m == 8):.4f}") for m in range(2, 20, 2)),
        ),
        9,
        "0.7523",
    ),
    "large counts": (
        table(
            "A hand of 13 from 52",
            "Trumps|Ways",
            ((k, comb(13, k) * comb(39, 13 - k) + 400 * (k == 1)) for k in range(10)),
        ),
        10,
        "50840367068",
    ),
    "small decimal odds": (
        table(
            "14 tosses of a coin",
            "Heads, at least|Odds against",
            zip(
                range(3, 11),
                (
                    f"{odds} to 1"
                    for odds in ["0.01", "0.03", "0.10", "0.27", "0.65", "1.53", "3.27", "10.14"]
                ),
                strict=True,
            ),
        ),
        8,
        "3.27 to 1",
    ),
}
# Another rule of play might give these: their slips are short, or move whole cases.
WITHOUT_GROUNDS = {
    "two dice",
    "at most",
    "decimal commas",
    "list",
    "grid",
    "equal keys",
    "large counts",
}
NOT_RECOGNISED = {
    "house odds": table(
        "Three dice. The bank offers",
        "Total|Odds",
        zip(range(3, 11), (f"{n} to 1" for n in (180, 60, 35, 20, 13, 9, 7, 7)), strict=True),
    ),
    "pay table": table(
        "Poker",
        "Hand|1|2|3|4|5",
        ((hand, *range(n, 6 * n, n)) for hand, n in zip(POKER, (250, 1, 2, 3, 4, 6, 9, 25, 50), strict=True)),
    ),
    "scores": table(
        "The games at whist", "Tricks|2|3|4|5|6|7|8", ((n, *range(2 * n, 9 * n, n)) for n in (4, 6, 9))
    ),
    "smooth curve": table(
        "", "Age|Living", enumerate(["1.00", "0.90", "0.82", "0.73", "0.66", "0.59", "0.53", "0.47", "0.42"])
    ),
    "doubled stakes": table(
        "Ruin, with chances as 3 to 2, against 6 counters", "Coup|Loss", ((n, 2**n - 1) for n in range(12))
    ),
    "calendar on its side": table(
        "The chance of a six",
        "Su|5|12|19",
        ((day, *range(at, at + 21, 7)) for at, day in enumerate(["We", "Th", "Fr", "Sa"], 8)),
    ),
    "a limit that rencontres nears": table(
        "Chances", "k|Poisson", enumerate(["0.368", "0.368", "0.184", "0.061", "0.015", "0.003", "0.001"])
    ),
    "four cubes": table("", "Coup|Loss", ((n, n**3) for n in range(8, 12))),
    "calendar": table(
        "The games of May", "Su|Mo|Tu|We|Th|Fr|Sa", (range(day, day + 7) for day in (1, 8, 15, 22))
    ),
}
# Each has the figures that cannot be judged.
DOUBTFUL = {
    "unknown hand": (table("Poker", "Hand|Ways", [*HANDS.items(), ("Blaze", 792)]), ["792"]),
    "other convention": (table("Poker", "Hand|Ways", (HANDS | {"Flush": 5148}).items()), ["5148"]),
    "other game": (table("Poker with a joker", "Hand|Ways", (HANDS | {"Flush": 7804}).items()), ["7804"]),
    "divided case": (table("Lotto", "Match|One in", LOTTO), ["2330636", "55491"]),
    "bonus ball unsaid": (table("Lotto", "Match|One in", [LOTTO[0], *LOTTO[2:]]), ["55491"]),
    "running head": (table("Three dice", "Total|Ways", [*THREE_DICE.items(), (14, 2)]), ["2"]),
    "second section": (table("Dice", "Total|Ways", [*TWO_DICE.items(), (13, 21), (14, 15)]), ["21", "15"]),
    "hand taken from another": (
        table("Poker", "Hand|Ways", (HANDS | {"Ace high": 502860, "No pair": 799680}).items()),
        ["502860", "799680"],
    ),
    "long unknown label": (
        table("Poker", "Hand|Ways", [*HANDS.items(), ("A pair of tens or any lower pair", "760,320")]),
        ["760,320"],
    ),
    "label with a footnote": (
        table("Three dice", "Total|Ways", [*[*THREE_DICE.items()][:12], ("15†", 20)]),
        ["20"],
    ),
    "cases left out": (
        table(
            "Three dice, where triplets are not counted", "Total|Ways", (THREE_DICE | {6: 9, 9: 24}).items()
        ),
        ["9", "24"],
    ),
    "observed beside true": (
        table("Three dice", "Total|Ways|Mine", ((t, w, SLIPPED[t]) for t, w in THREE_DICE.items())),
        ["12"],
    ),
}


@pytest.fixture
def trial(tmp_path, recogniser):
    return Trial(tmp_path, recogniser)


def not_agreeing(checks):
    return [(check.printed, check.verdict) for check in checks if check.verdict is not Verdict.AGREES]


@pytest.mark.parametrize("name", FOUND)
def test_the_slip_is_found_and_nothing_else(trial, name):
    text, figures, slip = FOUND[name]
    checks = trial.checks(MadeUp(name, ".md" if "|" in text or "- " in text else ".txt", text))
    verdict = Verdict.QUERY if name in WITHOUT_GROUNDS else Verdict.ERRATUM
    assert (len(checks), not_agreeing(checks)) == (figures, [(slip, verdict)])


@pytest.mark.parametrize("name", NOT_RECOGNISED)
def test_what_is_no_table_of_chances_is_left_alone(trial, name):
    checks = trial.checks(MadeUp(name, ".md", NOT_RECOGNISED[name]))
    assert {(check.kind, check.reason) for check in checks} <= {("figure", "not_understood")}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_doubt_is_no_accusation(trial, name):
    text, figures = DOUBTFUL[name]
    doubted = not_agreeing(trial.checks(MadeUp(name, ".md", text)))
    assert [printed for printed, verdict in doubted if verdict not in WRONG] == figures == [*dict(doubted)]


def test_an_unknown_hand_hides_no_slip_of_the_pen(trial):
    text = table("Poker", "Hand|Ways", (HANDS | {"Full house": 3474, "Blaze": 792}).items())
    checks = trial.checks(MadeUp("slip", ".md", text))
    assert not_agreeing(checks) == [("3474", Verdict.ERRATUM), ("792", Verdict.UNCHECKED)]


def test_every_column_of_a_binomial_table_is_found(trial):
    tenths = (1, 2, 3, 4)
    rows = (
        (k, *(f"{comb(8, k) * p**k * (10 - p) ** (8 - k) / 10**8:.4f}" for p in tenths)) for k in range(9)
    )
    checks = trial.checks(MadeUp("grid", ".md", table("Binomial, n = 8", "k|p=.1|p=.2|p=.3|p=.4", rows)))
    assert (len(checks), not_agreeing(checks)) == (36, [])


@pytest.mark.parametrize(("times", "right"), [(1, "25"), (2, "50")])
def test_a_row_for_two_totals_is_mended_as_the_others_are_counted(trial, times, right):
    rows = ((f"{t} or {21 - t}", 52 if t == 9 else times * THREE_DICE[t]) for t in range(3, 11))
    checks = trial.checks(MadeUp("pairs", ".md", table("Three dice", "Total|Ways", rows)))
    assert [check.computed for check in checks if check.verdict in MISFITS] == [right]


def test_no_decoy_is_recognised(trial):
    assert [table for table in islice(decoys(1), 50) if trial.is_taken_up(table)] == []


def test_true_tables_are_recognised_with_their_slips(trial):
    tallies = [*map(trial.tally, islice(true_tables(1), 40))]
    assert sum(each["recognised"] for each in tallies) >= 38
    assert [each for each in tallies if each["slips found"] < each["slips in them"]] == []
    assert [each for each in tallies if each["right figures accused"]] == []


def test_the_words_per_cent_make_small_whole_numbers_chances(trial):
    rows = [(throws, round(100 - 100 * Fraction(5, 6) ** throws)) for throws in range(1, 24)]
    text = table("A six with one die", "Throws|Wins", rows) + "\n\nThe figures are per cent.\n"
    checks = trial.checks(MadeUp("per cent", ".md", text))
    assert (len(checks), not_agreeing(checks)) == (23, [])
