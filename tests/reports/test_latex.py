import subprocess

import pytest
from auditing import made_check

from deludo.core.audit import Audit
from deludo.reports.formats import latex
from deludo.reports.report import Report


@pytest.fixture
def compiled(program, tmp_path):
    """The text of the PDF, and TeX's log."""

    def run(report):
        (tmp_path / "errata.tex").write_text(latex.render(report), encoding="utf-8")
        command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"]
        done = subprocess.run([*command, "errata.tex"], cwd=tmp_path, capture_output=True)
        log = (tmp_path / "errata.log").read_text(errors="replace")
        assert done.returncode == 0, log[-2000:]
        text = subprocess.check_output([program("pdftotext"), "errata.pdf", "-"], cwd=tmp_path)
        return " ".join(text.decode().split()), log

    return run


def test_the_five_texts_compile_within_the_margins(report, compiled):
    text, log = compiled(report)
    assert "For 0.109744 read 0.109747" in text
    assert "Rémond" in text
    assert "[U+" not in text
    assert "Overfull" not in log
    assert "Missing character" not in log


def test_hostile_text_stays_text(hostile, compiled):
    text, _ = compiled(hostile)
    for words in [
        r"\input{absent} \end{document}",
        "5cstop $ % #",
        "<< 6*7 >>",
        "[U+6F22][U+5B57]",
        "Verdicts",
    ]:
        assert words in text


def test_any_character_and_any_length_compiles(compiled):
    every = "".join(map(chr, [*range(0x250), *range(0x2000, 0x2300)]))
    check = made_check(kind="cell", printed="7" * 20_000, sentences=(every,))
    text, log = compiled(Report([Audit(name="s", author="S", checks=(check,))]))
    assert "7" * 24 in text
    assert "Missing character" not in log
