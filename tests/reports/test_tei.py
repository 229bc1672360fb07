from pathlib import Path

from lxml import etree

from deludo.core.checks import WRONG, Verdict
from deludo.core.text import one_line
from deludo.reports.formats import tei
from deludo.reports.report import Report

MODEL = etree.DTD(Path(__file__).with_name("tei.dtd"))


def valid(text):
    root = etree.fromstring(text.encode())
    assert MODEL.validate(root), MODEL.error_log
    pointers = set(root.xpath("//@ana | //@corresp | //@resp"))
    assert pointers <= {f"#{name}" for name in root.xpath("//@xml:id")}
    return root


def without(element, tag):
    return "".join(element.xpath(f".//text()[not(parent::*[local-name() = '{tag}'])]"))


def test_sic_gives_back_the_print_and_corr_the_right_text(report):
    root = valid(tei.render(report))
    items = {item.get("n"): item for item in root.iter("{*}item")}
    for check in report.checks:
        if check.verdict is not Verdict.AGREES and check.printed:
            quote = items[check.id].find("{*}quote")
            assert without(quote, "corr") == check.printed
            if check.verdict in WRONG:
                assert without(quote, "sic") == check.computed
            else:
                assert quote.find(".//{*}sic") is None


def test_a_table_keeps_its_layout(report):
    [table] = valid(tei.render(report)).findall(".//{*}table[@n='gale/table_a']")
    assert len(table.findall(".//{*}choice")) == 4
    row = table.findall("{*}row")[41]
    assert (row[0].text, without(row[17], "corr"), without(row[17], "sic")) == ("41", "2", "1")


def test_hostile_text_stays_text(hostile, attacks):
    root = valid(tei.render(hostile))
    assert not root.xpath("//comment() | //processing-instruction()")
    for attack in attacks:
        assert one_line(attack) in root.findtext(".//{*}note[@type='editorial']")


def test_an_empty_report_and_a_users_ragged_table_are_valid(render_own):
    valid(tei.render(Report([])))
    root = valid(render_own("tei", "A title\n\np,lot\n2,1/2\n\n3,3/4\n4\n"))
    assert [corr.text for corr in root.iter("{*}corr")] == ["2/3", "2/3"]
