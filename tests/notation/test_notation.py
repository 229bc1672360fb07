from fractions import Fraction as F
from pathlib import Path

import pytest

from deludo.core.errors import LimitError
from deludo.notation import Style, Unreadable, infer_decimal_mark, is_blank, lost_digits, read
from deludo.notation.style import MAX_DIGITS

PLAIN, COUNT, STAKE = Style(), Style(whole=True), Style(unit="A")
DOT, COMMA = Style(decimal_mark="."), Style(decimal_mark=",")
DENIER = F(1, 240)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"1{mark}334{mark}961"
            for mark in (",", ".", " ", "\xa0", "\u2009", "\u202f", "'", "’", "_", ", ")
        ),
        *("1334961", "13,34,961", "13 34961", "１３３４９６１", "+1334961", "1334961.", "\u200e1 334\xa0961"),
    ],
)
@pytest.mark.parametrize("style", [PLAIN, COUNT])
def test_integers_in_any_grouping(text, style):
    figure = read(text, style)
    assert (figure.value, figure.units, figure.notation) == (1334961, 1334961, "integer")
    assert figure.text == text
    assert not figure.approximate


@pytest.mark.parametrize(
    ("text", "notation", "value", "units"),
    [
        ("0.1270", "decimal", "0.127", 1270),
        ("-.01095", "decimal", "-0.01095", -1095),
        ("−0,011", "decimal", "-0.011", -11),
        ("– 0·011", "decimal", "-0.011", -11),
        ("1·234", "decimal", "1.234", 1234),
        ("2831.75", "decimal", "2831.75", 283175),
        ("2.831,75", "decimal", "2831.75", 283175),
        ("2,831.750", "decimal", "2831.75", 2831750),
        ("0.632 120 6", "decimal", "0.6321206", 6321206),
        ("0.632,120,6", "decimal", "0.6321206", 6321206),
        ("0,63212 05588", "decimal", "0.6321205588", 6321205588),
        ("0.632.", "decimal", "0.632", 632),
        ("0.632†", "decimal", "0.632", 632),
        ("63.2%", "per cent", "79/125", 632),
        ("63,212 %", "per cent", "0.63212", 63212),
        ("63 per cent.", "per cent", "0.63", 63),
        ("33⅓%", "per cent", "1/3", 1),
        ("632‰", "per mille", "0.632", 632),
        ("1 in 45.6", "one in", "10/456", 456),
        ("1 chance in 4½", "one in", "2/9", 1),
        ("1.2e-5", "scientific", "0.000012", 12),
        ("1,234E-05", "scientific", "0.00001234", 1234),
        ("0.12D+03", "scientific", "120", 12),
        ("1.2 × 10^-5", "scientific", "0.000012", 12),
        ("1.2·10^{−5}", "scientific", "0.000012", 12),
        ("-1.2×10⁻⁵", "scientific", "-0.000012", -12),
        ("1.72 to 1", "odds", "172/272", 172),
        ("1 : 1.72", "odds", "100/272", 172),
        ("63.2 : 36.8", "odds", "0.632", 632),
        ("about 12/19", "fraction", "12/19", 12),
        ("6 l. 6 s. 5 d.", "money", 1517 * DENIER, 1517),
        ("6 livres, 6 sols & 5 deniers", "money", 1517 * DENIER, 1517),
        ("£6 6s. 5d.", "money", 1517 * DENIER, 1517),
        ("£6.6.5", "money", 1517 * DENIER, 1517),
        ("6l.6ſ.5d", "money", 1517 * DENIER, 1517),
        ("6 liv. 6 s.", "money", "126/20", 126),
        ("£6.32", "money", "6.32", 632),
    ],
)
def test_approximate_figures(text, notation, value, units):
    figure = read(text, PLAIN)
    assert (figure.notation, figure.value, figure.units) == (notation, F(value), units)
    assert figure.approximate


