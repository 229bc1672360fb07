from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from deludo.audit.causes.slips import digit_slip, double_rounding, scale_slip
from deludo.audit.numbers.compare import Habit, compare, find_habit
from deludo.notation import Style, read

POINT = Style(decimal_mark=".")


@pytest.mark.parametrize(
    ("printed", "truth", "habit", "verdict", "right"),
    [
        ("0.62", "5/8", Habit.ROUNDS, "agrees", "0.62"),
        ("0.63", "5/8", Habit.TRUNCATES, "agrees", "0.63"),
        ("0.666", "2/3", Habit.UNKNOWN, "agrees", "0.666"),
        ("0.666", "2/3", Habit.ROUNDS, "last_place", "0.667"),
        ("0.666...", "2/3", Habit.ROUNDS, "agrees", "0.666..."),
        ("0.668", "2/3", Habit.TRUNCATES, "last_place", "0.666"),
        ("0.665", "2/3", Habit.ROUNDS, "erratum", "0.667"),
        ("0.6670", "2/3", Habit.UNKNOWN, "erratum", "0.6667"),
        ("-0.666", "-2/3", Habit.TRUNCATES, "agrees", "-0.666"),
        ("1 in 46", "1/45", Habit.ROUNDS, "last_place", "1 in 45"),
        ("1 in 46", "10/456", Habit.ROUNDS, "agrees", "1 in 46"),
        ("about 3 to 1", "32/47", Habit.UNKNOWN, "erratum", "about 2 to 1"),
        ("about 12 to 1", "43/47", Habit.UNKNOWN, "last_place", "about 11 to 1"),
        ("666/1000", "2/3", Habit.UNKNOWN, "erratum", "2/3"),
        ("531/480", "177/280", Habit.UNKNOWN, "erratum", "531/840"),
        ("19 : 12", "19/30", Habit.UNKNOWN, "erratum", "19 : 11"),
        ("6 l. 6 s. 4 d.", "1517/240", Habit.ROUNDS, "last_place", "6 l. 6 s. 5 d."),
        ("44750731559645107", "44750731559645106", Habit.UNKNOWN, "erratum", "44750731559645106"),
        ("44750731559645100", "44750731559645106", Habit.UNKNOWN, "unreadable", "44750731559645106"),
        ("twenty-five", "24", Habit.UNKNOWN, "erratum", "twenty-four"),
        ("ninety-nine", "120", Habit.UNKNOWN, "erratum", "120"),
    ],
)
def test_verdicts(printed, truth, habit, verdict, right):
    reason, _, computed = astuple(compare(read(printed, POINT), Fraction(truth), habit))
    assert (reason.verdict, computed) == (verdict, right)


@pytest.mark.parametrize(
    ("printed", "habit"),
    [
        (["0.667", "0.67", "0.6"], Habit.ROUNDS),
        (["0.666", "0.66", "0.7"], Habit.TRUNCATES),
        (["0.666", "0.67"], Habit.UNKNOWN),
        (["2/3"], Habit.UNKNOWN),
    ],
)
def test_a_habit_needs_a_strict_majority(printed, habit):
    assert find_habit((read(text, POINT), Fraction(2, 3)) for text in printed) is habit


@given(
    st.fractions(-3, 3, max_denominator=400), st.integers(1, 6), st.integers(-3, 3), st.sampled_from(Habit)
)
def test_decimals_are_judged_as_the_decimal_module_rounds(truth, places, off, habit):
    unit = Decimal(1).scaleb(-places)
    exact = Context(prec=60).divide(truth.numerator, truth.denominator)
    rounded = {exact.quantize(unit, mode) for mode in (ROUND_HALF_UP, ROUND_HALF_DOWN)}
    printed = min(rounded) + off * unit
    if printed in rounded or (printed == exact.quantize(unit, ROUND_DOWN) and habit is not Habit.ROUNDS):
        expected = "agrees"
    else:
        is_near = truth and Fraction(2, 3) < Fraction(printed) / truth < Fraction(3, 2)
        is_cut = printed == exact.quantize(unit, ROUND_DOWN)
        is_next = any(abs(printed - each) == unit for each in rounded)
        expected = "last_place" if is_cut or (is_next and is_near) else "erratum"
    reason, _, right = astuple(compare(read(f"{printed:f}", POINT), truth, habit))
    assert reason.verdict == expected
    assert compare(read(right, POINT), truth, habit).reason.verdict == "agrees"


@pytest.mark.parametrize(
    ("printed", "right", "said"),
    [
        ("14,883", "14,833", "One digit differs: 8 for 3."),
        ("1584", "1854", "Two digits are transposed: 58 for 85."),
        ("13496", "133496", "A digit is dropped: 3."),
        ("0.09654", "0.90654", "Two digits are transposed: 09 for 90."),
        ("18554", "1854", "A digit is doubled: 5."),
        ("18354", "1854", "A digit is added: 3."),
        ("2", "1", ""),
        ("28", "29", ""),
        ("0.07", "0.04", ""),
        ("9713", "1854", ""),
    ],
)
def test_digit_slips_are_named_only_where_there_is_evidence(printed, right, said):
    cause = digit_slip(printed, right)
    assert (cause.sentence if cause else "") == said


def test_other_slips():
    assert "twice" in double_rounding(read("0.15", POINT), Fraction("0.1449")).reason
    assert double_rounding(read("0.15", POINT), Fraction("0.1441")) is None
    assert "decimal point" in scale_slip(read("0.0633", POINT), Fraction(19, 30)).sentence
    assert "sign" in scale_slip(read("3/19", POINT), Fraction(-3, 19)).sentence
