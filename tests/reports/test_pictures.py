import matplotlib
import pytest
from matplotlib.figure import Figure
from msgspec.structs import replace

from deludo.core.pictures import HEIGHT, PHONE_WIDTH, WIDTH
from deludo.datasets import catalog
from deludo.games.gale.pictures import printed_ranges
from deludo.reports.pictures import write_picture

PICTURES = catalog.pictures()


@pytest.fixture
def drawn(stored_rows):
    def draw(name, *audits, width=WIDTH):
        figure = Figure((width, HEIGHT), layout="constrained")
        PICTURES[name].draw(figure, *(stored_rows[dataset] for dataset in PICTURES[name].datasets), *audits)
        return figure

    return draw


def test_the_gale_picture_marks_the_misprints_that_the_audit_found(drawn, audits):
    assert [table.corners[1] for table in printed_ranges([audits["gale"]])] == [(18, 64), (12, 39)]
    marks = [
        set(zip(*line.get_data(), strict=True)) for line in drawn("gale", [audits["gale"]]).axes[1].lines
    ]
    assert marks == [{(41, 17), (46, 15), (49, 17), (61, 15)}, {(21, 11), (22, 11), (22, 12)}]


def test_the_saddle_is_fishers(drawn):
    for axes, frequency in zip(drawn("le_her").axes, [3 / 8, 5 / 8], strict=True):
        assert axes.lines[-1].get_xydata().tolist() == [[frequency, 2831.75]]


def test_the_two_readings_of_series_c_part(drawn):
    ends = {line.get_label()[:5]: line.get_ydata()[-1] for line in drawn("series").axes[0].lines}
    assert ends == pytest.approx({"C, as": 0.76136, "C, br": 0.63212, "B: 0.": 0.63212}, abs=1e-4)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_for_a_phone_is_narrow_and_its_labels_fit(drawn, audits, name):
    figure = drawn(name, *([[audits["gale"]]] if PICTURES[name].marks_errata else []), width=PHONE_WIDTH)
    figure.draw_without_rendering()
    assert figure.get_figwidth() == PHONE_WIDTH
    assert figure.get_tightbbox().width <= PHONE_WIDTH


def test_a_picture_is_the_same_whatever_the_users_settings(stored_rows, tmp_path):
    write_picture(PICTURES["series"], stored_rows, [], tmp_path / "a.svg")
    with matplotlib.rc_context({"font.size": 30, "svg.fonttype": "none", "axes.grid": True}):
        write_picture(PICTURES["series"], stored_rows, [], tmp_path / "b.svg")
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
    assert b"dc:date" not in (tmp_path / "a.svg").read_bytes()


def test_a_picture_without_data_says_so(tmp_path):
    for picture in PICTURES.values():
        write_picture(picture, dict.fromkeys(picture.datasets, ()), [], tmp_path / "empty.svg")
        assert "leave out the data" in (tmp_path / "empty.svg").read_text(encoding="utf-8")


@pytest.mark.filterwarnings("error")
def test_the_smallest_ranges_are_drawn(stored_rows, audits, tmp_path):
    def rows(name, key, value):
        return {name: [row for row in stored_rows[name] if row[key] == value]}

    table = replace(audits["gale"].tables[0], locator=r"$\bad{ 漢 --><script>")
    for name, data in {
        "series": rows("treize_series", "terms", 1),
        "banker": rows("pharaon", "p", 2) | {"bassette": []},
        "row_totals": rows("trente_totals", "decks", 6),
        "gale": rows("gale_grid", "n", 1),
    }.items():
        write_picture(
            PICTURES[name], data, [replace(audits["gale"], tables=(table,))], tmp_path / "small.svg"
        )
        svg = (tmp_path / "small.svg").read_text(encoding="utf-8")
        assert 'id="axes_1"' in svg
        assert "<script>" not in svg