@pytest.mark.parametrize(
    ("text", "notation", "value", "reduced"),
    [
        ("2/3", "fraction", "2/3", True),
        ("15 / 24", "fraction", "5/8", False),
        ("−3⁄19", "fraction", "-3/19", True),
        ("⅝", "fraction", "5/8", True),
        ("¹⁹⁄₃₀", "fraction", "19/30", True),
        ("1 16/57", "fraction", "73/57", True),
        ("1½", "fraction", "3/2", True),
        ("-1 1/2", "fraction", "-3/2", True),
        ("2831 3/4", "fraction", "2831.75", True),
        ("2 831 3/4", "fraction", "2831.75", True),
        ("28,319/44,800", "fraction", "28319/44800", True),
        ("28 319/44 800", "fraction", "28319/44800", True),
        ("1 319/44800", "fraction", "45119/44800", True),
        ("3 186/144", "fraction", "3186/144", False),
        ("19 out of 30", "fraction", "19/30", True),
        ("½ + 111/840", "sum", "531/840", False),
        ("1-1/2+1/6", "sum", "2/3", True),
        ("1 − 11/30", "sum", "19/30", True),
        ("1/2 A + 111/840 A", "sum", "531/840", False),
        ("A + 16/57 A", "sum", "73/57", True),
        ("-3A/19", "fraction", "-3/19", True),
        ("A", "integer", "1", True),
        ("2 A", "integer", "2", True),
        ("19 : 11", "odds", "19/30", True),
        ("19:11", "odds", "19/30", True),
        ("38 to 22", "odds", "19/30", False),
        ("19 to 11 against", "odds", "11/30", True),
        ("odds of 19 to 11 in favour", "odds", "19/30", True),
        ("5/2 against", "odds", "2/7", True),
        ("1½ to 1", "odds", "3/5", True),
        ("28,319 to 16,481", "odds", "28319/44800", True),
        ("6 l. 6 s. 5 d. 6439/720720", "money", (1517 + F(6439, 720720)) * DENIER, True),
        ("£6 6s. 5½d.", "money", F(3035, 2) * DENIER, True),
    ],
)
def test_exact_figures(text, notation, value, reduced):
    figure = read(text, STAKE)
    assert (figure.notation, figure.value, figure.reduced) == (notation, F(value), reduced)
    assert not figure.approximate


@pytest.mark.parametrize(
    ("text", "style", "value"),
    [
        ("1.854", COUNT, "1854"),
        ("1,854", COUNT, "1854"),
        ("1,854", DOT, "1854"),
        ("1,854", COMMA, "1.854"),
        ("1.854", COMMA, "1854"),
        ("1.854", Style(decimal_mark="·"), "1.854"),
        ("0.667", COMMA, "0.667"),
        ("2.718,281", DOT, "2.718281"),
        ("2.718,281", COMMA, "2718.281"),
        ("44.0", COUNT, "44"),
        ("44.000", COUNT, "44000"),
        ("44.000", Style(whole=True, decimal_mark="."), "44"),
        ("1.854", Style(whole=True, decimal_mark="."), "1854"),
        ("4.475e16", COUNT, "44750000000000000"),
        ("19 : 11", Style(odds="against"), "11/30"),
        ("19 : 11 on", Style(odds="against"), "19/30"),
        ("19 to 11 against", Style(odds="on"), "11/30"),
    ],
)
def test_the_style_settles_what_the_cell_does_not(text, style, value):
    assert read(text, style).value == F(value)


