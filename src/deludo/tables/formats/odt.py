"""OpenDocument texts. They have no lines, so a place counts paragraphs."""

from deludo.tables.archives import is_opendocument
from deludo.tables.document import Block
from deludo.tables.sheet import ReadOptions


def recognises(data: bytes) -> bool:
    return is_opendocument(data, "text")


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    from deludo.tables.opendocument import OpenDocumentWalker

    walker = OpenDocumentWalker(data)
    return walker.blocks(walker.body)
