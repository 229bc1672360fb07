"""Word's documents, with their equations. They have no lines, so a place counts paragraphs."""

from deludo.tables.archives import part_names
from deludo.tables.document import Block
from deludo.tables.sheet import ReadOptions


def recognises(data: bytes) -> bool:
    return "word/document.xml" in part_names(data)


def blocks(data: bytes, options: ReadOptions) -> list[Block]:
    from deludo.tables import word_walker

    return word_walker.blocks(data)