@pytest.mark.parametrize(
    ("text", "style", "reason"),
    [
        ("1,234", PLAIN, "1234 with --decimal-mark '.', or the decimal 1.234 with --decimal-mark ','"),
        ("1 in 1.582", PLAIN, "--decimal-mark"),
        ("1.718 to 1", PLAIN, "--decimal-mark"),
        ("2.718,281", PLAIN, "--decimal-mark"),
        ("133.49", COUNT, "not grouped in threes"),
        ("1 234/567", PLAIN, "1 + 234/567 for a mixed number, or 1234/567"),
        ("1-1/2", PLAIN, "a difference, or a mixed number"),
        ("19-11", PLAIN, "a range or odds"),
        ("14 8 33", COUNT, "irregularly"),
        ("1,33,4961", COUNT, "irregularly"),
        ("0.63 21", PLAIN, "irregularly"),
        ("1, 2", PLAIN, "irregularly"),
        ("0632", PLAIN, "decimal mark may be missing"),
        ("?", PLAIN, "illegible"),
        ("12?4", COUNT, "illegible"),
        ("[illegible]", PLAIN, "illegible"),
        ("3/0", PLAIN, "zero"),
        ("1 in 0", PLAIN, "zero"),
        ("0 : 0", PLAIN, "no chance"),
        ("1O4", COUNT, "letter O where the digit 0"),
        ("185l", PLAIN, "letter l where the digit 1"),
        ("(0.011)", PLAIN, "brackets"),
        ("0.011-", PLAIN, "last sign"),
        ("0.632¹", PLAIN, "footnote"),
        ("1854...", COUNT, "no known notation"),
        ("1 - 1/2 + 1/6 &c.", PLAIN, "no known notation"),
        ("1/2 A", PLAIN, "no known notation"),
        ("19\n30", PLAIN, "more than one line"),
        ("5 d. 6 s.", PLAIN, "out of order"),
        ("=2/3", PLAIN, "formula"),
        ("TRUE", PLAIN, "no number"),
        ("—", PLAIN, "no number"),
        *((date, PLAIN, "is a date") for date in ("02-Mar", "Mar-02", "02. Mrz", "2-févr.", "2/3/2026")),
        *((date, PLAIN, "is a date") for date in ("2026-02-03 00:00:00", "02.03.2026", "2月3日")),
        *((time, PLAIN, "is a time") for time in ("19:11:00", "7:11 PM", "02:01", "2:01")),
        ("####", PLAIN, "too wide"),
        ("#DIV/0!", PLAIN, "error value"),
        ("4.47507E+16", COUNT, "digits are lost"),
        ("4,47507E+16", COUNT, "digits are lost"),
        ("4.475073155964511e+16", COUNT, "digits are lost"),
    ],
)
def test_unreadable_with_the_reason(text, style, reason):
    with pytest.raises(Unreadable) as error:
        read(text, style)
    assert reason in str(error.value)


@pytest.mark.parametrize(
    ("printed", "value", "expected"),
    [
        ("14.833", "133496", "133.496"),
        ("1\u2009854", "1334961", "1\u2009334\u2009961"),
        ("1,33,496", "14684570", "1,46,84,570"),
        ("1", "2/3", "2/3"),
        ("0.668", "2/3", "0.667"),
        ("0,62", "5/8", "0,63"),
        ("−·0110", "-0.010945", "−·0109"),
        ("−.01", "-0.001", ".00"),
        ("+0.5", "-1/4", "-0.3"),
        ("0.63212 1", "2/3", "0.66666 7"),
        ("63.2 %", "19/30", "63.3 %"),
        ("1 in 45.6", "1/44", "1 in 44.0"),
        ("1 in 46", "10/443", "1 in 44"),
        ("1 in 46", "0", "0"),
        ("9.9e-05", "0.000102", "1.0e-04"),
        ("1.2 × 10⁻⁵", "0.00996", "1.0 × 10⁻²"),
        ("0.12D+03", "5/8", "0.63D+00"),
        ("14/24", "5/8", "15/24"),
        ("15/42", "5/8", "15/24"),
        ("14/23", "5/8", "5/8"),
        ("28,391/44,800", "28319/44800", "28,319/44,800"),
        ("1 61/57", "73/57", "1 16/57"),
        ("1½", "4/3", "1⅓"),
        ("1½", "73/57", "1 16/57"),
        ("1 2/3", "802/567", "1 + 235/567"),
        ("¹⁸⁄₃₀", "19/30", "¹⁹⁄₃₀"),
        ("1/2 A + 527383/3991580 A", F(1, 2) + F(527383, 3991680), "1/2 A + 527383/3991680 A"),
        ("A + 16/57 A", "56/57", "A - 1/57 A"),
        ("-3/19 A", "-4/19", "-4/19 A"),
        ("A", "2/3", "2/3 A"),
        ("0.62 A", "2/3", "0.67 A"),
        ("18 : 11", "19/30", "19 : 11"),
        ("38 to 23 against", "11/30", "38 to 22 against"),
        ("1.75 to 1", "19/30", "1.73 to 1"),
        ("1.0 : 99.0", "1/96", "1.0 : 99.0"),
        ("98.5 : 1.5", "0.98749", "98.7 : 1.3"),
        ("6 l. 6 s. 5 d. 6439/720722", (1517 + F(6439, 720720)) * DENIER, "6 l. 6 s. 5 d. 6439/720720"),
        ("6 l. 6 s. 5 d.", F("1679.6") * DENIER, "7 l. 0 s. 0 d."),
        ("6 l. 5 d.", 1517 * DENIER, "6 l. 6 s. 5 d."),
        ("£6 6s. 5½d.", F("1517.25") * DENIER, "£6 6s. 5¼d."),
    ],
)
def test_the_right_value_is_written_in_the_printed_form(printed, value, expected):
    assert read(printed, Style(unit="A", whole=printed == "14.833")).write(F(value)) == expected


