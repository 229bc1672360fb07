import subprocess

import pytest
from auditing import made_check
from lxml import etree
from lxml.html import fromstring
from msgspec.structs import replace

from deludo.core.audit import Audit, Witness
from deludo.core.checks import Ruling, Verdict
from deludo.core.text import one_line
from deludo.reports.formats import render
from deludo.reports.report import Report


@pytest.fixture(scope="module")
def hostile_witnesses(attacks):
    """Three witnesses with every attack in every field of text, as a file's name may put one in a siglum."""
    text = " ".join(attacks)
    witnesses = tuple(Witness(f"{n}{attacks[n]}", text, text) for n in range(3))
    ruling = Ruling(text, "", "", text, Verdict.ERRATUM, text)
    fields = {
        "locator": text,
        "printed": text,
        "computed": text,
        "note": text,
        "locus": "s/0",
        "ruling": ruling,
    }
    checks = tuple(
        made_check(id=f"s/{n}", witness=each.siglum, value=str(n // 2), **fields)
        for n, each in enumerate(witnesses)
    )
    return Report([Audit(name="s", author=text, witnesses=witnesses, checks=checks)])


def test_the_fragment_compiles_in_a_bare_edition_with_the_editors_macros(
    audits, hostile_witnesses, program, tmp_path
):
    for name, report in {"own": Report([audits["britannica"]]), "hostile": hostile_witnesses}.items():
        (tmp_path / f"{name}.tex").write_text(render("apparatus-latex", report), encoding="utf-8")
    (tmp_path / "edition.tex").write_text(
        r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern}"
        r"\newcommand{\deludoComputed}[1]{#1 scripsi: }"
        r"\begin{document}\input{own}\input{hostile}Finis\end{document}"
    )
    command = [
        program("pdflatex"),
        "-interaction=nonstopmode",
        "-halt-on-error",
        "-no-shell-escape",
        "edition",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout[-2000:]
    pdf = subprocess.check_output([program("pdftotext"), "-raw", "edition.pdf", "-"], cwd=tmp_path)
    text = "".join(pdf.decode().split())
    for words in ("1 to 11 scripsi: 1 to 36 A B (erratum)", "4/11 B] 4/5 A", r"\input{absent}", "Finis"):
        assert "".join(words.split()) in text


def test_tei_gives_each_reading_to_its_witnesses(audits):
    root = etree.fromstring(render("apparatus-tei", Report([audits["britannica"]])).encode())
    sigla = {f"#{each.xpath('@xml:id')[0]}": each.get("n") for each in root.find(".//{*}listWit")}
    apps = {
        app.get("n").split("/")[1]: [
            (etree.QName(each).localname, each.text, [sigla[wit] for wit in each.get("wit", "").split()])
            for each in app.iter("{*}lem", "{*}rdg")
        ]
        for app in root.iter("{*}app")
    }
    assert apps["lose_second"] == [("lem", "4/11", ["B"]), ("rdg", "4/5", ["A"])]
    assert apps["ace_first"] == [("lem", "1/6", []), ("rdg", "5/6", ["A"]), ("rdg", "1/4", ["B"])]
    assert apps["quoits"] == [("rdg", "1759077 to 194048", ["A", "B"])]
    assert "win_first" not in apps


def test_hostile_text_stays_text_in_tei_and_html(hostile_witnesses, attacks):
    root = etree.fromstring(render("apparatus-tei", hostile_witnesses).encode())
    assert not root.xpath("//comment() | //processing-instruction()")
    assert root.findtext(".//{*}rdg") == one_line(" ".join(attacks))
    page = fromstring(render("html", hostile_witnesses))
    assert (len(page.xpath("//script")), page.xpath("//img")) == (2, [])  # the data, and our own
    assert page.xpath("//svg/text")[0].text == f"0{attacks[0]}"


@pytest.mark.parametrize("format", ["markdown", "html", "latex", "tei", "apparatus-latex", "apparatus-tei"])
def test_texts_are_linked_only_by_the_same_wrong_value_for_the_same_thing(format):
    slip = made_check(dataset="d", column="c", key="n=1", printed="3", value="3", computed_exact="2")
    changes = {"First": {}, "Like": {"printed": "6/2"}, "Key": {"key": "n=2"}, "Value": {"value": "4"}}
    texts = [
        Audit(name=name, author=name, checks=(replace(slip, id=name, **fields),))
        for name, fields in changes.items()
    ]
    document = render(format, Report(texts))
    assert [name for name in changes if f"{name} prints the same wrong value" in document] == [
        "First",
        "Like",
    ]
