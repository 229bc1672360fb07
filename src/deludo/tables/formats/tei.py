"""TEI. What the page prints is read: `sic` and not `corr`, `orig` and not `reg`."""

import re

from deludo.tables.document import Block
from deludo.tables.sheet import ReadOptions

_TEI = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*(?=<).*?<(?:\w+:)?(?:TEI|teiCorpus)[\s>.]", re.DOTALL).match


def recognises(data: bytes) -> bool:
    return bool(_TEI(data[:20_000].replace(b"\x00", b"")))


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    from deludo.tables import tei_walker

    return tei_walker.blocks(data)
