"""LaTeX: a whole document, or a table by itself."""

import re

from deludo.tables.decoding import decode
from deludo.tables.document import Block
from deludo.tables.limits import MAX_LATEX_BYTES, check_size
from deludo.tables.sheet import ReadOptions

_LATEX = re.compile(rb"\\(?:documentclass|documentstyle|begin\{(?:document|tabular|longtable))").search
_OTHER = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*(?:<|%PDF-|PK\x03|\xd0\xcf|#)").match


def recognises(data: bytes) -> bool:
    start = data[:200_000].replace(b"\x00", b"")
    return bool(_LATEX(start)) and not _OTHER(start)


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    from deludo.tables.html_walker import HtmlWalker
    from deludo.tables.latex_tree import latex_tree

    check_size(len(data), "the document is", MAX_LATEX_BYTES)
    printed, end, _ = decode(data, options.encoding)[0].partition("\n\\end{document}")
    tree = latex_tree(printed + end)
    return HtmlWalker(tree).blocks(tree)
