"""Web pages and XHTML, with their MathML."""

import re

from deludo.tables.document import Block
from deludo.tables.sheet import ReadOptions

_STARTS_WITH_A_TAG = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*<[!?a-zA-Z]").match
_HTML = re.compile(rb"<(?:!doctype html|html|body|table|section|div|p|ul|ol|pre|h[1-6])[\s>]", re.I).search
_OTHER = re.compile(rb"<(?:\w+:)?(?:TEI|teiCorpus|Workbook)\b").search
_DECLARED = re.compile(rb"""<(?:meta|\?xml)[^<>]*(?:charset|encoding)=["']?([-\w]+)""", re.I).search


def recognises(data: bytes) -> bool:
    start = data[:20_000].replace(b"\x00", b"")
    return bool(_STARTS_WITH_A_TAG(start) and _HTML(start) and not _OTHER(start))


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    from deludo.tables.decoding import decode
    from deludo.tables.html_walker import html_blocks
    from deludo.tables.limits import MAX_MARKUP_BYTES, check_size

    check_size(len(data), "the document is", MAX_MARKUP_BYTES)
    declared = _DECLARED(data[:2_000])
    is_utf8 = declared and declared[1].lower() == b"utf-8"  # Other declarations are too often stale.
    return html_blocks(decode(data, options.encoding or ("utf-8" if is_utf8 else ""))[0])
