import csv
import io
import json
import subprocess
import sys

import pytest

from deludo.reports.formats import FORMATS

LOTS = "p,lot\n2,1/2\n3,0.667\n4,0.626\n5,19/31\n6,???\n"
COMPLEMENTS = "p,lot\n3,1/3\n4,3/8\n5,11/30\n6,53/144\n"


def test_text_lists_a_small_table_whole_and_counts_by_verdict(render_own):
    *rows, _, count = render_own("text", LOTS).splitlines()
    assert len(rows) == 5
    assert "line 5" in rows[3]
    assert "erratum" in rows[3]
    assert "for 19/31 read 19/30" in rows[3]
    assert count == "5 cells: 2 agree (1 exact, 1 rounded), 1 erratum, 1 last place, 1 unreadable."


def test_text_lists_only_the_faults_of_a_large_table_and_cuts_nothing(render_own):
    long = "1" * 90
    text = render_own("text", "p,lot\n" + "2,1/2\n" * 30 + f"3,{long}/7\n")
    assert len(text.splitlines()) == 3
    assert f"for {long}/7 read 2/3" in text


def test_json_and_csv_hold_the_same_rows(render_own):
    rows = json.loads(render_own("json", LOTS))
    assert [row["verdict"] for row in rows] == ["agrees", "agrees", "last_place", "erratum", "unreadable"]
    assert list(csv.DictReader(io.StringIO(render_own("csv", LOTS)))) == rows


@pytest.mark.parametrize("format", FORMATS)
def test_a_diagnosis_comes_before_any_erratum(render_own, format):
    text = render_own(format, COMPLEMENTS).split("</style>")[-1]
    assert text.endswith("\n")
    if format in ("json", "csv"):
        assert "The table fits when" not in text
    else:
        assert text.index("The table fits when") < text.index(
            "p=3" if format.startswith("apparatus") else "line 2"
        )


@pytest.mark.parametrize("format", FORMATS)
def test_no_control_character_reaches_the_terminal(render_own, format):
    text = render_own(format, 'p,lot\n2,1/2\n3,"x\x1b[2J\x9b\u202e\x7fy"\n')
    assert "2J" in text
    assert not set(text) & set("\x1b\x9b\u202e\x7f")


def test_the_plain_formats_load_no_heavy_library(tmp_path):
    (tmp_path / "t.csv").write_text("p,lot\n4,5/8\n")
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "deludo",
        "audit",
        "t.csv",
        "--against",
        "treize_lots.lot",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "msgspec" in loaded
    assert not loaded & {
        "flint",
        "jinja2",
        "lark",
        "matplotlib",
        "numpy",
        "openpyxl",
        "pyarrow",
        "pydantic",
        "sympy",
    }