def test_units_let_a_caller_round_or_truncate():
    assert read("0.666", PLAIN).in_units(F(2, 3)) == F(2000, 3)
    assert read("0.668", PLAIN).write_units(666) == "0.666"
    assert read("1 in 45.6", PLAIN).in_units(F(1, 44)) == 440
    assert read("1 in 45.6", PLAIN).in_units(F(0)) is None
    assert read("1 to 12", PLAIN).in_units(F(2, 27)) == F(25, 2)
    difference = read("1 - 3/19", PLAIN)
    assert (difference.units, difference.in_units(F(15, 19))) == (-3, -4)
    assert difference.write_units(-4) == "1 - 4/19"


@pytest.mark.parametrize("text", ["0.666...", "0.666 …", "0.666 &c.", "0.666, etc.", "66.6…%"])
def test_dots_say_that_a_decimal_goes_on(text):
    figure = read(text, PLAIN)
    assert (figure.value, figure.continues) == (F("0.666"), True)
    assert not read("0.666.", PLAIN).continues


def test_blank_zero_and_illegible_are_distinct():
    assert all(map(is_blank, ["", " \xa0", "-", "—", "--", "...", "…", "·", ". . .", "\u200b"]))
    assert not any(map(is_blank, ["0", "-0", ".0", "?", "[illegible]", "n/a", '"']))


@pytest.mark.parametrize(
    ("texts", "whole", "mark"),
    [
        (["1,234", "0,667"], False, ","),
        (["1,234", "1.5", ""], False, "."),
        (["1.234", "1,234,567"], False, "."),
        (["1.234", "1 in 45,6"], False, ","),
        (["1,234", "2/3", "63.212%"], False, None),
        (["0,667", "0.625"], False, None),
        (["1,234", "02.03.2026", "0.6?2"], False, None),
        (["0.000", "44.000"], True, "."),
        (["1.854", "133.49"], True, None),
    ],
)
def test_the_decimal_mark_of_a_table(texts, whole, mark):
    assert infer_decimal_mark(texts, whole) == mark


def test_digits_lost_before_the_file_was_saved():
    right = 44750731559645106
    assert "15 digits" in lost_digits(read("44750731559645100", COUNT), right)
    assert lost_digits(read("44750731559645104", COUNT), right)
    assert not lost_digits(read("44750731559645107", COUNT), right)
    assert not lost_digits(read("2432902008176640000", COUNT), 2432902008176640000)
    assert not lost_digits(read("1334960", COUNT), 1334961)


def test_the_longest_figure_is_read_and_written_whole():
    figure = read("9" * MAX_DIGITS, COUNT)
    assert figure.value == 10**MAX_DIGITS - 1
    assert figure.write(figure.value - 1) == "9" * (MAX_DIGITS - 1) + "8"


@pytest.mark.parametrize(
    "text", ["9" * (MAX_DIGITS + 1), "1e999999999", "1e-" + "9" * 5000, "x" * 10**5], ids=len
)
def test_limits(text):
    with pytest.raises(LimitError, match="limit"):
        read(text, PLAIN)


def test_every_example_in_the_manual_is_judged_as_it_says():
    manual = (Path(__file__).parents[2] / "docs" / "notations.md").read_text(encoding="utf-8")
    section = manual.partition("## Notations")[2].partition("## Marks")[0]
    rows = [line.split(" | ") for line in section.splitlines() if line.startswith("| ") and "`" in line]
    assert len(rows) > 10
    for _, examples, judged in rows:
        for example in examples.split("`")[1::2]:
            figure = read(example, PLAIN)
            kind = "a claim" if figure.relation else "approximate" if figure.approximate else "exact"
            assert judged.startswith(kind), example
