from functools import partial

import matplotlib
import pytest
from matplotlib.figure import Figure

from deludo.games.gale import pictures as gale
from deludo.reports.pictures import PICTURES, canvas, card_games


def drawn(draw):
    figure = Figure(layout="constrained")
    draw(figure)
    return figure


def test_there_is_a_drawing_for_each_picture(drawings):
    assert set(drawings) == set(PICTURES)


def test_the_gale_picture_marks_the_misprints_that_the_audit_found(drawings, audited):
    assert [table.corners[1] for table in gale.printed_ranges(audited["gale"])] == [(18, 64), (12, 39)]
    marks = [set(zip(*line.get_data(), strict=True)) for line in drawn(drawings["gale"]).axes[1].lines]
    assert marks == [{(41, 17), (46, 15), (49, 17), (61, 15)}, {(21, 11), (22, 11), (22, 12)}]


def test_the_saddle_is_fishers(drawings):
    for axes, frequency in zip(drawn(drawings["le_her"]).axes, [3 / 8, 5 / 8], strict=True):
        assert axes.lines[-1].get_xydata().tolist() == [[frequency, 2831.75]]


def test_the_two_readings_of_series_c_part(drawings):
    ends = {line.get_label()[:5]: line.get_ydata()[-1] for line in drawn(drawings["series"]).axes[0].lines}
    assert ends == pytest.approx({"C, as": 0.76136, "C, br": 0.63212, "B: 0.": 0.63212}, abs=1e-4)


def test_a_picture_is_the_same_whatever_the_users_settings(drawings, tmp_path):
    canvas.write_picture(drawings["series"], tmp_path / "a.svg")
    with matplotlib.rc_context({"font.size": 30, "svg.fonttype": "none", "axes.grid": True}):
        canvas.write_picture(drawings["series"], tmp_path / "b.svg")
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
    assert b"dc:date" not in (tmp_path / "a.svg").read_bytes()


def test_a_picture_without_data_says_so(tmp_path):
    names = ["treize_series", "le_her_payoffs", "pharaon", "bassette", "trente_totals"]
    for draw in [*card_games.drawings(dict.fromkeys(names, ())).values(), partial(gale.draw_grid, [], [])]:
        canvas.write_picture(draw, tmp_path / "empty.svg")
        assert "leave out the data" in (tmp_path / "empty.svg").read_text(encoding="utf-8")


@pytest.mark.filterwarnings("error")
def test_the_smallest_ranges_are_drawn(datasets_folder, tmp_path):
    def rows(name, key, value):
        return [row for row in canvas.read_rows(datasets_folder / f"{name}.parquet") if row[key] == value]

    table = gale.PrintedRange(r"$\bad{ 漢 --><script>", [(1, 1)], [(1, 1)])
    for draw in [
        partial(card_games.draw_series, rows("treize_series", "terms", 1)),
        partial(card_games.draw_banker, {"Pharaon": rows("pharaon", "p", 2), "Bassette": []}),
        partial(card_games.draw_row_totals, rows("trente_totals", "decks", 6)),
        partial(gale.draw_grid, rows("gale_grid", "n", 1), [table]),
    ]:
        canvas.write_picture(draw, tmp_path / "small.svg")
        svg = (tmp_path / "small.svg").read_text(encoding="utf-8")
        assert 'id="axes_1"' in svg
        assert "<script>" not in svg
