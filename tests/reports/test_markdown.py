from auditing import made_check
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from deludo.core.audit import Audit
from deludo.core.text import one_line
from deludo.reports.formats import markdown
from deludo.reports.report import Report


def shown(report):
    return html.fromstring(MarkdownIt().enable(["table", "strikethrough"]).render(markdown.render(report)))


def test_hostile_text_stays_text(hostile, attacks):
    page = shown(hostile)
    assert not page.xpath("//script | //img | //a | //pre | //comment()")
    assert len(page.xpath("//h1")) == 1
    for attack in attacks:
        assert one_line(attack) in page.text_content()


@given(st.text("`*_-+=#>[]()<&;!|~\\1. a\n", min_size=1, max_size=12).filter(str.strip))
def test_any_detail_or_print_reads_back_as_it_was(text):
    check = made_check(locator="p", kind="claim", printed=text, sentences=(text,))
    [item] = shown(Report([Audit(name="s", author="S", checks=(check,))])).xpath(
        "//h3/following-sibling::ul[1]/li[code]"
    )
    assert item.xpath("code")[1].text.strip() == one_line(text).strip()
    [detail] = item.xpath("ul/li")
    assert (detail.text, len(detail)) == (one_line(text).strip(), 0)
