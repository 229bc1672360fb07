from fractions import Fraction

from hypothesis import example, given, settings
from hypothesis import strategies as st

from deludo.core.errors import DeludoError
from deludo.notation import Style, infer_decimal_mark, is_blank, read

WITH_DOT = [
    *("7", "1,854", "1 854", "1'854", "1,33,496", "3 62880", "1 4684 5700", "+7.", "2 A"),
    *("0.632", "-.011", "− 0·011", "2,831.75", "2 831.750 1", "0.63212 05588", "0.632,120", "0.63 &c."),
    *("63%", "63.21 per cent", "33⅓%", "632‰", "1 in 46", "1 in 1,045.6", "1 in 4½", "19 out of 30"),
    *("1.2e-5", "1e5", "0.120D+03", "1.20 × 10^(-5)", "1.2×10⁻⁵", "12.3E+06", "0.0e0"),
    *("15/24", "28,319/44,800", "28 319/44 800", "1 16/57", "1 2 345/6 789", "1½", "⅝", "1¹⁹⁄₃₀", "-3/19 A"),
    *("½ + 111/840", "1-1/2+1/6", "1+1/2", "A + 16/57 A", "1/2 A + A", "2 + 1 1/2", "A"),
    *(
        "19 : 11",
        "19:11",
        "2:1",
        "1 to 12 against",
        "28,319 to 16,481 on",
        "5/2 against",
        "5-2 on",
        "1½ to 1",
    ),
    *("1.72 to 1", "1 : 1.72 against", "63.2 : 36.8", "1.00 to 1.72"),
    *("6 l. 6 s. 5 d.", "6 l. 5 d.", "6 s. 5.25 d.", "6 l. 6 s. 5 d. 6439/720720", "£6 6s. 5½d.", "£6.6.5"),
    *("1,200 livres 6 sols", "£6.32", "6 s. 5 1/3 d.", "£6 6s. 5d. 2q."),
]
WITH_COMMA = ["1.854", "0,632", "2.831,75", "63,2 %", "1 in 1,582", "1,20E-05", "28.319/44.800", "1,72 : 1"]
forms = st.sampled_from(
    [(text, Style(decimal_mark=".", unit="A")) for text in WITH_DOT]
    + [(text, Style(decimal_mark=",")) for text in WITH_COMMA]
)
values = st.one_of(
    st.fractions(0, 1, max_denominator=10**7),
    st.fractions(-3000, 3000, max_denominator=2000),
    st.integers(-(10**12), 10**12).map(Fraction),
)
PIECES = [
    *"0123456789.,·' /:-−+%½²₃eEAldsq£()^×?\n\xa0１",
    *("000", "123", "10", " in ", " to ", " against", "...", "about ", " l. ", " s. ", " d. ", "×10", " &c."),
]
texts = st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(max_size=8)
styles = st.builds(
    Style,
    decimal_mark=st.sampled_from([None, ".", ","]),
    whole=st.booleans(),
    unit=st.sampled_from(["", "A", "s"]),
    odds=st.sampled_from([None, "against"]),
)


def agrees(figure, value):
    if figure.value == value:
        return True
    units = figure.in_units(value)
    return figure.approximate and units is not None and abs(units - figure.units) <= Fraction(1, 2)


@settings(max_examples=1500)
@given(forms, values)
def test_what_is_written_reads_back_as_agreeing(form, value):
    text, style = form
    written = read(text, style).write(value)
    assert agrees(read(written, style), value), written


def test_a_right_figure_is_written_as_it_was_printed():
    changed = {}
    for text in WITH_DOT:
        figure = read(text, Style(decimal_mark=".", unit="A"))
        assert figure.in_units(figure.value) == figure.units, text
        if {figure.write(figure.value), figure.write_units(figure.units)} != {text}:
            changed[text] = figure.write(figure.value)
    assert changed == {"1½ to 1": "3 to 2"}


@given(st.integers(0, 10**30), st.sampled_from(",. '\u202f"))
def test_grouping_agrees_with_python(number, mark):
    def grouped(value):
        return f"{value:,}".replace(",", mark)

    assert read(grouped(number), Style(whole=True)).value == number
    assert read(grouped(1854), Style(whole=True)).write(number) == grouped(number)


@settings(max_examples=1000)
@given(texts, styles, values)
@example("1 to 0", Style(), Fraction(1, 2))
def test_any_text_is_read_or_refused_with_a_reason(text, style, value):
    assert infer_decimal_mark([text], style.whole) in (None, ".", ",")
    try:
        figure = read(text, style)
    except DeludoError as error:
        assert str(error)
        return
    assert not is_blank(text)
    assert figure.text == text
    assert figure.in_units(figure.value) in (figure.units, None)
    assert figure.write(value) and figure.write_units(figure.units + 1)
