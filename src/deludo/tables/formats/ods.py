"""The sheets of an OpenDocument workbook. Each cell keeps the text that it displayed when it was saved."""

from pathlib import Path

from deludo.tables.archives import is_opendocument
from deludo.tables.sheet import ReadOptions, Sheet


def recognises(data: bytes) -> bool:
    return is_opendocument(data, "spreadsheet")


def read(path: Path, data: bytes, options: ReadOptions) -> list[Sheet]:
    from deludo.tables import ods_cells

    return ods_cells.read(path, data, options)
