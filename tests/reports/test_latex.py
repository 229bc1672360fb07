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


@pytest.mark.parametrize(
    "words",
    [
        "a--b a---b a,,b a<<b a>>b a!`b a?`b a``b a–-b",
        "a’’b a‘‘b a!‘b a?‘b",
        '"a" a|b a_b a~b a^b a\\b {a} #1 &c.',
        "Erdős Szűcs Łukasiewicz Œuvres",
        "1±2 1×2 1÷2 1≤2 1−2 §1 £1",
    ],
)
def test_the_pdf_reads_as_the_text(compiled, words):
    check = made_check(kind="cell", sentences=(words,))
    text, _ = compiled(Report([Audit(name="s", author="S", checks=(check,))]))
    assert words.replace(" ", "") in text.replace(" ", "")


def test_a_character_that_pylatexenc_knows_and_the_fonts_lack_is_spelt_out(compiled):
    check = made_check(locator="[p] ŉĦℝЖ 1⅓", kind="cell")
    text, _ = compiled(Report([Audit(name="s", author="S", checks=(check,))]))
    assert "[p] [U+0149][U+0126][U+211D][U+0416] 1 1/3" in text


def test_every_sign_of_a_formula_is_set_as_mathematics(compiled):
    printed = "a − b – c ± d ∓ e ≤ f ≥ g ≠ h × i · j … k < l > m' + n^(2×p)"
    check = made_check(kind="formula", printed=printed)
    text, log = compiled(Report([Audit(name="s", author="S", checks=(check,))]))
    assert "a−b−c±d∓e≤f≥g" in text.replace(" ", "")
    assert "^" not in text
    assert "invalid in math mode" not in log
    assert "Missing character" not in log
